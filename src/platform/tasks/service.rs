//! Lasting work that goes in turns: messages in, and the latest news out.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::Duration;

use super::outcome::{Slot, TaskPanic, Wake, catch_panic};
use crate::platform::system::threads::{Thread, receive};

/// What came of one turn.
pub struct Turn<News> {
    pub news: Option<News>,
    /// The time until the next turn, unless a message comes first. With `None`, only a message starts one.
    pub pause: Option<Duration>,
}

/// Dropping it ends the work after the present turn.
pub struct Service<Message, News> {
    messages: Sender<Message>,
    news: Arc<Slot<News>>,
}

impl<Message: Send + 'static, News: Send + 'static> Service<Message, News> {
    /// Each call of `turn` gets the messages that came since the last. It must return within milliseconds.
    pub fn spawn(name: &str, wake: &Wake, turn: impl FnMut(Vec<Message>) -> Turn<News> + Send + 'static) -> Self {
        let (messages, inbox) = channel();
        let news = Slot::new();
        let service = Self { messages, news: news.clone() };
        let wake = wake.clone();
        Thread::spawn(name, move || {
            let publish = |result| {
                *news.lock() = Some(result);
                wake();
            };
            if let Err(panic) = catch_panic(|| take_turns(&inbox, turn, |news| publish(Ok(news)))) {
                publish(Err(panic));
            }
        });
        service
    }

    pub fn send(&self, message: Message) {
        // It fails only after a panic, which `take_news` reports.
        _ = self.messages.send(message);
    }

    /// The latest, if there has been any since the last call.
    pub fn take_news(&self) -> Result<Option<News>, TaskPanic> {
        self.news.lock().take().transpose()
    }
}

fn take_turns<Message, News>(
    inbox: &Receiver<Message>,
    mut turn: impl FnMut(Vec<Message>) -> Turn<News>,
    publish: impl Fn(News),
) {
    let mut pause = Some(Duration::ZERO);
    loop {
        let first = match receive(inbox, pause) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        let taken = turn(first.into_iter().chain(inbox.try_iter()).collect());
        pause = taken.pause;
        if let Some(news) = taken.news {
            publish(news);
        }
    }
}
