//! The pictures that can be exported, each as a figure of its own size.

use egui::{Align, Pos2, Rect, Vec2, pos2, vec2};

use crate::app::board::view::board_view;
use crate::app::export::form::Picture;
use crate::app::playback::run::Run;
use crate::app::session::open::OpenDocument;
use crate::app::session::screen::Hover;
use crate::app::session::settings::UserSettings;
use crate::app::watch::state::Watching;
use crate::compare::{Entrants, PuzzleComparison};
use crate::puzzle::CellSet;
use crate::render::charts::{
    self, Axis, IcicleChart, ImplicationChart, NodeChart, cost, curves, depth, heat, seeds, switches,
};
use crate::render::{Canvas, Figure, Palette, Weight};
use crate::search::{Conflict, Method, clause_in_words};
use crate::timeline::{Span, Views};
use crate::words;

const BOARD_SIDE: f32 = 720.0;
/// The shape of a slide, and the room on it for a chart under its title.
const SLIDE: Vec2 = vec2(960.0, 540.0);
const ROOM: Rect = Rect { min: pos2(24.0, 56.0), max: pos2(936.0, 508.0) };
/// Of a larger tree, the part around the present step is shown.
const LARGEST_TREE: Vec2 = vec2(4_000.0, 3_400.0);
const CLAUSE_SIZE: f32 = 14.0;
const CLAUSE_PITCH: f32 = 20.0;

/// Those that the present mode has, with their titles.
pub fn pictures(open: &OpenDocument) -> Vec<(Picture, &'static str)> {
    let session = &open.session;
    let watched = session.watching().map(Watching::run);
    let method = watched.map(|run| run.source().method());
    let has_a_tree = method.is_some_and(Method::has_a_tree);
    let all = [
        (Picture::Board, "Board", true),
        (Picture::Tree, "Tree: overview", has_a_tree),
        (Picture::Nodes, "Tree: nodes", has_a_tree),
        (Picture::Cost, "Cost over time", method == Some(Method::Local)),
        (Picture::Conflict, "Implication graph", watched.is_some_and(|run| run.lane().scene.conflict.is_some())),
        (Picture::Heat, "Heat map", method.is_some_and(|method| method != Method::Propagation)),
        (Picture::Timeline, "Timeline", session.run().is_some()),
        (Picture::Seeds, "Many seeds", matches!(session.study.result, Some(Ok(_)))),
        (Picture::Puzzles, "Many puzzles", open.comparison().result.is_some()),
        (Picture::Ratings, "Ratings", session.game().is_some_and(|game| game.step.is_some())),
    ];
    all.into_iter().filter(|&(.., is_there)| is_there).map(|(picture, title, _)| (picture, title)).collect()
}

/// Adds the summary of the run that a picture is drawn from.
pub fn request(picture: Picture, run: &Run, views: &mut Views) {
    match picture {
        Picture::Tree => views.icicle = run.window(ROOM.width()),
        Picture::Nodes => views.tree = true,
        Picture::Timeline => views.chart = run.window(ROOM.width()),
        Picture::Cost => {
            views.chart = run.window(ROOM.width());
            views.cooling = run.window(0.0);
        }
        Picture::Board | Picture::Conflict | Picture::Heat | Picture::Seeds | Picture::Puzzles | Picture::Ratings => {}
    }
}

