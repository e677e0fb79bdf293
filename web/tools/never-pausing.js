// Reads the program's direct calls from standard input, as `wasm-opt --print-call-graph` gives them, and lists the
// functions that cannot be under way when a thread pauses.
//
// Asyncify makes a function larger and slower, and must assume that any call through a pointer may pause. The code named
// here makes no such call to anything that checks its progress on a thread. A function of it is still left off the list
// if its direct calls lead to a pause, as those of one that takes a closure may.

import { readFileSync } from "node:fs";

const MODULES = `
  drop_in_place drop_slow panicking fmt raw_vec hashbrown dlmalloc sync log wasm_bindgen js_sys web_sys
  egui egui_glow epaint eframe glow skrifa read_fonts write_fonts harfrust ttf_parser rustybuzz vello_cpu vello_common kurbo
  krilla pdf_writer subsetter image imageproc zune_jpeg png image_webp nalgebra matrixmultiply calamine html5gum ron
  serde_json search puzzle panels views widgets shell`;
/** A mangled name has each part after its length, or between dots. */
const isNamed = new RegExp(`(\\d|\\.\\.|\\$)(${MODULES.trim().split(/\s+/).join("|")})(\\d|\\.\\.|\\$)`);

/** @type {Map<string, string[]>} */
const callers = new Map();
const graph = readFileSync(0, "utf8");
for (const [, caller, called] of graph.matchAll(/"(\S+)" -> "(\S+)"/g)) {
  if (!callers.get(called)?.push(caller)) callers.set(called, [caller]);
}

const pausing = new Set([...callers.keys()].filter((name) => name.includes("pauseThread")));
if (pausing.size === 0) throw new Error("nothing calls pauseThread");
for (const name of pausing) {
  for (const caller of callers.get(name) ?? []) pausing.add(caller);
}

const defined = [...graph.matchAll(/"([^\s\\]+)" \[style="filled", fillcolor="(?:white|gray)"/g)].map(([, name]) => name);
console.log([...new Set(defined)].filter((name) => isNamed.test(name) && !pausing.has(name)).join("\n"));
