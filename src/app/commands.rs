//! The one table of commands, from which menus, keys, buttons and the list of shortcuts all come.

use egui::{Key, KeyboardShortcut, Modifiers};

use super::state::{Mode, Tool, Turn};
use crate::timeline::Direction::{self, Backward, Forward};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    New,
    Generate,
    Open,
    OpenTrace,
    ReloadTrace,
    GoToFault,
    UnsavedWork,
    Save,
    SaveAs,
    ExportPuzzles,
    ExportPicture,
    ExportGif,
    ExportHandout,
    Print,
    Quit,
    Undo,
    Redo,
    Copy,
    CopyGrid,
    CopyLink,
    Paste,
    Minimise,
    Turn(Turn),
    FindDuplicates,
    RemoveDuplicates,
    AddEmpty,
    AddCopy,
    AddPasted,
    AddFile,
    RemoveSelection,
    CloseCollection,
    Show(Mode),
    Neighbour(Direction),
    Candidates,
    Theme(crate::document::Theme),
    Shortcuts,
    Watch,
    SolveNow,
    Play(Direction),
    Step(Direction),
    Start,
    End,
    Stop,
    Speed(Direction),
    DeadEnd(Direction),
    Change(Direction),
    StepOver,
    BreakOnCell,
    ClearBreakpoints,
    ZoomIn,
    ZoomOut,
    ZoomAll,
    HideFuture,
    Predict,
    TakeOver,
    WhySlow,
    NextView,
    Wide,
    Present,
    AddStop,
    EditStop,
    MoveStop(Direction),
    RemoveStop,
    BackToStop,
    Pencil,
    Tool(Tool),
    Pairs,
    SelectAll,
    FillMarks,
    ClearNotes,
    ClearColours,
    SetBookmark,
    GoBack,
    Check,
    TidyMarks,
    ShowMistakes,
    Hint,
    ListSteps,
    ShowPath,
    Link(Direction),
    Practice,
    RateDeeply,
}

/// Where a command's key works.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    Edit,
    /// Watch, a race in Compare, and the path in Explain.
    Playback,
    Watch,
    Explain,
}

pub struct Entry {
    pub command: Command,
    pub title: &'static str,
    pub scope: Scope,
    pub shortcut: Option<KeyboardShortcut>,
}

const PLAIN: Modifiers = Modifiers::NONE;
const SHIFT: Modifiers = Modifiers::SHIFT;
const CTRL: Modifiers = Modifiers::COMMAND;
const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

const fn keyed(scope: Scope, command: Command, title: &'static str, modifiers: Modifiers, key: Key) -> Entry {
    Entry { command, title, scope, shortcut: Some(KeyboardShortcut::new(modifiers, key)) }
}

const fn keyless(scope: Scope, command: Command, title: &'static str) -> Entry {
    Entry { command, title, scope, shortcut: None }
}

