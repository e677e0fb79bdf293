//! A Sudoscope document, or a list of them of any length, read one document at a time.

use std::io::Read;

use super::ReadError;
use super::front::Front;
use super::limits::SHORT;
use super::native::{self, Stored, invalid};

#[derive(Clone, Copy, PartialEq)]
enum Next {
    Opening,
    /// A document or the closing bracket.
    Item,
    /// A comma or the closing bracket.
    Separator,
    End,
}

pub struct NativeList<R> {
    front: Front<R>,
    next: Next,
}

impl<R: Read> NativeList<R> {
    pub fn new(source: R) -> Self {
        Self { front: Front::new(source), next: Next::Opening }
    }

    /// With the comment on the line above it, or an empty one.
    pub fn next(&mut self) -> Result<Option<(String, Stored)>, ReadError> {
        loop {
            self.front.look_ahead(SHORT)?;
            let rest = self.front.rest();
            let gap = &rest[..rest.len() - native::significant(rest).len()];
            let comment = gap
                .trim_end()
                .lines()
                .last()
                .and_then(|line| line.trim().strip_prefix("// "))
                .unwrap_or_default()
                .to_owned();
            self.front.skip(gap.len());
            self.next = match self.next {
                Next::Opening if self.front.skip_mark('[') => Next::Item,
                Next::Opening => return self.document(comment, Next::End),
                Next::Item | Next::Separator if self.front.skip_mark(']') => Next::End,
                Next::Item => return self.document(comment, Next::Separator),
                Next::Separator if self.front.skip_mark(',') => Next::Item,
                Next::Separator => return Err(self.refuse("expected a comma or the end of the list")),
                Next::End if self.front.rest().is_empty() && self.front.has_all() => return Ok(None),
                Next::End => return Err(self.refuse("text follows its end")),
            };
        }
    }

    fn document(&mut self, comment: String, then: Next) -> Result<Option<(String, Stored)>, ReadError> {
        let (stored, length) = native::read_first(self.front.rest(), self.front.line())?;
        self.front.skip(length);
        self.next = then;
        Ok(Some((comment, stored)))
    }

    fn refuse(&self, problem: &str) -> ReadError {
        invalid(format!("line {}: {problem}", self.front.line()))
    }
}
