// What comes to the app from the page, and what the app asks of the page. src/platform/browser/page.rs declares it.

import { addFile, addFiles, freshPath } from "./files.js";
import { stopThreads } from "./threads.js";

const OPENED_LINK = "sudoscope link";
/** With Ctrl, these stay the browser's: the clipboard, reloading, the address and the zoom. */
const BROWSER_KEYS = /^(c|v|x|r|l|i|j|[-+=0]|F5)$/i;

/** @type {string[][]} */
const dropped = [];
/** @type {string[]} */
const pasted = [];
/** @type {string[]} */
const refusals = [];
let hasWorkToLose = false;
let hasFailed = false;
let openedLink = "";

/** @param {string} selector */
function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

export function canvas() {
  return /** @type {HTMLCanvasElement} */ (element("canvas"));
}

/** eframe draws a frame on this event. */
function wakeApp() {
  dispatchEvent(new Event("pageshow"));
}

/** @param {File[]} files */
async function drop(files) {
  try {
    dropped.push(await addFiles(files));
  } catch {
    refusals.push("That could not be read. To open a folder, use the File or Learn menu.");
  }
  wakeApp();
}

/** It takes files before eframe can. @param {Event} event @param {DataTransfer | null} data */
function takeFiles(event, data) {
  if (!data?.files.length) return;
  event.preventDefault();
  event.stopPropagation();
  drop([...data.files]);
}

export function listen() {
  document.documentElement.addEventListener("drop", (event) => takeFiles(event, event.dataTransfer), true);
  // A spreadsheet's cells come as text and as a picture of them.
  document.documentElement.addEventListener("paste", (event) => event.clipboardData?.getData("text") || takeFiles(event, event.clipboardData), true);
  addEventListener("beforeunload", (event) => hasWorkToLose && event.preventDefault());
  canvas().addEventListener("keydown", (event) => {
    const isCommand = (event.ctrlKey || event.metaKey) && !BROWSER_KEYS.test(event.key);
    if (isCommand || (event.altKey && event.shiftKey) || /^F(1|2|10)$/.test(event.key)) event.preventDefault();
  });
  try {
    // After a reload the work that was done since counts, and not the link that it started from.
    const [visit] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    openedLink = visit?.type === "navigate" ? "" : (sessionStorage.getItem(OPENED_LINK) ?? "");
  } catch {
    // Without storage no work was kept either.
  }
}

export function ownAddress() {
  return location.origin + location.pathname;
}

export function takeLink() {
  if (location.hash === openedLink || !location.hash) return undefined;
  openedLink = location.hash;
  try {
    sessionStorage.setItem(OPENED_LINK, openedLink);
  } catch {
    // A reload then opens the link again.
  }
  const path = freshPath("Shared puzzle");
  addFile(path, new TextEncoder().encode(openedLink.includes("=") ? openedLink : openedLink.slice(1)));
  return path;
}

export function takeDropped() {
  return dropped.shift() ?? [];
}

export async function requestPaste() {
  try {
    const [item] = await navigator.clipboard.read();
    const type = item.types.includes("text/plain") ? "text/plain" : item.types.find((type) => type.startsWith("image/"));
    const data = await item.getType(type ?? "text/plain");
    if (type === "text/plain") pasted.push(await data.text());
    else await drop([new File([data], "Pasted picture")]);
  } catch {
    refusals.push("The clipboard is empty, or the browser keeps it from this page. Ctrl+V and File, Open still work.");
  }
  wakeApp();
}

export function hasTouchScreen() {
  return matchMedia("(pointer: coarse)").matches;
}

export function takePasted() {
  return pasted.shift();
}

export function takeRefusal() {
  return refusals.shift();
}

/** @param {boolean} isAtRisk */
export function noteFrame(isAtRisk) {
  hasWorkToLose = isAtRisk;
  if (!element("#cover").hidden && !hasFailed) {
    element("#cover").hidden = true;
    canvas().focus();
    requestAnimationFrame(() => performance.mark("first frame"));
  }
}

/** @param {string} title */
export function setTitle(title) {
  document.title = title;
}

/** A presentation works in the page as it is, where the browser has no full screen. @param {boolean} isOn */
export function setFullScreen(isOn) {
  (isOn ? document.documentElement.requestFullscreen?.() : document.exitFullscreen?.())?.catch(() => {});
}

/** Puts a sentence in the place of the app. @param {string} sentence */
export function say(sentence) {
  element("#message").textContent = sentence;
  element("progress").hidden = true;
  element("#cover").hidden = false;
}

/** @param {string} reason */
export function showFailure(reason) {
  if (hasFailed) return;
  hasFailed = true;
  stopThreads();
  say(`Sudoscope has stopped (${reason}). Reload the page to go on with your unsaved work.`);
}
