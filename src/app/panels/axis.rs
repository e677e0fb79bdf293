//! The axis of steps that the timeline and the search tree share, with its wheel and pinch.

use egui::{Rect, Response, Ui};

use crate::app::action::Action;
use crate::app::panels::Out;
use crate::app::state::Run;
use crate::app::widgets::take_wheel;
use crate::timeline::{Span, Window};

pub struct Axis {
    pub rect: Rect,
    pub span: Span,
}

impl Axis {
    pub fn new(run: &Run, rect: Rect) -> Self {
        Self { rect, span: run.span() }
    }

    /// The request for a profile with a column for about every `width` points.
    pub fn window(&self, run: &Run, width: f32) -> Option<Window> {
        Some(Window { zoom: run.zoom, columns: (self.rect.width() / width) as usize })
    }

    /// Where a step ends. One outside the span lies at the edge.
    pub fn x(&self, step: u64) -> f32 {
        let share = step.saturating_sub(self.span.after) as f64 / self.span.steps().max(1) as f64;
        self.rect.left() + self.rect.width() * share.min(1.0) as f32
    }

    pub fn holds(&self, step: u64) -> bool {
        (self.span.after..=self.span.until).contains(&step)
    }

    fn share(&self, x: f32) -> f64 {
        f64::from((x - self.rect.left()) / self.rect.width()).clamp(0.0, 1.0)
    }

    /// The step that ends nearest to `x`.
    pub fn nearest(&self, x: f32) -> u64 {
        self.span.after + (self.share(x) * self.span.steps() as f64).round() as u64
    }

    /// The step that covers `x`.
    pub fn covering(&self, x: f32) -> u64 {
        self.span.after + ((self.share(x) * self.span.steps() as f64).ceil() as u64).max(1)
    }

    /// The wheel and a pinch zoom about the pointer. Scrolling sideways moves along.
    pub fn navigate(&self, run: &Run, ui: &Ui, response: &Response, out: &mut Out) {
        let Some(pointer) = response.hover_pos() else { return };
        let (wheel, pinch) = (take_wheel(ui, response), ui.input(|input| input.zoom_delta()));
        let factor = f64::from((-wheel.y / 90.0).exp() / pinch);
        if factor != 1.0 {
            out.push(Action::Zoom(Some(run.scaled(factor, self.share(pointer.x)))));
        } else if wheel.x != 0.0 {
            let steps = f64::from(-wheel.x / self.rect.width()) * self.span.steps() as f64;
            let after = self.span.after.saturating_add_signed(steps.abs().ceil().copysign(steps) as i64);
            out.push(Action::Zoom(Some(Span::new(after, after + self.span.steps()))));
        }
    }
}
