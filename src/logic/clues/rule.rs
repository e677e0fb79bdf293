//! The small named steps by which the consequences of an assumption are followed.

use crate::puzzle::clues::{CellOptions, narrow_cells};
use crate::puzzle::{Cell, CellSet, DigitSet, GroupId, Layout};

/// Clues and sums are named by their places among the layout's parts and implied sums.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rule {
    /// A cell's only digit leaves the cells that see it.
    Single(Cell),
    /// A digit takes its only place in a group.
    LastPlace(GroupId),
    /// A digit of a group leaves the cells that see all its places there.
    Pointing(GroupId),
    /// Two cells of a group with the same two digits take them from the rest.
    Pair(GroupId),
    Clue(usize),
    /// A digit that a clue must hold leaves the cells that see all its places there.
    HeldByClue(usize),
    /// A clue must hold the digits for which a group has no other place.
    ForcedOnClue(usize, GroupId),
    FortyFive(usize),
}

impl Rule {
    /// All but the singles, simplest first.
    pub fn all(layout: &Layout) -> Vec<Self> {
        let parts = 0..layout.clue_parts().len();
        let mut rules: Vec<Self> = parts.clone().map(Self::Clue).collect();
        rules.extend(layout.group_ids().map(Self::LastPlace));
        rules.extend(parts.filter(|&part| holds_digits(part, layout)).map(Self::HeldByClue));
        rules.extend(layout.group_ids().map(Self::Pair));
        rules.extend(layout.group_ids().map(Self::Pointing));
        rules.extend(Self::forced_on_clues(layout));
        rules.extend((0..layout.implied_sums().len()).map(Self::FortyFive));
        rules
    }

    pub fn forced_on_clues(layout: &Layout) -> impl Iterator<Item = Self> {
        let parts = (0..layout.clue_parts().len()).filter(|&part| holds_digits(part, layout));
        parts.flat_map(move |part| {
            let overlaps = move |&id: &GroupId| (layout.group(id).set & layout.clue_parts()[part].set).len() > 1;
            layout.group_ids().filter(overlaps).map(move |id| Self::ForcedOnClue(part, id))
        })
    }

    /// The cells whose candidates it goes by.
    pub fn cells(self, layout: &Layout) -> CellSet {
        match self {
            Self::Single(cell) => cell.into(),
            Self::LastPlace(id) | Self::Pointing(id) | Self::Pair(id) => layout.group(id).set,
            Self::Clue(part) | Self::HeldByClue(part) => layout.clue_parts()[part].set,
            Self::ForcedOnClue(part, id) => layout.clue_parts()[part].set | layout.group(id).set,
            Self::FortyFive(place) => layout.implied_sums()[place].innies | layout.implied_sums()[place].outies,
        }
    }

    /// Whether a person would see it at once.
    pub fn is_plain(self) -> bool {
        matches!(self, Self::Single(_) | Self::LastPlace(_) | Self::Clue(_))
    }

    pub fn uses_a_clue(self) -> bool {
        !matches!(self, Self::Single(_) | Self::LastPlace(_) | Self::Pointing(_) | Self::Pair(_))
    }

    /// Returns the cells that it may have changed, or `None` if it cannot be met. It may leave a cell empty.
    pub fn apply(self, layout: &Layout, options: &mut CellOptions) -> Option<CellSet> {
        match self {
            Self::Single(cell) => {
                let digit = options[cell].only();
                Some(digit.map_or(CellSet::EMPTY, |digit| remove(options, layout.peers(cell), digit.into())))
            }
            Self::LastPlace(id) => last_places(&layout.group(id).cells, layout.digits(), options),
            Self::Pointing(id) => Some(confine(&layout.group(id).cells, layout.digits(), layout, options)),
            Self::Pair(id) => Some(pairs(layout.group(id).set, options)),
            Self::Clue(part) => {
                let part = &layout.clue_parts()[part];
                part.narrow(layout.constraints(), options).map(|_| part.set)
            }
            Self::HeldByClue(part) => {
                let part = &layout.clue_parts()[part];
                let mut narrowed = options.clone();
                let held = part.narrow(layout.constraints(), &mut narrowed).unwrap_or_default();
                Some(confine(&part.cells, held, layout, options))
            }
            Self::ForcedOnClue(part, id) => {
                let part = &layout.clue_parts()[part];
                let rest = layout.group(id).set - part.set;
                let held = rest.iter().fold(layout.digits(), |held, cell| held - options[cell]);
                if held.is_empty() {
                    return Some(CellSet::EMPTY);
                }
                narrow_cells(&*layout.constraints()[part.constraints[0]].constraint, options, held).map(|_| part.set)
            }
            Self::FortyFive(place) => {
                narrow_cells(&layout.implied_sums()[place].sum, options, DigitSet::EMPTY).map(|_| self.cells(layout))
            }
        }
    }
}

fn holds_digits(part: usize, layout: &Layout) -> bool {
    layout.constraints()[layout.clue_parts()[part].constraints[0]].constraint.tells_held_digits()
}

fn remove(options: &mut CellOptions, cells: CellSet, digits: DigitSet) -> CellSet {
    for cell in cells.iter() {
        options[cell] = options[cell] - digits;
    }
    cells
}

fn last_places(cells: &[Cell], all: DigitSet, options: &mut CellOptions) -> Option<CellSet> {
    let mut once = DigitSet::EMPTY;
    let mut twice = DigitSet::EMPTY;
    for &cell in cells {
        twice = twice | once & options[cell];
        once = once | options[cell];
    }
    let mut changed = CellSet::EMPTY;
    for &cell in cells {
        if let Some(digit) = (options[cell] - twice).first() {
            options[cell] = digit.into();
            changed.insert(cell);
        }
    }
    (once == all).then_some(changed)
}

/// A digit with one place or none is left to the other rules.
fn confine(cells: &[Cell], digits: DigitSet, layout: &Layout, options: &mut CellOptions) -> CellSet {
    let own: CellSet = cells.iter().copied().collect();
    let settled = cells.iter().filter_map(|&cell| options[cell].only()).collect();
    let mut changed = CellSet::EMPTY;
    for digit in (digits - settled).iter() {
        let mut places = cells.iter().filter(|&&cell| options[cell].contains(digit));
        let seeing = places.try_fold((0, CellSet::ALL - own), |(count, seeing), &cell| {
            Some((count + 1, seeing & layout.peers(cell))).filter(|(_, seeing)| !seeing.is_empty())
        });
        if let Some((2.., seeing)) = seeing {
            changed = changed | remove(options, seeing, digit.into());
        }
    }
    changed
}

fn pairs(cells: CellSet, options: &mut CellOptions) -> CellSet {
    let twos: CellSet = cells.iter().filter(|&cell| options[cell].len() == 2).collect();
    let mut changed = CellSet::EMPTY;
    for one in twos.iter() {
        let digits = options[one];
        if let Some(other) = twos.iter().find(|&other| other > one && options[other] == digits && digits.len() == 2) {
            changed = changed | remove(options, cells - one.into() - other.into(), digits);
        }
    }
    changed
}
