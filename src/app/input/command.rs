//! An action with a title, a key and a condition. Menus, buttons, keys and the list of shortcuts all come from these.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::app::input::action::Action;
use crate::app::session::mode::Mode;
use crate::app::session::puzzle::PuzzleSession;
use crate::app::session::workspace::Workspace;
use crate::platform::IS_BROWSER;

pub const PLAIN: Modifiers = Modifiers::NONE;
pub const SHIFT: Modifiers = Modifiers::SHIFT;
pub const CTRL: Modifiers = Modifiers::COMMAND;
/// With a letter, a browser leaves it to the page.
pub const ALT_SHIFT: Modifiers = Modifiers::ALT.plus(SHIFT);
pub const CTRL_SHIFT: Modifiers = CTRL.plus(SHIFT);

#[derive(Clone, Copy)]
pub struct Command {
    pub title: &'static str,
    pub action: fn() -> Action,
    pub shortcut: Option<KeyboardShortcut>,
    /// Where its key works.
    pub key_scope: Scope,
    scope: Scope,
    condition: fn(&Workspace) -> bool,
    switch: fn(&Workspace) -> bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    Anywhere,
    Edit,
    /// Watch, a race in Compare, and the path in Play.
    Playback,
    Watch,
    Play,
}

impl Scope {
    pub fn holds(self, session: &PuzzleSession) -> bool {
        match self {
            Self::Anywhere => true,
            Self::Edit => session.mode() == Mode::Edit,
            Self::Playback => session.run().is_some() || session.game().is_some_and(|game| game.step.is_some()),
            Self::Watch => session.mode() == Mode::Watch,
            Self::Play => session.mode() == Mode::Play,
        }
    }
}

impl Command {
    pub const fn new(scope: Scope, title: &'static str, action: fn() -> Action) -> Self {
        Self { title, action, shortcut: None, key_scope: scope, scope, condition: |_| true, switch: |_| false }
    }

    pub const fn key(self, modifiers: Modifiers, key: Key) -> Self {
        Self { shortcut: Some(KeyboardShortcut::new(modifiers, key)), ..self }
    }

    /// For a command whose key belongs to the browser: there it is Alt, Shift and this letter.
    pub const fn in_browser(self, letter: Key) -> Self {
        if IS_BROWSER { self.key(ALT_SHIFT, letter) } else { self }
    }

    /// Menus offer it in every mode. Its key keeps to its scope.
    pub const fn offered_anywhere(self) -> Self {
        Self { scope: Scope::Anywhere, ..self }
    }

    pub const fn only_if(self, condition: fn(&Workspace) -> bool) -> Self {
        Self { condition, ..self }
    }

    /// For a command that switches something on and off.
    pub const fn on_if(self, switch: fn(&Workspace) -> bool) -> Self {
        Self { switch, ..self }
    }

    pub fn is_allowed(self, workspace: &Workspace) -> bool {
        self.scope.holds(workspace.session()) && (self.condition)(workspace)
    }

    pub fn is_on(self, workspace: &Workspace) -> bool {
        (self.switch)(workspace)
    }
}

/// What a key or a click asks for. A command's condition is checked when its turn comes.
pub enum Input {
    Command(Command),
    Action(Action),
}

impl From<Command> for Input {
    fn from(command: Command) -> Self {
        Self::Command(command)
    }
}

impl<T: Into<Action>> From<T> for Input {
    fn from(action: T) -> Self {
        Self::Action(action.into())
    }
}
