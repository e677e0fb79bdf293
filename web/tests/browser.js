// A real Chromium with the built page, served as a plain host would: under a folder, with no special headers.

import { execFileSync } from "node:child_process";
import { readFile } from "node:fs/promises";
import { createServer } from "node:http";
import { extname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */
/** @typedef {import("playwright-core").BrowserContext} Visitor */

export const FOLDER = process.env.SUDOSCOPE_WEB ?? "../target/web";
const PROGRAM = process.env.SUDOSCOPE ?? "../target/release/sudoscope";
/** @type {Record<string, string>} */
const TYPES = { ".html": "text/html", ".js": "text/javascript", ".svg": "image/svg+xml" };

/** The names of the files that have been asked for. @type {string[]} */
export const requested = [];
const server = createServer(async (request, response) => {
  const name = /^\/class\/([\w.-]*)$/.exec(request.url ?? "")?.[1];
  const file = name === "" ? "index.html" : (name ?? "outside");
  requested.push(file);
  const body = await readFile(join(FOLDER, file)).catch(() => undefined);
  response.writeHead(body ? 200 : 404, { "Content-Type": TYPES[extname(file)] ?? "application/octet-stream" }).end(body);
});
await new Promise((listening) => server.listen(0, "127.0.0.1", () => listening(null)));
export const ADDRESS = `http://127.0.0.1:${/** @type {import("node:net").AddressInfo} */ (server.address()).port}/class/`;

const browser = await chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: ["--disable-quic", ...(process.env.SUDOSCOPE_BROWSER_FLAGS?.split(" ") ?? [])],
});

export async function closeAll() {
  await browser.close();
  server.close();
}

/** What the desktop program prints. @param {string[]} words @param {string} [input] */
export function desktop(words, input) {
  return execFileSync(PROGRAM, words, { encoding: "utf8", input }).trim();
}

/** @param {string} document */
export function linkTo(document) {
  return desktop(["convert", "--to", "web", "--address", ADDRESS], document);
}

/** Someone who has never been here. @param {import("playwright-core").BrowserContextOptions} [options] */
export function newVisitor(options) {
  return browser.newContext({ viewport: { width: 1280, height: 760 }, permissions: ["clipboard-read", "clipboard-write"], ...options });
}

/** @param {Page} page */
export async function firstFrame(page) {
  await page.waitForFunction(() => performance.getEntriesByName("first frame").length > 0);
  // The app takes keys from the frame after it has got the focus.
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
}

/** @param {Visitor} visitor @param {string} [link] */
export async function openTab(visitor, link = ADDRESS) {
  const page = await visitor.newPage();
  await page.goto(link);
  await firstFrame(page);
  return page;
}

/** @param {string} what @param {() => Promise<boolean>} holds */
export async function until(what, holds) {
  for (const started = Date.now(); !(await holds()); await sleep(250)) {
    if (Date.now() - started > 60_000) throw new Error(`it never happened that ${what}`);
  }
}

/** @param {Page} page @param {string} start */
export function titleBecomes(page, start) {
  return until(`the title was ${start}`, async () => (await page.title()).startsWith(start));
}

/** Presses Save, and gives what is downloaded. @param {Page} page */
export async function saved(page) {
  const [download] = await Promise.all([page.waitForEvent("download"), page.keyboard.press("Control+s")]);
  return readFile(await download.path(), "utf8");
}

/** @param {Page} page */
export async function savedStep(page) {
  return Number(/step: (\d+)/.exec(await saved(page))?.[1] ?? -1);
}

/** @param {Page} page @param {string} text */
export async function paste(page, text) {
  await page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await page.keyboard.press("Control+v");
}

/** The board as a line, by Ctrl+C. @param {Page} page */
export async function board(page) {
  await page.evaluate(() => navigator.clipboard.writeText(""));
  await page.keyboard.press("Control+c");
  return page.evaluate(() => navigator.clipboard.readText());
}

/** @param {Page} page @param {string} line */
export function boardBecomes(page, line) {
  return until(`the board was ${line}`, async () => (await board(page)) === line);
}

/** @param {Page} page @param {string} text */
export function storageGets(page, text) {
  return until(`storage had ${text}`, () => page.evaluate((text) => Object.values(localStorage).join().includes(text), text));
}

export const LONG_RUN = 138_350_568;
export const HARD = "..............3.85..1.2.......5.7.....4...1...9.......5......73..2.1........4...9";

/** @param {string} line @param {string} algorithm @param {number} step */
export function moment(line, algorithm, step) {
  const run = `(algorithm: "${algorithm}", seed: 1, recall: 30, rounds: 1000, attempts: 1000, step: ${step})`;
  return linkTo(`Sudoscope(version: 5, title: "A moment", givens: ${JSON.stringify(line.match(/.{9}/g))}, run: ${run})`);
}
