//! The bivalue universal grave (BUG). If every blank had two candidates, each twice in each of its groups,
//! solutions would come in pairs. A puzzle with one solution must use a candidate beyond those.

use super::deduction::{Effect, Evidence};
use super::finds::Finds;
use super::loops::Escape;
use super::{Board, Candidate, Story, Technique};
use crate::puzzle::{CellSet, DigitSet};

#[derive(Debug)]
struct Grave {
    extras: Vec<Candidate>,
    escape: Escape,
}

/// The candidates without which the board would be a grave, if there are such.
fn extras(board: &Board) -> Option<Vec<Candidate>> {
    let layout = board.layout();
    let needs = || layout.group_ids().flat_map(|group| layout.digits().iter().map(move |digit| (group, digit)));
    let mut grave = board.clone();
    let mut extras = Vec::new();
    loop {
        let wide = grave.blanks() - grave.pairs();
        let forced = needs().flat_map(|(group, digit)| {
            let places = grave.places_in(group, digit);
            Candidate::each(if (places - wide).len() == 2 { places & wide } else { CellSet::EMPTY }, digit)
        });
        let mut forced: Vec<Candidate> = forced.collect();
        forced.sort_unstable();
        forced.dedup();
        if forced.is_empty() {
            let is_grave =
                wide.is_empty() && needs().all(|(group, digit)| [0, 2].contains(&grave.places_in(group, digit).len()));
            return is_grave.then_some(extras);
        }
        for &extra in forced.iter() {
            grave.remove(extra);
        }
        extras.extend(forced);
    }
}

pub fn find(board: &Board, finds: &mut Finds) {
    // The twin could break a clue.
    if !board.blanks().iter().all(|cell| board.layout().has_only_groups_at(cell)) {
        return;
    }
    let Some(extras) = extras(board).filter(|extras| !extras.is_empty()) else { return };
    let exits: CellSet = extras.iter().map(|extra| extra.cell).collect();
    let digits: DigitSet = extras.iter().map(|extra| extra.digit).collect();
    let mut offer = |escape, effect, more: usize| {
        finds.offer(
            Technique::Grave,
            usize::from(exits.len() > 1) + more,
            effect,
            Grave { extras: extras.clone(), escape },
        );
    };
    Escape::each(board, exits, digits, &mut offer);
    if exits.len() != 2 {
        return;
    }
    for group in board.groups_holding(exits) {
        for digit in (board.digits_in(exits) - digits).iter().filter(|&digit| board.places_in(group, digit) == exits) {
            let others = board.within(exits, board.layout().digits() - digit.into());
            offer(Escape::Locked(group, digit), Effect::removing(others.filter(|other| !extras.contains(other))), 0);
        }
    }
}

impl Evidence for Grave {
    fn form(&self) -> Option<&'static str> {
        Some(self.escape.form())
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        story.rests_on(board.blanks(), board.layout().digits());
        story.say(
            "Nearly every blank has two candidates, each of them twice in every group. If that were true throughout, \
             any solution would have a twin made of the other candidates, and this puzzle has only one."
                .to_owned(),
        );
        self.escape.tell(board, story, self.extras.iter().map(|extra| extra.cell).collect(), self.extras.clone());
    }
}
