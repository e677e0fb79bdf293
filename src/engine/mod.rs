//! Answers at full speed: solutions, counts, verdicts, and advice on puzzles without exactly one solution.

mod ambiguity;
mod general;
mod lanes;
mod pool;
mod sweep;
#[cfg(test)]
mod tests;
mod typos;
mod verdict;

pub use ambiguity::Ambiguity;
pub use general::Solutions;
pub use pool::Pool;
pub use typos::{Fix, fixes};
pub use verdict::{Verdict, check, count, solve};

use fearless_simd::Level;

use crate::batch::{Cancelled, Progress};
use crate::puzzle::{Grid, PlainLine};

/// What a search for up to some number of solutions found. Clashing givens have none.
#[derive(Clone, Debug, PartialEq)]
pub struct Found<Solution> {
    pub count: u64,
    pub first: Option<Solution>,
}

/// Searches each grid for up to `limit` solutions. Classic grids are much quicker together than one by one.
pub fn search(grids: &[Grid], limit: u64, progress: &Progress) -> Result<Vec<Found<Grid>>, Cancelled> {
    let plain: Vec<PlainLine> = grids.iter().filter_map(Grid::to_plain).collect();
    let mut classic = search_plain(&plain, limit, progress)?.into_iter();
    let answer = |grid: &Grid| match grid.layout().is_classic().then(|| classic.next()).flatten() {
        Some(Found { count, first }) => Ok(Found { count, first: first.as_ref().map(Grid::from_plain) }),
        None => search_generally(grid, limit, progress),
    };
    grids.iter().map(answer).collect()
}

/// As [`search`], without the cost of making grids.
pub fn search_plain(lines: &[PlainLine], limit: u64, progress: &Progress) -> Result<Vec<Found<PlainLine>>, Cancelled> {
    progress.check()?;
    let answer = |(answer, line): (lanes::Answer, &PlainLine)| match answer.count.map(|count| count.min(limit)) {
        Some(count) => Ok(Found { count, first: (count > 0).then_some(answer.solution) }),
        None => {
            let Found { count, first } = search_generally(&Grid::from_plain(line), limit, progress)?;
            // The lane's first solution stands, so that the limit never decides which one is given.
            let first = Some(answer.solution).filter(|solution| solution[0] != 0).or_else(|| first?.to_plain());
            Ok(Found { count, first })
        }
    };
    lanes::search(Level::new(), lines, limit.max(1)).into_iter().zip(lines).map(answer).collect()
}

pub fn search_one(grid: &Grid, limit: u64, progress: &Progress) -> Result<Found<Grid>, Cancelled> {
    Ok(search(std::slice::from_ref(grid), limit, progress)?.remove(0))
}

fn search_generally(grid: &Grid, limit: u64, progress: &Progress) -> Result<Found<Grid>, Cancelled> {
    let (mut solutions, mut found) = (Solutions::new(grid), Found { count: 0, first: None });
    while found.count < limit
        && let Some(solution) = solutions.next(progress)?
    {
        found.count += 1;
        found.first.get_or_insert(solution);
    }
    Ok(found)
}
