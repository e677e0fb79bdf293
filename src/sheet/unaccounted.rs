//! What a puzzle's source held beyond the rules that we play, and when that leaves the verdict unknown.

use crate::puzzle::Grid;
use crate::puzzle::drawing::{CELL, Drawing, Form, Point};
use crate::words;

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Unaccounted {
    /// Kinds of drawing, such as "lines".
    pub drawings: Vec<String>,
    /// Those that can be shown.
    pub marks: Vec<Drawing>,
    /// The names under which it had rules that we do not play, or data that we do not know.
    pub fields: Vec<String>,
    /// Whether the written rules came from elsewhere, and so may say more than the clues do.
    pub has_foreign_rules: bool,
    /// The stored solution, which may have blanks. Only its digits count.
    pub solution: Option<Grid>,
    /// Whether the user has said that what we play is all the rules.
    pub is_accepted: bool,
}

/// Why what we play may not be the puzzle.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Unknown {
    #[error("it has {0} that Sudoscope does not play")]
    Unplayed(String),
    #[error("its picture has {0} that were not read")]
    Unread(String),
    #[error("its written rules may say more than Sudoscope plays")]
    WrittenRules,
    #[error("it comes with a solution, and the rules that Sudoscope plays do not lead to that one")]
    OtherSolution,
}

impl Unaccounted {
    /// The names for what a picture shows and was not read.
    pub const REGIONS: &str = "irregular regions";
    pub const DRAWINGS: &str = "lines, dots or other drawings";
    pub const OUTSIDE: &str = "marks outside the grid";

    /// The most names that are kept of either sort. One is enough to withhold a verdict.
    const MOST_NAMES: usize = 8;

    /// The most drawings that are shown, and the most points and letters of one.
    const MOST_MARKS: usize = 2_000;
    const MOST_POINTS: usize = 512;
    const MOST_LETTERS: usize = 80;

    /// Names it, and keeps it if it lies near the grid.
    pub fn add_mark(&mut self, mut mark: Drawing) {
        self.add_drawing(mark.form.plural());
        let is_near = |point: &Point| [point.0, point.1].iter().all(|length| (-8 * CELL..24 * CELL).contains(length));
        mark.text = mark.text.chars().filter(|letter| !letter.is_control()).take(Self::MOST_LETTERS).collect();
        mark.size = mark.size.map(|length| length.clamp(1, 16 * CELL));
        mark.angle = mark.angle.rem_euclid(360);
        let fits = (1..=Self::MOST_POINTS).contains(&mark.points.len()) && mark.points.iter().all(is_near);
        if fits && self.marks.len() < Self::MOST_MARKS {
            self.marks.push(mark);
        } else {
            self.add_drawing("drawings that cannot be shown");
        }
    }

    /// A name goes with the last drawing of its form.
    pub fn remove_marks(&mut self, is_played: impl Fn(&Drawing) -> bool) {
        let forms: Vec<Form> = self.marks.extract_if(.., |mark| is_played(mark)).map(|mark| mark.form).collect();
        let is_gone = |&form: &Form| self.marks.iter().all(|mark| mark.form != form);
        let names: Vec<&str> = forms.into_iter().filter(is_gone).map(Form::plural).collect();
        self.drawings.retain(|name| !names.contains(&name.as_str()));
    }

    pub fn add_drawing(&mut self, name: &str) {
        add_name(&mut self.drawings, name);
    }

    pub fn add_field(&mut self, name: &str) {
        add_name(&mut self.fields, name);
    }

    pub fn is_empty(&self) -> bool {
        *self == Self::default()
    }

    /// Whether some outcome of a search would leave the verdict unknown.
    pub fn is_open(&self) -> bool {
        !self.is_accepted && !self.is_empty()
    }

    /// Its drawings and fields in a phrase, such as `lines and "renban"`.
    fn unplayed(&self) -> Option<String> {
        let names = self.fields.iter().map(|name| format!("{name:?}"));
        let fields = (!self.fields.is_empty()).then(|| format!("data under {}", words::list(names, "and")));
        let parts: Vec<String> = self.drawings.iter().cloned().chain(fields).collect();
        (!parts.is_empty()).then(|| words::list(parts, "and"))
    }

    /// What to tell the user whatever the verdict.
    pub fn mention(&self) -> Option<Unknown> {
        let is_unread = |name: &String| [Self::REGIONS, Self::DRAWINGS, Self::OUTSIDE].contains(&name.as_str());
        let reason = if self.drawings.iter().any(is_unread) { Unknown::Unread } else { Unknown::Unplayed };
        self.unplayed().filter(|_| !self.is_accepted).map(reason)
    }

    /// Why there is no verdict, if there is none. `only_solution` is present if what we play gives exactly one.
    pub fn unknown(&self, only_solution: Option<&Grid>) -> Option<Unknown> {
        if !self.is_open() {
            return None;
        }
        if let Some(found) = only_solution {
            let differs =
                self.solution.iter().flat_map(Grid::filled).any(|(cell, digit)| found.get(cell) != Some(digit));
            return differs.then_some(Unknown::OtherSolution);
        }
        let otherwise = if self.has_foreign_rules { Unknown::WrittenRules } else { Unknown::OtherSolution };
        Some(self.mention().unwrap_or(otherwise))
    }
}

fn add_name(names: &mut Vec<String>, name: &str) {
    let name: String = name.chars().filter(|letter| !letter.is_control()).take(40).collect();
    if names.len() < Unaccounted::MOST_NAMES && !names.contains(&name) {
        names.push(name);
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::samples::{EVERYDAY_SOLVED, INKALA, grid};

    #[test]
    fn only_one_solution_that_no_stored_one_contradicts_gives_a_verdict() {
        let found = grid(EVERYDAY_SOLVED);
        let lines = Unaccounted { drawings: vec!["lines".to_owned()], ..Unaccounted::default() };
        assert_eq!(lines.unknown(Some(&found)), None);
        assert_eq!(lines.unknown(None).unwrap().to_string(), "it has lines that Sudoscope does not play");
        let stored = |line| Unaccounted { solution: Some(grid(line)), ..Unaccounted::default() };
        assert_eq!(stored(EVERYDAY_SOLVED).unknown(Some(&found)), None);
        assert_eq!(stored(INKALA).unknown(Some(&found)), Some(Unknown::OtherSolution));
        assert_eq!(Unaccounted { is_accepted: true, ..lines }.unknown(None), None);
        assert_eq!(Unaccounted::default().unknown(None), None);
    }
}
