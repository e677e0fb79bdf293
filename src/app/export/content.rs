//! Everything that the window writes for other programs.
//!
//! Pictures and sheets are drawn in memory first, so that slow drawing never holds up the queue that writes.

use std::io::{self, Write};
use std::path::{Path, PathBuf};

use crate::app::export::form::WhichPuzzles;
use crate::app::session::notice::Notice;
use crate::app::session::open::OpenDocument;
use crate::collection::{Collection, Key};
use crate::document::{Sheets, file_name, refuse_collection, refuse_partly_read, refuse_unasked};
use crate::engine::Effort;
use crate::formats::{Format, Loss, Writer};
use crate::lesson::HandIn;
use crate::platform::IS_BROWSER;
use crate::platform::storage::{self, write_atomically};
use crate::platform::tasks::Progress;
use crate::render::print::{Book, Handout, LessonHandout, Printable};
use crate::render::{self, Animation, Figure};
use crate::sheet::Puzzle;

/// The pixels of a PNG to each unit of its figure.
const PNG_SCALE: f32 = 2.0;
/// A large tree gets fewer, so as to stay within this.
const MOST_PIXELS: f32 = 40e6;

/// Some puzzles of a list, in order.
pub struct Picked {
    puzzles: Collection,
    keys: Vec<Key>,
}

impl Picked {
    pub fn new(open: &OpenDocument, which: WhichPuzzles) -> Self {
        let keys = match &open.collection {
            Some(collection) if which == WhichPuzzles::Selected => collection.selection(),
            _ => vec![open.document().data().current],
        };
        Self { puzzles: open.document().puzzles().clone(), keys }
    }

    pub fn printable(&self, effort: Effort, progress: &Progress) -> io::Result<Vec<Printable>> {
        Printable::check_count(self.keys.len())?;
        let items = self.keys.iter().map(|&key| self.puzzles.item(key));
        let sound: Vec<_> = items.filter_map(|item| Some((item.entry().ok()?, item.finding.grade()))).collect();
        if sound.is_empty() {
            return Err(io::Error::other("every selected entry is damaged"));
        }
        Printable::all(sound, effort, progress)
    }

    fn puzzles(&self) -> impl Iterator<Item = Puzzle> {
        self.keys.iter().filter_map(|&key| self.puzzles.item(key).entry().ok())
    }
}

/// What is to be written, as it was when the user asked.
pub enum Content {
    Puzzles(Format, Picked),
    /// With the text of its title page.
    Pdf(Sheets, String, Picked),
    Svg(Figure),
    Png(Figure),
    Handout(Handout),
    Lesson(LessonHandout),
    HandIn(HandIn),
    Gif(Animation),
    /// A finished table.
    Csv(Vec<u8>),
}

impl Content {
    pub fn extension(&self) -> &'static str {
        match self {
            Self::Puzzles(format, _) => format.extension(),
            Self::Pdf(..) | Self::Handout(_) | Self::Lesson(_) => "pdf",
            Self::HandIn(_) => "ron",
            Self::Svg(_) => "svg",
            Self::Png(_) => "png",
            Self::Gif(_) => "gif",
            Self::Csv(_) => "csv",
        }
    }

    fn is_of_many(&self) -> bool {
        matches!(self, Self::Puzzles(_, picked) | Self::Pdf(.., picked) if picked.keys.len() > 1)
    }
}

pub struct Export {
    pub content: Content,
    pub title: String,
    /// The file that its document came from.
    source: Option<PathBuf>,
}

/// An export that is ready for the queue.
pub struct Rendered {
    path: PathBuf,
    /// The name as the dialog gave it, which may lack the extension.
    chosen: PathBuf,
    source: Option<PathBuf>,
    may_replace_collection: bool,
    body: Body,
}

enum Body {
    /// With sentences on what they lack.
    Bytes(Vec<u8>, Vec<String>),
    /// These may be too many for memory.
    Puzzles(Format, Picked),
}

impl Export {
    pub fn new(open: &OpenDocument, content: Content) -> Self {
        let data = open.document().data();
        let title = if content.is_of_many() { data.name().to_owned() } else { data.puzzle_name() };
        Self { content, title, source: data.origin.file().map(Path::to_owned) }
    }

