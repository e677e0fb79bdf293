//! The forms that ask a few questions before a command goes ahead. One is open at a time.

use crate::app::export::form::ExportForm;
use crate::app::files::form::UnsavedWork;
use crate::app::lessons::form::StopForm;
use crate::app::photo::state::GridCorners;
use crate::generate::Request;

#[derive(Clone, Debug, PartialEq)]
pub enum Form {
    Generate(Request),
    Export(ExportForm),
    Stop(Box<StopForm>),
    LessonTitle(String),
    RulesText(String),
    WebAddress(String),
    Corners(GridCorners),
    Shortcuts,
    Legend,
    UnsavedWork(UnsavedWork),
}