/// `None` if what it is drawn from is not there, or not yet.
pub fn figure(
    picture: Picture,
    palette: &'static Palette,
    open: &OpenDocument,
    settings: &UserSettings,
) -> Option<Figure> {
    let room = Rect::from_min_size(ROOM.min, ROOM.size().max(labelled_size(picture, open).unwrap_or_default()));
    let size = SLIDE + room.size() - ROOM.size();
    let mut canvas = Canvas::default();
    canvas.block(Rect::from_min_size(Pos2::ZERO, size), palette.surface);
    let title = match picture {
        Picture::Board => {
            let canvas = board_view(palette, open, settings, Hover::default()).picture(BOARD_SIDE);
            return Some(Figure { canvas, size: Vec2::splat(BOARD_SIDE) });
        }
        Picture::Seeds => {
            let study = open.session.study.result.as_ref()?.as_ref().ok().filter(|study| !study.levels.is_empty())?;
            seeds::draw(study, ROOM, palette, &mut canvas);
            format!("{}, over many seeds", study.solver.algorithm.title)
        }
        Picture::Puzzles
            if let Some(comparison @ PuzzleComparison { entrants: Entrants::EverySwitch, .. }) =
                &open.comparison().result =>
        {
            let measure = settings.compare_settings.measure;
            switches::draw(&comparison.totals, measure, ROOM, palette, &mut canvas);
            format!(
                "{}, over {}",
                words::capitalised(measure.meaning()),
                words::counted(comparison.puzzle_count() as u64, "puzzle")
            )
        }
        Picture::Puzzles => {
            let comparison = open.comparison().result.as_ref()?;
            curves::of_puzzles(comparison, ROOM.with_min_y(ROOM.top() + 16.0), palette, &mut canvas);
            let lanes = comparison.totals.iter().enumerate();
            let names: Vec<_> = lanes.map(|(lane, (solver, _))| (palette.lane(lane), solver.title())).collect();
            charts::key(&names, ROOM.right_top() + vec2(0.0, 8.0), palette, &mut canvas);
            "Puzzles solved within so many steps".to_owned()
        }
        Picture::Conflict => {
            let conflict = open.session.run()?.lane().scene.conflict.as_ref()?;
            let lines = clause_lines(conflict);
            for (index, line) in lines.iter().enumerate() {
                let anchor = room.left_top() + vec2(0.0, (index as f32 + 0.5) * CLAUSE_PITCH);
                canvas.label(line, (anchor, Align::Min), CLAUSE_SIZE, Weight::Regular, palette.ink);
            }
            let graph = room.with_min_y(room.top() + lines.len() as f32 * CLAUSE_PITCH);
            ImplicationChart::new(conflict, graph).draw(true, CellSet::EMPTY, palette, &mut canvas);
            format!("The clause learned from conflict {}", words::number(conflict.number))
        }
        Picture::Ratings => {
            let path = open.session.game()?.path.as_ref()?;
            charts::ratings(path, ROOM, palette, &mut canvas);
            let hardest = path.hardest()?;
            format!(
                "The rating of each step. The hardest, in red, is {} at {}",
                hardest.technique.name(),
                hardest.rating
            )
        }
        Picture::Tree | Picture::Nodes | Picture::Cost | Picture::Heat | Picture::Timeline => {
            of_run(picture, open, room, palette, &mut canvas)?
        }
    };
    canvas.label(title, (pos2(ROOM.left(), 36.0), Align::Min), 18.0, Weight::Bold, palette.ink);
    let data = open.document().data();
    let name = if picture == Picture::Puzzles { data.name().to_string() } else { data.puzzle_name() };
    let name: String = name.chars().take(80).collect();
    canvas.label(
        name,
        (pos2(room.center().x, room.bottom() + 18.0), Align::Center),
        12.0,
        Weight::Regular,
        palette.muted,
    );
    Some(Figure { canvas, size })
}

fn clause_lines(conflict: &Conflict) -> Vec<String> {
    Weight::Regular.wrapped(&format!("{}.", clause_in_words(&conflict.clause)), CLAUSE_SIZE, ROOM.width())
}

/// A tree or a graph outgrows its slide where its labels need that.
fn labelled_size(picture: Picture, open: &OpenDocument) -> Option<Vec2> {
    let watching = open.session.watching()?;
    match picture {
        Picture::Nodes => Some(NodeChart::whole_size(watching.run().snapshot(), &watching.folds)?.min(LARGEST_TREE)),
        Picture::Conflict => {
            let conflict = watching.run().lane().scene.conflict.as_ref()?;
            let text = clause_lines(conflict).len() as f32 * CLAUSE_PITCH;
            Some(vec2(0.0, text + 1.3 * ImplicationChart::least_height(conflict, ROOM.width())))
        }
        Picture::Tree => Some(vec2(0.0, IcicleChart::labelled_height(watching.run().snapshot())?)),
        _ => None,
    }
}

/// Draws a chart of the run on show, and returns its title.
fn of_run(picture: Picture, open: &OpenDocument, room: Rect, palette: &Palette, canvas: &mut Canvas) -> Option<String> {
    let run = open.session.run()?;
    let snapshot = run.snapshot();
    // On screen the axis leaves room for a hidden future. A picture has no use for that.
    let axis = Axis { rect: room, span: run.zoom.unwrap_or(Span::new(0, snapshot.reached.max(1))) };
    let corner = pos2(room.right(), 36.0);
    let source = run.source().title();
    match picture {
        Picture::Heat => {
            heat::draw(&run.givens, &run.lane().tally, room, palette, canvas);
            return Some(format!("{source}: undos up to step {}", words::number(snapshot.step)));
        }
        Picture::Cost => {
            let axis = cost::axis_within(axis);
            cost::draw(snapshot, &axis, palette, canvas)?;
            axis.draw_ends(palette, canvas);
            charts::key(&cost::legend(snapshot, palette), corner, palette, canvas);
            return Some(source);
        }
        Picture::Timeline => {
            depth::draw(&snapshot.charts, &axis, run.deepest(), palette, canvas);
            axis.draw_ends(palette, canvas);
            if run.sources.len() == 1 {
                return Some(format!("{source}: {}, from 0 to {}", run.depth_title().to_lowercase(), run.deepest()));
            }
            let lanes = run.sources.iter().enumerate();
            let names: Vec<_> = lanes.map(|(lane, source)| (palette.lane(lane), source.title())).collect();
            charts::key(&names, corner, palette, canvas);
            return Some(format!("{}, from 0 to {}", run.depth_title(), run.deepest()));
        }
        Picture::Nodes => {
            NodeChart::new(snapshot, &open.session.watching()?.folds, room, Vec2::ZERO)?.draw(palette, canvas)
        }
        _ => {
            IcicleChart::new(snapshot, axis)?.draw(palette, canvas);
            axis.draw_ends(palette, canvas);
        }
    }
    charts::key(&charts::fates(palette, run.lane().ahead.outcome), corner, palette, canvas);
    Some(format!("{source}: the search tree, a row for each depth"))
}
