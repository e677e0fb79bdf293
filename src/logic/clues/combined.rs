//! Clues that meet, taken together with every rule among their cells, where that leaves only a few ways to fill them.

use std::collections::BTreeSet;

use super::naming;
use super::ways::{Ways, fillings};
use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::{Board, Role, Story, Technique};
use crate::puzzle::clues::{CellOptions, Extent};
use crate::puzzle::{Cell, CellSet, Digit, Layout};
use crate::words;

const MOST_BLANKS: usize = 9;

#[derive(Clone, Debug)]
struct Combination {
    /// The places among the layout's parts of those that it is about.
    parts: Vec<usize>,
    /// The places among the layout's constraints of all that bear on its blanks alone.
    constraints: Vec<usize>,
    blanks: Vec<Cell>,
    /// If that is its point: a digit that some other cells see in every way.
    seen: Option<Digit>,
}

pub fn find(board: &Board, finds: &mut Finds) {
    let layout = board.layout();
    if layout.clue_parts().is_empty() {
        return;
    }
    let options = board.all_options();
    for combination in clusters(board).into_iter().filter_map(|parts| Combination::new(parts, board)) {
        let Some(ways) = combination.ways(layout, &options) else { continue };
        let extra = usize::from(combination.parts.len() > 1);
        let cells: CellSet = combination.blanks.iter().copied().collect();
        let mut after = options.clone();
        ways.narrow(&combination.blanks, &mut after);
        if after != options {
            finds.offer(Technique::CombinedClues, extra, Effect::leaving(&after, cells, board), combination);
            continue;
        }
        for digit in board.digits_in(cells).iter() {
            let seeing = ways.seeing(digit, &combination.blanks, &options, layout);
            let effect = Effect::removing(board.within(seeing - cells, digit.into()));
            finds.offer(Technique::CombinedClues, 2, effect, Combination { seen: Some(digit), ..combination.clone() });
        }
    }
}

/// Each clue, each two that share a cell or lie in one group, and each run of clues on two cells.
fn clusters(board: &Board) -> BTreeSet<Vec<usize>> {
    let layout = board.layout();
    let parts = layout.clue_parts();
    let blanks = |place: usize| parts[place].set & board.blanks();
    let is_drawn = |&place: &usize| layout.clues()[parts[place].clue].kind.extent != Extent::Grid;
    let open: Vec<usize> =
        (0..parts.len()).filter(is_drawn).filter(|&place| (2..=MOST_BLANKS).contains(&blanks(place).len())).collect();
    let mut clusters = BTreeSet::new();
    for &one in &open {
        clusters.insert(vec![one]);
        for &other in open.iter().filter(|&&other| other > one) {
            let overlap = !(blanks(one) & blanks(other)).is_empty();
            if overlap || board.groups_holding(blanks(one) | blanks(other)).next().is_some() {
                clusters.insert(vec![one, other]);
            }
        }
    }
    for area in layout.groups().iter().map(|group| group.set).chain([board.blanks()]) {
        let is_inside = |&place: &usize| parts[place].cells.len() == 2 && (parts[place].set - area).is_empty();
        let pairs: Vec<usize> = open.iter().copied().filter(is_inside).collect();
        let cells = pairs.iter().fold(CellSet::EMPTY, |cells, &place| cells | parts[place].set);
        let joins =
            |one: Cell, other: Cell| pairs.iter().any(|&place| parts[place].set == [one, other].into_iter().collect());
        for run in cells.patches(joins) {
            clusters.insert(pairs.iter().copied().filter(|&place| (parts[place].set - run).is_empty()).collect());
        }
    }
    clusters
}

