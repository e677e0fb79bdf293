//! What a board shows, cell by cell: for a puzzle, a player and a deduction.

use ecolor::Color32;

use super::Palette;
use crate::logic::{Board, Candidate, Role, Story};
use crate::puzzle::clues::{Clue, Extent, Glyph, heading, viewpoint};
use crate::puzzle::drawing::{CELL, Drawing, Point};
use crate::puzzle::{Cell, CellMap, CellSet, Digit, DigitSet, Grid};
use crate::search::Badge;
use crate::sheet::{Colour, Note, Puzzle};

#[derive(Clone, Debug)]
pub struct BoardView {
    pub palette: &'static Palette,
    pub givens: Grid,
    /// The givens and every other digit on show.
    pub shown: Grid,
    pub cells: Box<CellMap<CellView>>,
    /// Each cell's region, in reading order.
    pub regions: Vec<u8>,
    pub glyphs: Vec<Glyph>,
    pub arrows: Vec<Arrow>,
    /// Plain lines between candidates.
    pub ties: Vec<[Candidate; 2]>,
    /// Arrows from cell to cell.
    pub links: Vec<[Cell; 2]>,
    pub badges: Vec<Badge>,
    /// With digits that nearly fill their cells, and dark lines.
    pub is_large_print: bool,
    /// Whether there is room for clues outside the grid, even while it has none.
    pub has_margin: bool,
    /// Whether marks stand together in the middle of their cell, and not each in a place of its own.
    pub centres_marks: bool,
}

#[derive(Clone, Debug, Default)]
pub struct CellView {
    /// Of a digit that is not a given.
    pub ink: Color32,
    pub wash: Option<Color32>,
    pub ring: Option<Ring>,
    /// By digit.
    pub marks: [Option<Mark>; 16],
    /// With any of these, the marks stand in the middle.
    pub corners: DigitSet,
    pub colour: Option<Colour>,
    /// A digit that has just been taken out.
    pub ghost: Option<Digit>,
    pub clash: bool,
    pub guess: bool,
    /// A given that the puzzle could do without.
    pub spare: bool,
    pub is_in_spare_clue: bool,
    /// A digit that will not be changed for another: forgotten, or jumped over.
    pub is_hatched: bool,
    pub breakpoint: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Ring {
    Solid(Color32),
    Dashed(Color32),
}

/// A small digit in a blank cell.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Mark {
    Plain,
    Lit(Color32),
    /// By the player.
    Coloured(Colour),
    Struck,
    /// Ruled out, by this many digits, one of which has just come or gone.
    Counted(u8),
    /// Part of exactly this many solutions.
    Supported(u8),
    /// Not yet known to be part of one.
    Undecided,
}

#[derive(Clone, Debug)]
pub struct Arrow {
    pub ends: [Candidate; 2],
    pub strong: bool,
}

/// Clues that share a place in the margin stand one behind the other.
fn glyphs_of(clues: &[Clue]) -> Vec<Glyph> {
    let mut taken = Vec::new();
    let glyph = |clue: &Clue| {
        let mut glyph = clue.glyph()?;
        if let (Extent::Outside(_), Glyph::Drawn(drawings)) = (clue.kind.extent, &mut glyph) {
            let before = taken.iter().filter(|&&place| place == viewpoint(&clue.cells)).count().min(2) as i16;
            let [down, across] = heading(&clue.cells).map(|step| step * before * CELL);
            for point in drawings.iter_mut().flat_map(|drawing| &mut drawing.points) {
                *point = Point(point.0 - across, point.1 - down);
            }
            taken.push(viewpoint(&clue.cells));
        }
        Some(glyph)
    };
    clues.iter().filter_map(glyph).collect()
}

impl BoardView {
    /// The digits alone, those that are not givens in `ink`.
    pub fn new(palette: &'static Palette, givens: &Grid, shown: &Grid, ink: Color32) -> Self {
        let clashes = shown.clashing_cells();
        let layout = givens.layout();
        let mut glyphs = glyphs_of(layout.clues());
        if layout.rules().has_diagonals() {
            glyphs.extend([false, true].map(|is_rising| Glyph::Diagonal { is_rising }));
        }
        Self {
            palette,
            givens: givens.clone(),
            shown: shown.clone(),
            cells: Box::new(CellMap::from_fn(|cell| CellView {
                ink,
                clash: clashes.contains(cell),
                ..CellView::default()
            })),
            regions: layout.regions(),
            glyphs,
            arrows: Vec::new(),
            ties: Vec::new(),
            links: Vec::new(),
            badges: Vec::new(),
            is_large_print: false,
            has_margin: false,
            centres_marks: false,
        }
    }

