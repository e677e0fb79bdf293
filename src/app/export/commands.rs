//! The commands that copy, export and print.

use egui::Key;

use crate::app::export::action::ExportAction;
use crate::app::input::command::{CTRL, Command, Scope};

pub const EXPORT_PUZZLES: Command =
    Command::new(Scope::Anywhere, "Puzzles as a file…", || ExportAction::Puzzles.into());
pub const EXPORT_PICTURE: Command =
    Command::new(Scope::Anywhere, "Board or chart as a picture…", || ExportAction::Picture.into());
pub const EXPORT_GIF: Command = Command::new(Scope::Watch, "Steps as an animated GIF…", || ExportAction::Gif.into());
pub const EXPORT_HANDOUT: Command =
    Command::new(Scope::Watch, "Steps as a PDF handout…", || ExportAction::Handout.into());
pub const EXPORT_LESSON: Command =
    Command::new(Scope::Anywhere, "Lesson as a PDF handout…", || ExportAction::Lesson.into())
        .only_if(|workspace| workspace.open().stop().is_some());
pub const PRINT: Command =
    Command::new(Scope::Anywhere, "Print to PDF…", || ExportAction::Print.into()).key(CTRL, Key::P);
pub const COPY: Command =
    Command::new(Scope::Anywhere, "Copy as a line", || ExportAction::CopyLine.into()).key(CTRL, Key::C);
pub const COPY_GRID: Command = Command::new(Scope::Anywhere, "Copy as a grid", || ExportAction::CopyGrid.into());
pub const COPY_LINK: Command =
    Command::new(Scope::Anywhere, "Copy as a link to another site", || ExportAction::CopyLink.into());
pub const COPY_MOMENT: Command =
    Command::new(Scope::Anywhere, "Copy a link to this moment", || ExportAction::CopyMoment.into());
pub const COPY_LESSON: Command =
    Command::new(Scope::Anywhere, "Copy a link to this lesson", || ExportAction::CopyMoment.into())
        .only_if(|workspace| workspace.open().stop().is_some());
pub const WEB_ADDRESS: Command =
    Command::new(Scope::Anywhere, "Address for links…", || ExportAction::AskForAddress.into());

pub const WITH_KEYS: &[Command] = &[PRINT, COPY];
