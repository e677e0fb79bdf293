//! The live verdict: in brief on the top bar, and in Edit with what can be done about it.

use egui::{Button, CollapsingHeader, Color32, Frame, Margin, Panel, ScrollArea, Ui, vec2};

use crate::app::edit::action::EditAction;
use crate::app::edit::state::Editor;
use crate::app::input::buttons;
use crate::app::input::command::{Command, Scope};
use crate::app::input::output::Output;
use crate::app::shell::action::ShellAction;
use crate::app::verdict::action::VerdictAction;
use crate::app::verdict::analysis::{Advice, Analysis, SOLUTION_LIMIT};
use crate::app::widgets::theme::{GAP, ROOM};
use crate::app::widgets::{Icon, card, follow_focus, icon_button, note, pill, progress, strong, theme};
use crate::engine::{Ambiguity, Fix, Verdict};
use crate::logic::{DeepGrade, Rating};
use crate::puzzle::Grid;
use crate::puzzle::clues::Clue;
use crate::render::Palette;
use crate::sheet::{Puzzle, Unknown};
use crate::timeline::Direction::{Backward, Forward};
use crate::words;

/// The fixes for a typo that show before the rest are asked for.
const FIRST_FIXES: usize = 6;

const RATE_DEEPLY: Command =
    Command::new(Scope::Anywhere, "Rate it with nested chains", || VerdictAction::RateDeeply.into());

fn brief(analysis: &Analysis, palette: &Palette) -> (String, Color32) {
    match (&analysis.verdict, analysis.solutions.len()) {
        (None, _) if analysis.unknown.is_some() => ("Verdict unknown".to_owned(), palette.amber),
        (None, _) => ("Checking…".to_owned(), palette.muted),
        (Some(Verdict::Unique(_)), _) => ("One solution".to_owned(), palette.green),
        (Some(Verdict::Multiple(_)), 0) => ("Several solutions".to_owned(), palette.amber),
        (Some(Verdict::Multiple(_)), SOLUTION_LIMIT) => {
            (format!("{}+ solutions", words::number(SOLUTION_LIMIT as u64)), palette.amber)
        }
        (Some(Verdict::Multiple(_)), count) => (words::counted(count as u64, "solution"), palette.amber),
        (Some(Verdict::NoSolution), _) => ("No solution".to_owned(), palette.red),
        (Some(Verdict::Invalid(_)), _) => ("Clashing givens".to_owned(), palette.red),
    }
}

/// Laid out from the right.
pub fn pills(analysis: &Analysis, puzzle: &Puzzle, ui: &mut Ui) {
    let palette = theme::palette(ui);
    let roomy = ui.available_width() > 330.0;
    if let Some(grade) = analysis.grade().filter(|_| ui.available_width() > 200.0) {
        pill(ui, &grade.to_string(), palette.accent).on_hover_text(format!("Its hardest step is {}.", grade.name));
    }
    let (verdict, colour) = if puzzle.is_finished() && analysis.verdict.is_some() {
        ("Solved".to_owned(), palette.green)
    } else {
        brief(analysis, palette)
    };
    let givens = words::counted(analysis.givens.filled_count() as u64, "given");
    pill(ui, &if roomy { format!("{verdict} · {givens}") } else { verdict }, colour);
}

/// Takes the bottom of `ui`, so that it stays in view however the rest is scrolled. Its height does not follow its
/// contents, which change with every key.
pub fn pinned(analysis: &Analysis, editor: &Editor, ui: &mut Ui, out: &mut Output) {
    let height = (ui.available_height() * 0.24).clamp(130.0, 200.0).round();
    let frame = Frame::new().inner_margin(Margin::symmetric(ROOM as i8, GAP as i8));
    Panel::bottom("verdict").frame(frame).resizable(false).exact_size(height).show(ui, |ui| {
        ScrollArea::vertical().auto_shrink(false).min_scrolled_height(0.0).show(ui, |ui| {
            details(analysis, editor, ui, out);
            follow_focus(ui);
        });
    });
}

pub fn details(analysis: &Analysis, editor: &Editor, ui: &mut Ui, out: &mut Output) {
    let palette = theme::palette(ui);
    if let Some(reason) = &analysis.unknown {
        return unknown(
            reason,
            "You can say what its drawings mean, add clues under “Cages, lines and dots”, or play and print it as it is.",
            ui,
            out,
        );
    }
    if analysis.givens.filled_count() == 0
        && analysis.givens.layout().clues().is_empty()
        && analysis.unaccounted.is_empty()
    {
        return card(ui, palette.accent, |ui| {
            ui.label(strong("An empty grid"));
            ui.label("Type the puzzle straight through, with 0 for a blank, or use the keys above. You can also paste one, or drop a file or a photo here.");
        });
    }
    let (title, colour) = brief(analysis, palette);
    card(ui, colour, |ui| {
        ui.label(strong(title).color(colour));
        if let Some(Verdict::Invalid(clash)) = &analysis.verdict {
            ui.label(format!("In this grid, {clash}."));
        }
        match &analysis.advice {
            None => note(ui, "Looking closer…"),
            Some(Advice::Grade(_)) => grade(analysis, ui, out),
            Some(Advice::Ambiguity(ambiguity)) => several(analysis, editor, ui, out, ambiguity),
            Some(Advice::Fixes(fixes)) => typos(&analysis.givens, ui, out, fixes),
            Some(Advice::Suspects(clues)) => {
                let rest = (clues.len() > FIRST_FIXES).then(|| format!("{} more", clues.len() - FIRST_FIXES));
                let names = clues.iter().take(FIRST_FIXES).map(Clue::phrase).chain(rest);
                ui.label(format!("Check {}, shaded on the board.", words::list(names, "and")));
            }
        }
        if analysis.unaccounted.is_accepted {
            note(ui, "You have said that the rules that Sudoscope plays are all of this puzzle's.");
            out.on_click(ui.button("It may have more"), VerdictAction::DoubtRules);
        } else if analysis.unaccounted.mention().is_some() {
            accept_button(ui, out);
        }
    });
}

