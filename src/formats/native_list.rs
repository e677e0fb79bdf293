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

    pub fn next(&mut self) -> Result<Option<Stored>, ReadError> {
        loop {
            self.front.look_ahead(SHORT)?;
            let rest = self.front.rest();
            self.front.skip(rest.len() - native::significant(rest).len());
            self.next = match self.next {
                Next::Opening if self.front.skip_mark('[') => Next::Item,
                Next::Opening => return self.document(Next::End),
                Next::Item | Next::Separator if self.front.skip_mark(']') => Next::End,
                Next::Item => return self.document(Next::Separator),
                Next::Separator if self.front.skip_mark(',') => Next::Item,
                Next::Separator => return Err(self.refuse("expected a comma or the end of the list")),
                Next::End if self.front.rest().is_empty() && self.front.has_all() => return Ok(None),
                Next::End => return Err(self.refuse("text follows its end")),
            };
        }
    }

    fn document(&mut self, then: Next) -> Result<Option<Stored>, ReadError> {
        let (stored, length) = native::read_first(self.front.rest(), self.front.line())?;
        self.front.skip(length);
        self.next = then;
        Ok(Some(stored))
    }

    fn refuse(&self, problem: &str) -> ReadError {
        invalid(format!("line {}: {problem}", self.front.line()))
    }
}
