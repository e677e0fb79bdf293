//! What one clue leaves of the candidates of its own cells.

use super::naming;
use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::{Board, Story, Technique};
use crate::puzzle::clues::{CellOptions, Reasoning};
use crate::puzzle::{CellSet, Layout};

/// By its place among the layout's parts.
#[derive(Debug)]
struct OneClue(usize);

pub fn find(board: &Board, finds: &mut Finds) {
    let layout = board.layout();
    if layout.clue_parts().is_empty() {
        return;
    }
    let options = board.all_options();
    for (place, part) in layout.clue_parts().iter().enumerate() {
        let technique = match layout.clues()[part.clue].kind.reasoning {
            Reasoning::Combinations => Technique::CageCombinations,
            Reasoning::Neighbours => Technique::NeighbourPairs,
            Reasoning::Bounds | Reasoning::Plain => Technique::LineBounds,
        };
        let mut after = options.clone();
        if !(part.set & finds.fresh.cells).is_empty() && part.narrow(layout.constraints(), &mut after).is_some() {
            finds.offer(technique, 0, Effect::leaving(&after, part.set, board), OneClue(place));
        }
    }
}

impl Evidence for OneClue {
    fn tell(&self, board: &Board, story: &mut Story) {
        let layout = board.layout();
        let part = &layout.clue_parts()[self.0];
        let name = naming::name(part, board, story);
        story.say(format!("Look at {name}."));
        story.say(naming::argument(part, board, |options| self.narrow(layout, options).is_some()));
        story.concludes_with_what_stays(&part.cells);
    }

    fn narrow(&self, layout: &Layout, options: &mut CellOptions) -> Option<CellSet> {
        let part = &layout.clue_parts()[self.0];
        part.narrow(layout.constraints(), options).map(|_| part.set)
    }
}
