//! The verdict and rating of each puzzle, filled in by a worker while the window reads them.

use std::sync::OnceLock;

use super::{Collection, Index};
use crate::batch::{Cancelled, Progress, all_cores, map_in_order};
use crate::engine::{self, Verdict};
use crate::logic::{self, Grade};
use crate::puzzle::Grid;

/// A verdict without its details.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Standing {
    Unique,
    Multiple,
    NoSolution,
    Clash,
    Damaged,
}

impl Standing {
    pub fn name(self) -> &'static str {
        match self {
            Self::Unique => "unique",
            Self::Multiple => "several",
            Self::NoSolution => "none",
            Self::Clash => "clash",
            Self::Damaged => "damaged",
        }
    }
}

#[derive(Default)]
pub struct Finding {
    pub standing: OnceLock<Standing>,
    pub grade: OnceLock<Grade>,
}

pub struct Survey(Vec<Finding>);

impl Survey {
    pub fn new(collection: &Collection) -> Self {
        Self(collection.indices().map(|_| Finding::default()).collect())
    }

    pub fn of(&self, index: Index) -> &Finding {
        &self.0[index as usize]
    }

    /// Finds what is still missing: first every verdict, which is quick, and then the ratings.
    pub fn complete(&self, collection: &Collection, progress: &Progress) -> Result<(), Cancelled> {
        let indices = collection.indices();
        progress.set_total(indices.len() as u64);
        let shares = indices.clone().step_by(512).map(|start| start..indices.end.min(start + 512));
        map_in_order(shares, all_cores(), |share| self.judge(collection, share, progress), |judged| judged)?;
        let rate = |index: Index| {
            let finding = self.of(index);
            if finding.standing.get() == Some(&Standing::Unique)
                && finding.grade.get().is_none()
                && let Ok(puzzle) = collection.entry(index)
                && let Ok(grade) = logic::grade(&puzzle.givens, progress)?
            {
                _ = finding.grade.set(grade);
            }
            progress.advance(1);
            progress.check()
        };
        map_in_order(indices, all_cores(), rate, |rated| rated)
    }

    fn judge(
        &self,
        collection: &Collection,
        share: std::ops::Range<Index>,
        progress: &Progress,
    ) -> Result<(), Cancelled> {
        let (mut findings, mut grids) = (Vec::new(), Vec::<Grid>::new());
        for index in share.filter(|&index| self.of(index).standing.get().is_none()) {
            match collection.entry(index) {
                Ok(puzzle) => {
                    findings.push(self.of(index));
                    grids.push(puzzle.givens);
                }
                Err(_) => _ = self.of(index).standing.set(Standing::Damaged),
            }
        }
        for ((finding, givens), found) in findings.into_iter().zip(&grids).zip(engine::search(&grids, 2, progress)?) {
            _ = finding.standing.set(match Verdict::new(givens, found) {
                Verdict::Unique(_) => Standing::Unique,
                Verdict::Multiple(_) => Standing::Multiple,
                Verdict::NoSolution => Standing::NoSolution,
                Verdict::Invalid(_) => Standing::Clash,
            });
        }
        Ok(())
    }
}