pub static COMMANDS: &[Entry] = {
    use super::state::Tool::{CandidateColour, CellColour, Centre, Corner, Digit};
    use super::state::Turn::{Clockwise, Disguise, Flip, Mirror, Rename};
    use crate::document::Theme::{Dark, Light, System};
    use Command::*;
    use Scope::{Anywhere, Playback};
    &[
        keyed(Anywhere, New, "New empty grid", CTRL, Key::N),
        keyed(Anywhere, Generate, "Generate puzzles…", CTRL, Key::G),
        keyed(Anywhere, Open, "Open…", CTRL, Key::O),
        keyed(Anywhere, OpenTrace, "Open trace…", CTRL, Key::T),
        keyed(Anywhere, UnsavedWork, "Unsaved work…", CTRL_SHIFT, Key::O),
        keyed(Anywhere, Save, "Save", CTRL, Key::S),
        keyed(Anywhere, SaveAs, "Save as…", CTRL_SHIFT, Key::S),
        keyless(Anywhere, ExportPuzzles, "Puzzles as a file…"),
        keyless(Anywhere, ExportPicture, "Board or chart as a picture…"),
        keyless(Scope::Watch, ExportGif, "Steps as an animated GIF…"),
        keyless(Scope::Watch, ExportHandout, "Steps as a PDF handout…"),
        keyed(Anywhere, Print, "Print to PDF…", CTRL, Key::P),
        keyed(Anywhere, Quit, "Quit", CTRL, Key::Q),
        keyed(Anywhere, Undo, "Undo", CTRL, Key::Z),
        keyed(Anywhere, Redo, "Redo", CTRL_SHIFT, Key::Z),
        keyed(Anywhere, Redo, "Redo", CTRL, Key::Y),
        keyed(Anywhere, Copy, "Copy as a line", CTRL, Key::C),
        keyless(Anywhere, CopyGrid, "Copy as a grid"),
        keyless(Anywhere, CopyLink, "Copy as a link"),
        keyed(Anywhere, Paste, "Paste a puzzle", CTRL, Key::V),
        keyless(Anywhere, Minimise, "Minimise the givens"),
        keyless(Anywhere, Turn(Clockwise), "Turn clockwise"),
        keyless(Anywhere, Turn(Mirror), "Mirror left to right"),
        keyless(Anywhere, Turn(Flip), "Flip top to bottom"),
        keyless(Anywhere, Turn(Rename), "Rename digits in reading order"),
        keyless(Anywhere, Turn(Disguise), "Disguise at random"),
        keyless(Anywhere, FindDuplicates, "Find duplicates"),
        keyless(Anywhere, RemoveDuplicates, "Remove the duplicates"),
        keyed(Anywhere, AddEmpty, "Add an empty grid", CTRL_SHIFT, Key::N),
        keyed(Anywhere, AddCopy, "Add a copy of this puzzle", CTRL, Key::D),
        keyless(Anywhere, AddPasted, "Add from the clipboard"),
        keyless(Anywhere, AddFile, "Add from a file, to merge…"),
        keyed(Anywhere, RemoveSelection, "Remove from the collection", CTRL, Key::Delete),
        keyless(Anywhere, CloseCollection, "Close the collection"),
        keyed(Anywhere, Show(Mode::Edit), "Edit", CTRL, Key::Num1),
        keyed(Anywhere, Show(Mode::Watch), "Watch", CTRL, Key::Num2),
        keyed(Anywhere, Show(Mode::Compare), "Compare", CTRL, Key::Num3),
        keyed(Anywhere, Show(Mode::Explain), "Explain", CTRL, Key::Num4),
        keyed(Anywhere, Neighbour(Backward), "Previous puzzle", PLAIN, Key::PageUp),
        keyed(Anywhere, Neighbour(Forward), "Next puzzle", PLAIN, Key::PageDown),
        keyless(Anywhere, Candidates, "Candidates while watching"),
        keyless(Anywhere, Theme(System), "Follow the system"),
        keyless(Anywhere, Theme(Light), "Light"),
        keyless(Anywhere, Theme(Dark), "Dark"),
        keyed(Anywhere, Shortcuts, "Keyboard shortcuts", PLAIN, Key::F1),
        keyed(Scope::Edit, Watch, "Watch the solve", PLAIN, Key::Enter),
        keyed(Anywhere, SolveNow, "Solve at once", CTRL, Key::Enter),
        keyed(Playback, Play(Forward), "Play or pause", PLAIN, Key::Space),
        keyed(Playback, Play(Backward), "Play backwards", SHIFT, Key::Space),
        keyed(Playback, Step(Forward), "Step forward", PLAIN, Key::ArrowRight),
        keyed(Playback, Step(Backward), "Step back", PLAIN, Key::ArrowLeft),
        keyed(Playback, Start, "Back to the start", PLAIN, Key::Home),
        keyed(Playback, End, "On to the end", PLAIN, Key::End),
        keyed(Playback, Stop, "Stop", PLAIN, Key::Escape),
        keyed(Playback, Speed(Forward), "Faster", PLAIN, Key::ArrowUp),
        keyed(Playback, Speed(Backward), "Slower", PLAIN, Key::ArrowDown),
        keyed(Scope::Watch, DeadEnd(Forward), "Next dead end", PLAIN, Key::D),
        keyed(Scope::Watch, DeadEnd(Backward), "Previous dead end", SHIFT, Key::D),
        keyed(Scope::Watch, Change(Forward), "Next change of the chosen cell", PLAIN, Key::C),
        keyed(Scope::Watch, Change(Backward), "Previous change of the chosen cell", SHIFT, Key::C),
        keyed(Scope::Watch, StepOver, "Step over the next branch", PLAIN, Key::O),
        keyed(Scope::Watch, BreakOnCell, "Pause when the chosen cell changes", PLAIN, Key::B),
        keyed(Scope::Watch, ClearBreakpoints, "Clear the breakpoints", SHIFT, Key::B),
        keyed(Playback, ZoomIn, "Zoom the timeline in", PLAIN, Key::Z),
        keyed(Playback, ZoomOut, "Zoom the timeline out", PLAIN, Key::X),
        keyed(Playback, ZoomAll, "Whole run", SHIFT, Key::X),
        keyed(Playback, HideFuture, "Hide the future", PLAIN, Key::F),
        keyed(Playback, ReloadTrace, "Reload the trace", PLAIN, Key::R),
        keyed(Playback, GoToFault, "Go to the trace's fault", PLAIN, Key::J),
        keyed(Anywhere, Present, "Present", PLAIN, Key::F5),
        keyed(Scope::Watch, Predict, "Predict", PLAIN, Key::P),
        keyed(Scope::Watch, TakeOver, "Take over", PLAIN, Key::T),
        keyed(Scope::Watch, WhySlow, "Why was it slow?", PLAIN, Key::W),
        keyed(Scope::Watch, NextView, "Next view", PLAIN, Key::V),
        keyed(Scope::Watch, Wide, "Large view", SHIFT, Key::V),
        keyed(Scope::Watch, AddStop, "Add this moment to a lesson…", CTRL, Key::L),
        keyless(Scope::Watch, EditStop, "Edit this stop…"),
        keyless(Scope::Watch, MoveStop(Backward), "Move it earlier"),
        keyless(Scope::Watch, MoveStop(Forward), "Move it later"),
        keyless(Scope::Watch, RemoveStop, "Remove this stop"),
        keyless(Scope::Watch, BackToStop, "Back to this stop"),
        keyed(Scope::Explain, Hint, "Hint", PLAIN, Key::H),
        keyed(Scope::Explain, ListSteps, "All steps", PLAIN, Key::S),
        keyed(Scope::Explain, Check, "Check", PLAIN, Key::K),
        keyed(Scope::Explain, Pencil, "Centre marks, and back", PLAIN, Key::P),
        keyed(Scope::Explain, Tool(Digit), "Write digits", PLAIN, Key::Z),
        keyed(Scope::Explain, Tool(Corner), "Write corner marks", PLAIN, Key::X),
        keyed(Scope::Explain, Tool(Centre), "Write centre marks", PLAIN, Key::C),
        keyed(Scope::Explain, Tool(CellColour), "Colour cells", PLAIN, Key::V),
        keyed(Scope::Explain, Tool(CandidateColour), "Colour candidates", SHIFT, Key::V),
        keyed(Scope::Explain, ClearColours, "Clear the colours", PLAIN, Key::R),
        keyed(Scope::Explain, Pairs, "Highlight cells with two candidates", PLAIN, Key::F10),
        keyed(Scope::Explain, SelectAll, "Select every cell", CTRL, Key::A),
        keyed(Scope::Explain, SetBookmark, "Set a bookmark", CTRL, Key::B),
        keyed(Scope::Explain, GoBack, "Back to the bookmark", CTRL_SHIFT, Key::B),
        keyless(Anywhere, TidyMarks, "Tidy marks as digits are placed"),
        keyless(Anywhere, ShowMistakes, "Show wrong digits at once"),
        keyed(Anywhere, Practice, "Techniques and practice", PLAIN, Key::F2),
        keyless(Anywhere, RateDeeply, "Rate it with nested chains"),
        keyed(Scope::Explain, FillMarks, "Fill in candidates", PLAIN, Key::M),
        keyless(Anywhere, ClearNotes, "Clear all that I have written"),
        keyed(Scope::Explain, ShowPath, "Whole path", PLAIN, Key::Enter),
        keyed(Scope::Explain, Link(Forward), "Next link", PLAIN, Key::L),
        keyed(Scope::Explain, Link(Backward), "Previous link", SHIFT, Key::L),
    ]
};

impl Command {
    pub fn entry(self) -> &'static Entry {
        COMMANDS.iter().find(|entry| entry.command == self).expect("every command is in the table")
    }
}
