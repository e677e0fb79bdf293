//! A deduction in words and colours. Naming something in a sentence is what highlights it on the board,
//! so the two cannot disagree.

use std::fmt::{self, Display};

use super::{Board, Candidate};
use crate::puzzle::clues::{CellOptions, described};
use crate::puzzle::{Cell, CellSet, DigitSet, GroupId, Layout};
use crate::words;

/// The part that something plays in an argument. Each has a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Role {
    /// The heart of the pattern, or in a chain what is true.
    Key,
    /// What supports it, or in a chain what is false.
    Aid,
    /// A third part, between those two.
    Hinge,
    Place,
    Remove,
}

impl Role {
    const ALL: [Self; 5] = [Self::Key, Self::Aid, Self::Hinge, Self::Place, Self::Remove];

    /// Marks text with private-use characters, so that it passes through `format!` and keeps its role.
    pub fn tint(self, text: impl Display) -> String {
        format!("{}{text}{PLAIN}", self.marker())
    }

    fn marker(self) -> char {
        ['\u{e001}', '\u{e002}', '\u{e003}', '\u{e004}', '\u{e005}'][self as usize]
    }
}

const PLAIN: char = '\u{e000}';

/// Sentences in which some phrases have a role. It prints as plain text.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Prose(String);

impl Prose {
    /// Takes text with phrases from [`Role::tint`] in it.
    pub fn new(text: String) -> Self {
        let start = text.find(char::is_alphanumeric).unwrap_or(0);
        let names_a_cell = text[start..].chars().nth(1).is_some_and(|second| second.is_ascii_digit());
        Self(if names_a_cell { text } else { text[..start].to_owned() + &words::capitalised(&text[start..]) })
    }

    pub fn runs(&self) -> impl Iterator<Item = (&str, Option<Role>)> {
        let is_marker = |letter: char| letter == PLAIN || Role::ALL.iter().any(|role| role.marker() == letter);
        let roles =
            self.0.matches(is_marker).map(|mark| Role::ALL.into_iter().find(|role| mark.contains(role.marker())));
        self.0.split(is_marker).zip([None].into_iter().chain(roles))
    }
}

impl Display for Prose {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.runs().try_for_each(|(text, _)| f.write_str(text))
    }
}

/// One implication of a chain.
#[derive(Clone, Debug)]
pub struct Link {
    /// What it follows from: nothing for an assumption, and several candidates where they act together.
    pub from: Vec<Candidate>,
    pub to: Vec<Candidate>,
    /// Whether it makes `to` true, as a strong link does. A weak link makes it false.
    pub strong: bool,
    pub text: Prose,
}

#[derive(Clone, Debug)]
pub struct Story {
    layout: Layout,
    pub argument: Vec<Prose>,
    /// Read after the argument and before the conclusion.
    pub links: Vec<Link>,
    pub conclusion: Prose,
    pub groups: Vec<(GroupId, Role)>,
    pub cells: Vec<(Cell, Role)>,
    pub candidates: Vec<(Candidate, Role)>,
    /// Pairs of candidates to join with a plain line.
    pub ties: Vec<[Candidate; 2]>,
    /// Where a first hint points: a phrase such as "box 4", and its cells.
    pub focus: (String, CellSet),
    /// The digits of each cell on whose presence or absence the argument rests.
    pub basis: CellOptions,
    /// The cells for which the conclusion says what stays, and not what goes.
    narrowed: Vec<Cell>,
    /// Whether it rests on no candidate of the groups that it names.
    sums_groups: bool,
    /// A phrase for the cells that lose a digit, in case they are many.
    pub(super) removed_from: Option<&'static str>,
}

/// A conclusion longer than this gives each cell's digits as a player would pencil them.
const MOST_SPELLED_OUT: usize = 100;

