// The files that src/platform/browser/files.rs reads and writes.
//
// Those under /data are text in the browser's storage, which all tabs share. The others are in this tab's memory, and the
// latest, if it is a short text, also in its own storage, so that a reload finds the open document again.

const DATA = "/data/";
const FILES = "/files/";
/** Each tab goes back to its own document. A new tab starts from the last of any. */
const LAST_DOCUMENT = "/data/last.ron";
const PREFIX = "sudoscope:";
const MOST_KEPT_BYTES = 500_000;
/** In milliseconds. A tab that is reloading, or has just let go of a lock, may seem to hold it for a moment. */
const LOCK_PATIENCE = 200;

/** @typedef {{bytes: Uint8Array, time: number}} Contents */

/** @type {Map<string, Contents>} */
const inMemory = new Map();
/** What lets go of each lock that this tab holds. @type {Map<string, () => void>} */
const held = new Map();

/** Without locks, which plain HTTP lacks, tabs share nothing. It throws where the browser refuses storage. */
function sharedStorage() {
  return navigator.locks ? localStorage : sessionStorage;
}

/** Storage that the browser refuses holds nothing. @template T @param {() => T} use */
function unlessRefused(use) {
  try {
    return use();
  } catch {
    return undefined;
  }
}

/** @param {string} path @returns {Contents | undefined} */
function contents(path) {
  const stored = () => unlessRefused(() => sessionStorage.getItem(PREFIX + path) ?? sharedStorage().getItem(PREFIX + path));
  const [, time, text] = inMemory.has(path) ? [] : (/^(\d+) (.*)$/s.exec(stored() ?? "") ?? []);
  return time ? { bytes: new TextEncoder().encode(text), time: Number(time) } : inMemory.get(path);
}

/** It throws unless they are text. @param {Storage} storage @param {string} path @param {Uint8Array} bytes */
function store(storage, path, bytes) {
  storage.setItem(PREFIX + path, `${Date.now()} ${new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(bytes)}`);
}

/** @param {string} path @param {Uint8Array} bytes */
export function addFile(path, bytes) {
  inMemory.set(path, { bytes, time: Date.now() });
  unlessRefused(() => {
    for (const key of Object.keys(sessionStorage)) {
      if (key.startsWith(PREFIX + FILES)) sessionStorage.removeItem(key);
    }
    if (bytes.length <= MOST_KEPT_BYTES) store(sessionStorage, path, bytes);
  });
}

/** @param {string} name */
export function freshPath(name) {
  return `${FILES}${crypto.getRandomValues(new BigUint64Array(1))[0]}/${name}`;
}

/** Returns their paths, which share a folder. @param {File[]} files */
export async function addFiles(files) {
  const folder = freshPath("");
  const paths = files.map((file) => folder + (file.webkitRelativePath || file.name));
  for (const [place, file] of files.entries()) {
    const bytes = new Uint8Array(await file.arrayBuffer());
    if (files.length === 1) addFile(paths[place], bytes);
    else inMemory.set(paths[place], { bytes, time: Date.now() });
  }
  return paths;
}

/** The path of a file or a folder, unless the user cancels. @param {boolean} isFolder */
export async function chooseFile(isFolder) {
  const input = Object.assign(document.createElement("input"), { type: "file", webkitdirectory: isFolder, multiple: true });
  await new Promise((closed) => {
    input.onchange = input.oncancel = closed;
    input.click();
  });
  const paths = await addFiles([...(input.files ?? [])]).catch(() => []);
  return isFolder || paths.length > 1 ? paths[0]?.split("/", isFolder ? 4 : 3).join("/") : paths[0];
}

/** @param {string} path */
export function readFile(path) {
  return contents(path)?.bytes;
}

/** @param {string} path */
export function fileVersion(path) {
  const found = contents(path);
  return found && new Float64Array([found.bytes.length, found.time]);
}

/** @param {string} path @param {Uint8Array<ArrayBuffer>} view Of the program's memory. */
export function writeFile(path, view) {
  if (!path.startsWith(DATA)) {
    const bytes = view.slice();
    const link = Object.assign(document.createElement("a"), { download: path.split("/").pop() });
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), 600_000);
    if (path.endsWith(".ron")) addFile(path, bytes);
    return;
  }
  try {
    if (path === LAST_DOCUMENT) store(sessionStorage, path, view);
    store(sharedStorage(), path, view);
  } catch (cause) {
    const isFull = cause instanceof DOMException && cause.name === "QuotaExceededError";
    throw new Error(`this browser's storage is ${isFull ? "full" : "turned off"}, so use Save`, { cause });
  }
}

/** @param {string} path */
export function removeFile(path) {
  unlessRefused(() => sharedStorage().removeItem(PREFIX + path));
}

/** @param {string} folder */
export function pathsBelow(folder) {
  const keys = unlessRefused(() => Object.keys(sharedStorage())) ?? [];
  const stored = keys.filter((key) => key.startsWith(PREFIX)).map((key) => key.slice(PREFIX.length));
  return [...new Set([...stored, ...inMemory.keys()])].filter((path) => path.startsWith(`${folder}/`));
}

/** Says whether this tab now holds it. @param {string} name */
export async function takeLock(name) {
  if (held.has(name)) return false;
  /** @param {LockOptions} options @returns {Promise<boolean>} */
  const request = (options) =>
    new Promise((answer) => {
      /** @param {Lock | null} lock */
      const hold = (lock) => {
        answer(lock !== null);
        return lock && new Promise((release) => held.set(name, () => release(null)));
      };
      // A browser that refuses locks refuses storage too, and the write then says so.
      navigator.locks.request(PREFIX + name, options, hold).catch(() => answer(!options.signal));
    });
  return !navigator.locks || (await request({ ifAvailable: true })) || request({ signal: AbortSignal.timeout(LOCK_PATIENCE) });
}

/** @param {string} name */
export function releaseLock(name) {
  held.get(name)?.();
  held.delete(name);
}

/** One of the page's own files. @param {string} name */
export async function fetchOwn(name) {
  const response = await fetch(name);
  if (!response.ok) throw new Error(`${name} is missing`);
  return response.arrayBuffer();
}
