// The built page, used as its visitors would.

import assert from "node:assert/strict";
import { readFile, readdir, stat } from "node:fs/promises";
import { join } from "node:path";
import { after, test } from "node:test";
import {
  ADDRESS, FOLDER, HARD, LONG_RUN, boardBecomes, closeAll, desktop, firstFrame, linkTo, moment, newVisitor, openTab, paste,
  requested, saved, savedStep, storageGets, titleBecomes, until,
} from "./browser.js";

const EVERYDAY = "258.....37..52........63.27..9..73......81..28.....71..84.9...5.6.7.2.4..2.41.6..";
const INKALA = "8..........36......7..9.2...5...7.......457.....1...3...1....68..85...1..9....4..";

after(closeAll);

/** @param {string} name @param {(visitor: import("./browser.js").Visitor) => Promise<void>} visit @param {Parameters<typeof newVisitor>[0]} [options] */
function visitorTest(name, visit, options) {
  test(name, async () => {
    const visitor = await newVisitor(options);
    /** @type {string[]} */
    const faults = [];
    visitor.on("weberror", (error) => faults.push(String(error.error())));
    visitor.on("request", (request) => request.url().startsWith(ADDRESS) || faults.push(request.url()));
    await visit(visitor).finally(() => visitor.close());
    assert.deepEqual(faults, []);
  });
}

visitorTest("the first frame needs at most 5 MB", async (visitor) => {
  await openTab(visitor);
  assert.ok(requested.includes("sudoscope.bin"));
  const sizes = await Promise.all([...new Set(requested)].map(async (name) => (await stat(join(FOLDER, name))).size));
  assert.ok(sizes.reduce((sum, size) => sum + size) <= 5e6, `${sizes}`);
}, { serviceWorkers: "block" });

