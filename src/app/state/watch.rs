//! What Watch remembers: the view beside the board, the chosen cell and the breakpoints.

use super::editor::moved;
use crate::app::App;
use crate::puzzle::Cell;
use crate::timeline::{Direction, Goal, Order};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum View {
    #[default]
    Tree,
    Heat,
    Steps,
    Algorithm,
}

#[derive(Default)]
pub struct Watch {
    pub view: View,
    /// Whether the tree is drawn as nodes and edges, where the run is short enough.
    pub nodes: bool,
    pub chosen: Option<Cell>,
    pub breakpoints: Vec<Goal>,
}

pub enum WatchAction {
    View(View),
    Nodes(bool),
    Choose(Option<Cell>),
    MoveChoice([isize; 2]),
    /// Pause on reaching this depth, or at none.
    BreakAtDepth(Option<u16>),
}

impl Watch {
    pub fn forget_puzzle(&mut self) {
        *self = Self { view: self.view, nodes: self.nodes, ..Self::default() };
    }

    pub fn breaks_on(&self, cell: Cell) -> bool {
        self.breakpoints.contains(&Goal::Change(cell))
    }

    pub fn break_depth(&self) -> Option<u16> {
        self.breakpoints.iter().find_map(|goal| if let &Goal::Reach(depth) = goal { Some(depth) } else { None })
    }
}

impl App {
    /// The cell that the user chose, or else the one in play.
    pub(in crate::app) fn chosen_cell(&self) -> Option<Cell> {
        self.watch.chosen.or_else(|| self.run.as_ref()?.snapshot().lanes[0].tally.last?.cell())
    }

    pub(in crate::app) fn steer_watch(&mut self, action: WatchAction) {
        match action {
            WatchAction::View(view) => self.watch.view = view,
            WatchAction::Nodes(nodes) => self.watch.nodes = nodes,
            WatchAction::Choose(cell) => self.watch.chosen = cell,
            WatchAction::MoveChoice(offset) => {
                self.watch.chosen = Some(
                    self.chosen_cell().map_or_else(Cell::default, |cell| moved(self.givens().layout(), cell, offset)),
                );
            }
            WatchAction::BreakAtDepth(depth) => {
                let others = self.watch.breakpoints.iter().copied().filter(|goal| !matches!(goal, Goal::Reach(_)));
                self.set_breakpoints(others.chain(depth.map(Goal::Reach)).collect());
            }
        }
    }

    pub(in crate::app) fn find_change(&mut self, direction: Direction) {
        self.watch.chosen = self.chosen_cell();
        if let Some((run, cell)) = self.run.as_ref().zip(self.watch.chosen) {
            run.send(Order::Find(Goal::Change(cell), direction));
        }
    }

    pub(in crate::app) fn break_on_chosen_cell(&mut self) {
        let Some(cell) = self.chosen_cell() else { return };
        let others = self.watch.breakpoints.iter().copied().filter(|&goal| goal != Goal::Change(cell));
        self.set_breakpoints(others.chain((!self.watch.breaks_on(cell)).then_some(Goal::Change(cell))).collect());
    }

    pub(in crate::app) fn set_breakpoints(&mut self, breakpoints: Vec<Goal>) {
        self.run.iter().for_each(|run| run.send(Order::Breakpoints(breakpoints.clone())));
        self.watch.breakpoints = breakpoints;
    }
}