/// `consequence` says what that means for the mode on show.
pub fn unknown(reason: &Unknown, consequence: &str, ui: &mut Ui, out: &mut Output) {
    let amber = theme::palette(ui).amber;
    card(ui, amber, |ui| {
        ui.label(strong("Verdict unknown").color(amber));
        ui.label(words::sentences([reason]));
        note(ui, consequence);
        accept_button(ui, out);
    });
}

fn accept_button(ui: &mut Ui, out: &mut Output) {
    let tip = "Judge the puzzle by the rules that Sudoscope plays. The document remembers this.";
    out.on_click(ui.button("These are all the rules").on_hover_text(tip), VerdictAction::AcceptRules);
}

fn grade(analysis: &Analysis, ui: &mut Ui, out: &mut Output) {
    let Some(DeepGrade { rating, name }) = analysis.grade() else {
        ui.label("The grid is full, and breaks no rule.");
        return;
    };
    ui.label(format!("For a person it is {}. Its hardest step is {name}, rated {rating}.", rating.difficulty().name()));
    if let Some(underway) = analysis.deep.progress() {
        out.on_click(progress(ui, "Rating", underway), ShellAction::Cancel(underway.clone()));
    } else if rating == Rating::BEYOND {
        buttons::plain(ui, out, RATE_DEEPLY);
    }
}

fn several(analysis: &Analysis, editor: &Editor, ui: &mut Ui, out: &mut Output, ambiguity: &Ambiguity) {
    let count = analysis.solutions.len();
    let shown = editor.solution;
    let differing = words::counted(ambiguity.differing.len() as u64, "cell");
    ui.label(if editor.marks_differences(analysis) {
        format!("They differ in the {differing} shaded on the board.")
    } else {
        format!("They differ in {differing}.")
    });
    ui.horizontal(|ui| match shown {
        None => out.on_click(ui.button("Show the solutions"), EditAction::ShowSolution(Some(0))),
        Some(index) => {
            out.on_click(
                icon_button(ui, Icon::Page(Backward), "Previous solution"),
                EditAction::ShowSolution(Some((index + count - 1) % count)),
            );
            ui.label(format!("Solution {} of {}", index + 1, words::number(count as u64)));
            out.on_click(
                icon_button(ui, Icon::Page(Forward), "Next solution"),
                EditAction::ShowSolution(Some((index + 1) % count)),
            );
            out.on_click(ui.button("Hide"), EditAction::ShowSolution(None));
        }
    });
    let offer = match ambiguity.remedy[..] {
        [(cell, digit)] => format!("Add a {digit} in {cell} to leave one"),
        _ => format!("Add {} to leave one", words::counted(ambiguity.remedy.len() as u64, "given")),
    };
    let button = ui.button(offer);
    let mut mended = analysis.givens.clone();
    for &(cell, digit) in ambiguity.remedy.iter() {
        mended.set(cell, Some(digit));
    }
    if button.hovered() || button.has_focus() {
        out.hover.cell = ambiguity.remedy.first().map(|&(cell, _)| cell);
    }
    out.on_click(button, EditAction::Givens(mended));
}

fn typos(givens: &Grid, ui: &mut Ui, out: &mut Output, fixes: &[Fix]) {
    ui.label(match fixes.len() {
        0 if !givens.layout().clues().is_empty() => {
            "The clues cannot all be met. Check their cells and numbers against the source."
        }
        0 => "No change to a single given leaves exactly one solution. Check the grid against its source.",
        1 => "The usual cause is a typo. This change leaves exactly one solution:",
        _ => "The usual cause is a typo. Each of these changes leaves exactly one solution:",
    });
    let mut offer = |ui: &mut Ui, fixes: &[Fix]| {
        for fix in fixes {
            let button = ui.add(Button::new(fix.describe(givens)).min_size(vec2(ui.available_width(), 0.0)));
            if button.hovered() || button.has_focus() {
                out.hover.cell = Some(fix.cell());
            }
            out.on_click(button, EditAction::Givens(fix.applied(givens)));
        }
    };
    let (first, rest) = fixes.split_at(fixes.len().min(FIRST_FIXES));
    offer(ui, first);
    if !rest.is_empty() {
        CollapsingHeader::new(format!("{} more", rest.len())).show_unindented(ui, |ui| offer(ui, rest));
    }
}
