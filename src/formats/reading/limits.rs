//! The bounds on input.

/// The most bytes in a line of a line-based format.
pub const LINE_LIMIT: usize = 1 << 20;
/// JSON or XML up to this many bytes is checked to its end before any puzzle of it is given out.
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

/// The most characters of a puzzle's written rules. A document with so many still fits on a line.
pub const RULES_LIMIT: usize = 100_000;
/// How much of the input decides its format and size.
pub const HEAD: usize = 64 << 10;

/// The most characters of data in a link to our own page. Every browser takes so many.
pub const OWN_LINK_LIMIT: usize = 60_000;

/// The most characters of data in any other link. What it unpacks to can grow with the square of that.
pub const LINK_LIMIT: usize = 24_000;