visitorTest("a link holds a whole lesson, and a reload stays at its stop", async (visitor) => {
  const lesson = await readFile("../assets/lessons/1-backtracking.ron", "utf8");
  const page = await openTab(visitor, linkTo(lesson));
  await titleBecomes(page, "What backtracking is");
  await page.keyboard.press("PageDown");
  await storageGets(page, "position: 1");
  await page.reload();
  await titleBecomes(page, "What backtracking is");
  await boardBecomes(page, "2...1.3..4.1....");
  assert.equal((await saved(page)).match(/stop:/g)?.length, lesson.match(/stop: \(/g)?.length);
});

visitorTest("81 digits open, and so does another link in the same tab", async (visitor) => {
  const page = await openTab(visitor, `${ADDRESS}#${INKALA.replaceAll(".", "0")}`);
  await boardBecomes(page, INKALA);
  await page.goto(moment(EVERYDAY, "fewest", 20));
  await until("it was at step 20", async () => (await savedStep(page)) === 20);
});

visitorTest("a paste outlasts a reload, two tabs keep their own work, and Save downloads", async (visitor) => {
  const first = await openTab(visitor);
  await paste(first, INKALA);
  await storageGets(first, INKALA.slice(0, 9));
  const second = await openTab(visitor);
  await boardBecomes(second, EVERYDAY);
  await paste(second, HARD);
  await storageGets(second, HARD.slice(9, 18));
  for (const [page, line] of /** @type {const} */ ([[first, INKALA], [second, HARD]])) {
    await page.bringToFront();
    await page.reload();
    await firstFrame(page);
    await boardBecomes(page, line);
  }
  assert.equal(desktop(["convert", "--to", "line"], await saved(second)), HARD);
});

visitorTest("the long run plays, seeks and is cancelled", async (visitor) => {
  const page = await openTab(visitor, moment(HARD, "counted", LONG_RUN));
  await boardBecomes(page, desktop(["solve", HARD]));
  assert.equal(await savedStep(page), LONG_RUN);
  await page.keyboard.press("ArrowLeft");
  await until("it stepped back", async () => (await savedStep(page)) === LONG_RUN - 1);
  await page.goto(moment(HARD.replace("9", "."), "counted", 1e12));
  await until("it was under way", async () => (await savedStep(page)) !== LONG_RUN - 1);
  await page.keyboard.press("Escape");
  await boardBecomes(page, HARD.replace("9", "."));
});

visitorTest("a picture is read from the file dialog, offline", async (visitor) => {
  const page = await openTab(visitor, `${ADDRESS}#${INKALA}`);
  await boardBecomes(page, INKALA);
  const picture = await page.screenshot({ clip: { x: 0, y: 48, width: 860, height: 712 } });
  await page.keyboard.press("Alt+Shift+N");
  await boardBecomes(page, ".".repeat(81));
  await page.evaluate(() => navigator.serviceWorker.ready);
  await visitor.setOffline(true);
  const asked = requested.length;
  await page.reload();
  await firstFrame(page);
  const [dialog] = await Promise.all([page.waitForEvent("filechooser"), page.keyboard.press("Control+o")]);
  await dialog.setFiles({ name: "screen.png", mimeType: "image/png", buffer: picture });
  await titleBecomes(page, "screen");
  await boardBecomes(page, INKALA);
  assert.deepEqual(requested.slice(asked).filter((name) => !["offline.js", "build.js"].includes(name)), []);
});

visitorTest("a dropped list opens as a collection", async (visitor) => {
  const page = await openTab(visitor);
  await page.evaluate((text) => {
    const dataTransfer = new DataTransfer();
    dataTransfer.items.add(new File([text], "many.txt"));
    document.querySelector("canvas")?.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
  }, `${INKALA}\n${HARD}\n`.repeat(5_000));
  await boardBecomes(page, INKALA);
  await page.keyboard.press("PageDown");
  await boardBecomes(page, HARD);
});

visitorTest("random seeds differ between visits", async (visitor) => {
  /** @type {string[]} */
  const puzzles = [];
  for (let visit = 0; visit < 2; visit++) {
    const page = await openTab(visitor, `${ADDRESS}#${INKALA}`);
    await boardBecomes(page, INKALA);
    await page.keyboard.press("Control+g", { delay: 300 });
    await page.keyboard.press("Enter");
    await until("a puzzle was made", async () => !(await page.title()).startsWith("Shared puzzle"));
    puzzles.push(desktop(["convert", "--to", "line"], await saved(page)));
    await page.close();
  }
  assert.notEqual(puzzles[0], puzzles[1]);
});

visitorTest("work that storage has no room for is not left without a question", async (visitor) => {
  const page = await openTab(visitor);
  await page.evaluate(() => {
    for (let size = 1 << 22; size > 0; size >>= 1) {
      try {
        localStorage.setItem(`filler ${size}`, "x".repeat(size));
      } catch {
        // A smaller piece may still fit.
      }
    }
  });
  await paste(page, INKALA);
  await boardBecomes(page, INKALA);
  await page.waitForTimeout(1_000);
  const [question] = await Promise.all([page.waitForEvent("dialog"), page.close({ runBeforeUnload: true })]);
  assert.equal(question.type(), "beforeunload");
  await question.accept();
});

visitorTest("a phone has the board above the keypad, and both take a finger", async (visitor) => {
  const page = await openTab(visitor, `${ADDRESS}#${INKALA}`);
  await titleBecomes(page, "Shared puzzle");
  for (const [x, y] of [[82, 124], [53, 592]]) {
    await page.touchscreen.tap(x, y);
    await page.waitForTimeout(300);
  }
  await storageGets(page, "81.......");
}, { viewport: { width: 390, height: 844 }, hasTouch: true, isMobile: true });

visitorTest("a browser without WebGL is told so", async (visitor) => {
  await visitor.addInitScript(() => (HTMLCanvasElement.prototype.getContext = () => null));
  const page = await visitor.newPage();
  await page.goto(ADDRESS);
  assert.match((await page.getByText("needs WebGL").textContent()) ?? "", /desktop program/);
});

test("every file of the folder is kept for offline use", async () => {
  const build = await readFile(join(FOLDER, "build.js"), "utf8");
  assert.deepEqual((await readdir(FOLDER)).filter((name) => !build.includes(`${name}"`)), []);
});
