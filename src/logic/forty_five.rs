//! The rule of 45: whole groups have a known sum, and taking off their cages leaves a sum over the innies and outies.

use std::ops::RangeInclusive;

use super::deduction::{Effect, Evidence};
use super::finds::Finds;
use super::{Board, Candidate, Role, Story, Technique};
use crate::puzzle::clues::Implied;
use crate::puzzle::{CellSet, DigitSet};

#[derive(Debug)]
struct Leftovers {
    /// Among the layout's implied sums.
    place: usize,
    /// A digit that they must hold between them, if that is the point.
    needed: Option<DigitSet>,
}

/// Looks at the sums that have so many blanks.
pub fn find(board: &Board, finds: &mut Finds, technique: Technique, blanks: RangeInclusive<usize>) {
    for (place, implied) in board.layout().implied_sums().iter().enumerate() {
        let open = (implied.innies | implied.outies) & board.blanks();
        if !blanks.contains(&open.len()) {
            continue;
        }
        // One group is easier to see than several.
        let extra = usize::from(implied.houses.len() > 1);
        let (removals, needed) = board.narrowed(&implied.sum);
        let effect = match open.first() {
            Some(cell) if open.len() == 1 && removals.len() + 1 == board.candidates(cell).len() => {
                let digit = board.candidates(cell) - removals.iter().map(|removal| removal.digit).collect();
                digit.first().map_or(Effect::Remove(removals), |digit| Effect::Place(Candidate { cell, digit }))
            }
            _ => Effect::Remove(removals),
        };
        finds.offer(technique, extra, effect, Leftovers { place, needed: None });
        let placed: DigitSet =
            (implied.innies | implied.outies).iter().filter_map(|cell| board.grid().get(cell)).collect();
        for digit in (needed - placed).iter() {
            let effect = Effect::removing(board.within(board.seeing_all(open & board.places(digit)), digit.into()));
            finds.offer(technique, 2, effect, Leftovers { place, needed: Some(digit.into()) });
        }
    }
}

impl Evidence for Leftovers {
    fn tell(&self, board: &Board, story: &mut Story) {
        let Implied { houses, innies, outies, total, .. } = &board.layout().implied_sums()[self.place];
        let whole = houses.len() as i32 * board.layout().digits().sum();
        let groups = story.groups(Role::Aid, houses.iter().copied());
        let cages = if outies.is_empty() { "The cages within" } else { "The cages that lie in or stick out" };
        story.say(format!("The digits of {groups} add up to {whole}. {cages} add up to {}.", whole - total));
        let mut sum = |cells: CellSet| story.cells(Role::Key, cells, "and");
        let verb = |cells: &CellSet| if cells.len() == 1 { "is" } else { "add up to" };
        let sentence = match (innies.is_empty(), outies.is_empty()) {
            (_, true) => format!("So {}, which they leave out, {} {total}.", sum(*innies), verb(innies)),
            (true, _) => format!("So {}, outside, {} {}.", sum(*outies), verb(outies), -total),
            _ => format!(
                "So what they leave out, {}, less what is outside, {}, comes to {total}.",
                sum(*innies),
                sum(*outies)
            ),
        };
        story.say(sentence);
        match self.needed {
            Some(digit) => story.say(format!(
                "Every way to make that has {digit}, which then leaves each cell that sees all its places."
            )),
            None if ((*innies | *outies) & board.blanks()).len() > 1 => {
                story.say("The other candidates cannot be part of that sum.".to_owned())
            }
            None => {}
        }
    }
}
