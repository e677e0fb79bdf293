//! Everything that the window writes for other programs, and the forms that lead there.

use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::dialog::{Picked, Purpose, with_extension};
use super::files::{file_name, refuse_unasked};
use super::state::{Form, Notice};
use super::{App, theme};
use crate::batch::Progress;
use crate::document::{refuse_collection, write_atomically};
use crate::formats::{Loss, Writer, spreadsheet_text};
use crate::picture::{self, Animation};
use crate::print::Sheets;
use crate::puzzle::Puzzle;
use crate::search::Solver;
use crate::timeline::Report;

/// The side of an exported board: in SVG's units, and in PNG's pixels.
const SVG_SIDE: f32 = 720.0;
const PNG_SIDE: u16 = 1_440;

impl Picked {
    fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.1.iter().filter_map(|&index| self.0.entry(index).ok())
    }
}

impl App {
    /// The selected puzzles of the collection, or the one on the board.
    pub(super) fn picked(&self, selection: bool) -> Picked {
        match self.library.as_ref().filter(|_| selection) {
            Some(library) => Picked(library.collection.clone(), library.selected_rows()),
            None => Picked(Arc::new([self.document.puzzle().clone()].into_iter().collect()), vec![0]),
        }
    }

    pub(super) fn submit(&mut self, form: Form) {
        self.form = None;
        match form {
            Form::Generate(request) => self.generate(request),
            Form::Print { sheets, selection } => {
                self.preferences.sheets = sheets;
                self.ask_for_file(Purpose::Pdf(sheets, self.picked(selection)));
            }
            Form::Export { format, selection } => self.ask_for_file(Purpose::Export(format, self.picked(selection))),
            Form::Animate { steps, frames_a_second } => self.ask_for_file(Purpose::Gif(Animation {
                palette: theme::palette(&self.ctx),
                givens: self.givens().clone(),
                solver: self.document.solver,
                steps,
                frames_a_second,
                candidates: self.preferences.candidates,
            })),
            Form::Shortcuts => {}
        }
    }

    pub(super) fn export(&mut self, purpose: Purpose, chosen: PathBuf) {
        let path =
            if chosen.extension().is_some() { chosen.clone() } else { with_extension(&chosen, purpose.extension()) };
        let title = self.document.draft().name().to_owned();
        self.start_chore("Exporting", move |progress| {
            let notice =
                match refuse_unasked(&path, path != chosen).and_then(|()| write(purpose, &path, &title, progress)) {
                    Ok(warnings) if warnings.is_empty() => Notice::info(format!("Wrote {}.", path.display())),
                    Ok(warnings) => Notice::warning(format!("Wrote {}. {}", path.display(), warnings.join(" "))),
                    Err(error) => {
                        Notice::error(format!("Could not write {}: {error}. Nothing was changed.", file_name(&path)))
                    }
                };
            notice.into()
        });
    }
}

/// Returns sentences on what the file lacks.
fn write(purpose: Purpose, path: &Path, title: &str, progress: &Progress) -> io::Result<Vec<String>> {
    if !matches!(&purpose, Purpose::Export(_, picked) if picked.1.len() > 1) && !matches!(purpose, Purpose::Csv(_)) {
        refuse_collection(path)?;
    }
    write_atomically(path, |out| {
        let mut warnings = Vec::new();
        match purpose {
            Purpose::Export(format, picked) => {
                progress.set_total(picked.1.len() as u64);
                let mut writer = Writer::new(out, format);
                for puzzle in picked.puzzles() {
                    progress.check()?;
                    writer.write(&puzzle)?;
                    progress.advance(1);
                }
                warnings.extend(
                    (progress.done() < picked.1.len() as u64).then(|| "Damaged entries were left out.".to_owned()),
                );
                warnings.extend(Loss::warning(&writer.finish()?));
            }
            Purpose::Pdf(sheets, picked) => {
                Sheets::check_count(picked.1.len())?;
                let printed = sheets.print(&picked.puzzles().collect::<Vec<Puzzle>>(), progress)?;
                out.write_all(&printed.pdf)?;
                warnings = printed.warnings;
            }
            Purpose::Svg(view) => out.write_all(picture::svg(&view.picture(SVG_SIDE), SVG_SIDE, title).as_bytes())?,
            Purpose::Png(view) => out.write_all(&picture::png(&view.picture(PNG_SIDE.into()), PNG_SIDE)?)?,
            Purpose::Gif(animation) => animation.write(out, progress)?,
            Purpose::Csv(table) => out.write_all(&table)?,
            Purpose::Open | Purpose::SaveAs => return Err(io::Error::other("that is not an export")),
        }
        Ok(warnings)
    })
}

/// A table of runs, each with the name of its puzzle.
pub fn csv_table<'a>(runs: impl Iterator<Item = (String, &'a Solver, &'a Report)>) -> Vec<u8> {
    let mut table = csv::Writer::from_writer(Vec::new());
    let header = [
        "puzzle",
        "algorithm",
        "seed",
        "recall",
        "rounds",
        "attempts",
        "outcome",
        "steps",
        "placements",
        "undos",
        "seconds",
    ];
    let written = table.write_record(header).and_then(|()| {
        runs.into_iter().try_for_each(|(puzzle, Solver { algorithm, settings }, report)| {
            let settings =
                [settings.seed.0, settings.recall.into(), settings.rounds.into(), settings.attempts.get().into()];
            let [seed, recall, rounds, attempts] = settings.map(|value| algorithm.randomized.then_some(value));
            let (puzzle, outcome) =
                (spreadsheet_text(&puzzle), report.outcome.map_or("unfinished", |outcome| outcome.keyword()));
            let Report { steps, placements, undos, solver_time, .. } = report;
            table.serialize((
                puzzle,
                algorithm.name,
                seed,
                recall,
                rounds,
                attempts,
                outcome,
                steps,
                placements,
                undos,
                solver_time.as_secs_f64(),
            ))
        })
    });
    written.ok().and_then(|()| table.into_inner().ok()).expect("writing to memory cannot fail")
}
