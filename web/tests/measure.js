// Prints the page's figures for docs/performance.md, each the median of five visits.

import assert from "node:assert/strict";
import { statSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, HARD, LONG_RUN, closeAll, desktop, moment, newVisitor, openTab, requested, savedStep } from "./browser.js";

/** @type {Record<string, number[]>} */
const figures = {
  "first frame, ms": [],
  "long run, ms": [],
  "on the desktop, ms": [],
  "longest stall, ms": [],
  "the same after a second, ms": [],
};
const link = moment(HARD, "counted", LONG_RUN);
for (let visit = 0; visit < 5; visit++) {
  const started = performance.now();
  desktop(["solve", "--algorithm", "counted", HARD]);
  figures["on the desktop, ms"].push(performance.now() - started);

  const visitor = await newVisitor({ serviceWorkers: "block" });
  const page = await openTab(visitor);
  figures["first frame, ms"].push(await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
  await page.waitForTimeout(1_000);
  // A stall is the time between two ticks of a timer that asks for one every 5 ms. The run has ended when the page has
  // stopped posting itself messages for its threads' turns. Asking the app would slow it.
  const { length, stalls } = await page.evaluate(async (link) => {
    const started = performance.now();
    let lastTurn = started;
    MessagePort.prototype.postMessage = new Proxy(MessagePort.prototype.postMessage, {
      apply(post, port, message) {
        lastTurn = performance.now();
        Reflect.apply(post, port, message);
      },
    });
    location.href = link;
    const stalls = [];
    while (performance.now() - lastTurn < 600) {
      const before = performance.now();
      await new Promise((tick) => setTimeout(tick, 5));
      stalls.push({ at: before - started, length: performance.now() - before });
    }
    return { length: lastTurn - started, stalls };
  }, link);
  assert.equal(await savedStep(page), LONG_RUN);
  figures["long run, ms"].push(length);
  figures["longest stall, ms"].push(Math.max(...stalls.map((stall) => stall.length)));
  figures["the same after a second, ms"].push(Math.max(...stalls.filter((stall) => stall.at > 1e3).map((stall) => stall.length)));
  await visitor.close();
}
await closeAll();

console.log("download, bytes:", [...new Set(requested)].reduce((sum, name) => sum + statSync(join(FOLDER, name)).size, 0));
for (const [name, values] of Object.entries(figures)) {
  const sorted = values.map(Math.round).toSorted((one, other) => one - other);
  console.log(`${name}: ${sorted[2]} (${sorted[0]} to ${sorted[4]})`);
}
