//! Options as letters that survive any message: zlib, whose checksum shows damage, in base64.

use std::io::{Read, Write};

use base64::prelude::{BASE64_URL_SAFE_NO_PAD, Engine};
use flate2::Compression;
use flate2::read::ZlibDecoder;
use flate2::write::ZlibEncoder;
use gridplay_words::t;

use crate::link::query::Query;

const MAX_UNPACKED_BYTES: usize = 200_000;

pub fn pack(options: &Query) -> String {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::best());
    // Writing to memory cannot fail.
    let bytes = write!(encoder, "{options}").and_then(|()| encoder.finish()).unwrap_or_default();
    BASE64_URL_SAFE_NO_PAD.encode(bytes)
}

/// Reads the options that `text` begins with. An email may have broken them over lines, and quoted
/// those. The data marks its own end, so whatever follows it does no harm.
pub fn unpack(text: &str) -> Result<Query, &'static str> {
    let letters = text.chars().filter(|&c| !c.is_whitespace() && c != '>');
    let letters = letters.take_while(|&c| c.is_ascii_alphanumeric() || matches!(c, '-' | '_'));
    let mut letters: String = letters.take(2 * MAX_UNPACKED_BYTES).collect();
    letters.extend(std::iter::repeat_n('A', (4 - letters.len() % 4) % 4));
    let bytes = BASE64_URL_SAFE_NO_PAD.decode(letters).map_err(|_| t!("link-damaged"))?;
    let mut options = String::new();
    let mut decoder = ZlibDecoder::new(&bytes[..]).take(MAX_UNPACKED_BYTES as u64 + 1);
    match decoder.read_to_string(&mut options) {
        Ok(0) | Err(_) => Err(t!("link-damaged")),
        Ok(..=MAX_UNPACKED_BYTES) => Ok(Query::parse(&options)),
        Ok(_) => Err(t!("link-large-challenge")),
    }
}
