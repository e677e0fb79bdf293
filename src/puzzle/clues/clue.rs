//! One clue of a puzzle, and its form in documents: `cage 15: r1c1 r1c2`.

use std::fmt;
use std::str::FromStr;

use super::{Extent, Glyph, Kind, MOST_CELLS, Value};
use crate::puzzle::{Cell, CellSet, Digit, DigitSet};

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Clue {
    pub kind: &'static Kind,
    pub cells: Vec<Cell>,
    pub value: Option<u16>,
}

impl Clue {
    /// The most in one puzzle.
    pub const MOST: usize = 1_000;

    /// Without a value, it has its kind's usual one.
    pub fn new(kind: &'static Kind, mut cells: Vec<Cell>, value: Option<u16>) -> Self {
        if kind.extent != Extent::Line {
            cells.sort_unstable();
        }
        let usual = if let Value::Number(_, usual) = kind.value { Some(usual) } else { None };
        Self { kind, cells, value: value.or(usual) }
    }

    /// Its value, or 0 if it has none.
    pub fn number(&self) -> u16 {
        self.value.unwrap_or(0)
    }

    pub fn set(&self) -> CellSet {
        self.cells.iter().copied().collect()
    }

    pub fn phrase(&self) -> String {
        (self.kind.phrase)(self)
    }

    pub fn glyph(&self) -> Option<Glyph> {
        (self.kind.glyph)(self)
    }

    /// Says why it does not fit a grid of this size, if it does not.
    pub fn check(&self, size: usize) -> Result<(), String> {
        let count = self.cells.len();
        let needs = match (self.kind.extent, &self.cells[..]) {
            (Extent::Grid, [_, ..]) => "no cells".to_owned(),
            (Extent::Cell, _) if count != 1 => "one cell".to_owned(),
            (Extent::Pair, cells) if !matches!(cells, [one, other] if one.shares_edge(*other)) => {
                "two cells side by side".to_owned()
            }
            (Extent::Area, _) if !(1..=size).contains(&count) => format!("1 to {size} cells"),
            (Extent::Line, _) if !(2..=MOST_CELLS).contains(&count) => format!("2 to {MOST_CELLS} cells"),
            _ if self.set().len() < count => "cells that all differ".to_owned(),
            _ if self.cells.iter().any(|cell| cell.row().max(cell.column()) >= size) => {
                format!("cells of a {size}×{size} grid")
            }
            _ => match (self.kind.value, self.value) {
                (Value::None, Some(_)) => "no number".to_owned(),
                (Value::Digits, bits) if bits.is_none_or(|bits| u32::from(bits) >> size != 0) => {
                    format!("digits up to {size}")
                }
                (Value::Optional(name) | Value::Number(name, _), Some(number))
                    if !(1..=(self.kind.highest)(self)).contains(&number) =>
                {
                    format!("a {name} from 1 to {}", (self.kind.highest)(self))
                }
                _ => return Ok(()),
            },
        };
        Err(format!("{} needs {needs}", self.kind.name))
    }
}

impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind.name)?;
        match (self.kind.value, self.value) {
            (Value::Digits, Some(bits)) if bits != 0 => write!(f, " {}", DigitSet::from_bits(bits))?,
            (Value::Digits, _) | (_, None) => {}
            (_, Some(number)) => write!(f, " {number}")?,
        }
        if !self.cells.is_empty() {
            f.write_str(":")?;
        }
        self.cells.iter().try_for_each(|cell| write!(f, " {cell}"))
    }
}

impl FromStr for Clue {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let (head, cells) = text.split_once(':').unwrap_or((text, ""));
        let (name, value) = head.trim().split_once(' ').map_or((head.trim(), ""), |(name, value)| (name, value.trim()));
        let kind = Kind::named(name).ok_or_else(|| format!("the rule {name:?} is not one that Sudoscope can play"))?;
        let value = match kind.value {
            Value::Digits => {
                value.chars().map(Digit::from_char).collect::<Option<DigitSet>>().map(|digits| Some(digits.bits()))
            }
            _ if value.is_empty() => Some(None),
            _ => value.parse().ok().map(Some),
        };
        let cell = |name: &str| Cell::named(name).ok_or_else(|| format!("{name:?} is not a cell such as r1c1"));
        let cells = cells.split([' ', ',']).filter(|name| !name.is_empty()).map(cell).collect::<Result<_, _>>()?;
        Ok(Self::new(kind, cells, value.ok_or_else(|| format!("{head:?} has no number that fits"))?))
    }
}
