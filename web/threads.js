// Gives the program's threads their turns. src/platform/browser/threads.rs has the idea.

/**
 * @typedef {object} Program
 * @property {WebAssembly.Memory} memory
 * @property {WebAssembly.Global} __stack_pointer
 * @property {(address: number) => void} run_thread
 * @property {(address: number) => void} free_thread
 * @property {(address: number) => void} asyncify_start_unwind
 * @property {(address: number) => void} asyncify_start_rewind
 * @property {() => void} asyncify_stop_unwind
 * @property {() => void} asyncify_stop_rewind
 *
 * @typedef {object} Thread Its memory holds the calls that are set aside, and above those its stack.
 * @property {number} address
 * @property {number} stackPointer
 * @property {boolean} isPaused
 * @property {number} due The time of its next turn.
 */

/** In milliseconds, how long threads take turns before the page has one. A timer may have to wait for two such rounds. */
const ROUND = 4;
/** How long an interruption is remembered. */
const MEMORY = 500;

/** @type {Program | undefined} */
let program;
/** Whichever has waited longest for a turn is first. @type {Thread[]} */
const threads = [];
/** @type {Thread | undefined} */
let running;
let roundEnds = 0;
let isScheduled = false;
/** When the last round ended, if it left work to do. */
let leftAt = Infinity;
let interruption = { length: 0, ended: 0 };
/** @type {ReturnType<typeof setTimeout> | undefined} */
let timer;

// Unlike a timer, a message comes at once, and in a hidden tab too.
const channel = new MessageChannel();
channel.port1.onmessage = runRound;

/** @param {Program} loaded */
export function runThreadsOf(loaded) {
  program = loaded;
  schedule();
}

/** @param {number} address @param {number} length */
export function startThread(address, length) {
  threads.unshift({ address, stackPointer: address + length, isPaused: false, due: 0 });
  schedule();
}

/** @param {number} milliseconds */
export function pauseThread(milliseconds) {
  if (!running || !program) return;
  if (running.isPaused) {
    running.isPaused = false;
    program.asyncify_stop_rewind();
  } else if (milliseconds >= 0 || performance.now() > roundEnds) {
    running.isPaused = true;
    running.due = performance.now() + milliseconds;
    program.asyncify_start_unwind(running.address);
  }
}

export function isOnThread() {
  return running !== undefined;
}

export function rouseThreads() {
  for (const thread of threads) thread.due = 0;
  schedule();
}

export function recentInterruption() {
  return performance.now() - interruption.ended < MEMORY ? interruption.length : 0;
}

export function stopThreads() {
  program = undefined;
}

function schedule() {
  if (isScheduled) return;
  clearTimeout(timer);
  const wait = Math.min(...threads.map((thread) => thread.due)) - performance.now();
  if (wait <= 0) {
    isScheduled = true;
    channel.port2.postMessage(null);
  } else if (wait < Infinity) {
    timer = setTimeout(runRound, wait);
  }
}

function runRound() {
  isScheduled = true;
  const started = performance.now();
  if (started - leftAt > recentInterruption()) interruption = { length: started - leftAt, ended: started };
  roundEnds = started + ROUND;
  while (program && performance.now() < roundEnds) {
    const place = threads.findIndex((thread) => thread.due <= performance.now());
    if (place < 0) break;
    const [thread] = threads.splice(place, 1);
    runTurn(program, thread);
    if (thread.isPaused) threads.push(thread);
    else program.free_thread(thread.address);
  }
  leftAt = performance.now() < roundEnds ? Infinity : performance.now();
  isScheduled = false;
  if (program) schedule();
}

/** @param {Program} program @param {Thread} thread */
function runTurn(program, thread) {
  const pageStackPointer = program.__stack_pointer.value;
  program.__stack_pointer.value = thread.stackPointer;
  if (thread.isPaused) {
    program.asyncify_start_rewind(thread.address);
  } else {
    // Asyncify's record: where the next call is to be put, and where the room ends, at a third of the memory.
    const end = thread.address + (thread.stackPointer - thread.address) / 3;
    new Uint32Array(program.memory.buffer, thread.address, 2).set([thread.address + 8, end]);
  }
  running = thread;
  program.run_thread(thread.address);
  running = undefined;
  if (thread.isPaused) program.asyncify_stop_unwind();
  thread.stackPointer = program.__stack_pointer.value;
  program.__stack_pointer.value = pageStackPointer;
}
