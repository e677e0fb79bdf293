//! One step in sentences, and the answer to why a candidate is missing.

use egui::{Align, Layout, Ui};

use crate::app::input::buttons;
use crate::app::input::output::Output;
use crate::app::play::commands::link_command;
use crate::app::play::state::Game;
use crate::app::widgets::theme::{self, TIGHT};
use crate::app::widgets::{Icon, caption, card, heading, note, prose};
use crate::logic::{Absence, Candidate, Deduction, Repertoire, Story};
use crate::timeline::Direction::{Backward, Forward};
use crate::timeline::PlaybackAction;
use crate::words;

/// The most room that a step is told in, above a list. The rest goes to the list.
pub const STORY_HEIGHT: f32 = 400.0;

/// `links` says how many of a chain are on show, if not all.
pub fn show(links: Option<usize>, step: &Deduction, story: &Story, ui: &mut Ui, out: &mut Output) {
    heading(ui, format!("{} · {}", step.technique.name(), step.rating), theme::palette(ui).ink);
    note(ui, step.technique.idea());
    for sentence in story.argument.iter() {
        prose(ui, sentence);
    }
    if story.links.len() > 1 {
        ui.horizontal(|ui| {
            let all = story.links.len();
            caption(
                ui,
                links.map_or(words::counted(all as u64, "link"), |shown| format!("Link {shown} of {all}"))
                    + ": solid is strong, dashed is weak",
            );
            ui.with_layout(Layout::right_to_left(Align::Center), |ui| {
                ui.spacing_mut().item_spacing.x = 0.0;
                for direction in [Forward, Backward] {
                    buttons::icon(ui, out, link_command(direction), Icon::Page(direction));
                }
            });
        });
    }
    // Link by link, the newest comes with the two before it, so that it never scrolls out of view.
    let shown = links.map_or(0..story.links.len(), |shown| shown.saturating_sub(3)..shown);
    ui.vertical(|ui| {
        ui.spacing_mut().item_spacing.y = TIGHT;
        for link in story.links.iter().take(shown.end).skip(shown.start) {
            prose(ui, &link.text);
        }
    });
    if links.is_none() {
        prose(ui, &story.conclusion);
    }
}

pub fn switched_off(step: &Deduction, repertoire: &Repertoire, ui: &mut Ui) {
    if !repertoire.knows(step.technique) {
        ui.colored_label(theme::palette(ui).amber, "It takes a technique that you have switched off.");
    }
}

pub fn answer(game: &Game, ui: &mut Ui, out: &mut Output) {
    let Some(((Candidate { cell, digit }, absence), path)) = game.question.zip(game.path.as_ref()) else {
        return;
    };
    let reason = match absence {
        Absence::Blocked(blocker) => format!("{cell} cannot be {digit}, because it sees the {digit} in {blocker}."),
        Absence::RuledOut => format!("The clue in {cell} leaves out {digit}."),
        Absence::Unmarked => format!("Your centre marks in {cell} leave out {digit}."),
        Absence::Step(index) => {
            let step = &path.steps[index].1;
            let placed = step.place.iter().find(|placed| placed.denies(Candidate { cell, digit }, path.end.layout()));
            let did = placed.map_or("removed it".to_owned(), |placed| format!("placed {placed}"));
            format!("{cell} cannot be {digit}, because step {} ({}) {did}.", index + 1, step.technique.name())
        }
    };
    card(ui, theme::palette(ui).amber, |ui| {
        ui.label(reason);
        if let Absence::Step(index) = absence {
            out.on_click(ui.button(format!("Go to step {}", index + 1)), PlaybackAction::Seek(index as u64 + 1));
        }
    });
}
