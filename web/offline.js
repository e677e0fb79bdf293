// The service worker. It keeps the files of one build, so that the page works offline and never mixes two builds.

import { BUILD } from "./build.js";

const worker = /** @type {ServiceWorkerGlobalScope} */ (/** @type {unknown} */ (self));
// A host may have several copies, and other people's pages.
const OWN = `sudoscope ${worker.registration.scope} `;
const CACHE = OWN + BUILD.id;

async function keepFiles() {
  const requests = BUILD.files.map((file) => new Request(file, { cache: "no-cache" }));
  await (await caches.open(CACHE)).addAll(requests);
  await worker.skipWaiting();
}

async function dropOtherBuilds() {
  const others = (await caches.keys()).filter((name) => name.startsWith(OWN) && name !== CACHE);
  await Promise.all(others.map((name) => caches.delete(name)));
  await worker.clients.claim();
}

/** @param {Request} request */
async function answer(request) {
  const isPage = request.url.split(/[?#]/)[0] === worker.registration.scope;
  return (await caches.match(isPage ? "index.html" : request, { cacheName: CACHE, ignoreSearch: true })) ?? fetch(request);
}

worker.addEventListener("install", (event) => event.waitUntil(keepFiles()));
worker.addEventListener("activate", (event) => event.waitUntil(dropOtherBuilds()));
worker.addEventListener("fetch", (event) => event.respondWith(answer(event.request)));
