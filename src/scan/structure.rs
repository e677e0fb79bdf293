//! All that a grid shows besides its digits: its size, its houses, its cages, and whether it has other drawings.

use super::borders::Border;
use super::cages::{Cage, Cages};
use super::cells::{CellReading, GridReading};
use super::regions::{Regions, further_houses};
use super::roles::only_solution;
use super::sums::WrittenSums;
use crate::puzzle::{CellSet, Grid, Layout, Rules};

pub struct Structure {
    pub layout: Layout,
    pub cages: Cages,
    /// The cells at borders of regions that were unclear.
    pub doubts: CellSet,
    /// Regions that are not all of the right size. It has been given boxes in their place.
    pub uneven_regions: Option<Vec<u8>>,
    pub sums: WrittenSums,
    /// The cells that lines, dots or other drawings touch.
    pub drawn_on: CellSet,
}

impl Structure {
    /// `rules` hold whether or not the picture shows them.
    pub fn new(grid: &GridReading, rules: Rules) -> Self {
        let size = grid.straight.size;
        let plain = Layout::new(size, Rules::Classic).expect("only such sizes are looked for");
        let borders = Border::all(grid);
        let sums = WrittenSums::new(grid);
        let cages = Cages::new(grid, &borders, &sums);
        let (shown, mut clues) = further_houses(grid, &plain);
        let rules = rules.with(shown);
        // Shadows can pass for regions. The givens of a jigsaw hardly ever make a puzzle in boxes.
        let printed = |cell| {
            grid.at(cell)
                .digit()
                .filter(|&digit| plain.digits().contains(digit) && grid.at(cell).prediction.handwritten < 0.5)
        };
        let printed = Grid::from_fn(&plain, printed);
        let regions = match Regions::new(&borders, &plain, printed.clash().is_some()) {
            Regions::Uneven(_) if only_solution(&printed).is_some() => Regions::Boxes,
            regions => regions,
        };
        let (houses, doubts) = match &regions {
            Regions::Irregular(regions, doubts) => (Layout::jigsaw(size, rules, regions), *doubts),
            Regions::Boxes | Regions::Uneven(_) => (Layout::new(size, rules), CellSet::EMPTY),
        };
        let houses = houses.unwrap_or(plain);
        clues.extend(cages.found.iter().map(Cage::clue));
        // Handwriting and the smudges of a photo pass for drawings too, but seldom so surely.
        let is_drawn_on = |own: &&CellReading| {
            own.printed.drawing > 0.999 && (own.digit().is_none() || own.prediction.handwritten < 0.3)
        };
        Self {
            layout: houses.with_clues(clues).expect("a cage is connected, and no larger than a house"),
            cages,
            doubts,
            uneven_regions: if let Regions::Uneven(regions) = regions { Some(regions) } else { None },
            sums,
            drawn_on: grid.cells.iter().filter(is_drawn_on).map(|own| own.cell).collect(),
        }
    }

    pub fn lacks_regions(&self) -> bool {
        self.uneven_regions.is_some()
    }

    pub fn has_cages(&self) -> bool {
        !self.cages.found.is_empty()
    }
}

#[cfg(test)]
impl Default for Structure {
    fn default() -> Self {
        let none = CellSet::EMPTY;
        Self {
            layout: Layout::classic(),
            cages: Cages::default(),
            doubts: none,
            uneven_regions: None,
            sums: WrittenSums::default(),
            drawn_on: none,
        }
    }
}
