//! Loading, surveying and listing a small collection with one entry of each kind.

use super::*;
use crate::samples::*;

fn load(text: &str) -> Result<Loaded, ReadError> {
    Collection::load(text.as_bytes(), Hints::default(), &Progress::default())
}

fn mixed() -> Loaded {
    let (open, clashing) = (format!("{:.<81}", "1"), format!("{:.<81}", "11"));
    load(&format!(
        "{INKALA} Finland\n{open} open\n{} cut\n{EVERYDAY} daily\n{UNSOLVABLE} typo\n{clashing} twice",
        &INKALA[1..]
    ))
    .unwrap()
}

#[test]
fn a_damaged_entry_keeps_its_place_and_is_reported() {
    let Loaded { collection, trouble, .. } = mixed();
    assert_eq!(
        trouble.unwrap(),
        "1 of its entries could not be read. The first is at line 3: expected 81 cells, found 80."
    );
    assert_eq!(
        (collection.title(3), collection.givens(3), collection.entry(3).unwrap().givens),
        ("daily", 32, grid(EVERYDAY))
    );
}

#[test]
fn input_with_no_sound_entry_is_refused() {
    assert_eq!(load(&INKALA[1..]).err().unwrap().to_string(), "line 1: expected 81 cells, found 80");
}

#[test]
fn the_list_sorts_and_filters_by_what_the_survey_found() {
    let (collection, progress) = (mixed().collection, Progress::default());
    let survey = Survey::new(&collection);
    survey.complete(&collection, &progress).unwrap();
    let rows = |column, descending, filter: &str| {
        Listing { column, descending, filter: filter.to_owned() }.rows(&collection, &survey, &progress)
    };
    assert_eq!(rows(Column::Verdict, false, ""), [0, 3, 1, 4, 5, 2]);
    assert_eq!([false, true].map(|descending| rows(Column::Rating, descending, "")[..2].to_vec()), [[3, 0], [0, 3]]);
    assert_eq!(rows(Column::Givens, true, "unique"), [3, 0]);
    assert_eq!([rows(Column::Number, false, "FIN extreme"), rows(Column::Number, false, "32")], [[0], [3]]);
}

#[test]
fn cancelling_stops_both_loading_and_the_survey() {
    let (collection, progress) = (mixed().collection, Progress::default());
    progress.cancel();
    assert!(Collection::load(EVERYDAY.as_bytes(), Hints::default(), &progress).is_err());
    assert!(Survey::new(&collection).complete(&collection, &progress).is_err());
}
