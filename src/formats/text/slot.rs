//! One cell as it was written, and a puzzle from a full set of them.

use std::borrow::Cow;

use crate::formats::error::unplayable;
use crate::puzzle::{Digit, DigitSet, Grid, Layout, Note, Puzzle};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Slot {
    Given(Digit),
    Note(Note),
    /// Written with this mark. A `0` can turn out to be a digit.
    Blank(char),
    /// Nothing between two separators: a blank, or padding around a table.
    Empty,
    Foreign(char),
}

/// No 9×9 with fewer givens has one solution, so a pencil-mark grid with fewer is given by its marks.
const FEWEST_GIVENS: usize = 17;

impl Slot {
    /// The cell that one symbol stands for. Letters are digits only in grids that need them.
    pub fn of(symbol: char, size: usize) -> Option<Self> {
        match symbol {
            '0' | '.' | '_' | '*' | '-' | '?' | '#' | 'x' | 'X' => Some(Self::Blank(symbol)),
            '1'..='9' => Digit::from_char(symbol).map(Self::Given),
            _ => Digit::from_char(symbol).filter(|_| size > 9).map(Self::Given),
        }
    }

    /// The cell that a whole field or word stands for: one symbol, or a number.
    pub fn of_word(word: &str, size: usize) -> Option<Self> {
        let mut symbols = word.chars();
        match (symbols.next(), symbols.as_str()) {
            (None, _) => Some(Self::Empty),
            (Some(symbol), "") => Self::of(symbol, size),
            _ if ["null", "none", "nil", "nan", "-1", "--", "..", "__"]
                .iter()
                .any(|it| word.eq_ignore_ascii_case(it)) =>
            {
                Some(Self::Blank('.'))
            }
            // Data frames write whole numbers as 5.0.
            (Some(symbol), ".0") if symbol.is_ascii_digit() => Self::of(symbol, size),
            _ => match word.parse::<u8>().ok().filter(|_| size > 9 && word.len() == 2)? {
                0 => Some(Self::Blank('0')),
                number => Digit::new(number).map(Self::Given),
            },
        }
    }

    pub fn is_blank(self) -> bool {
        matches!(self, Self::Blank(_) | Self::Empty)
    }

    /// What is wrong with it in a grid of this size.
    pub fn problem(self, size: usize) -> Option<String> {
        let digits = match self {
            Self::Foreign(symbol) => return Some(format!("expected a digit or a blank, found {symbol:?}")),
            Self::Given(digit) | Self::Note(Note::Digit(digit)) => digit.into(),
            Self::Note(Note::Marks(marks)) => marks,
            Self::Blank(_) | Self::Empty => DigitSet::EMPTY,
        };
        (digits - DigitSet::up_to(size)).first().map(|digit| format!("a {size}×{size} grid has no digit {digit}"))
    }
}

/// Makes a puzzle from a slot for each cell. In 16×16, `0` is the sixteenth digit once another mark has
/// stood for blanks beside it.
pub fn assemble(layout: &Layout, slots: &[Slot], zero_is_digit: &mut bool) -> Result<Puzzle, String> {
    if let Some(problem) = slots.iter().find_map(|slot| slot.problem(layout.size())) {
        return Err(problem);
    }
    let sixteen = Digit::from_index(15);
    let zero = Slot::Blank('0');
    if layout.size() == 16 && slots.contains(&zero) && slots.iter().any(|&slot| slot.is_blank() && slot != zero) {
        if slots.contains(&Slot::Given(sixteen)) {
            return Err("it has 0, G and another blank mark, so 0 could be a digit or a blank".to_owned());
        }
        *zero_is_digit = true;
    }
    let zero_digit = (*zero_is_digit && !slots.contains(&Slot::Given(sixteen))).then_some(sixteen);
    let mut puzzle = Puzzle::from(Grid::from_fn(layout, |cell| match slots[layout.position(cell)] {
        Slot::Given(digit) => Some(digit),
        slot => zero_digit.filter(|_| slot == zero),
    }));
    for (cell, slot) in layout.cells().zip(slots) {
        if let Slot::Note(note) = slot {
            puzzle.note(cell, *note);
        }
    }
    let only_marks = !puzzle.notes.is_empty() && !slots.iter().any(|slot| slot.is_blank());
    if only_marks && layout.size() == 9 && puzzle.position().filled_count() < FEWEST_GIVENS {
        return Err(unplayable("sukaku (pencil-mark)"));
    }
    Ok(puzzle)
}

/// The line with full-width forms, dots, dashes and box drawing as the ASCII that they stand for.
pub fn plain_forms(line: &str) -> Cow<'_, str> {
    let plain = |symbol: char| match symbol {
        '！'..='～' => char::from((symbol as u32 - 0xFEE0) as u8),
        '·' | '•' | '∙' | '⋅' | '・' | '。' | '□' | '○' | '〇' => '.',
        '–' | '—' | '−' => '-',
        '“' | '”' | '‘' | '’' => '"',
        '、' => ',',
        '│' | '┃' | '║' | '┆' | '┊' | '╎' | '¦' => '|',
        '─'..='╿' => '=',
        _ if symbol != '\t' && symbol.is_whitespace() || symbol == '\u{FEFF}' => ' ',
        _ => symbol,
    };
    if line.is_ascii() { line.into() } else { line.chars().filter(|&symbol| symbol != '\u{200B}').map(plain).collect() }
}
