// Loads the program, with its progress on show, and starts it.

import { BUILD } from "./build.js";
import { canvas, listen, say, showFailure } from "./page.js";
import init from "./sudoscope.js";
import { runThreadsOf } from "./threads.js";

/** It comes compressed, so that its size does not depend on the host. */
async function program() {
  const response = await fetch(BUILD.program);
  if (!response.ok || !response.body) throw new Error(`${BUILD.program} could not be loaded`);
  const bar = document.querySelector("progress");
  let loaded = 0;
  const metered = new TransformStream({
    /** @param {Uint8Array} chunk */
    transform(chunk, rest) {
      loaded += chunk.length;
      if (bar) bar.value = loaded / BUILD.programBytes;
      rest.enqueue(chunk);
    },
  });
  const unpacked = response.body.pipeThrough(metered).pipeThrough(new DecompressionStream("gzip"));
  return new Response(unpacked, { headers: { "Content-Type": "application/wasm" } });
}

/** eframe then gets this context. egui smooths its own edges, and doing so again is slow without a graphics card. */
function hasWebGl() {
  const options = { antialias: false, depth: false, alpha: false };
  return Boolean(canvas().getContext("webgl2", options) ?? canvas().getContext("webgl", options));
}

const loading = program();
if (hasWebGl()) {
  try {
    listen();
    runThreadsOf(await init({ module_or_path: loading }));
    // Where the browser refuses it, the page only fails to work offline.
    navigator.serviceWorker?.register("offline.js", { type: "module" }).catch(() => {});
  } catch (error) {
    showFailure(String(error));
  }
} else {
  say("Sudoscope needs WebGL, which this browser lacks or has turned off. Try another browser, or the desktop program.");
}
