//! The JSON of f-puzzles, and the links of f-puzzles and SudokuPad that carry it packed.

use serde_json::{Map, Value};

use super::error::unknown_rule;
use super::limits::paragraphs;
use super::links::{DAMAGED_LINK, unpack};
use super::one_line;
use crate::puzzle::clues::{self, CANDIDATES, Clue, Extent, KINDS, Kind};
use crate::puzzle::{Cell, Digit, DigitSet, Grid, Layout, Rules};
use crate::sheet::{Note, Puzzle};

/// Fields that hold no rule.
const HARMLESS: [&str; 10] = [
    "size",
    "grid",
    "title",
    "author",
    "ruleset",
    "solution",
    "disabledlogic",
    "truecandidatesoptions",
    "highlightConflicts",
    "metadata",
];

/// Fields that are only drawn, and what to call them.
const DRAWINGS: [(&str, &str); 5] =
    [("line", "lines"), ("rectangle", "rectangles"), ("circle", "circles"), ("text", "text"), ("cage", "drawn cages")];

/// Whether JSON has a grid whose cells are objects.
pub fn recognises(text: &str) -> bool {
    let Some((_, rest)) = text.split_once("\"grid\"") else { return false };
    rest.chars().filter(|symbol| !symbol.is_whitespace()).take(4).eq(":[[{".chars()) && text.contains("\"size\"")
}

/// The puzzles of one object, of several, or of a list of them.
pub fn read_all(text: &str) -> serde_json::Result<Vec<Result<Puzzle, String>>> {
    let mut puzzles = Vec::new();
    for value in serde_json::Deserializer::from_str(text).into_iter() {
        match value? {
            Value::Array(values) => puzzles.extend(values.iter().map(read)),
            value => puzzles.push(read(&value)),
        }
    }
    Ok(puzzles)
}

/// `None` unless the line has a link to one of those sites that carries such data.
pub fn read_link(line: &str) -> Option<Result<Puzzle, String>> {
    if !line.contains('/')
        || !["f-puzzles.com", "sudokupad.", "crackingthecryptic."].iter().any(|site| line.contains(site))
    {
        return None;
    }
    let (_, data) = line.split_once("?load=").or_else(|| line.split_once("fpuzzles"))?;
    let value = unpack(data).and_then(|json| serde_json::from_str::<Value>(&json).map_err(|_| DAMAGED_LINK.to_owned()));
    Some(value.and_then(|value| read(&value)))
}

pub(super) fn is_set(value: &Value) -> bool {
    match value {
        Value::Null => false,
        Value::Bool(is_on) => *is_on,
        Value::Number(number) => number.as_u64() != Some(0),
        Value::String(text) => !text.is_empty(),
        Value::Array(items) => !items.is_empty(),
        Value::Object(fields) => !fields.is_empty(),
    }
}

pub(super) fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// f-puzzles writes numbers as text too. `None` if there is none.
pub(super) fn number(value: &Value) -> Result<Option<u16>, String> {
    let text = value.as_str().map_or_else(|| value.to_string(), |text| text.trim().to_owned());
    if value.is_null() || text.is_empty() {
        return Ok(None);
    }
    text.strip_suffix(".0")
        .unwrap_or(&text)
        .parse()
        .map(Some)
        .map_err(|_| format!("expected a number, found {:?}", one_line(&text)))
}

fn cells(value: &Value) -> Result<Vec<Cell>, String> {
    let cell = |name: &Value| {
        name.as_str()
            .and_then(Cell::named)
            .ok_or_else(|| format!("expected a cell of the grid, found {}", one_line(&name.to_string())))
    };
    if value.is_string() { Ok(vec![cell(value)?]) } else { items(value).iter().map(cell).collect() }
}

fn read(data: &Value) -> Result<Puzzle, String> {
    let fields = data.as_object().ok_or("expected an object with a grid")?;
    let (mut puzzle, candidates) = read_grid(items(&data["grid"]))?;
    puzzle.givens = puzzle.givens.with_clues(read_clues(fields)?.into_iter().chain(candidates))?;
    let text = |field: &str| data[field].as_str().unwrap_or_default();
    puzzle.title = one_line(text("title"));
    puzzle.author = one_line(text("author"));
    puzzle.written_rules = paragraphs(text("ruleset"));
    puzzle
        .unused_drawings
        .extend(DRAWINGS.iter().filter(|(field, _)| is_set(&data[field])).map(|(_, name)| (*name).to_owned()));
    Ok(puzzle)
}

