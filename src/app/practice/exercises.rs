//! The puzzles that Practice takes its positions from.

use crate::app::files::examples::EXAMPLES;
use crate::engine;
use crate::formats::native;
use crate::logic::{Exercise, Technique};
use crate::platform::tasks::{Cancelled, Progress};
use crate::puzzle::{Grid, Random, Seed, Transform};

/// Each line has a puzzle and the keyword of a technique.
const STOCK: &str = include_str!("../../../assets/practice/classic.txt");

/// For the techniques that no example needs.
const KILLERS: [(Technique, &str); 6] = [
    (Technique::CombinedClues, include_str!("../../../assets/practice/combined-clues.ron")),
    (Technique::WhatIf, include_str!("../../../assets/practice/what-if.ron")),
    (Technique::InniesAndOuties, include_str!("../../../assets/practice/innies-and-outies.ron")),
    (Technique::LongInnies, include_str!("../../../assets/practice/long-innies-and-outies.ron")),
    (Technique::ClueChain, include_str!("../../../assets/practice/clue-chain.ron")),
    (Technique::LongClueChain, include_str!("../../../assets/practice/long-clue-chain.ron")),
];

/// The first round gives the same position every time. Later ones go through the stock, in fresh disguises.
pub fn find(technique: Technique, round: usize, progress: &Progress) -> Result<Option<Exercise>, Cancelled> {
    let keyword = technique.keyword();
    let lines = STOCK.lines().filter_map(|line| line.split_once(' ')).filter(|(_, name)| *name == keyword);
    let stock: Vec<Grid> = lines.filter_map(|(puzzle, _)| puzzle.parse().ok()).collect();
    // A technique of cages, lines or windows, or one that is too rare for the stock, takes what the examples have.
    let examples =
        EXAMPLES.iter().map(|example| example.puzzle.givens.clone()).filter(|givens| givens.layout().size() <= 9);
    let killers = KILLERS
        .iter()
        .filter(|(own, _)| *own == technique)
        .flat_map(|(_, text)| native::read(text))
        .map(|stored| stored.puzzle.givens);
    let puzzles: Vec<Grid> =
        if stock.is_empty() { examples.chain(killers).collect() } else { vec![stock[round % stock.len()].clone()] };

    let mut found = Vec::new();
    for puzzle in puzzles {
        let disguise = Transform::random(puzzle.layout(), &mut Random::new(Seed::fresh()));
        let givens = if round > 0 && puzzle.layout().is_classic() { disguise.grid(&puzzle) } else { puzzle };
        let solution = engine::solve(&givens).expect("a test solves every exercise");
        found.extend(Exercise::find(technique, &givens, &solution, progress)?);
    }
    let best = found.iter().map(|exercise| exercise.floor).max();
    found.retain(|exercise| Some(exercise.floor) == best);
    Ok(found.get(round % found.len().max(1)).cloned())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_technique_has_positions_where_little_or_nothing_easier_applies() {
        let is_served = |technique: Technique, round: usize| {
            let exercise = find(technique, round, &Progress::default()).unwrap();
            exercise.is_some_and(|exercise| f64::from(exercise.floor) + 0.75 > f64::from(technique.lowest_rating()))
        };
        let rounds =
            |technique: Technique| if STOCK.contains(&format!(" {}\n", technique.keyword())) { 0..3 } else { 0..1 };
        let unserved =
            Technique::ALL.iter().filter(|&&technique| !rounds(technique).all(|round| is_served(technique, round)));
        assert_eq!(unserved.collect::<Vec<_>>(), Vec::<&Technique>::new());
    }
}
