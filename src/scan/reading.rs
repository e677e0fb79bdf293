//! The whole way from a photo to a puzzle, and what is said about it.

use emath::Pos2;

use super::cells::GridReading;
use super::error::ScanError;
use super::finding::find;
use super::lattice::Lattice;
use super::network::load_weights;
use super::photo::Photo;
use super::settle::{Settled, settle};
use super::structure::Structure;
use super::sums::WrittenSums;
use super::surroundings::Surroundings;
use super::symbol_rows;
use super::warp::{Warp, corners_of, outline_within};
use crate::engine::Effort;
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, CellSet, Grid, Rules};
use crate::sheet::{Picture, Puzzle, Unaccounted};
use crate::{engine, words};

pub struct Reading {
    pub puzzle: Puzzle,
    /// The cells that a person should compare with the picture.
    pub doubts: CellSet,
    /// Cells whose pencil marks could not be made out, and were left out.
    pub illegible: CellSet,
    pub has_one_solution: bool,
    pub sums: WrittenSums,
    /// Each cell's region as far as it was made out, if they are not all of the right size.
    pub uneven_regions: Option<Vec<u8>>,
    pub picture: Picture,
    /// Of the grid in the photo, clockwise.
    pub corners: [Pos2; 4],
    /// Whether it was told where they are.
    pub has_given_corners: bool,
}

impl Reading {
    /// Of the largest grid that has digits in it. Among those of about that size, one that is a puzzle comes first.
    pub fn new(photo: &Photo, rules: Rules, progress: &Progress) -> Result<Self, ScanError> {
        load_weights()?;
        let findings = find(photo, progress)?;
        let mut first: Option<(Self, f32)> = None;
        for (warp, size) in findings.grids {
            let area = (size as f32 * warp.pitch()).powi(2);
            if first.as_ref().is_some_and(|(_, first_area)| area < 0.6 * first_area) {
                continue;
            }
            let (grid, structure) = look_at(photo, warp, size, rules, progress)?;
            let surroundings = Surroundings::new(photo, &grid.warp, size);
            // A killer may have no givens, and the digits of a jigsaw clash in boxes that it does not have.
            let is_variant = structure.has_cages() || structure.lacks_regions() || structure.drawn_on.len() >= size;
            let has_only_outside_clues =
                || grid.warp.pitch() > 25.0 && grid.is_nearly_blank() && surroundings.marks() > size / 2;
            if !(is_variant || grid.is_of_digits(&structure.layout) || has_only_outside_clues()) {
                continue;
            }
            // Cages that fill it show that this is the grid, even if something in it is misread.
            let is_filled = structure.cages.cover(size);
            let reading = Self::settled(grid, structure, &surroundings, progress)?;
            if reading.has_one_solution || is_filled {
                return Ok(reading);
            }
            // Part of a grid of another size may pass for a 9×9, but hardly for a puzzle.
            // So may an 8×8 with its margin, which leaves a row and a column at the edge blank.
            let givens = &reading.puzzle.givens;
            let has_blank_edge = |line: fn(Cell) -> usize| {
                [0, size - 1].iter().any(|&edge| givens.filled().all(|(cell, _)| line(cell) != edge))
            };
            let share = if has_blank_edge(Cell::row) && has_blank_edge(Cell::column) { 0.7 } else { 0.8 };
            // The boxes of a 16×16 are no other grid.
            if findings.other.is_none_or(|(side, other_area)| side * side == size || other_area < share * area) {
                first.get_or_insert((reading, area));
            }
        }
        let mut first = first.map(|(reading, _)| reading);
        if first.as_ref().is_none_or(|reading| reading.puzzle.givens.layout().cages().next().is_none())
            && let Some(reading) = Self::without_lines(photo, rules, progress)?
            && (first.is_none() || reading.has_one_solution)
        {
            first = Some(reading);
        }
        let refusal = findings.other.map_or(ScanError::NoGrid, |(side, _)| ScanError::OtherSize(side));
        first.ok_or(refusal)
    }

