//! From full grids to puzzles, by taking away every given that can be spared.

use super::Symmetry;
use crate::engine::{self, Next, Solutions};
use crate::logic::{Board, Rating, Walk};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Layout, PlainLine, Random};

/// A puzzle being carved. It has one solution throughout.
pub struct Block {
    pub puzzle: Grid,
    pub solution: Grid,
    /// The givens still to try taking away, last first.
    untried: Vec<[Cell; 2]>,
    /// The most that the engine may spend on one of them.
    turns: u32,
}

impl Block {
    /// Its givens will be tried in reading order, however long each takes.
    pub fn new(puzzle: Grid, solution: Grid, symmetry: Symmetry) -> Self {
        let pairs = symmetry.pairs(puzzle.layout()).into_iter().rev();
        let given = |pair: [Cell; 2]| pair.into_iter().filter(|&cell| puzzle.get(cell).is_some());
        let untried = pairs.filter_map(|pair| Some([given(pair).next()?, given(pair).next_back()?])).collect();
        Self { puzzle, solution, untried, turns: u32::MAX }
    }

    /// A random full grid for each source of chance, or `None` if the layout has none.
    pub fn fill(
        layout: &Layout,
        symmetry: Symmetry,
        mut dice: Vec<Random>,
        progress: &Progress,
    ) -> Result<Option<Vec<Self>>, Cancelled> {
        let solutions: Option<Vec<Grid>> = if layout.is_classic() {
            let starts: Vec<Grid> = dice.iter_mut().map(diagonal_boxes).collect();
            engine::search(&starts, 1, progress)?.into_iter().map(|found| found.first).collect()
        } else {
            let fill = |dice: &Random| Solutions::new(&Grid::empty(layout)).shuffled(dice.clone()).next(progress);
            dice.iter().map(fill).collect::<Result<_, _>>()?
        };
        let pairs = symmetry.pairs(layout);
        let block = |(solution, mut dice): (Grid, Random)| {
            // The solvers try low digits first, which would otherwise show.
            let mut digits = layout.digits().iter().collect::<Vec<Digit>>();
            let mut untried = pairs.clone();
            if layout.constraints().is_empty() {
                dice.shuffle(&mut digits);
            }
            dice.shuffle(&mut untried);
            let solution = Grid::from_fn(layout, |cell| solution.get(cell).map(|digit| digits[digit.index()]));
            Self { puzzle: solution.clone(), solution, untried, turns: 1 }
        };
        Ok(solutions.map(|solutions| solutions.into_iter().zip(dice).map(block).collect()))
    }

    fn restore(&mut self, cells: [Cell; 2]) {
        for cell in cells.into_iter() {
            self.puzzle.set(cell, self.solution.get(cell));
        }
    }

    /// Whether the other givens leave a blank only one candidate.
    fn is_forced(&self, cell: Cell) -> bool {
        self.puzzle.allowed(cell).len() == 1
    }

    /// Whether some solution differs from the known one in these newly blank cells, or may do: a search that would
    /// take long is not waited for.
    fn has_rival(&self, cells: [Cell; 2], progress: &Progress) -> Result<bool, Cancelled> {
        let known = |cell: Cell| self.solution.get(cell).into_iter().collect::<DigitSet>();
        let mut fixed = self.puzzle.clone();
        for cell in cells {
            let allowed =
                |other: Cell| fixed.layout().digits() - if other == cell { known(cell) } else { DigitSet::EMPTY };
            if fixed.get(cell).is_none()
                && Solutions::within(&fixed, allowed).next_within(self.turns, progress)? != Next::Exhausted
            {
                return Ok(true);
            }
            fixed.set(cell, self.solution.get(cell));
        }
        Ok(false)
    }

    fn exceeds(&self, ceiling: Rating, progress: &Progress) -> Result<bool, Cancelled> {
        let walk = Walk::new(Board::new(&self.puzzle), &self.solution).up_to(ceiling);
        Ok(walk.hardest(progress, |_| ())?.is_none())
    }
}

/// The three boxes of a classic grid that share no line, filled at random. They always have a solution.
fn diagonal_boxes(dice: &mut Random) -> Grid {
    let mut grid = Grid::empty(&Layout::classic());
    let mut digits: Vec<Digit> = grid.layout().digits().iter().collect();
    for corner in [0, 3, 6] {
        dice.shuffle(&mut digits);
        for (index, &digit) in digits.iter().enumerate() {
            grid.set(Cell::at(corner + index / 3, corner + index % 3), Some(digit));
        }
    }
    grid
}

/// Tries each pair of givens once, and keeps it only if the one solution, or the ceiling, needs it.
pub fn carve(blocks: &mut [Block], ceiling: Option<Rating>, progress: &Progress) -> Result<(), Cancelled> {
    loop {
        // Each block takes away givens until it comes to some that need a search.
        let mut doubtful: Vec<(&mut Block, [Cell; 2])> = Vec::new();
        for block in blocks.iter_mut() {
            while let Some(cells) = block.untried.pop() {
                for cell in cells.into_iter() {
                    block.puzzle.set(cell, None);
                }
                if ceiling.is_some() || !cells.into_iter().all(|cell| block.is_forced(cell)) {
                    doubtful.push((block, cells));
                    break;
                }
            }
        }
        if doubtful.is_empty() {
            return Ok(());
        }
        let mut classic: Vec<PlainLine> = doubtful.iter().filter_map(|(block, _)| block.puzzle.to_plain()).collect();
        let mut counts = engine::search_plain(&mut classic, 2, progress)?.into_iter();
        for (block, cells) in doubtful {
            let ambiguous = counts.next().map_or_else(|| block.has_rival(cells, progress), |count| Ok(count > 1))?;
            if ambiguous || ceiling.map_or(Ok(false), |ceiling| block.exceeds(ceiling, progress))? {
                block.restore(cells);
            }
        }
    }
}

/// Takes away, in reading order, each given that a puzzle with this one solution does not need, with its partner.
pub fn minimise(givens: &Grid, solution: &Grid, symmetry: Symmetry, progress: &Progress) -> Result<Grid, Cancelled> {
    let mut blocks = [Block::new(givens.clone(), solution.clone(), symmetry)];
    carve(&mut blocks, None, progress)?;
    let [block] = blocks;
    Ok(block.puzzle)
}
