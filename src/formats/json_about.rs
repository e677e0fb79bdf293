//! What a JSON object says about the puzzles in it: their names, their rules and their clues.

use serde_json::Value;

use super::error::{unknown_form, unplayable};
use super::f_puzzles::is_set;
use super::native::jigsaw_of;
use crate::puzzle::clues::Clue;
use crate::puzzle::{Grid, Layout, Rules};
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
            if second.givens.completes(&first.givens) {
                inside.truncate(1);
            } else if first.givens.completes(&second.givens) {
                inside.drain(..1);
            }
        }
        found.extend(inside.into_iter().map(|puzzle| self.describe(puzzle?)));
    }

    fn describe(&self, mut puzzle: Puzzle) -> Result<Puzzle, String> {
        puzzle.givens = self.under_rules(&puzzle.givens)?;
        if puzzle.written_rules.is_empty() {
            puzzle.written_rules.clone_from(&self.written_rules);
        }
        for (own, said) in [(&mut puzzle.title, &self.title), (&mut puzzle.author, &self.author)] {
            if own.is_empty()
                && let Some(said) = said
            {
                own.clone_from(said);
            }
        }
        Ok(puzzle)
    }

    /// A rule that is named and cannot be played is an error.
    fn under_rules(&self, givens: &Grid) -> Result<Grid, String> {
        let said = self.rules.as_deref().unwrap_or_default();
        if let Some(refusal) = &self.refusal {
            return Err(refusal.clone());
        }
        if said.contains("samurai") {
            return Err(unplayable("samurai"));
        }
        let clues = [givens.layout().clues(), &self.clues].concat();
        if clues.is_empty()
            && let Some(word) = RULE_WORDS.iter().find(|&&word| word != "diagonal" && said.contains(word))
        {
            return Err(unknown_form(word));
        }

        let rules = match Rules::named(said) {
            Some(rules) if !self.has_diagonals => Some(rules),
            Some(rules) if rules.has_windows() => Some(Rules::XWindoku),
            _ => (self.has_diagonals || said.contains("diagonal")).then_some(Rules::X),
        };
        let mut layout = match rules {
            Some(rules) => Layout::new(givens.layout().size(), rules).map_err(|error| error.to_string())?,
            None => givens.layout().clone(),
        };
        if let Some(map) = self.regions.clone() {
            layout = jigsaw_of(&map?.givens.in_layout(&layout)).map_err(|error| error.to_string())?;
        } else if said.contains("jigsaw") {
            return Err("this jigsaw puzzle comes without its regions".to_owned());
        }
        givens.in_layout(&layout).with_clues(clues)
    }
}
