//! What a player writes: digits and candidates, and the corner marks and colours that help their thinking.

use std::collections::BTreeMap;

use crate::puzzle::{Cell, Digit, DigitSet, Grid, Transform};

/// What a player wrote in a cell.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Note {
    Digit(Digit),
    /// Pencil marks: the digits that the player thinks possible.
    Marks(DigitSet),
}

/// Each is drawn with a shape of its own, so that they differ without colour vision.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Colour {
    #[default]
    Blue,
    Orange,
    Green,
    Violet,
}

impl Colour {
    pub const ALL: [Self; 4] = [Self::Blue, Self::Orange, Self::Green, Self::Violet];

    pub fn name(self) -> &'static str {
        match self {
            Self::Blue => "blue",
            Self::Orange => "orange",
            Self::Green => "green",
            Self::Violet => "violet",
        }
    }

    pub fn shape(self) -> &'static str {
        match self {
            Self::Blue => "circle",
            Self::Orange => "square",
            Self::Green => "triangle",
            Self::Violet => "diamond",
        }
    }
}

/// Unlike digits and candidates, none of it makes a claim.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Annotations {
    /// A digit in the cell hides them.
    pub corners: BTreeMap<Cell, DigitSet>,
    /// Of a cell, or of one of its candidates.
    pub colours: BTreeMap<(Cell, Option<Digit>), Colour>,
}

impl Annotations {
    pub fn is_empty(&self) -> bool {
        self.corners.is_empty() && self.colours.is_empty()
    }

    pub fn corners_of(&self, cell: Cell) -> DigitSet {
        self.corners.get(&cell).copied().unwrap_or_default()
    }

    /// Drops all that is said of one candidate.
    pub fn strike(&mut self, cell: Cell, digit: Digit) {
        self.corners.insert(cell, self.corners_of(cell) - digit.into());
        self.colours.remove(&(cell, Some(digit)));
    }

    /// Drops what is empty, and what a given or the layout leaves no room for.
    pub(super) fn fit(&mut self, givens: &Grid) {
        let layout = givens.layout();
        let is_blank = |cell: Cell| layout.contains(cell) && givens.get(cell).is_none();
        self.corners.retain(|&cell, digits| {
            *digits = *digits & layout.digits();
            is_blank(cell) && !digits.is_empty()
        });
        self.colours.retain(|&(cell, digit), _| match digit {
            Some(digit) => is_blank(cell) && layout.digits().contains(digit),
            None => layout.contains(cell),
        });
    }
}

/// What a game had cost at its last move.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, serde::Serialize, serde::Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Spent {
    pub seconds: u32,
    pub hints: u32,
}

/// All that a player has written at one moment.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Play {
    pub notes: BTreeMap<Cell, Note>,
    pub annotations: Annotations,
}

impl Play {
    pub(super) fn transformed(&self, transform: &Transform) -> Self {
        let back = transform.inverse();
        let note = |(&cell, &note): (&Cell, &Note)| match note {
            Note::Digit(digit) => (back.source(cell), Note::Digit(transform.digit(digit))),
            Note::Marks(marks) => (back.source(cell), Note::Marks(transform.digit_set(marks))),
        };
        let corners =
            self.annotations.corners.iter().map(|(&cell, &digits)| (back.source(cell), transform.digit_set(digits)));
        let colours = self.annotations.colours.iter();
        let colours = colours
            .map(|(&(cell, digit), &colour)| ((back.source(cell), digit.map(|digit| transform.digit(digit))), colour));
        Self {
            notes: self.notes.iter().map(note).collect(),
            annotations: Annotations { corners: corners.collect(), colours: colours.collect() },
        }
    }
}
