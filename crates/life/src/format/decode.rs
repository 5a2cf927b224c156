//! From bytes to text whose lines end in LF: gzip, UTF-16, byte order marks and Latin-1.

use std::borrow::Cow;

use wide::u8x16;

use super::error::Cause;
use super::gzip;

/// The largest pattern file that is read: 64 MiB.
pub const FILE_SIZE_LIMIT: usize = 64 << 20;
pub(super) const INFLATED_SIZE_LIMIT: usize = 256 << 20;

pub(super) fn text<'a>(bytes: &'a [u8], notices: &mut Vec<String>) -> Result<Cow<'a, str>, Cause> {
    if bytes.len() > FILE_SIZE_LIMIT {
        return Err(Cause::FileTooLarge);
    }
    let mut bytes = Cow::Borrowed(bytes);
    // Twice, because web servers compress files that are compressed already.
    for _ in 0..2 {
        if bytes.starts_with(&gzip::MARK) {
            bytes = gzip::unpack(&bytes, INFLATED_SIZE_LIMIT)?.into();
        }
    }
    match bytes {
        Cow::Borrowed(plain) if is_plain(plain) => {
            str::from_utf8(plain).map(Cow::Borrowed).map_err(|_| Cause::Binary)
        }
        Cow::Owned(plain) if is_plain(&plain) => {
            String::from_utf8(plain).map(Cow::Owned).map_err(|_| Cause::Binary)
        }
        bytes => normalised(bytes, notices),
    }
}

/// Whether there is nothing to convert, as in most files.
fn is_plain(bytes: &[u8]) -> bool {
    let (chunks, rest) = bytes.as_chunks();
    let mut last = [b' '; 16];
    last[..rest.len()].copy_from_slice(rest);
    // A lane's top bit is set by a byte past ASCII, and by a comparison that holds.
    let odd =
        |chunk: u8x16| chunk | chunk.simd_eq(u8x16::ZERO) | chunk.simd_eq(u8x16::splat(b'\r'));
    let all =
        chunks.iter().fold(odd(last.into()), |all, &chunk| all | odd(u8x16::from_array(chunk)));
    all.to_bitmask() == 0
}

#[inline(never)]
fn normalised<'a>(bytes: Cow<'a, [u8]>, notices: &mut Vec<String>) -> Result<Cow<'a, str>, Cause> {
    let mut text = characters(bytes, notices)?;
    if text.contains('\0') {
        return Err(Cause::Binary);
    }
    if text.contains('\r') {
        text = text.replace("\r\n", "\n").replace('\r', "\n").into();
    }
    if !text.is_ascii() {
        text = text.replace(['\u{FEFF}', '\u{200B}'], "").replace('\u{A0}', " ").into();
    }
    Ok(text)
}

fn characters<'a>(bytes: Cow<'a, [u8]>, notices: &mut Vec<String>) -> Result<Cow<'a, str>, Cause> {
    match &*bytes {
        [0xFF, 0xFE, rest @ ..] => return utf16(rest, u16::from_le_bytes),
        [0xFE, 0xFF, rest @ ..] => return utf16(rest, u16::from_be_bytes),
        _ => {}
    }
    let mut latin1 = |bytes: &[u8]| {
        notices.push("The text is not UTF-8, so it was read as Latin-1.".to_owned());
        let bytes = bytes.strip_prefix("\u{FEFF}".as_bytes()).unwrap_or(bytes);
        Cow::Owned(bytes.iter().copied().map(char::from).collect())
    };
    Ok(match bytes {
        Cow::Borrowed(bytes) => str::from_utf8(bytes).map_or_else(|_| latin1(bytes), Cow::Borrowed),
        Cow::Owned(bytes) => {
            String::from_utf8(bytes).map_or_else(|error| latin1(error.as_bytes()), Cow::Owned)
        }
    })
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<Cow<'static, str>, Cause> {
    let (pairs, []) = bytes.as_chunks() else { return Err(Cause::DamagedUtf16) };
    char::decode_utf16(pairs.iter().copied().map(unit))
        .collect::<Result<_, _>>()
        .map_err(|_| Cause::DamagedUtf16)
}
