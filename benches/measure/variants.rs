//! The general solver on killers and on 16×16, beside the classic one.

use std::num::NonZeroUsize;

use sudoscope::internals::{Progress, Request, Seed, Symmetry, Unmet};
use sudoscope::{Grid, Layout, Rules, Verdict};

use super::{quickest, report, timed};

pub fn measure() {
    let mut classic = None;
    for (name, size, is_killer, count) in
        [("classic", 9, false, 2_000), ("killer", 9, true, 100), ("16×16", 16, false, 3)]
    {
        let layout = Layout::new(size, Rules::Classic).unwrap();
        let request = Request {
            layout,
            is_killer,
            symmetry: Symmetry::Rotational,
            pattern: None,
            ratings: Request::ANY_RATING,
            technique: None,
            seed: Seed(1),
            count,
        };
        let mut puzzles = Vec::<Grid>::new();
        let keep = |puzzle| {
            puzzles.push(puzzle);
            Ok::<(), Unmet>(())
        };
        let making = timed(|| request.run(NonZeroUsize::MIN, &Progress::default(), keep).unwrap()).0 / count as u32;
        let is_unique = |puzzle| matches!(sudoscope::check(puzzle), Verdict::Unique(_));
        let checking = quickest(3, || assert!(puzzles.iter().all(is_unique))) / count as u32;
        let ratio = checking.div_duration_f64(*classic.get_or_insert(checking));
        report(&format!("{name}: making one"), format!("{making:.1?}"));
        report(&format!("{name}: its verdict"), format!("{checking:.1?}, {ratio:.0} times that of a classic one"));
    }
}
