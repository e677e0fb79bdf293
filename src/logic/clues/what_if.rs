//! "If this were 3, then…": a candidate goes because it leads, through the clues, to something impossible.

use super::naming;
use super::rule::Rule;
use super::trial::{Move, Refutation, Trials};
use crate::logic::deduction::{Effect, Evidence};
use crate::logic::finds::Finds;
use crate::logic::story::{Link, groups_in_short};
use crate::logic::{Board, Candidate, Prose, Rating, Role, Story, Technique};
use crate::puzzle::clues::{CellOptions, Implied, described};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet, Layout};
use crate::words;

/// The most sentences after the assumption in a What If, and in a Clue Chain.
const SHORT: usize = 3;
const MEDIUM: usize = 8;

pub fn find(board: &Board, finds: &mut Finds, technique: Technique) {
    let layout = board.layout();
    if layout.clue_parts().is_empty() {
        return;
    }
    let (fewest, mut most) = match technique {
        Technique::WhatIf => (0, SHORT),
        Technique::ClueChain => (SHORT + 1, MEDIUM),
        _ => (MEDIUM + 1, usize::MAX),
    };
    // A short argument has no room to say where a sum of the rule of 45 comes from.
    let is_allowed = |rule: &Rule| technique != Technique::WhatIf || !matches!(rule, Rule::FortyFive(_));
    let start = board.all_options();
    let trials = Trials::new(layout, start.clone(), Rule::all(layout).into_iter().filter(is_allowed));
    // An argument of more rounds than the shortest so far is seldom shorter.
    let mut rounds = most;
    let refute = |cell: Cell, digits: DigitSet, most: usize, rounds: usize| {
        let refutation = trials.refute(cell, digits, rounds)?;
        let length = statements(&refutation, &start).len();
        (length <= most && refutation.moves.iter().any(|one| one.rule.uses_a_clue())).then_some((refutation, length))
    };
    for cell in board.blanks().iter() {
        let truth = finds.solution.and_then(|solution| solution.get(cell));
        let mut untried = board.candidates(cell) - truth.into_iter().collect();
        while let Some(digit) = untried.pop_first().filter(|_| !finds.is_cancelled()) {
            let Some((mut refutation, length)) = refute(cell, digit.into(), most, rounds) else { continue };
            // Other candidates of the cell often fail for the very same reason.
            for other in untried.iter() {
                if let Some((wider, _)) = refute(cell, refutation.digits | other.into(), length, refutation.rounds) {
                    refutation = wider;
                    untried.remove(other);
                }
            }
            if !finds.keeps_all() {
                most = length;
                rounds = refutation.rounds;
            }
            // The ladder also takes a shorter one, which the rung below lacked the rule of 45 for.
            if length >= fewest || !finds.keeps_all() {
                let effect = Effect::removing(board.within(cell.into(), refutation.digits));
                finds.offer_rated(technique, rating(technique, length), effect, refutation);
            }
        }
    }
}

fn rating(technique: Technique, length: usize) -> Rating {
    match technique {
        Technique::WhatIf => technique.lowest_rating() + length.saturating_sub(1),
        Technique::ClueChain => technique.lowest_rating() + length.saturating_sub(SHORT + 1),
        _ => technique.lowest_rating().lengthened(length),
    }
}

/// One sentence of the argument, with the position that it leaves.
struct Statement<'a> {
    step: &'a Move,
    /// For a cell that a move leaves empty, which then gets a sentence of its own.
    emptied: Option<Cell>,
    after: CellOptions,
}

/// That a digit leaves the cells that see it goes without saying, once the digit has been named.
fn statements<'a>(refutation: &'a Refutation, start: &CellOptions) -> Vec<Statement<'a>> {
    let mut now = start.clone();
    now[refutation.cell] = refutation.digits;
    let mut named = if refutation.digits.len() == 1 { refutation.cell.into() } else { CellSet::EMPTY };
    let mut statements = Vec::new();
    for step in &refutation.moves {
        let before = now.clone();
        for &(cell, digits) in &step.takes {
            now[cell] = now[cell] - digits;
        }
        let cells = step.takes.iter().map(|&(cell, _)| cell);
        match step.rule {
            Rule::Single(cell) if named.contains(cell) => {}
            Rule::Single(_) => statements.push(Statement { step, emptied: None, after: before }),
            _ => {
                named = named | cells.clone().filter(|&cell| now[cell].len() == 1).collect();
                statements.push(Statement { step, emptied: None, after: now.clone() });
            }
        }
        if let Some(cell) = cells.clone().find(|&cell| now[cell].is_empty()) {
            statements.push(Statement { step, emptied: Some(cell), after: now.clone() });
        }
    }
    statements
}

