//! The bounds on input.

/// The most bytes in a line of a line-based format.
pub const LINE_LIMIT: usize = 1 << 20;
/// JSON, XML or RON up to this many bytes is checked to its end before any puzzle of it is given out.
pub const SHORT: usize = 4 << 20;
/// The most bytes of JSON or XML that are held at once: a value that is no list of objects, or the text between
/// two puzzles.
pub const WHOLE_LIMIT: usize = 64 << 20;
/// The most cells in the used parts of a workbook's sheets.
pub const CELL_LIMIT: usize = 2_000_000;
/// The deepest nesting of JSON or XML.
pub const NESTING_LIMIT: usize = 64;
/// The most characters kept of a title or an author's name.
pub const TITLE_LIMIT: usize = 200;

/// The most characters kept of a puzzle's written rules.
const RULES_LIMIT: usize = 5_000;

/// The most characters of data in a link. What it unpacks to can grow with the square of that.
pub const LINK_LIMIT: usize = 24_000;

/// Written rules of bounded length, with their paragraphs.
pub fn paragraphs(text: &str) -> String {
    let lines = text.lines().map(|line| {
        line.split(|letter: char| letter.is_whitespace() || letter.is_control())
            .filter(|word| !word.is_empty())
            .collect::<Vec<&str>>()
            .join(" ")
    });
    let text: String =
        lines.filter(|line| !line.is_empty()).collect::<Vec<String>>().join("\n").chars().take(RULES_LIMIT).collect();
    text.trim_end().to_owned()
}

/// A title or a name as one line of bounded length.
pub fn one_line(text: &str) -> String {
    let words =
        text.split(|letter: char| letter.is_whitespace() || letter.is_control()).filter(|word| !word.is_empty());
    let line: String = words.flat_map(|word| word.chars().chain([' '])).take(TITLE_LIMIT).collect();
    line.trim_end().to_owned()
}
