//! The rules of a layout by name, and in words.

use super::clues::{Clue, FALLING, Kind, REGION, RISING};
use super::{GroupKind, Layout, Rules};

impl Layout {
    /// The same rules, with both diagonals or all the windows as [`Rules`] where it has them as clues.
    pub(crate) fn with_named_rules(&self) -> Self {
        let diagonals = [&FALLING, &RISING].map(|kind| Clue::new(kind, Vec::new(), None));
        let windoku = Self::new(self.size(), Rules::Windoku);
        let groups = windoku.iter().flat_map(|layout| layout.groups()).filter(|group| group.kind == GroupKind::Window);
        let windows: Vec<Clue> = groups.map(|window| Clue::new(&REGION, window.cells.clone(), None)).collect();
        let has_all = |wanted: &[Clue]| !wanted.is_empty() && wanted.iter().all(|clue| self.clues().contains(clue));
        let mut rules = self.rules();
        if has_all(&diagonals) {
            rules = rules.with(Rules::X);
        }
        if has_all(&windows) {
            rules = rules.with(Rules::Windoku);
        }
        let is_named = |clue: &Clue| {
            rules.has_diagonals() && diagonals.contains(clue) || rules.has_windows() && windows.contains(clue)
        };
        let others = self.clues().iter().filter(|clue| !is_named(clue)).cloned().collect();
        let houses = Self::jigsaw(self.size(), rules, &self.regions()).expect("it had these regions and windows");
        houses.with_clues(others).expect("fewer clues fit too")
    }

    /// The same rules, with the houses that windows imply. The rows of one band of windows have as many more cells as a
    /// house, and those must hold every digit too. So must the rest of each stack, and what neither has.
    pub(crate) fn with_hidden_windows(&self) -> Self {
        if !self.rules().has_windows() {
            return self.clone();
        }
        let (side, _) = self.box_shape();
        let band = |line: usize| if line.is_multiple_of(side + 1) { 0 } else { 1 + line / (side + 1) };
        let house = |bands: [usize; 2]| {
            let cells = self.cells().filter(|cell| [cell.row(), cell.column()].map(band) == bands);
            Clue::new(&REGION, cells.collect(), None)
        };
        let hidden = (0..side).map(|other| [0, other]).chain((1..side).map(|other| [other, 0])).map(house);
        self.with_clues(self.clues().iter().cloned().chain(hidden).collect()).unwrap_or_else(|_| self.clone())
    }

    /// Every rule, from rows and columns on, for someone who has only the picture.
    pub(crate) fn all_rules_in_words(&self) -> String {
        self.all_rule_sentences().join(" ")
    }

    pub(crate) fn all_rule_sentences(&self) -> Vec<String> {
        let base = if self.has_no_boxes() {
            "Every row and column holds each digit once."
        } else if self.is_jigsaw() {
            "Every row, column and outlined region holds each digit once."
        } else {
            "Normal sudoku rules apply."
        };
        let diagonals = self.rules().has_diagonals().then_some("Each long diagonal holds each digit once.");
        let windows = self.rules().has_windows().then_some("Each shaded window holds each digit once.");
        let houses = [Some(base), diagonals, windows].into_iter().flatten().map(str::to_owned);
        houses.chain(self.rule_sentences(|_| true)).collect()
    }

    /// The rule of each wanted kind of clue that it has, in a sentence.
    pub(crate) fn rule_sentences(&self, is_wanted: fn(&Kind) -> bool) -> Vec<String> {
        let mut sentences = Vec::new();
        for sentence in self.clues().iter().filter(|clue| is_wanted(clue.kind)).map(|clue| (clue.kind.rule)(clue)) {
            if !sentences.contains(&sentence) {
                sentences.push(sentence);
            }
        }
        sentences
    }
}
