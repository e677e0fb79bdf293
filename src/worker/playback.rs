//! The thread that runs a [`Player`]: orders in, the latest snapshot out.

use std::sync::Arc;
use std::sync::mpsc::{Receiver, RecvTimeoutError, Sender, channel};
use std::time::{Duration, Instant};

use super::guard::{Crash, Slot, Wake, guarded};
use crate::timeline::{Order, Player, Snapshot, Timeline};

/// The time between snapshots while the step shown is moving, and while only the frontier is.
const FRAME: Duration = Duration::from_millis(15);
const GLANCE: Duration = Duration::from_millis(100);

enum Message {
    Order(Order),
    /// Asks for a copy of the first timeline.
    Lend(Sender<Timeline>),
}

/// Dropping it ends the thread within a few milliseconds.
pub struct Playback {
    orders: Sender<Message>,
    news: Arc<Slot<Snapshot>>,
    snapshot: Box<Snapshot>,
}

impl Playback {
    pub fn spawn(wake: &Wake, mut player: Player) -> Self {
        let (orders, inbox) = channel();
        let playback = Self { orders, news: Slot::new(), snapshot: Box::new(player.snapshot()) };
        let (news, wake) = (playback.news.clone(), wake.clone());
        std::thread::spawn(move || {
            let publish = |result| {
                *news.lock() = Some(result);
                wake();
            };
            if let Err(crash) = guarded(|| serve(player, &inbox, |snapshot| publish(Ok(snapshot)))) {
                publish(Err(crash));
            }
        });
        playback
    }

    pub fn send(&self, order: Order) {
        // It fails only after a crash, which `refresh` reports.
        _ = self.orders.send(Message::Order(order));
    }

    /// A copy of the first timeline, for another thread to wait for and to study.
    pub fn borrow_timeline(&self) -> Receiver<Timeline> {
        let (lender, borrower) = channel();
        _ = self.orders.send(Message::Lend(lender));
        borrower
    }

    /// Takes up the latest snapshot, if there is a new one.
    pub fn refresh(&mut self) -> Result<(), Crash> {
        let news = self.news.lock().take();
        news.map_or(Ok(()), |news| news.map(|snapshot| *self.snapshot = snapshot))
    }

    pub fn snapshot(&self) -> &Snapshot {
        &self.snapshot
    }
}

fn serve(mut player: Player, inbox: &Receiver<Message>, publish: impl Fn(Snapshot)) {
    let mut wait = Some(Duration::ZERO);
    let mut worked = Instant::now();
    let mut due = Instant::now();
    loop {
        let first = match wait.map_or_else(|| Ok(inbox.recv()?), |wait| inbox.recv_timeout(wait)) {
            Err(RecvTimeoutError::Disconnected) => return,
            received => received.ok(),
        };
        if wait.is_none() {
            worked = Instant::now();
        }
        let mut orders = Vec::new();
        for message in first.into_iter().chain(inbox.try_iter()) {
            match message {
                Message::Order(order) => orders.push(order),
                Message::Lend(borrower) => _ = borrower.send(player.timeline().clone()),
            }
        }
        for (index, order) in orders.iter().enumerate() {
            // A drag sends seeks faster than they need be served.
            if !matches!((order, orders.get(index + 1)), (Order::Seek(_), Some(Order::Seek(_)))) {
                player.obey(order.clone());
            }
        }
        let now = Instant::now();
        wait = player.work(now - std::mem::replace(&mut worked, now));
        if !orders.is_empty() || wait != Some(Duration::ZERO) || now >= due {
            let snapshot = player.snapshot();
            due = Instant::now() + if snapshot.playing.is_some() || snapshot.seeking { FRAME } else { GLANCE };
            publish(snapshot);
        }
    }
}
