//! What the user has marked on a puzzle in Watch: the chosen cell and the breakpoints.

use super::editor::moved;
use super::run::Run;
use crate::puzzle::Cell;
use crate::timeline::{Direction, Goal, Order};

#[derive(Default)]
pub struct Watch {
    pub chosen: Option<Cell>,
    pub breakpoints: Vec<Goal>,
}

pub enum WatchAction {
    Choose(Option<Cell>),
    MoveChoice([isize; 2]),
    FindChange(Direction),
    /// Pause when the chosen cell changes, or stop doing so.
    BreakOnCell,
    /// Pause on reaching this depth, or at none.
    BreakAtDepth(Option<u16>),
    ClearBreakpoints,
}

impl Watch {
    pub fn breaks_on(&self, cell: Cell) -> bool {
        self.breakpoints.contains(&Goal::Change(cell))
    }

    pub fn break_depth(&self) -> Option<u16> {
        self.breakpoints.iter().find_map(|goal| if let &Goal::Reach(depth) = goal { Some(depth) } else { None })
    }

    /// The cell that the user chose, or else the one in play.
    pub fn cell(&self, run: &Run) -> Option<Cell> {
        self.chosen.or_else(|| run.snapshot().lanes[0].tally.last?.cell())
    }

    pub fn steer(&mut self, action: WatchAction, run: &Run) {
        let breakpoints = self.breakpoints.clone();
        match (action, self.cell(run)) {
            (WatchAction::Choose(cell), _) => self.chosen = cell,
            (WatchAction::MoveChoice(_), None) => self.chosen = Some(Cell::default()),
            (WatchAction::MoveChoice(offset), Some(cell)) => {
                self.chosen = Some(moved(run.givens.layout(), cell, offset))
            }
            (WatchAction::FindChange(direction), Some(cell)) => {
                self.chosen = Some(cell);
                run.send(Order::Find(Goal::Change(cell), direction));
            }
            (WatchAction::BreakOnCell, Some(cell)) if self.breaks_on(cell) => {
                self.breakpoints.retain(|&goal| goal != Goal::Change(cell));
            }
            (WatchAction::BreakOnCell, Some(cell)) => self.breakpoints.push(Goal::Change(cell)),
            (WatchAction::FindChange(_) | WatchAction::BreakOnCell, None) => {}
            (WatchAction::BreakAtDepth(depth), _) => {
                self.breakpoints.retain(|goal| !matches!(goal, Goal::Reach(_)));
                self.breakpoints.extend(depth.map(Goal::Reach));
            }
            (WatchAction::ClearBreakpoints, _) => self.breakpoints.clear(),
        }
        if self.breakpoints != breakpoints {
            run.send(Order::Breakpoints(self.breakpoints.clone()));
        }
    }
}