impl Story {
    pub(super) fn new(layout: &Layout) -> Self {
        Self {
            layout: layout.clone(),
            argument: Vec::new(),
            links: Vec::new(),
            conclusion: Prose::default(),
            groups: Vec::new(),
            cells: Vec::new(),
            candidates: Vec::new(),
            ties: Vec::new(),
            focus: Default::default(),
            basis: CellOptions::default(),
            narrowed: Vec::new(),
            sums_groups: false,
            removed_from: None,
        }
    }

    pub(super) fn say(&mut self, sentence: String) {
        self.argument.push(Prose::new(sentence));
    }

    /// Highlights groups and names them. The first groups named are the story's focus.
    pub(super) fn groups(&mut self, role: Role, groups: impl IntoIterator<Item = GroupId>) -> String {
        let start = self.groups.len();
        self.groups.extend(groups.into_iter().map(|id| (id, role)));
        let named = self.groups[start..].iter().map(|&(id, _)| self.layout.group(id));
        let names = words::list(named.clone(), "and");
        if self.focus.1.is_empty() {
            self.focus = (names.clone(), named.fold(CellSet::EMPTY, |cells, group| cells | group.set));
        }
        role.tint(names)
    }

    /// The same for groups of one kind, as in "rows 1 to 3", of which only the sum matters.
    pub(super) fn summed_groups(&mut self, role: Role, groups: &[GroupId]) -> String {
        self.sums_groups = true;
        let is_first = self.focus.1.is_empty();
        let names = groups_in_short(groups, &self.layout);
        self.groups(role, groups.iter().copied());
        if is_first {
            self.focus.0.clone_from(&names);
        }
        role.tint(names)
    }

    /// Highlights cells and names them.
    pub(super) fn cells(&mut self, role: Role, cells: CellSet, conjunction: &str) -> String {
        self.cells.extend(cells.iter().map(|cell| (cell, role)));
        role.tint(words::list(cells.iter(), conjunction))
    }