/// The puzzle without its clues, and those that its cells hold.
fn read_grid(rows: &[Value]) -> Result<(Puzzle, Vec<Clue>), String> {
    let layout = read_layout(rows)?;
    let mut puzzle = Puzzle::from(Grid::empty(&layout));
    let mut clues = Vec::new();
    let mut has_colours = false;
    for cell in layout.cells() {
        let data = &rows[cell.row()][cell.column()];
        let held = digit(&data["value"], &layout)?;
        if is_set(&data["given"]) {
            puzzle.givens.set(cell, held);
        }
        let marks = digits(&data["centerPencilMarks"], &layout)?;
        puzzle.note(cell, held.map_or(Note::Marks(marks), Note::Digit));
        let candidates = digits(&data["givenPencilMarks"], &layout)?;
        if !candidates.is_empty() {
            clues.push(Clue::new(&CANDIDATES, vec![cell], Some(candidates.bits())));
        }
        has_colours |= is_set(&data["c"]) || is_set(&data["cArray"]);
    }
    if has_colours {
        puzzle.unused_drawings.push("coloured cells".to_owned());
    }
    Ok((puzzle, clues))
}

/// A cell names its region only where that is not its box.
fn read_layout(rows: &[Value]) -> Result<Layout, String> {
    let boxed = Layout::new(rows.len(), Rules::Classic).map_err(|error| error.to_string())?;
    if let Some(row) = rows.iter().position(|row| items(row).len() != rows.len()) {
        return Err(format!("expected {} cells in row {}", rows.len(), row + 1));
    }
    let mut regions = boxed.regions();
    for (cell, region) in boxed.cells().zip(&mut regions) {
        if let Some(named) = rows[cell.row()][cell.column()].get("region") {
            let number = named.as_u64().and_then(|number| u8::try_from(number).ok());
            *region = number.ok_or_else(|| unknown_rule("cells outside every region"))?;
        }
    }
    Layout::jigsaw(rows.len(), Rules::Classic, &regions).map_err(|error| error.to_string())
}

pub fn digit(value: &Value, layout: &Layout) -> Result<Option<Digit>, String> {
    let Some(number) = number(value)? else { return Ok(None) };
    match layout.digits().iter().find(|digit| u16::from(digit.get()) == number) {
        Some(digit) => Ok(Some(digit)),
        None => Err(format!("a {layout} grid has no digit {number}")),
    }
}

fn digits(list: &Value, layout: &Layout) -> Result<DigitSet, String> {
    items(list).iter().filter_map(|value| digit(value, layout).transpose()).collect()
}

fn read_clues(fields: &Map<String, Value>) -> Result<Vec<Clue>, String> {
    let is_rule = |field: &str| {
        !HARMLESS.contains(&field) && DRAWINGS.iter().all(|(drawing, _)| *drawing != field) && field != "negative"
    };
    let mut clues = Vec::new();
    for (field, value) in fields.iter().filter(|&(field, value)| is_rule(field) && is_set(value) && !value.is_string())
    {
        match KINDS.iter().find(|kind| kind.field == Some(field)) {
            Some(kind) if kind.extent == Extent::Grid => clues.push(Clue::new(kind, Vec::new(), None)),
            None if field != "xv" => return Err(unknown_rule(field)),
            _ if !value.is_array() => return Err(format!("expected a list in {field}")),
            kind => {
                for entry in items(value) {
                    clues.extend(read_entry(kind.copied(), entry).map_err(|problem| format!("{field}: {problem}"))?);
                }
            }
        }
    }
    for name in fields.get("negative").map(items).unwrap_or_default() {
        clues.extend(negatives(name.as_str().unwrap_or_default(), &clues)?);
    }
    Ok(clues)
}

/// X and V share a field, and so come without a kind: their value is their name.
fn read_entry(kind: Option<&'static Kind>, entry: &Value) -> Result<Vec<Clue>, String> {
    let own = cells(entry.get("cells").unwrap_or(&entry["cell"]))?;
    let Some(kind) = kind else {
        let letter = entry["value"].as_str().and_then(Kind::named).ok_or("expected X or V")?;
        return Ok(vec![Clue::new(letter, own, None)]);
    };
    if kind.extent != Extent::Line {
        return Ok(vec![Clue::new(kind, own, number(&entry["value"])?)]);
    }
    // Each line is a clue. An entry's own cells are a bulb, in which its lines start.
    let line = |line: &Value| {
        let shaft = cells(line)?.into_iter().skip_while(|cell| own.contains(cell));
        Ok(Clue::new(kind, own.iter().copied().chain(shaft).collect(), (!own.is_empty()).then_some(own.len() as u16)))
    };
    let lines: Vec<Clue> = items(&entry["lines"]).iter().map(line).collect::<Result<_, String>>()?;
    Ok(lines.into_iter().filter(|line| line.cells.len() > own.len().max(1)).collect())
}

/// The negative form of a rule forbids each number that its dots have, or else the usual one.
fn negatives(name: &str, clues: &[Clue]) -> Result<Vec<Clue>, String> {
    let kind = Kind::named(&format!("no-{name}")).ok_or_else(|| unknown_rule(&format!("negative {name}")))?;
    let dots = clues.iter().filter(|clue| clue.kind.name == name && kind.value != clues::Value::None);
    let found: Vec<Clue> = dots.map(|dot| Clue::new(kind, Vec::new(), dot.value)).collect();
    Ok(if found.is_empty() { vec![Clue::new(kind, Vec::new(), None)] } else { found })
}