impl Combination {
    fn new(parts: Vec<usize>, board: &Board) -> Option<Self> {
        let layout = board.layout();
        let all = layout.clue_parts();
        let set = parts.iter().fold(CellSet::EMPTY, |set, &place| set | all[place].set) & board.blanks();
        if set.len() > MOST_BLANKS {
            return None;
        }
        let blanks = match parts[..] {
            [only] => all[only].cells.iter().copied().filter(|&cell| set.contains(cell)).collect(),
            _ => set.iter().collect(),
        };
        let bears = |place: &usize| {
            let cells = layout.constraints()[*place].constraint.cells();
            let open = cells.iter().copied().collect::<CellSet>() & board.blanks();
            parts.iter().any(|&part| all[part].constraints.contains(place)) || open.len() > 1 && (open - set).is_empty()
        };
        let constraints = (0..layout.constraints().len()).filter(bears).collect();
        Some(Self { parts, constraints, blanks, seen: None })
    }

    fn ways(&self, layout: &Layout, options: &CellOptions) -> Option<Ways> {
        Ways::few(fillings(&self.blanks, &self.constraints, options, layout)?, &self.blanks, layout)
    }

    /// The places of the other clues that make a difference to it.
    fn other_clues(&self, layout: &Layout, options: &CellOptions) -> BTreeSet<usize> {
        let clue_of = |&place: &usize| layout.constraints()[place].clue;
        let is_own = |place: &usize| self.parts.iter().any(|&part| layout.clue_parts()[part].clue == clue_of(place));
        let (own, others): (Vec<usize>, Vec<usize>) = self.constraints.iter().partition(|place| is_own(place));
        let [alone, together] = [&own, &self.constraints].map(|some| fillings(&self.blanks, some, options, layout));
        if alone == together { BTreeSet::new() } else { others.iter().map(clue_of).collect() }
    }
}

impl Evidence for Combination {
    fn form(&self) -> Option<&'static str> {
        Some(if self.seen.is_some() {
            "other cells see a digit in every way"
        } else {
            "the clues narrow their own cells"
        })
    }

    fn bulk(&self) -> usize {
        self.blanks.len() + self.parts.len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let layout = board.layout();
        let options = board.all_options();
        let parts = self.parts.iter().map(|&place| &layout.clue_parts()[place]);
        let mut names: Vec<String> = parts.map(|part| naming::name(part, board, story)).collect();
        names.dedup();
        if names.len() > 2 {
            names = vec![Role::Key.tint(format!(
                "the run of {} clues from {}",
                words::spelled(names.len()),
                self.blanks[0]
            ))];
        }
        let others = self.other_clues(layout, &options);
        match others.first() {
            Some(&clue) if others.len() == 1 => names.push(layout.clues()[clue].phrase()),
            Some(_) => names.push("the other rules there".to_owned()),
            None => {}
        }
        story.say(match &names[..] {
            [one] => format!("Take {one} as a whole."),
            _ => format!("Take {} together.", words::list(&names, "and")),
        });
        let cells = match self.blanks[..] {
            [first, _, _, .., last] if self.parts.len() == 1 => format!("From {first} to {last}, its blanks"),
            [_, _, _, _, ..] => "In reading order, the blanks".to_owned(),
            _ => words::list(&self.blanks, "and"),
        };
        match self.ways(layout, &options) {
            Some(Ways::Fillings(ways)) => {
                let ways = words::list(ways.iter().map(|way| words::joined(way, "-")), "or");
                story.say(format!("{cells} can only be {ways}."));
            }
            Some(Ways::Sets(sets)) => {
                story.say(format!("In some order, the blanks can only be {}.", words::list(sets, "or")));
            }
            None => {}
        }
        match self.seen {
            Some(digit) => {
                story.say(format!("Each way has {digit}, and some cells see it wherever it is."));
                story.removed_from = Some("all such cells");
            }
            None => story.concludes_with_what_stays(&self.blanks),
        }
    }

    fn narrow(&self, layout: &Layout, options: &mut CellOptions) -> Option<CellSet> {
        self.seen.is_none().then_some(())?;
        self.ways(layout, options)?.narrow(&self.blanks, options);
        Some(self.blanks.iter().copied().collect())
    }
}