    /// Adds what the puzzle's source drew beyond its clues.
    pub fn show_unplayed(&mut self, puzzle: &Puzzle) {
        self.glyphs.push(Glyph::Drawn(puzzle.unaccounted.marks.clone()));
    }

    pub(super) fn drawings(&self) -> impl Iterator<Item = &Drawing> {
        self.glyphs.iter().flat_map(|glyph| if let Glyph::Drawn(drawings) = glyph { &drawings[..] } else { &[] })
    }

    /// How many cells' room its drawings need on every side of the grid, up to three.
    pub(super) fn surround(&self) -> f32 {
        let side = self.givens.layout().size() as i16 * CELL;
        let lengths = self.drawings().flat_map(|drawing| &drawing.points).flat_map(|point| [point.0, point.1]);
        let beyond = lengths.map(|length| (-length).max(length - side)).max().unwrap_or(0);
        f32::from((beyond + CELL - 1).div_euclid(CELL).clamp(self.has_margin.into(), 3))
    }

    pub fn wash(&mut self, cells: CellSet, colour: Color32, strength: f32) {
        for cell in cells.iter() {
            self.cells[cell].wash = Some(self.palette.wash(colour, strength));
        }
    }

    pub fn pencil(&mut self, cell: Cell, digits: DigitSet) {
        for digit in digits.iter() {
            self.cells[cell].marks[digit.index()] = Some(Mark::Plain);
        }
    }

    /// The givens with all that the player has written.
    pub fn of_play(palette: &'static Palette, puzzle: &Puzzle) -> Self {
        let mut view = Self::new(palette, &puzzle.givens, &puzzle.position(), palette.accent);
        for (&cell, note) in &puzzle.notes {
            if let &Note::Marks(marks) = note {
                view.pencil(cell, marks);
            }
        }
        for (&cell, &corners) in &puzzle.annotations.corners {
            view.cells[cell].corners = corners;
        }
        for (&(cell, digit), &colour) in &puzzle.annotations.colours {
            match digit {
                Some(digit) => view.cells[cell].marks[digit.index()] = Some(Mark::Coloured(colour)),
                None => view.cells[cell].colour = Some(colour),
            }
        }
        view
    }

    /// A position with all its candidates.
    pub fn of_position(palette: &'static Palette, givens: &Grid, board: &Board) -> Self {
        let mut view = Self::new(palette, givens, board.grid(), palette.accent);
        for cell in board.blanks().iter() {
            view.pencil(cell, board.candidates(cell));
        }
        view
    }

    /// Adds a deduction, with this many links of its chain. Its result shows once they all do.
    pub fn tell(&mut self, story: &Story, links: usize) {
        let palette = self.palette;
        let layout = self.givens.layout().clone();
        for &(group, role) in story.groups.iter().rev() {
            self.wash(layout.group(group).set, palette.role(role), 0.09);
        }
        for &(cell, role) in story.cells.iter() {
            self.wash(cell.into(), palette.role(role), 0.2);
        }
        self.ties.clone_from(&story.ties);
        for link in story.links.iter().take(links) {
            let colour = palette.role(if link.strong { Role::Key } else { Role::Aid });
            for to in link.to.iter() {
                self.cells[to.cell].marks[to.digit.index()] = Some(Mark::Lit(colour));
            }
            let ends = link.from.iter().filter_map(|&from| Some([from, *link.to.first()?]));
            self.arrows.extend(ends.map(|ends| Arrow { ends, strong: link.strong }));
        }
        if links < story.links.len() {
            return;
        }
        for &(Candidate { cell, digit }, role) in &story.candidates {
            self.cells[cell].marks[digit.index()] =
                Some(if role == Role::Remove { Mark::Struck } else { Mark::Lit(palette.role(role)) });
            if role == Role::Place {
                self.cells[cell].ring = Some(Ring::Solid(palette.role(role)));
            }
        }
    }
}