impl Statement<'_> {
    /// The cells that it speaks of, each with whether it is one of the digits given, or none of them.
    fn claims(&self) -> Vec<(Cell, bool, DigitSet)> {
        let claim = |&(cell, lost): &(Cell, DigitSet)| match self.after[cell] {
            left if (1..=lost.len().max(2)).contains(&left.len()) => (cell, true, left),
            _ => (cell, false, lost),
        };
        match (self.step.rule, self.emptied) {
            (_, Some(_)) => Vec::new(),
            (Rule::Single(cell), _) => vec![(cell, true, self.after[cell])],
            _ => self.step.takes.iter().map(claim).collect(),
        }
    }

    fn results(&self, layout: &Layout) -> String {
        let mut claims = self.claims();
        claims.sort_by_key(|&(_, holds, digits)| (holds, digits.bits()));
        let clause = |same: &[(Cell, bool, DigitSet)]| {
            let cells = words::list(same.iter().map(|&(cell, ..)| cell), "and");
            let verb = if same.len() == 1 { "is" } else { "are" };
            match same[0] {
                (_, true, digits) => Role::Key.tint(format!("{cells} {verb} {}", described(digits, layout))),
                (_, false, digits) => {
                    Role::Aid.tint(format!("{cells} {verb} not {}", words::list(digits.iter(), "or")))
                }
            }
        };
        words::list(claims.chunk_by(|one, next| (one.1, one.2) == (next.1, next.2)).map(clause), "and")
    }

    fn sentence(&self, layout: &Layout) -> String {
        if let Some(cell) = self.emptied {
            return format!("Then {cell} has no digit left.");
        }
        let clue = |part: usize| naming::phrase(&layout.clue_parts()[part], layout);
        let results = self.results(layout);
        let taken = self.step.takes.iter().fold(DigitSet::EMPTY, |all, &(_, digits)| all | digits);
        let taken = words::list(taken.iter(), "and");
        match (self.step.rule, self.step.takes.is_empty()) {
            (Rule::Single(_), _) => format!("{results}, its last candidate."),
            (Rule::LastPlace(id), true) => {
                let group = layout.group(id);
                let missing = group.cells.iter().fold(layout.digits(), |missing, &cell| missing - self.after[cell]);
                format!("Then {group} has no place for {}.", words::list(missing.iter(), "or"))
            }
            (Rule::LastPlace(id), false) => {
                let group = layout.group(id);
                let digit = |&(cell, _): &(Cell, DigitSet)| {
                    let others = group.cells.iter().filter(|&&other| other != cell);
                    let only_here = others.fold(layout.digits(), |digits, &other| digits - self.after[other]);
                    Some(Role::Key.tint(format!("{} in {cell}", only_here.first()?)))
                };
                format!("{group} must have its {}.", words::list(self.step.takes.iter().filter_map(digit), "and"))
            }
            (Rule::Pointing(id), _) => format!("Wherever {} has its {taken}, {results}.", layout.group(id)),
            (Rule::Pair(id), _) => format!("By a pair in {}, {results}.", layout.group(id)),
            (Rule::Clue(part), true) => format!("Then {} {}.", clue(part), self.objection(part, layout)),
            (Rule::Clue(part), false) => format!("By {}, {results}.", clue(part)),
            (Rule::HeldByClue(part), _) => format!("{} needs {taken}, so {results}.", clue(part)),
            (Rule::ForcedOnClue(part, id), fails) => {
                let rest = layout.group(id).set - layout.clue_parts()[part].set;
                let held = rest.iter().fold(layout.digits(), |held, cell| held - self.after[cell]);
                let outcome = if fails { "and it cannot".to_owned() } else { format!("so {results}") };
                format!(
                    "{} must take the {} of {}, {outcome}.",
                    clue(part),
                    words::list(held.iter(), "and"),
                    layout.group(id)
                )
            }
            (Rule::FortyFive(place), fails) => {
                let outcome = if fails { "and that no longer fits".to_owned() } else { format!("so {results}") };
                format!("By the rule of 45 {}, {outcome}.", equation(&layout.implied_sums()[place], layout))
            }
        }
    }

    /// A kind's own objection speaks of the digits in its cells, and fits where those alone break it.
    fn objection(&self, part: usize, layout: &Layout) -> String {
        let part = &layout.clue_parts()[part];
        let clue = &layout.clues()[part.clue];
        let placed: Vec<(Cell, Digit)> =
            part.cells.iter().filter_map(|&cell| Some((cell, self.after[cell].only()?))).collect();
        let is_nearly_full = placed.len() + 1 >= part.cells.len() && !part.is_one_way;
        let mut digits_alone = CellOptions::from_fn(|_| layout.digits());
        for &(cell, digit) in &placed {
            digits_alone[cell] = digit.into();
        }
        if part.is_one_way {
            "is broken".to_owned()
        } else if is_nearly_full || part.narrow(layout.constraints(), &mut digits_alone).is_none() {
            (clue.kind.objection)(clue, &placed)
        } else {
            "cannot be filled".to_owned()
        }
    }
}