    pub fn render(self, chosen: PathBuf, progress: &Progress) -> Result<Rendered, Notice> {
        let Self { content, title, source } = self;
        let path =
            if chosen.extension().is_some() { chosen.clone() } else { chosen.with_extension(content.extension()) };
        let may_replace_collection = match &content {
            Content::Puzzles(..) => content.is_of_many(),
            Content::Csv(_) => true,
            _ => false,
        };
        match draw(content, &title, progress) {
            Ok(body) => Ok(Rendered { path, chosen, source, may_replace_collection, body }),
            Err(error) => Err(failure(&path, &error)),
        }
    }
}

fn draw(content: Content, title: &str, progress: &Progress) -> io::Result<Body> {
    let bytes = match content {
        Content::Puzzles(format, picked) => return Ok(Body::Puzzles(format, picked)),
        Content::Pdf(sheets, title, picked) => {
            let printed = Book::new(sheets, &title, &picked.printable(sheets.effort(), progress)?).print(progress)?;
            return Ok(Body::Bytes(printed.pdf, printed.warnings));
        }
        Content::Handout(handout) => {
            let printed = handout.print(title, progress)?;
            return Ok(Body::Bytes(printed.pdf, printed.warnings));
        }
        Content::Lesson(handout) => {
            let printed = handout.print(title, progress)?;
            return Ok(Body::Bytes(printed.pdf, printed.warnings));
        }
        Content::HandIn(hand_in) => hand_in.to_text().into_bytes(),
        Content::Svg(figure) => render::svg(&figure, title).into_bytes(),
        Content::Png(figure) => {
            let scale = PNG_SCALE.min((MOST_PIXELS / (figure.size.x * figure.size.y)).sqrt());
            render::png(figure, scale)?
        }
        Content::Gif(animation) => {
            let mut bytes = Vec::new();
            animation.write(&mut bytes, progress)?;
            bytes
        }
        Content::Csv(table) => table,
    };
    Ok(Body::Bytes(bytes, Vec::new()))
}

impl Rendered {
    pub fn write(self, progress: &Progress) -> Notice {
        let written = self.check(progress).and_then(|()| {
            write_atomically(&self.path, |out| match self.body {
                Body::Bytes(bytes, warnings) => out.write_all(&bytes).map(|()| warnings),
                Body::Puzzles(format, picked) => write_puzzles(format, &picked, out, progress),
            })
        });
        let verb = if IS_BROWSER { "Downloaded" } else { "Wrote" };
        match written {
            Ok(warnings) if warnings.is_empty() => {
                Notice::info(format!("{verb} {}.", storage::name_for_user(&self.path)))
            }
            Ok(warnings) => {
                Notice::warning(format!("{verb} {}. {}", storage::name_for_user(&self.path), warnings.join(" ")))
            }
            Err(error) => failure(&self.path, &error),
        }
    }

    fn check(&self, progress: &Progress) -> io::Result<()> {
        refuse_unasked(&self.path, &self.chosen)?;
        if self.source.as_ref().is_some_and(|source| storage::is_same_file(source, &self.path)) {
            return Err(io::Error::other("it is the file that is open; choose another name"));
        }
        refuse_partly_read(&self.path, progress)?;
        if self.may_replace_collection { Ok(()) } else { refuse_collection(&self.path) }
    }
}

/// Returns sentences on what the file lacks.
fn write_puzzles(format: Format, picked: &Picked, out: impl Write, progress: &Progress) -> io::Result<Vec<String>> {
    let count = picked.keys.len() as u64;
    progress.set_total(count);
    let mut writer = Writer::new(out, format).cancelled_by(progress);
    for puzzle in picked.puzzles() {
        progress.check()?;
        writer.write(&puzzle)?;
        progress.advance(1);
    }
    let mut warnings = Vec::new();
    match progress.done() {
        0 => return Err(io::Error::other("every selected entry is damaged")),
        written if written < count => warnings.push("Damaged entries were left out.".to_owned()),
        _ => {}
    }
    warnings.extend(Loss::warning(&writer.finish()?));
    Ok(warnings)
}

fn failure(path: &Path, error: &io::Error) -> Notice {
    Notice::error(format!("Could not write {}: {error}. Nothing was changed.", file_name(path)))
}
