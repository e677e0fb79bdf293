//! A thread that does tasks strictly in order, and all of them before the program ends.

use std::sync::mpsc::{Receiver, Sender, channel};
use std::time::Duration;

use super::outcome::{TaskPanic, Wake, catch_panic};
use crate::platform::system::threads::{Thread, receive};

type Task<State, Answer> = Box<dyn FnOnce(&mut State) -> Answer + Send>;

/// Each task has the use of one `State`, and gives one answer. Dropping the queue waits for the last task.
pub struct Queue<State, Answer> {
    /// Both are taken when it is dropped.
    tasks: Option<Sender<Task<State, Answer>>>,
    thread: Option<Thread>,
    answers: Receiver<Result<Answer, TaskPanic>>,
}

impl<State: Send + 'static, Answer: Send + 'static> Queue<State, Answer> {
    pub fn spawn(name: &str, wake: &Wake, mut state: State) -> Self {
        let (tasks, inbox) = channel::<Task<State, Answer>>();
        let (outbox, answers) = channel();
        let wake = wake.clone();
        let thread = Thread::spawn(name, move || {
            while let Ok(task) = receive(&inbox, None) {
                _ = outbox.send(catch_panic(|| task(&mut state)));
                wake();
            }
        });
        Self { tasks: Some(tasks), thread: Some(thread), answers }
    }

    pub fn push(&self, task: impl FnOnce(&mut State) -> Answer + Send + 'static) {
        if let Some(tasks) = &self.tasks {
            // The thread lives for as long as this sender does.
            _ = tasks.send(Box::new(task));
        }
    }

    /// The answer of the oldest task that has not been heard, if it comes within `patience`.
    pub fn answer(&self, patience: Duration) -> Option<Result<Answer, TaskPanic>> {
        receive(&self.answers, Some(patience)).ok()
    }
}

impl<State, Answer> Drop for Queue<State, Answer> {
    fn drop(&mut self) {
        self.tasks = None;
        if let Some(thread) = self.thread.take() {
            thread.join();
        }
    }
}
