//! What a JSON object says about the puzzles in it: their names, their rules and their clues.

use serde_json::Value;

use super::error::{unknown_form, unplayable};
use super::f_puzzles::is_set;
use super::native::jigsaw_of;
use crate::puzzle::clues::Clue;
use crate::puzzle::{Layout, Rules};
use crate::sheet::Puzzle;

/// A key or a name of rules with one of these in it speaks of a rule.
const RULE_WORDS: [&str; 18] = [
    "cage",
    "killer",
    "constraint",
    "thermo",
    "arrow",
    "kropki",
    "knight",
    "antiking",
    "anti-king",
    "anti_king",
    "consecutive",
    "sandwich",
    "whisper",
    "renban",
    "palindrome",
    "quadruple",
    "sukaku",
    "diagonal",
];

/// The first key in a text that names a rule and opens a list with something in it.
pub fn listed_rule(text: &str) -> Option<&str> {
    text.match_indices(':').find_map(|(at, _)| {
        let list = text[at + 1..].trim_start().strip_prefix('[')?.trim_start();
        let key = text[..at].trim_end_matches(['"', '\'']).rsplit(|symbol: char| !symbol.is_alphabetic()).next()?;
        let names_a_rule = About::names_a_rule(&key.to_lowercase()) || key == "clues" && text.contains("Sudoscope(");
        (names_a_rule && !list.starts_with(']')).then_some(key)
    })
}

#[derive(Default)]
pub struct About {
    pub title: Option<String>,
    pub author: Option<String>,
    pub rules: Option<String>,
    pub written_rules: String,
    pub regions: Option<Result<Puzzle, String>>,
    has_diagonals: bool,
    clues: Vec<Clue>,
    /// Why a rule could not be read.
    refusal: Option<String>,
}

impl About {
    /// Takes a key in lower case.
    pub fn names_a_rule(key: &str) -> bool {
        RULE_WORDS.iter().any(|word| key.contains(word))
    }

    /// Our own lists of clues are read. Any other program's are refused, since each has its own form.
    pub fn note_rule(&mut self, key: &str, value: &Value) {
        let texts: Option<Vec<&str>> = value.as_array().and_then(|items| items.iter().map(Value::as_str).collect());
        match (key, texts) {
            _ if !is_set(value) => {}
            ("cages" | "constraints", Some(texts)) => {
                match texts.into_iter().map(str::parse).collect::<Result<Vec<Clue>, String>>() {
                    Ok(clues) => self.clues.extend(clues),
                    Err(problem) => self.refusal = Some(problem),
                }
            }
            ("diagonal" | "diagonals", _) if value.is_boolean() => self.has_diagonals = true,
            _ => self.refusal = Some(unknown_form(key)),
        }
    }

    pub fn apply(self, found: &mut Vec<Result<Puzzle, String>>, start: usize) {
        let mut inside = found.split_off(start);
        // Keys have no order to speak of, so a solution may come before its puzzle.
        if let [Ok(first), Ok(second)] = &inside[..] {
            if second.givens.is_full() && second.givens.extends(&first.givens) {
                inside.truncate(1);
            } else if first.givens.is_full() && first.givens.extends(&second.givens) {
                inside.drain(..1);
            }
        }
        found.extend(inside.into_iter().map(|puzzle| self.describe(puzzle?)));
    }

    fn describe(&self, mut puzzle: Puzzle) -> Result<Puzzle, String> {
        let said = self.rules.as_deref().unwrap_or_default();
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        if said.contains("samurai") {
            return Err(unplayable("samurai"));
        }
        let lacks_clues = self.clues.is_empty() && puzzle.givens.layout().clues().is_empty();
        if let Some(word) = RULE_WORDS.iter().find(|&&word| lacks_clues && word != "diagonal" && said.contains(word)) {
            return Err(unknown_form(word));
        }
        let clues = [puzzle.givens.layout().clues(), &self.clues].concat();
        let rules = match Rules::named(said) {
            Some(rules) if !self.has_diagonals => Some(rules),
            Some(rules) if rules.has_windows() => Some(Rules::XWindoku),
            _ => (self.has_diagonals || said.contains("diagonal")).then_some(Rules::X),
        };
        if let Some(rules) = rules {
            let layout = Layout::new(puzzle.givens.layout().size(), rules).map_err(|error| error.to_string())?;
            puzzle.givens = puzzle.givens.in_layout(&layout);
        }
        match &self.regions {
            Some(map) => {
                let map = map.clone()?.givens.in_layout(puzzle.givens.layout());
                puzzle.givens = puzzle.givens.in_layout(&jigsaw_of(&map).map_err(|error| error.to_string())?);
            }
            None if said.contains("jigsaw") => return Err("this jigsaw puzzle comes without its regions".to_owned()),
            None => {}
        }
        puzzle.givens = puzzle.givens.with_clues(clues)?;
        if puzzle.written_rules.is_empty() {
            puzzle.written_rules.clone_from(&self.written_rules);
        }
        for (field, said) in [(&mut puzzle.title, &self.title), (&mut puzzle.author, &self.author)] {
            if let Some(said) = said.as_ref().filter(|_| field.is_empty()) {
                field.clone_from(said);
            }
        }
        Ok(puzzle)
    }
}
