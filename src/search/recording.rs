//! The steps of another program, each with its line in the trace and the remarks that came before it.

use super::{Outcome, Step};
use crate::puzzle::Grid;

pub struct Recording {
    pub name: String,
    pub givens: Grid,
    pub outcome: Outcome,
    pub(super) steps: Vec<Step>,
    lines: Vec<u32>,
    /// The step that each passage of `remarks` comes before, counted from 1, and where the passage starts.
    passages: Vec<(u32, u32)>,
    remarks: String,
    /// Whether a limit has left out some steps, or some remarks.
    pub lacks_steps: bool,
    pub lacks_remarks: bool,
}

impl Recording {
    pub const MOST_STEPS: usize = 16_000_000;
    /// The bytes that all remarks may take, and those before one step.
    pub const REMARK_BYTES: usize = 32 << 20;
    const PASSAGE_BYTES: usize = 2_000;

    pub fn new(name: String, givens: Grid) -> Self {
        Self {
            name,
            givens,
            outcome: Outcome::Unfinished,
            steps: Vec::new(),
            lines: Vec::new(),
            passages: Vec::new(),
            remarks: String::new(),
            lacks_steps: false,
            lacks_remarks: false,
        }
    }

    pub fn push(&mut self, step: Step, line: u64) {
        self.lacks_steps = self.steps.len() == Self::MOST_STEPS;
        if !self.lacks_steps {
            self.steps.push(step);
            self.lines.push(line.try_into().unwrap_or(u32::MAX));
        }
    }

    /// Adds a line to the remarks before the next step.
    pub fn push_remark(&mut self, remark: &str) {
        let next = self.steps.len() as u32 + 1;
        let is_full = self.remarks.len() + size_of_val(self.passages.as_slice()) >= Self::REMARK_BYTES;
        if is_full || self.lacks_steps {
            self.lacks_remarks |= is_full;
            return;
        }
        match self.passages.last() {
            Some(&(step, start)) if step == next && self.remarks.len() - start as usize > Self::PASSAGE_BYTES => {
                if !self.remarks.ends_with('…') {
                    self.remarks.push_str("\n…");
                }
                return;
            }
            Some(&(step, _)) if step == next => self.remarks.push('\n'),
            _ => self.passages.push((next, self.remarks.len() as u32)),
        }
        self.remarks.push_str(remark);
    }

    pub fn step_count(&self) -> u64 {
        self.steps.len() as u64
    }

    /// The line of a step, where both count from 1.
    pub fn line(&self, step: u64) -> Option<u64> {
        self.lines.get(step.checked_sub(1)? as usize).map(|&line| line.into())
    }

    /// What was printed just before a step. One past the last step has what was printed at the end.
    pub fn remarks(&self, step: u64) -> &str {
        let Ok(index) = self.passages.binary_search_by_key(&step, |&(step, _)| step.into()) else { return "" };
        let end = self.passages.get(index + 1).map_or(self.remarks.len(), |&(_, start)| start as usize);
        &self.remarks[self.passages[index].1 as usize..end]
    }
}

/// Two readings of a file are two recordings, whatever they hold.
impl PartialEq for Recording {
    fn eq(&self, other: &Self) -> bool {
        std::ptr::eq(self, other)
    }
}

impl std::fmt::Debug for Recording {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.name)
    }
}