    fn without_lines(photo: &Photo, rules: Rules, progress: &Progress) -> Result<Option<Self>, Cancelled> {
        let Some((warp, size)) = symbol_rows::find(photo) else { return Ok(None) };
        let (grid, structure) = look_at(photo, warp, size, rules, progress)?;
        let surroundings = Surroundings::new(photo, &grid.warp, size);
        grid.is_of_digits(&structure.layout)
            .then(|| Self::settled(grid, structure, &surroundings, progress))
            .transpose()
    }

    /// Of the grid with these corners, clockwise, and so many cells to a side.
    pub fn within(photo: &Photo, corners: [Pos2; 4], size: usize, progress: &Progress) -> Result<Self, ScanError> {
        load_weights()?;
        let lattice = outline_within(size, corners).and_then(|outline| Lattice::snapped(photo, size, outline));
        let (grid, structure) =
            look_at(photo, lattice.ok_or(ScanError::Crossed)?.warp, size, Rules::Classic, progress)?;
        let surroundings = Surroundings::new(photo, &grid.warp, size);
        Ok(Self { has_given_corners: true, ..Self::settled(grid, structure, &surroundings, progress)? })
    }

    fn settled(
        GridReading { warp, straight, cells }: GridReading,
        structure: Structure,
        surroundings: &Surroundings,
        progress: &Progress,
    ) -> Result<Self, Cancelled> {
        let Settled { mut puzzle, doubts, illegible, has_one_solution } = settle(&cells, &structure, progress)?;
        // Beside a classic with its usual givens, such marks are the numbers of its rows or the keys of an app.
        let has_few_givens = puzzle.givens.filled_count() < cells.len() / 4;
        if !has_one_solution && has_few_givens && surroundings.marks() > 1 && is_open(&puzzle.givens, progress) {
            puzzle.unaccounted.add_drawing(Unaccounted::OUTSIDE);
        }
        let picture = surroundings.picture();
        puzzle.picture = (!has_one_solution || !puzzle.unaccounted.is_empty()).then(|| picture.clone());
        let corners = corners_of(straight.size as f32).map(|corner| warp.place(corner));
        let Structure { sums, uneven_regions, .. } = structure;
        Ok(Self {
            puzzle,
            doubts,
            illegible,
            has_one_solution,
            sums,
            uneven_regions,
            picture,
            corners,
            has_given_corners: false,
        })
    }

    /// For where the picture cannot be shown.
    pub fn remarks(&self) -> Vec<String> {
        let mut remarks = Vec::new();
        if !self.doubts.is_empty() {
            remarks.push(format!("check {} against the picture", words::list(self.doubts.iter(), "and")));
        }
        if !self.has_one_solution && self.puzzle.unaccounted.is_empty() {
            remarks
                .push("the puzzle as read does not have exactly one solution, so something may be misread".to_owned());
        }
        if !self.illegible.is_empty() {
            remarks.push(format!(
                "the pencil marks in {} could not be made out",
                words::list(self.illegible.iter(), "and")
            ));
        }
        remarks
    }
}

/// Whether further clues could give it one solution, which they cannot if it has none.
fn is_open(givens: &Grid, progress: &Progress) -> bool {
    let found = engine::search_within(givens, Effort::Brief, progress);
    !matches!(found, Ok(Some(found)) if found.count == 0)
}

fn look_at(
    photo: &Photo,
    warp: Warp,
    size: usize,
    rules: Rules,
    progress: &Progress,
) -> Result<(GridReading, Structure), Cancelled> {
    let mut grid = GridReading::new(photo, warp, size, progress)?;
    let structure = Structure::new(&grid, rules);
    let has_lines =
        grid.cells.iter().filter(|own| own.printed.diagonals.iter().any(|&chance| chance > 0.5)).count() >= size;
    grid.prefer_print(structure.has_cages() || has_lines || structure.drawn_on.len() >= size);
    Ok((grid, structure))
}
