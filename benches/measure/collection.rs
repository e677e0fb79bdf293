//! From a file to the first frame that lists it.

use std::io::Write;

use egui_kittest::Harness;
use egui_kittest::kittest::Queryable;
use sudoscope::Grid;
use sudoscope::internals::App;

use crate::{generate, peak_memory, report, timed};

pub fn measure(puzzles: Option<Vec<Grid>>) {
    let puzzles = puzzles.unwrap_or_else(|| generate::unrated(2_000));
    for (count, heading, titled) in [
        (49_158, "49,158 puzzles", false),
        (1_000_000, "1,000,000 puzzles", false),
        (1_000_000, "1,000,000 puzzles", true),
    ] {
        let file = tempfile::NamedTempFile::new().unwrap();
        let mut out = std::io::BufWriter::new(&file);
        for (number, puzzle) in puzzles.iter().cycle().take(count).enumerate() {
            if titled { writeln!(out, "{puzzle} # puzzle {number}") } else { writeln!(out, "{puzzle}") }.unwrap();
        }
        drop(out);
        let draw = |ui: &mut egui::Ui, app: &mut Option<App>| match app {
            None => *app = Some(App::new(ui.ctx(), None, Some(file.path().to_owned()))),
            Some(app) => (app.logic(), app.ui(ui)).1,
        };
        let (time, _) = timed(|| {
            let mut harness =
                Harness::builder().with_size([1_280.0, 850.0]).with_max_steps(1).build_ui_state(draw, None);
            while harness.query_by_label(heading).is_none() {
                std::thread::sleep(std::time::Duration::from_millis(5));
                harness.step();
            }
        });
        report(
            &format!("{heading}{}: time, and peak memory", if titled { " with titles" } else { "" }),
            format!("{time:.1?}, {:.0} MB", peak_memory()),
        );
    }
}
