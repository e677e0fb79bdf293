//! Reading pictures that the tests draw: screenshots of our own board, and photos of a page.

use std::io::Cursor;

use ecolor::Color32;
use emath::{Align, Pos2, Rect, Vec2, pos2, vec2};
use image::{DynamicImage, ImageFormat, Rgb, RgbImage, imageops};
use imageproc::geometric_transformations::Projection;

use super::cell_network::Prediction;
use super::cells::CellReading;
use super::settle::{Settled, settle};
use super::structure::Structure;
use super::{Photo, Reading, ScanError};
use crate::platform::tasks::Progress;
use crate::puzzle::clues::{CAGE, Clue};
use crate::puzzle::{Cell, CellSet, Digit, Grid, Layout, Rules};
use crate::render::{BoardView, Canvas, Figure, Palette, Weight, png};
use crate::samples::{EVERYDAY, EVERYDAY_SOLVED, INKALA, grid};
use crate::sheet::{Note, Puzzle};

fn raster(canvas: Canvas, size: Vec2) -> RgbImage {
    image::load_from_memory(&png(Figure { canvas, size }, 1.0).unwrap()).unwrap().into_rgb8()
}

pub fn encoded(image: &RgbImage, format: ImageFormat) -> Vec<u8> {
    let mut bytes = Cursor::new(Vec::new());
    DynamicImage::from(image.clone()).write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

fn read(image: &RgbImage) -> Result<Reading, ScanError> {
    Reading::new(&Photo::decode(&encoded(image, ImageFormat::Png))?, Rules::Classic, &Progress::default())
}

fn digit(value: u8) -> Digit {
    Digit::new(value).unwrap()
}

/// With a highlighted row.
pub fn screenshot(puzzle: &Puzzle, palette: &'static Palette) -> RgbImage {
    let mut view = BoardView::new(palette, &puzzle.givens, &puzzle.position(), palette.accent);
    for (&cell, note) in &puzzle.notes {
        if let &Note::Marks(marks) = note {
            view.pencil(cell, marks);
        }
    }
    view.wash(puzzle.givens.layout().cells().filter(|cell| cell.row() == 2).collect(), palette.amber, 0.2);
    raster(view.picture(640.0), Vec2::splat(640.0))
}

/// The everyday puzzle with a right digit, a wrong one and some marks.
pub fn in_play() -> Puzzle {
    let mut puzzle = Puzzle::from(grid(EVERYDAY));
    puzzle.note(Cell::at(0, 4), Note::Digit(digit(7)));
    puzzle.note(Cell::at(8, 8), Note::Digit(digit(8)));
    puzzle.note(Cell::at(4, 0), Note::Marks([3, 4, 5, 6].map(digit).into_iter().collect()));
    puzzle
}

/// A newspaper's page, with columns of text that touch the grid, and a pen's 7 in each of these cells.
fn page(givens: &Grid, sevens: &[Cell]) -> RgbImage {
    let mut canvas = Canvas::default();
    let ink = Color32::from_gray(40);
    canvas.block(Rect::from_min_size(Pos2::ZERO, Vec2::splat(800.0)), Color32::from_rgb(214, 208, 190));
    let place = |column: f32, row: f32| pos2(130.0, 130.0) + 60.0 * vec2(column, row);
    for line in 0..=9 {
        let at = line as f32;
        let width = if line % 3 == 0 { 4.0 } else { 1.5 };
        canvas.line([place(at, 0.0), place(at, 9.0)], width, ink);
        canvas.line([place(0.0, at), place(9.0, at)], width, ink);
    }
    for line in 0..40 {
        for anchor in [(pos2(129.0, 20.0 * line as f32), Align::Max), (pos2(671.0, 20.0 * line as f32), Align::Min)] {
            canvas.label(&"news of 1984, in brief"[line % 5..], anchor, 15.0, Weight::Regular, ink);
        }
    }
    let middle = |cell: Cell| place(cell.column() as f32 + 0.5, cell.row() as f32 + 0.5);
    for (cell, digit) in givens.filled() {
        canvas.centred(digit, middle(cell), 44.0, Weight::Bold, ink);
    }
    for &cell in sevens {
        let pen = |points: &[[f32; 2]]| points.iter().map(|&point| middle(cell) + point.into()).collect::<Vec<Pos2>>();
        canvas.line(
            pen(&[[-13.0, -15.0], [0.0, -16.0], [14.0, -20.0], [5.0, 0.0], [0.0, 21.0]]),
            2.0,
            Color32::DARK_GRAY,
        );
        canvas.line(pen(&[[-7.0, 4.0], [14.0, 0.0]]), 2.0, Color32::DARK_GRAY);
    }
    raster(canvas, Vec2::splat(800.0))
}

/// In perspective, curved, half in shadow and out of focus.
fn photo(page: &RgbImage) -> RgbImage {
    let seen = [(90.0, 20.0), (760.0, 90.0), (830.0, 720.0), (-30.0, 760.0)];
    let to_page =
        Projection::from_control_points(seen, [(0.0, 0.0), (800.0, 0.0), (800.0, 800.0), (0.0, 800.0)]).unwrap();
    let pixel = |x: u32, y: u32| {
        let (across, down) = to_page * (x as f32, y as f32);
        let colour = imageops::interpolate_bilinear(page, across, down + 14.0 * (across / 220.0).sin());
        let light = 0.75 + 0.25 * ((x as f32 - 0.4 * y as f32 - 250.0) / 30.0).tanh();
        Rgb(colour.map_or([60; 3], |colour| colour.0.map(|channel| (f32::from(channel) * light) as u8)))
    };
    imageops::blur(&RgbImage::from_fn(840, 780, pixel), 1.2)
}

#[test]
fn a_screenshot_keeps_givens_digits_and_marks_apart_in_either_theme() {
    for palette in [Palette::LIGHT, Palette::DARK] {
        let reading = read(&screenshot(&in_play(), palette)).unwrap();
        assert_eq!((reading.remarks(), reading.puzzle), (Vec::new(), in_play()));
    }
}

#[test]
fn a_mark_that_a_given_rules_out_is_in_doubt_and_many_are_left_out() {
    let mut puzzle = in_play();
    let blocked = Note::Marks([2, 5].map(digit).into_iter().collect());
    puzzle.note(Cell::at(0, 3), blocked);
    let reading = read(&screenshot(&puzzle, Palette::LIGHT)).unwrap();
    // Marks without the true digit become corner marks, for which no hint blames the player.
    let mut unblamed = in_play();
    unblamed.annotations.corners.insert(Cell::at(0, 3), [2, 5].map(digit).into_iter().collect());
    assert_eq!((reading.puzzle, reading.doubts), (unblamed, Cell::at(0, 3).into()));

    puzzle.note(Cell::at(0, 5), blocked);
    puzzle.note(Cell::at(0, 6), blocked);
    let reading = read(&screenshot(&puzzle, Palette::LIGHT)).unwrap();
    assert_eq!((reading.puzzle.notes.len(), reading.illegible.len()), (2, 4));
}

#[test]
fn a_photo_is_read_whichever_way_up_it_is_and_handwriting_is_no_given() {
    let sevens = [Cell::at(0, 4), Cell::at(4, 1)];
    let mut image = photo(&page(&grid(EVERYDAY), &sevens));
    for _ in 0..4 {
        let puzzle = read(&image).unwrap().puzzle;
        assert_eq!(puzzle.givens, grid(EVERYDAY));
        assert_eq!(puzzle.notes, sevens.map(|cell| (cell, Note::Digit(digit(7)))).into());
        image = imageops::rotate90(&image);
    }
}

#[test]
fn each_format_is_one_more_kind_of_input() {
    use crate::formats::{Assumptions, Reader};
    let image = page(&grid(INKALA), &[]);
    for format in [ImageFormat::Png, ImageFormat::Jpeg, ImageFormat::WebP, ImageFormat::Gif] {
        let bytes = encoded(&image, format);
        let batch = Reader::new(&bytes[..], Assumptions::default()).unwrap().next_batch(2).unwrap().unwrap();
        assert_eq!(batch.into_entries(), [Ok(grid(INKALA).into())], "{format:?}");
    }
}

#[test]
fn a_grid_of_another_size_is_named_and_a_page_without_one_is_refused() {
    for size in [4, 8, 12] {
        let givens = half_filled(&Layout::new(size, Rules::Classic).unwrap());
        let outcome = read(&screenshot(&givens.into(), Palette::LIGHT)).map(|reading| reading.puzzle.givens);
        assert!(matches!(outcome, Err(ScanError::OtherSize(side)) if side == size), "{size}: {outcome:?}");
    }
    let text = imageops::crop_imm(&page(&grid(EVERYDAY), &[]), 0, 0, 120, 800).to_image();
    for image in [text, RgbImage::new(1, 1), RgbImage::new(3_000, 2)] {
        assert!(matches!(read(&image), Err(ScanError::NoGrid)));
    }
}

#[test]
fn rough_corners_are_enough_and_crossed_ones_are_refused() {
    let photo = Photo::decode(&encoded(&page(&grid(EVERYDAY), &[]), ImageFormat::Png)).unwrap();
    let mut corners = [pos2(138.0, 124.0), pos2(664.0, 136.0), pos2(677.0, 672.0), pos2(125.0, 662.0)];
    let within = |corners| Reading::within(&photo, corners, 9, &Progress::default());
    assert_eq!(within(corners).unwrap().puzzle.givens, grid(EVERYDAY));
    corners.swap(0, 1);
    assert!(matches!(within(corners), Err(ScanError::Crossed)));
}

#[test]
fn a_huge_or_damaged_picture_is_refused_and_reading_can_be_cancelled() {
    let mut huge = encoded(&RgbImage::new(8, 8), ImageFormat::Gif);
    huge[6..10].copy_from_slice(&[0xff; 4]);
    assert!(matches!(Photo::decode(&huge), Err(ScanError::TooLarge { width: 65_535, .. })));
    let whole = encoded(&screenshot(&in_play(), Palette::LIGHT), ImageFormat::Png);
    assert!(matches!(Photo::decode(&whole[..whole.len() / 2]), Err(ScanError::Damaged(_))));
    let whole = encoded(&screenshot(&in_play(), Palette::LIGHT), ImageFormat::Jpeg);
    assert!(matches!(Photo::decode(&whole[..whole.len() * 9 / 10]), Err(ScanError::CutShort)));

    let progress = Progress::default();
    progress.cancel();
    let reading = Reading::new(&Photo::decode(&whole).unwrap(), Rules::Classic, &progress);
    assert!(matches!(reading, Err(ScanError::Cancelled(_))));
}

fn settled(readings_by_cell: &[CellReading]) -> Settled {
    settle(readings_by_cell, &Structure::default(), &Progress::default()).unwrap()
}

/// Sure of every cell of a printed puzzle, but for one that has these chances of a blank (0) or a digit.
fn readings_by_cell(printed: &Grid, unsure: Cell, chances: &[(usize, f32)], handwritten: f32) -> Vec<CellReading> {
    let cell_reading = |cell: Cell| {
        let mut prediction = Prediction::default();
        if cell == unsure {
            prediction.handwritten = handwritten;
            chances.iter().for_each(|&(content, chance)| prediction.contents[content] = chance);
        } else {
            prediction.contents[printed.get(cell).map_or(0, |digit| digit.get().into())] = 1.0;
        }
        CellReading {
            cell,
            prediction,
            printed: Default::default(),
            ink: super::ink::Ink { contrast: 1.0, weight: 4.0, ..Default::default() },
        }
    };
    printed.layout().cells().map(cell_reading).collect()
}

#[test]
fn the_rules_choose_between_close_readings_and_say_so() {
    let first = Cell::at(0, 0);
    let settled = settled(&readings_by_cell(&grid(INKALA), first, &[(3, 0.95), (8, 0.05)], 0.0));
    assert_eq!((settled.puzzle.givens, settled.doubts), (grid(INKALA), first.into()));
}

#[test]
fn the_rules_never_invent_a_given() {
    let first = Cell::at(0, 0);
    let settled = settled(&readings_by_cell(&grid(INKALA), first, &[(0, 0.99), (8, 0.01)], 0.0));
    assert_eq!((settled.puzzle.givens.get(first), settled.has_one_solution), (None, false));
}

#[test]
fn a_players_wrong_digit_stays() {
    let cell = Cell::at(0, 3);
    assert_eq!(grid(EVERYDAY_SOLVED).get(cell), Some(digit(1)));
    let settled = settled(&readings_by_cell(&grid(EVERYDAY), cell, &[(9, 0.97), (1, 0.03)], 1.0));
    assert_eq!((settled.puzzle.notes[&cell], settled.doubts), (Note::Digit(digit(9)), CellSet::from(cell)));
}

/// The everyday puzzle's solution, in cages of three cells along the rows.
pub fn with_cages(givens: &Grid) -> Grid {
    let solution = grid(EVERYDAY_SOLVED);
    let cells: Vec<Cell> = solution.layout().cells().collect();
    let cage = |cells: &[Cell]| {
        let sum = cells.iter().filter_map(|&cell| solution.get(cell)).map(|digit| u16::from(digit.get())).sum();
        Clue::new(&CAGE, cells.to_vec(), Some(sum))
    };
    givens.with_clues(cells.chunks(3).map(cage)).unwrap()
}

/// With every other digit of a solution.
fn half_filled(layout: &Layout) -> Grid {
    let solution = crate::engine::solve(&Grid::empty(layout)).unwrap();
    Grid::from_fn(layout, |cell| solution.get(cell).filter(|_| (cell.row() + cell.column()) % 2 == 0))
}

#[test]
fn cages_regions_further_houses_and_other_sizes_are_read_and_a_sum_is_no_pencil_mark() {
    let mut regions = Layout::classic().regions();
    regions.swap(2, 21);
    regions.swap(56, 75);
    let jigsaw = Layout::jigsaw(9, Rules::Classic, &regions).unwrap();
    let others = [(6, Rules::Classic), (16, Rules::Classic), (9, Rules::X), (9, Rules::Windoku)];
    let others = others.map(|(size, rules)| half_filled(&Layout::new(size, rules).unwrap()));
    let killers = [grid(EVERYDAY), Grid::empty(&Layout::classic())].map(|givens| with_cages(&givens));
    for givens in killers.into_iter().chain([grid(INKALA).in_layout(&jigsaw)]).chain(others) {
        for palette in [Palette::LIGHT, Palette::DARK] {
            let view = BoardView::new(palette, &givens, &givens, palette.accent);
            let reading = read(&raster(view.picture(720.0), Vec2::splat(720.0))).unwrap();
            assert_eq!(reading.puzzle.as_published(), givens.clone().into());
        }
    }
}

#[test]
fn cages_may_be_thick_lines_with_sums_on_labels_and_givens_a_dull_blue() {
    let killer = with_cages(&grid(EVERYDAY));
    let mut canvas = Canvas::default();
    let ink = Color32::from_rgb(52, 72, 97);
    canvas.block(Rect::from_min_size(Pos2::ZERO, Vec2::splat(750.0)), Color32::WHITE);
    let place = |cell: Cell| {
        Rect::from_min_size(pos2(60.0, 60.0) + 70.0 * vec2(cell.column() as f32, cell.row() as f32), Vec2::splat(70.0))
    };
    for cage in killer.layout().cages() {
        let whole = place(cage.cells[0]) | place(cage.cells[2]);
        canvas.ring(place(cage.cells[1]), 1.0, Color32::GRAY, false);
        canvas.ring(whole.expand(2.0), 4.0, Color32::BLACK, false);
        let label = Rect::from_min_size(whole.min + Vec2::splat(6.0), vec2(24.0, 17.0));
        canvas.block(label, Color32::DARK_GRAY);
        canvas.centred(cage.number(), label.center(), 15.0, Weight::Bold, Color32::WHITE);
    }
    for (cell, digit) in killer.filled() {
        canvas.centred(digit, place(cell).center() + vec2(2.0, 5.0), 40.0, Weight::Regular, ink);
    }
    assert_eq!(read(&raster(canvas, Vec2::splat(750.0))).unwrap().puzzle, killer.into());
}

#[test]
fn a_puzzle_with_lines_is_not_taken_for_a_classic() {
    let lines = [
        "thermometer: r1c1 r1c2 r1c3 r2c3 r3c3",
        "thermometer: r5c5 r5c6 r6c7 r7c7",
        "thermometer: r9c1 r8c1 r7c1 r7c2",
    ];
    let sparse = Grid::from_fn(&Layout::classic(), |cell| grid(EVERYDAY).get(cell).filter(|_| cell.row() % 2 == 1));
    let givens = sparse.with_clues(lines.map(|line| line.parse().unwrap())).unwrap();
    let puzzle = read(&screenshot(&givens.into(), Palette::LIGHT)).unwrap().puzzle;
    assert_eq!(
        (puzzle.givens, puzzle.unaccounted.drawings),
        (sparse, vec!["lines, dots or other drawings".to_owned()])
    );
}

/// A screen whose grid starts at (100, 200), with digits of this size and whatever `ground` draws for each cell.
fn app_screen(pitch: f32, font: f32, ground: impl Fn(Rect, &mut Canvas)) -> RgbImage {
    let screen = vec2(900.0, 1_100.0);
    let mut canvas = Canvas::default();
    canvas.block(Rect::from_min_size(Pos2::ZERO, screen), Color32::from_rgb(40, 60, 80));
    let place = |row: usize, column: usize| {
        Rect::from_min_size(pos2(100.0, 200.0) + pitch * vec2(column as f32, row as f32), Vec2::splat(pitch))
    };
    let givens = grid(EVERYDAY);
    for cell in givens.layout().cells() {
        ground(place(cell.row(), cell.column()), &mut canvas);
    }
    let keys = (0..9).map(|column| (place(10, column), Digit::from_index(column)));
    for (rect, digit) in givens.filled().map(|(cell, digit)| (place(cell.row(), cell.column()), digit)).chain(keys) {
        canvas.centred(digit, rect.center(), font * pitch, Weight::Regular, Color32::WHITE);
    }
    canvas.centred("Puzzle 120, 03:47", pos2(450.0, 80.0), 30.0, Weight::Bold, Color32::WHITE);
    raster(canvas, screen)
}

#[test]
fn tiles_dashes_no_lines_at_all_and_a_small_grid_on_a_page_are_read() {
    let blue = Color32::from_rgb(80, 110, 140);
    let tile = |rect: Rect, canvas: &mut Canvas| canvas.block(rect.shrink(4.0), blue);
    let dashes = |rect: Rect, canvas: &mut Canvas| canvas.ring(rect, 1.0, blue, true);
    let lines = |rect: Rect, canvas: &mut Canvas| canvas.ring(rect, 1.0, blue, false);
    let screens = [
        ("small digits on tiles", app_screen(72.0, 0.28, tile)),
        ("dashes", app_screen(72.0, 0.6, dashes)),
        ("no lines", app_screen(72.0, 0.6, |_, _| {})),
        ("a small grid", app_screen(26.0, 0.7, lines)),
    ];
    for (style, screen) in screens {
        assert_eq!(read(&screen).map(|reading| reading.puzzle).ok(), Some(grid(EVERYDAY).into()), "{style}");
    }
}

/// An empty grid with a sandwich clue above each of its first six columns.
pub fn sandwiches() -> Grid {
    let clue = |column: usize| {
        let cells: String = (1..=9).map(|row| format!(" r{row}c{column}")).collect();
        format!("sandwich {}:{cells}", 5 * column).parse::<Clue>().unwrap()
    };
    Grid::empty(&Layout::classic()).with_clues((1..=6).map(clue)).unwrap()
}

#[test]
fn clues_outside_the_grid_leave_the_verdict_unknown_and_the_picture_is_kept() {
    let puzzle = read(&screenshot(&sandwiches().into(), Palette::LIGHT)).unwrap().puzzle;
    assert_eq!(puzzle.unaccounted.drawings, ["marks outside the grid"]);
    assert_eq!(Photo::of_kept(&puzzle.picture.unwrap()).unwrap().dimensions(), (11 * 67, 11 * 67));

    let mut ambiguous = grid(EVERYDAY);
    ambiguous.layout().clone().cells().take(18).for_each(|cell| ambiguous.set(cell, None));
    let reading = read(&screenshot(&ambiguous.into(), Palette::LIGHT)).unwrap();
    assert_eq!((reading.has_one_solution, reading.puzzle.unaccounted.is_empty()), (false, true));
}
