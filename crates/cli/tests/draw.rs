//! `gridplay life draw`, judged by the files that it leaves.
#![cfg(test)]

use std::fs;
use std::io::Cursor;
use std::process::Command;

/// The picture of `pattern`, or the error. Either way nothing else is left in the folder.
fn draw(pattern: &str, output: &str, options: &[&str]) -> Result<Vec<u8>, String> {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pattern"), pattern).unwrap();
    fs::create_dir(folder.path().join("folder.png")).unwrap();
    let ended = Command::new(env!("CARGO_BIN_EXE_gridplay"))
        .current_dir(&folder)
        .args(["life", "draw", "pattern", "--output", output])
        .args(options)
        .output()
        .unwrap();
    let is_drawn = ended.status.success();
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 2 + usize::from(is_drawn));
    if is_drawn {
        Ok(fs::read(folder.path().join(output)).unwrap())
    } else {
        Err(String::from_utf8(ended.stderr).unwrap())
    }
}

fn svg(pattern: &str, options: &[&str]) -> String {
    String::from_utf8(draw(pattern, "out.svg", options).unwrap()).unwrap()
}

/// The rows of shades.
fn png(pattern: &str, options: &[&str]) -> Vec<Vec<u8>> {
    let bytes = draw(pattern, "out.PNG", options).unwrap();
    let mut reader = png::Decoder::new(Cursor::new(bytes)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let width = reader.next_frame(&mut pixels).unwrap().line_size;
    pixels.chunks(width).map(<[u8]>::to_vec).collect()
}

#[test]
fn a_png_shows_the_view_at_the_generation_in_two_colours() {
    let pixels = png("bo$2bo$3o!", &["--generations", "4", "--view", "-1,0,6,4"]);
    let zoom = pixels.len() / 4;
    let symbol = |&shade: &u8| if shade == 0 { '.' } else { 'O' };
    let cells = |row: &Vec<u8>| row.iter().skip(zoom / 2).step_by(zoom).map(symbol).collect();
    let rows: Vec<String> = pixels.iter().skip(zoom / 2).step_by(zoom).map(cells).collect();
    assert_eq!(rows, ["......", "...O..", "....O.", "..OOO."]);
    assert!(pixels.concat().iter().all(|shade| [0, 255].contains(shade)));
}

#[test]
fn an_svg_has_the_views_proportions_and_the_name_as_text() {
    let text = svg("#N <script>&\nbo$2bo$3o!", &["--view", "-2 -2 44 28"]);
    assert!(text.contains("viewBox=\"0 0 44 28\""), "{text}");
    assert!(text.contains("<title>&lt;script&gt;&amp;</title>"), "{text}");
    assert!(text.contains("d=\"m3 2h1m0 1h1m-3 1h3\""), "{text}");
    assert!(svg("bo$2bo$3o!", &[]).contains("viewBox=\"0 0 5 5\""));
}

#[test]
fn a_huge_pattern_gives_a_bounded_picture_in_shades() {
    for far in [1u64 << 40, 1 << 62] {
        let pattern = format!("#Life 1.06\n-{far} 0\n{far} {far}");
        assert!(svg(&pattern, &[]).len() < 1000);
        let pixels = png(&pattern, &[]);
        assert!(pixels[0].len() <= 2400);
        assert!(pixels.concat().iter().any(|shade| (1..255).contains(shade)));
    }
}

#[test]
fn an_empty_pattern_gives_an_empty_picture() {
    assert!(!svg("x = 0, y = 0\n!", &[]).contains("<path"));
    assert!(png("x = 0, y = 0\n!", &[]).concat().iter().all(|&shade| shade == 0));
}

#[test]
fn a_hexagonal_rule_sets_each_row_half_a_cell_to_the_left() {
    let pixels = png("x = 1, y = 2, rule = B2/S34H\no$o!", &["--view", "0 0 1 2"]);
    let (top, bottom) = (&pixels[pixels.len() / 4], &pixels[pixels.len() * 3 / 4]);
    assert_eq!([top[9], bottom[9], top[top.len() - 9], bottom[top.len() - 9]], [0, 255, 255, 0]);
}

#[test]
fn bad_input_is_named_and_leaves_no_file() {
    for view in ["1 2 3", "0 0 0 5", "a b c d", "0 0 9223372036854775807 1"] {
        assert!(draw("o!", "out.png", &["--view", view]).unwrap_err().contains(view));
    }
    for output in ["out.gif", "out", "missing/out.svg", "folder.png"] {
        assert!(draw("o!", output, &[]).unwrap_err().contains(output));
    }
}
