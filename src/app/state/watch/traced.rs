//! Another program's trace of the puzzle on the board, and a lookout for changes to its file.

use std::path::Path;
use std::time::{Duration, SystemTime};

use crate::batch::Progress;
use crate::document::DocumentId;
use crate::review::{Fault, Printout, Ruling, Trace};
use crate::search::Source;
use crate::sheet::Puzzle;
use crate::worker::{Crash, Job, Wake};

/// How often the file is looked at.
const GLANCE: Duration = Duration::from_millis(300);

/// A printout, with what was on the board when the user asked for it.
#[derive(Clone)]
pub struct TraceRequest {
    pub printout: Printout,
    pub name: String,
    pub document: DocumentId,
    pub puzzle: Puzzle,
}

pub struct Traced {
    pub request: TraceRequest,
    pub trace: Trace,
    /// Whether Watch shows it, and not a built-in solver.
    pub is_shown: bool,
    pub has_changed: bool,
    /// It ends when the file changes.
    lookout: Option<Job<()>>,
}

fn version(path: &Path) -> Option<(u64, SystemTime)> {
    let metadata = path.metadata().ok()?;
    Some((metadata.len(), metadata.modified().ok()?))
}

impl Traced {
    /// It is slow, and an error is a sentence for the user.
    pub fn read(request: TraceRequest, wake: &Wake, progress: &Progress) -> Result<Self, String> {
        // The lookout starts first, so that a program which is still writing is noticed.
        let lookout = match request.printout.clone() {
            Printout::Text(_) => None,
            Printout::File(path) => {
                let read = version(&path);
                Some(Job::spawn(wake, move |progress| {
                    while !progress.is_cancelled() && version(&path) == read {
                        std::thread::sleep(GLANCE);
                    }
                }))
            }
        };
        let trace = Trace::read(&request.printout, request.name.clone(), &request.puzzle.givens, progress)
            .map_err(|error| format!("Could not read {} as a trace: {error}.", request.name))?;
        Ok(Self { request, trace, is_shown: true, has_changed: false, lookout })
    }

    pub fn source(&self) -> Source {
        Source::Trace(self.trace.recording.clone())
    }

    pub fn is_of_a_file(&self) -> bool {
        matches!(self.request.printout, Printout::File(_))
    }

    /// The first fault, if it is among the steps that were kept.
    pub fn fault(&self) -> Option<Fault> {
        match self.trace.review.ruling {
            Ruling::Fault(fault) if fault.step <= self.trace.recording.step_count() => Some(fault),
            _ => None,
        }
    }

    pub fn refresh(&mut self) -> Result<(), Crash> {
        self.has_changed |= Job::finished(&mut self.lookout).transpose()?.is_some();
        Ok(())
    }
}
