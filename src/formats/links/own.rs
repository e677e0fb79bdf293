//! Links to Sudoscope's own page. After the `#` stands a document or a list of them, compressed by DEFLATE, in Base64.

use std::io::{Read, Write};

use base64::Engine;
use base64::prelude::BASE64_URL_SAFE_NO_PAD;
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;

use crate::formats::reading::{OWN_LINK_LIMIT, Problem, SHORT};

const MARK: &str = "#sudoscope=";

/// `None` if it would be too long to be read back.
pub fn own_link(address: &str, documents: &str) -> Option<String> {
    const IN_MEMORY: &str = "writing to memory cannot fail";
    let mut packer = ZlibEncoder::new(Vec::new(), Compression::best());
    packer.write_all(documents.as_bytes()).expect(IN_MEMORY);
    let data = BASE64_URL_SAFE_NO_PAD.encode(packer.finish().expect(IN_MEMORY));
    let page = address.split('#').next().unwrap_or_default();
    (data.len() <= OWN_LINK_LIMIT && documents.len() <= SHORT).then(|| format!("{page}{MARK}{data}"))
}

/// Whether it has one such link, and too few digits beside that for any other puzzle.
pub fn is_one_own_link(text: &str) -> bool {
    let (links, others): (Vec<&str>, Vec<&str>) = text.split_whitespace().partition(|word| word.contains(MARK));
    links.len() == 1 && others.concat().matches(char::is_numeric).count() < 12
}

/// The documents in the first such link of a text, if it has one. Their checksum tells a link that was cut short.
pub fn unpack_own_link(text: &str) -> Option<Result<String, Problem>> {
    let data = text.split_once(MARK)?.1.split(|symbol: char| !symbol.is_ascii_alphanumeric() && !"-_".contains(symbol));
    let unpack = |data: &str| {
        if data.len() > OWN_LINK_LIMIT {
            return Err(Problem::LongLink);
        }
        let packed = BASE64_URL_SAFE_NO_PAD.decode(data).map_err(|_| Problem::DamagedLink)?;
        let mut documents = String::new();
        match ZlibDecoder::new(&packed[..]).take(SHORT as u64 + 1).read_to_string(&mut documents) {
            Ok(1..=SHORT) => Ok(documents),
            Ok(0) | Err(_) => Err(Problem::DamagedLink),
            Ok(_) => Err(Problem::LongLink),
        }
    };
    data.map(unpack).next()
}
