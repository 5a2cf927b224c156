//! The gzip wrapper (RFC 1952) round `miniz_oxide`'s deflate.
//!
//! `flate2` does this too, but its checksum tables alone would add 17 KB to the page's download.

use miniz_oxide::inflate::TINFLStatus;
use miniz_oxide::inflate::core::inflate_flags::TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF;
use miniz_oxide::inflate::core::{DecompressorOxide, decompress};

use super::error::Cause;

pub(super) const MARK: [u8; 2] = [0x1F, 0x8B];
const DEFLATE: u8 = 8;
const HAS_HEADER_CHECK: u8 = 2;
const HAS_EXTRA: u8 = 4;
const HAS_NAME: u8 = 8;
const HAS_COMMENT: u8 = 16;

pub(super) fn pack(bytes: &[u8]) -> Vec<u8> {
    // Small files become links, where every byte shows. Large ones must not keep anyone waiting.
    let effort = if bytes.len() < 100_000 { 9 } else { 1 };
    let header = [MARK[0], MARK[1], DEFLATE, 0, 0, 0, 0, 0, 0, u8::MAX];
    [&header[..], &miniz_oxide::deflate::compress_to_vec(bytes, effort), &trailer(bytes)].concat()
}

/// The contents of every member, up to `limit` bytes in all.
pub(super) fn unpack(mut rest: &[u8], limit: usize) -> Result<Vec<u8>, Cause> {
    let (mut contents, mut length) = (Vec::new(), 0);
    // Tapes and some servers pad a file with zeros.
    while rest.iter().any(|&byte| byte != 0) {
        let (mut inflater, start) = (Box::<DecompressorOxide>::default(), length);
        rest = after_header(rest).ok_or(Cause::DamagedGzip)?;
        loop {
            let (status, read, written) = decompress(
                &mut inflater,
                rest,
                &mut contents,
                length,
                TINFL_FLAG_USING_NON_WRAPPING_OUTPUT_BUF,
            );
            (rest, length) = (&rest[read..], length + written);
            match status {
                _ if length > limit => return Err(Cause::InflatesTooFar),
                TINFLStatus::Done => break,
                TINFLStatus::HasMoreOutput => {
                    contents.resize((2 * length + 4096).min(limit + 1), 0)
                }
                _ => return Err(Cause::DamagedGzip),
            }
        }
        rest = rest.strip_prefix(&trailer(&contents[start..length])).ok_or(Cause::DamagedGzip)?;
    }
    contents.truncate(length);
    Ok(contents)
}

fn after_header(member: &[u8]) -> Option<&[u8]> {
    let (&[DEFLATE, flags, _, _, _, _, _, _], mut rest) =
        member.strip_prefix(&MARK)?.split_first_chunk()?
    else {
        return None;
    };
    if flags & HAS_EXTRA != 0 {
        let (length, extra) = rest.split_first_chunk()?;
        rest = extra.get(u16::from_le_bytes(*length).into()..)?;
    }
    for _ in 0..(flags & (HAS_NAME | HAS_COMMENT)).count_ones() {
        rest = &rest[rest.iter().position(|&byte| byte == 0)? + 1..];
    }
    rest.get(if flags & HAS_HEADER_CHECK != 0 { 2 } else { 0 }..)
}

/// The CRC-32 of `contents`, and their length.
fn trailer(contents: &[u8]) -> [u8; 8] {
    let halve = |remainder: u32, _| remainder >> 1 ^ (0xEDB8_8320 * (remainder & 1));
    let table: [u32; 256] = std::array::from_fn(|byte| (0..8).fold(byte as u32, halve));
    let mut remainder = u32::MAX;
    for &byte in contents {
        remainder = remainder >> 8 ^ table[usize::from(remainder as u8 ^ byte)];
    }
    (u64::from(!remainder) | (contents.len() as u64) << 32).to_le_bytes()
}

#[cfg(test)]
mod tests {
    use std::io::{Read, Write};

    use super::*;

    const TEXT: &[u8] = b"bo$2bo$3o! bo$2bo$3o!";

    #[test]
    fn another_implementation_reads_what_we_write() {
        let mut read = Vec::new();
        flate2::read::GzDecoder::new(&pack(TEXT)[..]).read_to_end(&mut read).unwrap();
        assert_eq!(read, TEXT);
    }

    #[test]
    fn every_kind_of_header_and_several_members_are_read() {
        let builder = flate2::GzBuilder::new().extra([0, 1, 2]).filename("a.rle").comment("hello");
        let mut encoder = builder.write(Vec::new(), flate2::Compression::none());
        encoder.write_all(TEXT).unwrap();
        let file = [encoder.finish().unwrap(), pack(TEXT), vec![0; 3]].concat();
        assert_eq!(unpack(&file, 2 * TEXT.len()), Ok(TEXT.repeat(2)));
        assert_eq!(unpack(&file, 2 * TEXT.len() - 1), Err(Cause::InflatesTooFar));
    }

    #[test]
    fn a_cut_or_a_changed_byte_is_noticed() {
        let file = pack(TEXT);
        for index in 10..file.len() {
            let mut changed = file.clone();
            changed[index] ^= 1;
            assert!(
                unpack(&changed, 1000).is_err() && unpack(&file[..index], 1000).is_err(),
                "{index}"
            );
        }
    }
}
