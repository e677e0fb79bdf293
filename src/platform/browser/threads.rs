//! Threads that take turns on the page's own.
//!
//! A page has no threads that share memory, unless its host sends special headers. So the build is passed through
//! Binaryen's Asyncify, which lets a call of `pause` set all the calls that led to it aside, and take them up again later.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::pin::pin;
use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, TryRecvError};
use std::task::{Context, Poll, Wake};
use std::time::Duration;

use wasm_bindgen::prelude::wasm_bindgen;

use crate::platform::clock::Moment;

/// As much as a desktop's thread has, and room for the calls that are set aside.
const MEMORY: usize = 3 << 20;

#[wasm_bindgen(raw_module = "./threads.js")]
extern "C" {
    #[wasm_bindgen(js_name = startThread)]
    fn start_thread(memory: usize, length: usize);
    /// For so many milliseconds, or until all are roused. With a negative time, only if its turn is over.
    #[wasm_bindgen(js_name = pauseThread)]
    fn pause(milliseconds: f64);
    #[wasm_bindgen(js_name = isOnThread)]
    fn is_on_thread() -> bool;
    /// In milliseconds, how long the page has lately kept busy threads waiting.
    #[wasm_bindgen(js_name = recentInterruption)]
    fn recent_interruption() -> f64;
    /// Has every thread that waits look again.
    #[wasm_bindgen(js_name = rouseThreads)]
    pub fn rouse();
}

struct Started {
    _memory: Vec<u128>,
    /// It is taken on the thread's first turn.
    work: Option<Box<dyn FnOnce()>>,
}

thread_local! {
    /// By the address of their memory.
    static THREADS: RefCell<BTreeMap<usize, Started>> = const { RefCell::new(BTreeMap::new()) };
}

/// The script calls it for each turn. On all but the first, it goes straight back to where it paused.
#[wasm_bindgen]
pub fn run_thread(address: usize) {
    if let Some(work) = THREADS.with_borrow_mut(|threads| threads.get_mut(&address)?.work.take()) {
        work();
    }
}

#[wasm_bindgen]
pub fn free_thread(address: usize) {
    THREADS.with_borrow_mut(|threads| threads.remove(&address));
}

pub struct Thread;

impl Thread {
    pub fn spawn(_name: &str, work: impl FnOnce() + Send + 'static) -> Self {
        let mut memory = Vec::<u128>::with_capacity(MEMORY / size_of::<u128>());
        let address = memory.as_mut_ptr().expose_provenance();
        THREADS.with_borrow_mut(|threads| {
            threads.insert(address, Started { _memory: memory, work: Some(Box::new(work)) })
        });
        start_thread(address, MEMORY);
        Self
    }

    /// A page cannot wait for it.
    pub fn join(self) {}
}

pub fn give_way() {
    pause(-1.0);
}

/// The page's own thread never waits. Others look again after each frame, which is when messages are sent.
pub fn receive<T>(inbox: &Receiver<T>, patience: Option<Duration>) -> Result<T, RecvTimeoutError> {
    give_way();
    let started = Moment::now();
    loop {
        let left = patience.map(|patience| patience.saturating_sub(started.elapsed()));
        match inbox.try_recv() {
            Ok(message) => return Ok(message),
            Err(TryRecvError::Disconnected) => return Err(RecvTimeoutError::Disconnected),
            Err(TryRecvError::Empty) if left == Some(Duration::ZERO) || !is_on_thread() => {
                return Err(RecvTimeoutError::Timeout);
            }
            Err(TryRecvError::Empty) => pause(left.map_or(f64::INFINITY, |left| 1e3 * left.as_secs_f64())),
        }
    }
}

struct Rouser;

impl Wake for Rouser {
    fn wake(self: Arc<Self>) {
        rouse();
    }
}

pub fn block_on<T>(future: impl Future<Output = T>) -> T {
    assert!(is_on_thread(), "the page's own thread never waits");
    let waker = Arc::new(Rouser).into();
    let mut future = pin!(future);
    loop {
        match future.as_mut().poll(&mut Context::from_waker(&waker)) {
            Poll::Ready(result) => return result,
            Poll::Pending => pause(f64::INFINITY),
        }
    }
}

/// A page ends without waiting. It asks before it is left while there is something to write.
pub fn wait_until(mut is_done: impl FnMut() -> bool) {
    is_done();
}

/// A frame takes its time from the threads. Where frames are slow, they are spaced so that the threads keep most of it.
pub fn pause_before_news() -> Duration {
    Duration::from_secs_f64((5.0 * recent_interruption()).min(300.0) / 1e3)
}
