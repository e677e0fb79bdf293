//! SudokuPad's own links, which begin `scl` or `ctc`. They describe a drawing: givens, regions and cages can be told
//! from it, and the meaning of anything else is only in the written rules.

use serde_json::Value;

use super::f_puzzles::{digit, is_set, items, number};
use super::limits::paragraphs;
use super::links::{DAMAGED_LINK, unpack};
use super::one_line;
use crate::puzzle::clues::{CAGE, Clue};
use crate::puzzle::{Cell, Grid, Layout, Rules};
use crate::sheet::Puzzle;

/// The name of a field, and its short form.
type FieldNames = [&'static str; 2];

const DRAWINGS: [(FieldNames, &str); 4] = [
    (["lines", "l"], "lines"),
    (["arrows", "a"], "arrows"),
    (["overlays", "o"], "shapes"),
    (["underlays", "u"], "shading"),
];
const CELLS: FieldNames = ["cells", "ce"];
const VALUE: FieldNames = ["value", "v"];

/// The ids of short links are far shorter than any data, and may begin with the same letters.
const SHORTEST: usize = 60;

/// `None` unless the line has such a link.
pub fn read_link(line: &str) -> Option<Result<Puzzle, String>> {
    let (_, path) = line.split_once("sudokupad.").or_else(|| line.split_once("crackingthecryptic."))?;
    let (_, data) = ["/scl", "/ctc", "=scl", "=ctc"].into_iter().find_map(|start| path.split_once(start))?;
    let parse = |text: String| serde_json::from_str(&text).or_else(|_| serde_json::from_str(&as_json(&text)));
    let value = || unpack(data).and_then(|text| parse(text).map_err(|_| DAMAGED_LINK.to_owned()));
    (data.len() >= SHORTEST).then(|| read(&value()?))
}

/// The short notation has single quotes, bare keys and colours, `t` and `f`, and nothing at all for an empty object.
fn as_json(text: &str) -> String {
    let mut json = String::new();
    let mut symbols = text.chars().peekable();
    while let Some(symbol) = symbols.next() {
        match symbol {
            ',' | ']' if json.ends_with(',') || symbol == ',' && json.ends_with('[') => json.extend(['{', '}', symbol]),
            '[' if symbols.peek() == Some(&']') => json.push_str("[{}"),
            '{' | '}' | '[' | ']' | ',' | ':' => json.push(symbol),
            '\'' => {
                json.push('"');
                while let Some(symbol) = symbols.next().filter(|&symbol| symbol != '\'') {
                    match (symbol, symbols.next_if(|_| symbol == '\\')) {
                        (_, Some('\'')) => json.push('\''),
                        (symbol, escaped) => json.extend([symbol].into_iter().chain(escaped)),
                    }
                }
                json.push('"');
            }
            _ => {
                let rest = std::iter::from_fn(|| symbols.next_if(|symbol| !"{}[],:".contains(*symbol)));
                let word: String = [symbol].into_iter().chain(rest).collect();
                json += &match word.as_str() {
                    _ if symbols.peek() == Some(&':') => Value::from(word).to_string(),
                    "t" | "true" => "true".to_owned(),
                    "f" | "false" => "false".to_owned(),
                    _ if serde_json::from_str::<Value>(&word).is_ok() => word,
                    _ => Value::from(word).to_string(),
                };
            }
        }
    }
    json
}

fn field(object: &Value, [name, short]: FieldNames) -> &Value {
    object.get(name).unwrap_or(&object[short])
}

/// Each is a row and a column from 0.
fn cells(list: &Value, layout: &Layout) -> Option<Vec<Cell>> {
    let line = |value: &Value| usize::try_from(value.as_u64()?).ok();
    items(list)
        .iter()
        .map(|pair| Cell::new(line(&pair[0])?, line(&pair[1])?).filter(|&cell| layout.contains(cell)))
        .collect()
}

fn read(data: &Value) -> Result<Puzzle, String> {
    let rows = items(field(data, CELLS));
    let layout = layout(rows, items(field(data, ["regions", "re"])))?;
    let mut puzzle = Puzzle::from(Grid::empty(&layout));
    for cell in layout.cells() {
        let value = field(&rows[cell.row()][cell.column()], VALUE);
        puzzle.givens.set(cell, digit(value, &layout)?);
    }
    for (key, value) in data["metadata"].as_object().into_iter().flatten() {
        describe(&mut puzzle, key, value.as_str().unwrap_or_default());
    }
    let mut clues = Vec::new();
    let mut has_other_cages = false;
    for cage in items(field(data, ["cages", "ca"])) {
        let value = field(cage, VALUE);
        // Older puzzles keep their title and rules in cages without cells.
        if let Some((key, text)) = value.as_str().and_then(|text| text.split_once(": ")) {
            describe(&mut puzzle, key, text);
            continue;
        }
        let clue =
            cells(field(cage, CELLS), &layout).zip(number(value).ok()).map(|(cells, sum)| Clue::new(&CAGE, cells, sum));
        let is_killer = |clue: &Clue| cage["unique"].as_bool().unwrap_or(clue.value.is_some());
        match clue.filter(|clue| is_killer(clue) && clue.check(layout.size()).is_ok()) {
            Some(clue) => clues.push(clue),
            None => has_other_cages |= is_set(field(cage, CELLS)),
        }
    }
    puzzle.givens = puzzle.givens.with_clues(clues)?;
    let drawings = DRAWINGS.iter().filter(|(key, _)| is_set(field(data, *key))).map(|&(_, name)| name);
    puzzle.unused_drawings = drawings.chain(has_other_cages.then_some("drawn cages")).map(str::to_owned).collect();
    Ok(puzzle)
}

fn layout(rows: &[Value], regions: &[Value]) -> Result<Layout, String> {
    let boxed = Layout::new(rows.len(), Rules::Classic).map_err(|error| error.to_string())?;
    if rows.iter().any(|row| items(row).len() != rows.len()) {
        return Err("the grid of this link is not square".to_owned());
    }
    let mut numbers = vec![u8::MAX; rows.len().pow(2)];
    for (number, region) in (0..u8::MAX).zip(regions) {
        for cell in cells(region, &boxed).unwrap_or_default() {
            numbers[boxed.position(cell)] = number;
        }
    }
    Layout::jigsaw(rows.len(), Rules::Classic, &numbers)
        .map_err(|_| "the regions of this link do not divide its grid evenly".to_owned())
}

fn describe(puzzle: &mut Puzzle, key: &str, text: &str) {
    match key {
        "title" | "t" => puzzle.title = one_line(text),
        "author" => puzzle.author = one_line(text),
        "rules" => puzzle.written_rules = paragraphs(text),
        _ => {}
    }
}
