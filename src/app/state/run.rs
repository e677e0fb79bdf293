//! Solvers at work on a puzzle, and the stretch of their steps that the charts show.

use crate::puzzle::{Clash, Grid};
use crate::search::Solver;
use crate::timeline::{Order, Player, Snapshot, Span, Views};
use crate::worker::{Crash, Playback, Wake};

/// The fewest steps that a chart can be zoomed to.
const CLOSEST: u64 = 12;

pub struct Run {
    pub givens: Grid,
    pub solvers: Vec<Solver>,
    /// `None` for all the steps reached.
    pub zoom: Option<Span>,
    playback: Playback,
    views: Views,
}

impl Run {
    pub fn new(wake: &Wake, givens: &Grid, solvers: Vec<Solver>, orders: [Order; 2]) -> Result<Self, Clash> {
        let mut player = Player::new(solvers.iter().map(|solver| solver.start(givens)).collect::<Result<_, _>>()?);
        orders.into_iter().for_each(|order| player.obey(order));
        Ok(Self {
            givens: givens.clone(),
            solvers,
            zoom: None,
            playback: Playback::spawn(wake, player),
            views: Views::default(),
        })
    }

    pub fn snapshot(&self) -> &Snapshot {
        self.playback.snapshot()
    }

    pub fn send(&self, order: Order) {
        self.playback.send(order);
    }

    pub fn show(&mut self, views: Views) {
        if std::mem::replace(&mut self.views, views) != views {
            self.send(Order::Show(views));
        }
    }

    /// Takes up the latest snapshot. A zoomed chart follows a step that has left it.
    pub fn refresh(&mut self) -> Result<(), Crash> {
        let before = self.snapshot().step;
        self.playback.refresh()?;
        let step = self.snapshot().step;
        if let Some(span) = self.zoom.filter(|span| step != before && !(span.after..=span.until).contains(&step)) {
            self.set_zoom(Some(around(step, 0.5, span.steps())));
        }
        Ok(())
    }

    /// The steps that the charts show.
    pub fn span(&self) -> Span {
        self.zoom.unwrap_or(Span::new(0, self.snapshot().reached.max(1)))
    }

    pub fn set_zoom(&mut self, span: Option<Span>) {
        let reached = self.snapshot().reached;
        self.zoom = span.map(|span| (span.after, span.steps().max(CLOSEST))).filter(|&(_, steps)| steps < reached).map(
            |(after, steps)| {
                let after = after.min(reached - steps);
                Span::new(after, after + steps)
            },
        );
    }

    pub fn zoom_by(&mut self, factor: f64) {
        self.set_zoom(Some(around(self.snapshot().step, 0.5, (self.span().steps() as f64 * factor) as u64)));
    }

    /// The span scaled so that the step at `share` of its width stays there.
    pub fn scaled(&self, factor: f64, share: f64) -> Span {
        let (span, steps) = (self.span(), self.span().steps() as f64 * factor);
        let steps = if factor > 1.0 { steps.ceil() } else { steps.floor() };
        around(span.after + (span.steps() as f64 * share).round() as u64, share, steps as u64)
    }
}

fn around(step: u64, share: f64, steps: u64) -> Span {
    let steps = steps.max(CLOSEST);
    let after = step.saturating_sub((steps as f64 * share).round() as u64);
    Span::new(after, after.saturating_add(steps))
}
