//! The form that asks what puzzles to generate.

use egui::{Checkbox, Ui};

use crate::app::widgets::fields::{layout_choice, number, pick, rating, seed_field};
use crate::app::widgets::{FormFrame, caption, choice};
use crate::generate::{Request, Symmetry};
use crate::logic::{Difficulty, Technique};
use crate::puzzle::Layout;
use crate::words;

pub const FRAME: FormFrame = FormFrame::asking("Generate puzzles", "Generate", FormFrame::NARROW);

pub fn show(request: &mut Request, board: &Layout, ui: &mut Ui) {
    caption(ui, "Layout");
    ui.horizontal_wrapped(|ui| layout(&mut request.layout, board, ui));
    ui.checkbox(&mut request.is_killer, "Killer: cages with sums, and few or no givens");
    difficulty(request, ui);
    let symmetries = Symmetry::ALL.map(|symmetry| (symmetry, words::capitalised(symmetry.name())));
    pick(ui, "Symmetry", &mut request.symmetry, &symmetries);
    technique(request, ui);
    let (mut low, mut high) = request.ratings.clone().into_inner();
    ui.columns_const(|[first, second, third, fourth]| {
        rating(first, "Rated from", &mut low);
        rating(second, "Rated up to", &mut high);
        number(third, "How many", "Several puzzles open as a collection", &mut request.count, 1..=100_000);
        seed_field(fourth, &mut request.seed);
    });
    request.ratings = low..=high;
}

fn layout(chosen: &mut Layout, board: &Layout, ui: &mut Ui) {
    let mut jigsaw = chosen.is_jigsaw();
    let mut wanted = layout_choice(ui, chosen);
    let regions = ui.add_enabled(board.is_jigsaw(), Checkbox::new(&mut jigsaw, "The board's jigsaw regions"));
    if regions.on_disabled_hover_text("Paint regions in Edit first").changed() {
        wanted = Some(if jigsaw { Ok(board.clone()) } else { Layout::new(board.size(), chosen.rules()) });
    }
    if let Some(Ok(layout)) = wanted {
        *chosen = layout;
    }
}

/// A difficulty is only a name for a range of ratings.
fn difficulty(request: &mut Request, ui: &mut Ui) {
    let mut options = vec![(Request::ANY_RATING.into_inner(), "Any".to_owned())];
    options.extend(Difficulty::ALL.map(|level| (level.ratings().into_inner(), words::capitalised(level.name()))));
    let mut ends = request.ratings.clone().into_inner();
    pick(ui, "Difficulty", &mut ends, &options);
    request.ratings = ends.0..=ends.1;
}

/// A technique sets the difficulty, so choosing one frees the range of ratings.
fn technique(request: &mut Request, ui: &mut Ui) {
    caption(ui, "Technique to practise");
    let techniques = [None].into_iter().chain(Technique::simplest_first().into_iter().map(Some));
    let title = |technique: &Option<Technique>| {
        technique.map_or("None".to_owned(), |one| format!("{} ({})", one.name(), one.lowest_rating()))
    };
    if let Some(technique) = choice(ui, "Technique", ui.available_width(), &request.technique, techniques, title) {
        request.technique = technique;
        request.ratings = Request::ANY_RATING;
    }
}
