//! Making classic puzzles with rotational symmetry, on one thread.

use std::num::NonZeroUsize;

use sudoscope::internals::{Difficulty, Progress, Request, Seed, Symmetry, Unmet, grade};
use sudoscope::{Grid, Layout, Pool};

use crate::{quickest, report, timed};

pub fn request(count: u64) -> Request {
    Request {
        layout: Layout::classic(),
        is_killer: false,
        symmetry: Symmetry::Rotational,
        pattern: None,
        ratings: Request::ANY_RATING,
        technique: None,
        seed: Seed(1),
        count,
    }
}

pub fn made(request: &Request) -> Vec<Grid> {
    let mut puzzles = Vec::new();
    let keep = |puzzle| {
        puzzles.push(puzzle);
        Ok::<(), Unmet>(())
    };
    request.run(NonZeroUsize::MIN, &Progress::default(), keep).unwrap();
    puzzles
}

pub fn unrated(count: u64) -> Vec<Grid> {
    made(&request(count))
}

pub fn measure() {
    assert!(Pool::default().count(unrated(5_000), 2).eq([1; 5_000]));
    report("an unrated puzzle", format!("{:.1?}", quickest(5, || drop(unrated(5_000))) / 5_000));
    for difficulty in Difficulty::ALL {
        let times = (0..50).map(|seed| {
            let (time, puzzles) =
                timed(|| made(&Request { ratings: difficulty.ratings(), seed: Seed(seed), ..request(1) }));
            assert_eq!(grade(&puzzles[0], &Progress::default()).unwrap().unwrap().rating.difficulty(), difficulty);
            time
        });
        report(
            &format!("one {} puzzle, slowest of 50 seeds", difficulty.name()),
            format!("{:.1?}", times.max().unwrap()),
        );
    }
}
