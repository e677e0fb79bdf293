//! The tables and the text of a web page, whose tags need not be closed.

use quick_xml::events::{BytesStart, Event};

use super::table::Table;
use super::{ReadError, WHOLE_LIMIT};

pub fn recognises(start: &str) -> bool {
    let start = start.to_ascii_lowercase();
    start.contains("<td") || start.contains("<html") || start.trim_start().starts_with('<') && has_lines(&start)
}

fn has_lines(lower_case: &str) -> bool {
    ["<br", "<pre>", "<pre ", "<code>"].iter().any(|tag| lower_case.contains(tag))
}

/// What a page with line breaks or preformatted text shows.
pub fn lines(page: &str) -> Option<String> {
    let broken =
        || page.replace("<BR", "<br").split("<br").map(|line| line.replacen(">\n", ">", 1)).collect::<Vec<String>>();
    has_lines(&page.to_ascii_lowercase())
        .then(|| without_tags(&broken().join("\n<br"), ['<', '>']).replace("&nbsp;", " "))
}

/// A tag starts with a letter or a slash.
pub fn without_tags(text: &str, [opening, closing]: [char; 2]) -> String {
    let mut parts = text.split(opening);
    let mut bare = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        match part.split_once(closing) {
            Some((tag, rest)) if tag.starts_with(|first: char| first == '/' || first.is_ascii_alphabetic()) => {
                bare += rest
            }
            _ => bare.extend([opening].into_iter().chain(part.chars())),
        }
    }
    bare
}

#[derive(Default)]
struct Page {
    tables: Vec<Table>,
    /// How many rows of the last table have been opened, and how many cells of the last row.
    rows: usize,
    columns: usize,
    /// The text of the cell that is open.
    cell: Option<String>,
    room: usize,
}

pub fn tables(text: &str) -> Result<Vec<Table>, ReadError> {
    let mut page = Page { room: WHOLE_LIMIT, ..Page::default() };
    // Scripts and styles are no markup, so each table is parsed from its own start.
    let lower = text.to_ascii_lowercase();
    let mut starts: Vec<usize> = lower.match_indices("<table").map(|(at, _)| at).collect();
    if starts.is_empty() {
        starts.extend(lower.find("<tr"));
    }
    for (&start, end) in starts.iter().zip(starts.iter().copied().skip(1).chain([text.len()])) {
        page.read_table(&text[start..end])?;
    }
    Ok(page.tables)
}

impl Page {
    fn read_table(&mut self, text: &str) -> Result<(), ReadError> {
        self.room = self.room.checked_sub(1 << 10).ok_or(ReadError::LargeWorkbook)?;
        self.tables.push(Table::named(&format!("table {}", self.tables.len() + 1)));
        self.rows = 0;
        let mut parser = quick_xml::Reader::from_str(text);
        let config = parser.config_mut();
        config.check_end_names = false;
        config.allow_unmatched_ends = true;
        config.allow_dangling_amp = true;
        config.expand_empty_elements = true;
        loop {
            match parser.read_event() {
                Ok(Event::Start(element)) => self.open(&element)?,
                Ok(Event::Text(text)) => self.write(&text),
                // Named entities in a grid are kinds of space.
                Ok(Event::GeneralRef(name)) => {
                    self.write(&name.resolve_char_ref().ok().flatten().unwrap_or(' ').to_string())
                }
                Ok(Event::End(element)) if element.name().as_ref().eq_ignore_ascii_case("table") => break,
                Ok(Event::Eof) | Err(_) => break,
                Ok(_) => {}
            }
        }
        self.close_cell()
    }

    fn open(&mut self, element: &BytesStart) -> Result<(), ReadError> {
        match element.name().as_ref().to_ascii_lowercase().as_str() {
            "tr" => {
                self.close_cell()?;
                self.rows += 1;
                self.columns = 0;
            }
            "td" | "th" => {
                self.close_cell()?;
                self.columns += 1;
                self.cell = Some(String::new());
            }
            "input" => {
                let mut attributes = element.html_attributes();
                let mut attributes = attributes.with_checks(false).flatten();
                if let Some(value) = attributes.find(|attribute| attribute.key.as_ref().eq_ignore_ascii_case("value")) {
                    self.write(&value.value);
                }
            }
            _ => {}
        }
        Ok(())
    }

    fn write(&mut self, text: &str) {
        if let Some(cell) = &mut self.cell {
            cell.push_str(text);
        }
    }

    fn close_cell(&mut self) -> Result<(), ReadError> {
        let (Some(text), Some(table)) = (self.cell.take(), self.tables.last_mut()) else { return Ok(()) };
        table.put(self.rows.saturating_sub(1), self.columns - 1, &text, &mut self.room)
    }
}
