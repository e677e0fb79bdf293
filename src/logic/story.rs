//! A deduction in words and colours. Naming something in a sentence is what highlights it on the board,
//! so the two cannot disagree.

use std::fmt::{self, Display};

use super::Candidate;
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
}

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

    /// Highlights cells and names them.
    pub(super) fn cells(&mut self, role: Role, cells: CellSet, conjunction: &str) -> String {
        self.cells.extend(cells.iter().map(|cell| (cell, role)));
        role.tint(words::list(cells.iter(), conjunction))
    }

    pub(super) fn mark(&mut self, role: Role, candidates: impl IntoIterator<Item = Candidate>) {
        self.candidates.extend(candidates.into_iter().map(|candidate| (candidate, role)));
    }

    pub(super) fn conclude(&mut self, place: Option<Candidate>, remove: &[Candidate]) {
        self.mark(Role::Remove, remove.iter().copied());
        self.mark(Role::Place, place);
        self.conclusion = Prose::new(match place {
            Some(Candidate { cell, digit }) => format!("So {}.", Role::Place.tint(format!("{cell} is {digit}"))),
            None => format!("So remove {}.", Role::Remove.tint(removals(remove))),
        });
        if self.focus.1.is_empty() {
            let starts = self.links.iter().flat_map(|link| &link.to).chain(&place).chain(remove);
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
