//! Photos and screenshots as one more kind of input.

use super::reading::{Assumptions, ReadError, ReadResult};

pub fn is_picture(start: &[u8]) -> bool {
    let is_webp = start.starts_with(b"RIFF") && start.get(8..12) == Some(b"WEBP");
    is_webp || [&b"\x89PNG"[..], b"\xff\xd8\xff", b"GIF87a", b"GIF89a"].iter().any(|mark| start.starts_with(mark))
}

/// The name of a format that holds pictures and that we do not read.
pub(super) fn other_format(start: &[u8]) -> Option<&'static str> {
    let marks: [(usize, &[u8], &str); 6] = [
        (4, b"ftyphei", "HEIC"),
        (4, b"ftypmif1", "HEIC"),
        (4, b"ftypavif", "AVIF"),
        (0, b"II*\0", "TIFF"),
        (0, b"MM\0*", "TIFF"),
        (0, b"%PDF-", "PDF"),
    ];
    let has = |at: usize, mark: &[u8]| start.get(at..).is_some_and(|rest| rest.starts_with(mark));
    marks.into_iter().find(|&(at, mark, _)| has(at, mark)).map(|(.., name)| name)
}

#[cfg(feature = "pictures")]
pub(super) fn read(bytes: &[u8], assumptions: Assumptions) -> Result<ReadResult, ReadError> {
    use crate::scan::{Photo, Reading};

    let reading = Photo::decode(bytes).and_then(|photo| Reading::new(&photo, assumptions.rules, &Default::default()));
    let reading = reading.map_err(std::io::Error::other)?;
    let remarks = reading.remarks();
    Ok(ReadResult { entries: [Ok(reading.puzzle)].into(), remarks })
}

#[cfg(not(feature = "pictures"))]
pub(super) fn read(_: &[u8], _: Assumptions) -> Result<ReadResult, ReadError> {
    Err(std::io::Error::other("it is a picture, and this build lacks the feature `pictures`").into())
}
