//! Nothing is lost: not by undo, a failed write, a second window or an upgrade.

use std::fs;
use std::io;
use std::path::Path;

use super::*;
use crate::formats::native;
use crate::print::{Paper, Sheets};
use crate::puzzle::{Cell, Seed};
use crate::samples::*;
use crate::timeline::Speed;

fn document(line: &str) -> Document {
    Document::new(Draft::copy_of(grid(line).into(), "test"))
}

fn edited(line: &str) -> Document {
    let mut document = document(line);
    document.edit(|puzzle| puzzle.givens.set(Cell::at(0, 0), None));
    document
}

/// A window that keeps its document and is then closed.
fn leave(folder: &Path, document: &Document) {
    Launch::new(folder, false).store.unwrap().keep(&Keepsake::new(document)).unwrap();
}

#[test]
fn undoing_an_open_restores_where_save_writes() {
    let mut document = edited(EVERYDAY);
    document.saved(&document.draft().clone(), "first.ron".into());
    document.replace(Draft::copy_of(grid(INKALA).into(), "imported"));
    assert_eq!(document.draft().home, None);
    document.undo();
    assert_eq!(
        (document.draft().home.as_deref(), document.draft().is_unsaved()),
        (Some(Path::new("first.ron")), false)
    );
    document.undo();
    assert_eq!((&document.puzzle().givens, document.draft().is_unsaved()), (&grid(EVERYDAY), true));
    document.redo();
    document.redo();
    assert_eq!((&document.puzzle().givens, document.can_redo()), (&grid(INKALA), false));
}

#[test]
fn a_failed_write_leaves_the_old_file_whole() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("puzzle.ron");
    fs::write(&path, "old").unwrap();
    let failed = write_atomically(&path, |out| {
        out.write_all(&[0; 100_000]).and(Err::<(), _>(io::ErrorKind::StorageFull.into()))
    });
    assert_eq!(failed.unwrap_err().kind(), io::ErrorKind::StorageFull);
    assert_eq!((fs::read_to_string(&path).unwrap(), fs::read_dir(&folder).unwrap().count()), ("old".to_owned(), 1));
}

#[test]
fn one_puzzle_never_replaces_a_collection() {
    let file = tempfile::NamedTempFile::new().unwrap();
    for (text, allowed) in [(format!("{EVERYDAY}\n"), true), (format!("{EVERYDAY}\n{INKALA}\n"), false)] {
        fs::write(&file, text).unwrap();
        assert_eq!(refuse_collection(file.path()).is_ok(), allowed);
    }
}

#[test]
fn unsaved_work_survives_a_launch_with_a_file_and_comes_back_first() {
    let folder = tempfile::tempdir().unwrap();
    leave(folder.path(), &edited(EVERYDAY));
    assert_eq!(Launch::new(folder.path(), false).waiting.len(), 1);
    leave(folder.path(), &document(INKALA));
    let (draft, _) = Launch::new(folder.path(), true).restored.unwrap();
    assert_eq!((&draft.puzzle, draft.is_unsaved()), (edited(EVERYDAY).puzzle(), true));
}

#[test]
fn a_second_window_leaves_the_work_of_the_first_alone() {
    let folder = tempfile::tempdir().unwrap();
    let first = Launch::new(folder.path(), true).store.unwrap();
    first.keep(&Keepsake::new(&edited(EVERYDAY))).unwrap();
    let second = Launch::new(folder.path(), true);
    assert!(second.restored.is_none() && second.waiting.is_empty());
    second.store.unwrap().keep(&Keepsake::new(&edited(INKALA))).unwrap();
    drop(first);
    let third = Launch::new(folder.path(), true);
    assert_eq!((third.restored.is_some(), third.waiting.len()), (true, 1));
}

#[test]
fn an_unreadable_recovery_file_is_set_aside_and_mentioned() {
    let folder = tempfile::tempdir().unwrap();
    let shelf = folder.path().join("recovery");
    fs::create_dir(&shelf).unwrap();
    fs::write(shelf.join("old.ron"), "(unsaved: tr").unwrap();
    let launch = Launch::new(folder.path(), true);
    launch.store.unwrap().keep(&Keepsake::new(&document(INKALA))).unwrap();
    assert!(launch.troubles[0].contains("old.unreadable-1"));
    assert_eq!(fs::read_to_string(shelf.join("old.unreadable-1")).unwrap(), "(unsaved: tr");
}

#[test]
fn a_version_1_document_opens_whole() {
    let text = include_str!("../../tests/formats/v1/document.ron");
    let native::Stored { puzzle, run } = native::read(text).unwrap();
    assert_eq!(format!("{:?}", puzzle.givens), "4×4 jigsaw X 1..............2");
    assert_eq!(
        (puzzle.title.as_str(), puzzle.position().to_string().as_str(), puzzle.notes.len()),
        ("Four \"corners\" 数独", "13.............2", 2)
    );
    let mut document = Document::new(Draft::copy_of(puzzle, ""));
    let step = document.resume(&run.unwrap());
    assert_eq!(
        (step, document.solver.algorithm.name, document.solver.settings.seed),
        (Some(4), "group", Seed(u64::MAX))
    );
    assert_eq!(native::read(&document.text(step)).unwrap(), native::read(text).unwrap());
}

#[test]
fn a_version_1_data_folder_opens_whole() {
    let folder = tempfile::tempdir().unwrap();
    fs::create_dir(folder.path().join("recovery")).unwrap();
    fs::write(folder.path().join("recovery/1.ron"), include_str!("../../tests/formats/v1/recovery.ron")).unwrap();
    fs::write(folder.path().join("preferences.ron"), include_str!("../../tests/formats/v1/preferences.ron")).unwrap();
    let launch = Launch::new(folder.path(), true);
    let (draft, _) = launch.restored.unwrap();
    assert_eq!(
        (draft.puzzle.givens.to_string().as_str(), draft.name(), draft.is_unsaved()),
        ("12.............1", "small", true)
    );
    let (sheets, recent) =
        (Sheets { paper: Paper::Letter, per_page: 6, answers: true }, draft.home.into_iter().collect());
    assert_eq!(
        launch.preferences,
        Preferences { theme: Theme::Dark, candidates: false, speed: Speed::PerSecond(30), sheets, recent }
    );
}

#[test]
fn a_newer_document_is_refused_for_its_version() {
    let refusal = native::read("Sudoscope(version: 2, cages: [])").unwrap_err();
    assert!(refusal.to_string().starts_with("it is a version 2 document from a newer Sudoscope"));
}
