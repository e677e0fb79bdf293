// Prints the page's figures for docs/performance.md, each the median of five visits.

import { statSync } from "node:fs";
import { join } from "node:path";
import { FOLDER, HARD, LONG_RUN, closeAll, desktop, moment, newVisitor, openTab, requested, savedStep, until } from "./browser.js";

/** @type {Record<string, number[]>} */
const figures = { "first frame, ms": [], "long run, ms": [], "on the desktop, ms": [], "longest stall, ms": [] };
const link = moment(HARD, "counted", LONG_RUN);
for (let visit = 0; visit < 5; visit++) {
  let started = performance.now();
  desktop(["solve", "--algorithm", "counted", HARD]);
  figures["on the desktop, ms"].push(performance.now() - started);

  const visitor = await newVisitor({ serviceWorkers: "block" });
  const page = await openTab(visitor);
  figures["first frame, ms"].push(await page.evaluate(() => performance.getEntriesByName("first frame")[0].startTime));
  await page.waitForTimeout(1_000);
  // A stall is the time between two ticks of a timer that asks for one every 5 ms.
  const stalls = await page.evaluateHandle(() => {
    const seen = { last: performance.now(), longest: 0 };
    setInterval(() => Object.assign(seen, { longest: Math.max(seen.longest, performance.now() - seen.last), last: performance.now() }), 5);
    return seen;
  });
  started = performance.now();
  await page.goto(link);
  await until("the run ended", () => page.waitForTimeout(200).then(async () => (await savedStep(page)) === LONG_RUN));
  figures["long run, ms"].push(performance.now() - started);
  figures["longest stall, ms"].push(await stalls.evaluate((seen) => seen.longest));
  await visitor.close();
}
await closeAll();

console.log("download, bytes:", [...new Set(requested)].reduce((sum, name) => sum + statSync(join(FOLDER, name)).size, 0));
for (const [name, values] of Object.entries(figures)) {
  const sorted = values.map(Math.round).toSorted((one, other) => one - other);
  console.log(`${name}: ${sorted[2]} (${sorted[0]} to ${sorted[4]})`);
}