/// As in "on row 1, r1c1+r1c2−r2c5 = 7".
fn equation(implied: &Implied, layout: &Layout) -> String {
    let joined = |cells: CellSet, sign: &str| words::joined(cells.iter(), sign);
    let groups = groups_in_short(&implied.houses, layout);
    let Implied { innies, outies, total, .. } = *implied;
    match (innies.is_empty(), outies.is_empty()) {
        (_, true) => format!("on {groups}, {} = {total}", joined(innies, "+")),
        (true, _) => format!("on {groups}, {} = {}", joined(outies, "+"), -total),
        _ => format!("on {groups}, {}−{} = {total}", joined(innies, "+"), joined(outies, "−")),
    }
}

impl Evidence for Refutation {
    fn bulk(&self) -> usize {
        self.moves.len()
    }

    fn tell(&self, board: &Board, story: &mut Story) {
        let layout = board.layout();
        let cell = story.cells(Role::Key, self.cell.into(), "");
        let supposed: Vec<Candidate> = board.within(self.cell.into(), self.digits).collect();
        let text = Prose::new(format!("Suppose that {cell} is {}.", Role::Key.tint(described(self.digits, layout))));
        story.links.push(Link { from: Vec::new(), to: supposed, strong: true, text });
        for step in &self.moves {
            let cells = step.takes.iter().map(|&(cell, _)| cell).collect();
            story.rests_on(step.rule.cells(layout) | cells, layout.digits());
        }
        for statement in statements(self, &board.all_options()) {
            let mut to = Vec::new();
            let mut strong = false;
            for (cell, holds, digits) in statement.claims() {
                if to.is_empty() || holds == strong {
                    strong = holds;
                    to.extend(board.within(cell.into(), digits));
                }
            }
            let is_needed = |link: &&Link| {
                link.to.first().is_some_and(|first| statement.step.needs.iter().any(|&(cell, _)| cell == first.cell))
            };
            let sources = story.links.iter().filter(is_needed).chain(story.links.last()).take(1);
            let from = sources.filter_map(|link| link.to.first().copied()).collect();
            if to.is_empty() {
                let cells = match (statement.emptied, statement.step.rule) {
                    (Some(cell), _) => cell.into(),
                    (_, Rule::Clue(part)) => naming::shown_cells(&layout.clue_parts()[part], layout),
                    (_, rule) => rule.cells(layout),
                };
                story.cells(Role::Hinge, cells - self.cell.into(), "");
            }
            story.links.push(Link { from, to, strong, text: Prose::new(statement.sentence(layout)) });
        }
    }
}