    pub(super) fn mark(&mut self, role: Role, candidates: impl IntoIterator<Item = Candidate>) {
        self.candidates.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    /// For what the argument uses without naming it.
    pub(super) fn rests_on(&mut self, cells: CellSet, digits: DigitSet) {
        for cell in cells.iter() {
            self.basis[cell] = self.basis[cell] | digits;
        }
    }

    pub(super) fn concludes_with_what_stays(&mut self, cells: &[Cell]) {
        self.narrowed = cells.to_vec();
    }

    /// An argument rests on the cells that it names, and in the groups that it names on the digits that it marks.
    fn gather_basis(&mut self) {
        let layout = self.layout.clone();
        let linked = self.links.iter().flat_map(|link| &link.to);
        let digits: DigitSet = self.candidates.iter().map(|(one, _)| one).chain(linked).map(|one| one.digit).collect();
        self.rests_on(self.cells.iter().map(|&(cell, _)| cell).collect(), layout.digits());
        if !self.sums_groups {
            self.rests_on(self.groups.iter().fold(CellSet::EMPTY, |all, &(id, _)| all | layout.group(id).set), digits);
        }
    }

    /// As in "r1c1 and r1c2 are 1 or 2, and r1c3 is not 5".
    fn what_stays(&self, place: &[Candidate], remove: &[Candidate], board: &Board) -> Option<String> {
        let mut alike: Vec<(String, Vec<Cell>)> = Vec::new();
        let mut pencilled = Vec::new();
        for &cell in &self.narrowed {
            let of_cell =
                |some: &[Candidate]| some.iter().filter(|one| one.cell == cell).map(|one| one.digit).collect();
            let placed: DigitSet = of_cell(place);
            let removed: DigitSet = of_cell(remove);
            if placed.is_empty() && removed.is_empty() {
                continue;
            }
            let seen = place.iter().filter(|one| self.layout.peers(cell).contains(one.cell)).map(|one| one.digit);
            let left = if placed.is_empty() { board.candidates(cell) - removed - seen.collect() } else { placed };
            let lost = board.candidates(cell) - left;
            let text = match (left.len(), lost.len()) {
                (5.., 1) => format!("not {lost}"),
                _ => described(left, &self.layout),
            };
            pencilled.push(format!("{left} in {cell}"));
            match alike.iter_mut().find(|(other, _)| *other == text) {
                Some((_, cells)) => cells.push(cell),
                None => alike.push((text, vec![cell])),
            }
        }
        let clause = |(text, cells): &(String, Vec<Cell>)| match cells.len() {
            1 => format!("{} is {text}", cells[0]),
            count if count > 3 && count == self.narrowed.len() => format!("each cell is {text}"),
            _ => format!("{} are {text}", words::list(cells, "and")),
        };
        match words::joined(alike.iter().map(clause), "; ") {
            text if text.len() > MOST_SPELLED_OUT => Some(format!("what stays is {}", words::list(pencilled, "and"))),
            text => (!text.is_empty()).then_some(text),
        }
    }

    pub(super) fn conclude(&mut self, place: &[Candidate], remove: &[Candidate], board: &Board) {
        self.mark(Role::Remove, remove.iter().copied());
        self.mark(Role::Place, place.iter().copied());
        self.gather_basis();
        let digits: DigitSet = remove.iter().map(|one| one.digit).collect();
        let removed = Role::Remove.tint(match (removals(remove), &self.removed_from) {
            (listed, Some(cells)) if listed.len() > MOST_SPELLED_OUT / 2 => {
                format!("{} from {cells}", words::list(digits.iter(), "and"))
            }
            (listed, _) => listed,
        });
        self.conclusion = Prose::new(match (self.what_stays(place, remove, board), place.first()) {
            (Some(stays), _) => format!("So {}.", Role::Place.tint(stays)),
            (None, Some(Candidate { cell, digit })) => {
                format!("So {}.", Role::Place.tint(format!("{cell} is {digit}")))
            }
            (None, None) => format!("So remove {removed}."),
        });
        if self.focus.1.is_empty() {
            let starts = self.links.iter().flat_map(|link| &link.to).chain(place).chain(remove);
            let cell = self.cells.first().map(|&(cell, _)| cell).or(starts.map(|start| start.cell).next());
            let region = self.layout.group(self.layout.region_of(cell.unwrap_or_default()));
            self.focus = (region.to_string(), region.set);
        }
    }

    /// Everything, in reading order.
    pub fn sentences(&self) -> impl Iterator<Item = &Prose> {
        self.argument.iter().chain(self.links.iter().map(|link| &link.text)).chain([&self.conclusion])
    }
}

/// Groups of one kind, as in "row 4", "rows 1 to 3" or "boxes 1, 2 and 5".
pub fn groups_in_short(groups: &[GroupId], layout: &Layout) -> String {
    let first = layout.group(groups[0]).to_string();
    let numbers: Vec<usize> = groups.iter().map(|&id| layout.group(id).number).collect();
    let noun = first.split(' ').next().unwrap_or_default();
    let plural = if noun.ends_with('x') { format!("{noun}es") } else { format!("{noun}s") };
    match numbers[..] {
        [_] => first,
        [low, _, .., high] if high - low + 1 == numbers.len() => format!("{plural} {low} to {high}"),
        _ => format!("{plural} {}", words::list(numbers, "and")),
    }
}

/// A phrase such as "1 and 2 from r1c1; 3 from r2c2 and r2c3".
pub fn removals(candidates: &[Candidate]) -> String {
    let cells_of = |digit| candidates.iter().filter(|one| one.digit == digit).map(|one| one.cell).collect();
    let mut parts: Vec<(DigitSet, CellSet)> = Vec::new();
    for digit in candidates.iter().map(|one| one.digit).collect::<DigitSet>().iter() {
        match parts.iter_mut().find(|(_, cells)| *cells == cells_of(digit)) {
            Some((digits, _)) => digits.insert(digit),
            None => parts.push((digit.into(), cells_of(digit))),
        }
    }
    let phrase = |(digits, cells): &(DigitSet, CellSet)| {
        format!("{} from {}", words::list(digits.iter(), "and"), words::list(cells.iter(), "and"))
    };
    parts.iter().map(phrase).collect::<Vec<String>>().join("; ")
}
