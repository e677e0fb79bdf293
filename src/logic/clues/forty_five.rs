//! The rule of 45: whole groups have a known sum, and taking off their cages leaves a sum over the innies and outies.

use std::ops::RangeInclusive;

use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::{Board, Role, Story, Technique};
use crate::puzzle::clues::{CellOptions, Implied, Narrowing, narrow_cells};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Layout};
use crate::words;

#[derive(Debug)]
struct Leftovers {
    /// Among the layout's implied sums.
    place: usize,
    /// A digit that they must hold between them, if that is the point.
    needed: Option<Digit>,
}

/// Looks at the sums that have so many blanks.
pub fn find(board: &Board, finds: &mut Finds, technique: Technique, blanks: RangeInclusive<usize>) {
    for (place, implied) in board.layout().implied_sums().iter().enumerate() {
        let cells = implied.innies | implied.outies;
        let open = cells & board.blanks();
        if !blanks.contains(&open.len()) {
            continue;
        }
        let mut after = board.all_options();
        let Some(needed) = narrow_cells(&implied.sum, &mut after, DigitSet::EMPTY) else { continue };
        // One group is easier to see than several.
        let extra = usize::from(implied.houses.len() > 1);
        finds.offer(technique, extra, Effect::leaving(&after, open, board), Leftovers { place, needed: None });
        for digit in (needed - board.placed_in(cells)).iter() {
            let effect = Effect::removing(board.within(board.seeing_all(open & board.places(digit)), digit.into()));
            finds.offer(technique, 2, effect, Leftovers { place, needed: Some(digit) });
        }
    }
}

impl Evidence for Leftovers {
    fn form(&self) -> Option<&'static str> {
        Some(if self.needed.is_some() { "the sum needs a digit" } else { "the sum narrows its own cells" })
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let layout = board.layout();
        let implied = &layout.implied_sums()[self.place];
        let Implied { innies, outies, total, .. } = *implied;
        let whole = implied.houses.len() as i32 * layout.digits().sum();
        let groups = story.summed_groups(Role::Aid, &implied.houses);
        let (verb, own) = if implied.houses.len() == 1 { ("makes", "its") } else { ("make", "their") };
        story.say(format!("{groups} {verb} {whole}, and {own} cages {}.", whole - total));
        let mut sum = |cells: CellSet| {
            story.cells(Role::Key, cells, "");
            Role::Key.tint(words::joined(cells.iter(), "+"))
        };
        let sentence = match (innies.is_empty(), outies.is_empty()) {
            (_, true) => format!("That leaves {total} for {}.", sum(innies)),
            (true, _) => format!("The extra {} is {}, which sticks out.", -total, sum(outies)),
            _ => format!("So {}, left out, less {}, sticking out, is {total}.", sum(innies), sum(outies)),
        };
        story.say(sentence);
        let cells: Vec<Cell> = (innies | outies).iter().collect();
        let before = board.all_options();
        let narrow = |options: &mut CellOptions| narrow_cells(&implied.sum, options, DigitSet::EMPTY).is_some();
        let narrowing = Narrowing::new(layout, &cells, &before, &narrow);
        match cells.len() {
            1 => {}
            _ if innies.is_empty() || outies.is_empty() => story.say(narrowing.sum_reason(&cells, total.abs())),
            _ => story.say(narrowing.difference_reason(innies, outies)),
        }
        match self.needed {
            Some(digit) => {
                story.say(format!("Each way has {digit}, so a cell that sees all its places cannot."));
                story.removed_from = Some("all such cells");
            }
            None => story.concludes_with_what_stays(&cells),
        }
    }

    fn narrow(&self, layout: &Layout, options: &mut CellOptions) -> Option<CellSet> {
        let implied = &layout.implied_sums()[self.place];
        self.needed.is_none().then_some(())?;
        narrow_cells(&implied.sum, options, DigitSet::EMPTY).map(|_| implied.innies | implied.outies)
    }
}
