//! A table of a workbook or a web page, which is read as the text that copying it would give.

use super::reader::Haul;
use super::{Entry, Hints, ReadError, Reader, one_line};
use crate::puzzle::Layout;

#[derive(Default)]
pub struct Table {
    name: String,
    /// Each with tabs between its cells, and the number of those.
    rows: Vec<(String, usize)>,
    /// The first row and the first column that hold anything.
    corner: Option<(usize, usize)>,
}

impl Table {
    pub fn named(name: &str) -> Self {
        Self { name: one_line(name), ..Self::default() }
    }

    /// Cells come from left to right. `room` is the bytes that the tables of one file may still take.
    pub fn put(&mut self, row: usize, column: usize, text: &str, room: &mut usize) -> Result<(), ReadError> {
        let tabs = column.saturating_sub(self.rows.get(row).map_or(0, |&(_, tabs)| tabs));
        let new_rows = row.saturating_add(1).saturating_sub(self.rows.len());
        let cost =
            new_rows.saturating_mul(size_of::<(String, usize)>()).saturating_add(tabs).saturating_add(text.len());
        *room = room.checked_sub(cost).ok_or(ReadError::LargeWorkbook)?;

        self.rows.resize(self.rows.len() + new_rows, (String::new(), 0));
        let (line, written) = &mut self.rows[row];
        line.extend(std::iter::repeat_n('\t', tabs));
        line.extend(text.trim().chars().map(|symbol| if symbol.is_control() { ' ' } else { symbol }));
        *written += tabs;
        let (top, left) = self.corner.unwrap_or((row, column));
        self.corner = Some((top.min(row), left.min(column)));
        Ok(())
    }

    /// A workbook keeps no trace of a grid's last rows or columns if they are empty, so a table that is as long as a
    /// grid on one side is filled out on the other.
    fn text(&self) -> String {
        let (top, left) = self.corner.unwrap_or_default();
        let mut width = self.rows.iter().map(|&(_, tabs)| tabs + 1).max().unwrap_or(0);
        let mut height = self.rows.len();
        let side = (width - left).max(height - top);
        if Layout::SIZES.contains(&side) {
            width = width.max(side);
            height = height.max(side);
        }
        let empty = (String::new(), 0);
        // No grid is as wide as this, and padding every row of a wider table could take any amount of memory.
        let line = |row: usize| {
            let (line, tabs) = self.rows.get(row).unwrap_or(&empty);
            format!("{line}{}\n", "\t".repeat(width.min(64).saturating_sub(tabs + 1)))
        };
        (0..height).map(line).collect()
    }
}

/// A table without a puzzle is passed over.
pub fn read_all(tables: &[Table], hints: Hints) -> Result<Haul, ReadError> {
    let has_several = tables.len() > 1;
    let mut entries: Vec<Entry> = Vec::new();
    let mut remarks = Vec::new();
    let mut first_refusal = None;
    for table in tables {
        let (found, doubts) = match Reader::of_text(table.text().as_bytes(), hints).and_then(Reader::all) {
            Ok(haul) => haul,
            Err(refusal) => {
                first_refusal.get_or_insert(refusal);
                continue;
            }
        };
        let place = if has_several { format!(" (in {})", table.name) } else { String::new() };
        remarks.extend(doubts.into_iter().map(|doubt| doubt + &place));
        for mut entry in found {
            match (&mut entry, entries.last()) {
                (Err(damage), _) => damage.problem += &place,
                // A solution often has a table of its own.
                (Ok(next), Some(Ok(last))) if has_several && next.givens.completes(&last.givens) => continue,
                (Ok(_), _) => {}
            }
            entries.push(entry);
        }
    }
    match first_refusal {
        Some(refusal) if entries.is_empty() => Err(refusal),
        _ => Ok((entries, remarks)),
    }
}
