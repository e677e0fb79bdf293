//! A link to a moment.

use egui::{Key, OutputCommand, Role};
use egui_kittest::kittest::Queryable;

use crate::app::export::action::ExportAction;
use crate::app::tests::Window;
use crate::samples::INKALA;

/// Waits for it without a frame, which would take the clipboard's text away.
fn link_to_this_moment(window: &mut Window) -> String {
    window.app().apply(ExportAction::CopyMoment);
    let copied = loop {
        window.app().logic();
        if let Some(copied) = window.workspace().ctx.output_mut(|output| output.commands.pop()) {
            break copied;
        }
        assert!(window.workspace().tasks.underway().next().is_some(), "nothing was copied");
    };
    let OutputCommand::CopyText(link) = copied else { panic!("{copied:?} is no text") };
    link
}

#[test]
fn the_address_is_asked_for_once_and_a_link_opens_at_its_step() {
    let mut window = Window::with(INKALA);
    window.harness.get_by_role_and_label(Role::Button, "Edit").click();
    window.click("Copy a link to this moment");
    window.fill("Address", "https://example.org/class/");
    window.click("Copy the link");
    window.sees("Copied a link that opens this puzzle at https://example.org/class/");

    let mut window = window.quit_and_relaunch();
    window.mode("Watch");
    window.keys(&[Key::End]);
    window.at_step(99_056);
    let link = link_to_this_moment(&mut window);
    assert!(link.starts_with("https://example.org/class/#sudoscope="), "{link}");

    let mut other = Window::new();
    other.paste(&link);
    other.at_step(99_056);
    assert_eq!(other.puzzles(), [INKALA]);
}
