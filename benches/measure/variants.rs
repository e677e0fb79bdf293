//! The general solver on killers and on 16×16, beside the classic one.

use sudoscope::internals::Request;
use sudoscope::{Layout, Rules, Verdict};

use super::generate::{made, request};
use super::{quickest, report, timed};

pub fn measure() {
    let mut classic = None;
    for (name, size, is_killer, count) in
        [("classic", 9, false, 2_000), ("killer", 9, true, 100), ("16×16", 16, false, 3)]
    {
        let layout = Layout::new(size, Rules::Classic).unwrap();
        let (making, puzzles) = timed(|| made(&Request { layout, is_killer, ..request(count) }));
        let making = making / count as u32;
        let is_unique = |puzzle| matches!(sudoscope::check(puzzle), Verdict::Unique(_));
        let checking = quickest(3, || assert!(puzzles.iter().all(is_unique))) / count as u32;
        let ratio = checking.div_duration_f64(*classic.get_or_insert(checking));
        report(&format!("{name}: making one"), format!("{making:.1?}"));
        report(&format!("{name}: its verdict"), format!("{checking:.1?}, {ratio:.0} times that of a classic one"));
    }
}
