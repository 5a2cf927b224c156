//! The built command, run as people and scripts run it.
#![cfg(test)]

use std::io::Write;
use std::process::{Command, Stdio};

use unicode_width::UnicodeWidthStr;

struct Ended {
    status: i32,
    output: String,
    errors: String,
}

fn gridplay(arguments: &str, input: impl AsRef<[u8]>) -> Ended {
    let mut child = Command::new(env!("CARGO_BIN_EXE_gridplay"))
        .args(arguments.split(' '))
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    // A command that refuses its arguments may be gone before its input is written.
    let _ = child.stdin.take().unwrap().write_all(input.as_ref());
    let ended = child.wait_with_output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ended {
        status: ended.status.code().unwrap(),
        output: text(ended.stdout),
        errors: text(ended.stderr),
    }
}

fn output(arguments: &str, input: &str) -> String {
    let ended = gridplay(arguments, input);
    assert_eq!(ended.status, 0, "{}", ended.errors);
    ended.output
}

#[test]
fn identify_gives_a_name_and_figures() {
    assert_eq!(
        output("life identify pulsar", ""),
        "Pulsar, an oscillator of period 3.\n\
         apgcode: xp3_co9nas0san9oczgoldlo0oldlogz1047210127401\n\
         Population: 48–72\nBounding box: 15 × 15\nHeat: 42.7\nMod: 3\nVolatility: 0.73\nLeast rule: B3ainq/S2-cn3ejnr\nGreatest rule: B2i34-aeiwz56-in78/S01c234-jny5-e678\n"
    );
}

#[test]
fn identify_says_what_was_so_before_the_file_was_saved() {
    assert_eq!(
        output("life identify - --json", "#CXRLE Gen=200\nx = 0, y = 0\n!").trim_end(),
        r#"{"kind":"dies","at":"200","already":true}"#
    );
}

#[test]
fn json_is_as_documented() {
    for (arguments, line) in [
        (
            "life run glider --generations 4 --json",
            r#"{"rule":"B3/S23","generation":"4","population":"5","bounds":{"left":"1","top":"1","width":"3","height":"3"}}"#,
        ),
        (
            "life run diehard --generations 1e3 --json",
            r#"{"rule":"B3/S23","generation":"1000","population":"0","bounds":null}"#,
        ),
        (
            "life identify glider --json",
            r#"{"kind":"spaceship","period":4,"dx":1,"dy":1,"name":"Glider","apgcode":"xq4_153","population":{"min":5,"max":5},"box":{"width":"3","height":"3"},"heat":4.0,"mod":2,"rule_min":"B3aijn/S2ae3jnr","rule_max":"B2ikn34-r5-n678/S0234-k5678"}"#,
        ),
        (
            "life identify blinker-puffer --json",
            r#"{"kind":"puffer","period":8,"dx":-4,"dy":0,"leaves":{"blinker":1},"name":"Blinker puffer"}"#,
        ),
        (
            "life identify pi-heptomino --json",
            r#"{"kind":"settles","at":"173","objects":{"block":6,"blinker":5,"pond":2}}"#,
        ),
        (
            "tictactoe solve XX.OO.... --json",
            r#"{"value":"win","plies":1,"best_moves":[2],"move":2}"#,
        ),
    ] {
        assert_eq!(output(arguments, "").trim_end(), line);
    }
}

#[test]
fn a_small_result_is_printed_as_rows() {
    assert_eq!(
        output("life run - --generations 2", "#CXRLE Gen=7\nx = 3, y = 1\n3o!"),
        "Generation 9, population 3\n| | |\n"
    );
}

#[test]
fn a_saved_soup_opens_again_in_the_format_of_its_name() {
    let folder = tempfile::tempdir().unwrap();
    let expected = output("life run - --json", &output("life soup --size 40 --seed 7", ""));
    for name in ["soup.rle", "soup.mc.gz", "soup.cells", "soup.lif"] {
        let path = folder.path().join(name).display().to_string();
        output(&format!("life soup --size 40 --seed 7 --output {path}"), "");
        assert_eq!(output(&format!("life run {path} --json"), ""), expected, "{name}");
    }
    assert!(
        std::fs::read_to_string(folder.path().join("soup.lif")).unwrap().starts_with("#Life 1.06")
    );
}

#[test]
fn bays_glider_flies_in_three_dimensions() {
    let glider =
        "[[0 0 1] [0 0 2] [0 1 1] [0 1 2] [1 0 0] [1 0 3] [1 1 0] [1 1 3] [1 2 1] [1 2 2]]";
    let printed = output("life run - --rule 3D4,5/5 --generations 4", glider);
    assert_eq!(
        printed,
        "Generation 4, population 10\nLayer -1\n- | | -\n- | | -\n- - - -\nLayer 0\n| - - |\n| - - |\n- | | -\n"
    );
    assert!(
        output("life run - --rule 3D4,5/5 --generations 4 --output -", glider)
            .starts_with("[[-1 1 1] [-1 1 2]")
    );
}

#[test]
fn bad_input_is_status_1_and_bad_usage_is_status_2() {
    for (arguments, input, status, cause) in [
        ("life run glider --rule 3D4,5/5", "", 1, "is flat"),
        ("life soup --catagolue https://example.org/hashsoup/C1/abc/b3s23", "", 1, "takes a seed"),
        ("life run no-such-thing", "", 1, "no such file"),
        ("life run -", "x = 1, y = 1\n2o\u{1b}[2J!", 1, "line 2"),
        ("life run glider --rule B2/S/C300", "", 1, "Generations"),
        (
            "life run glider --rule B2/S --generations 1e6 --engine tiles --memory 1",
            "",
            1,
            "memory limit of 1 MiB",
        ),
        ("life watch glider", "", 1, "needs a terminal"),
        ("life run glider --generations soon", "", 2, "whole number"),
        ("tictactoe solve XXX......", "", 1, "take turns"),
        ("tictactoe solve --size 9x9", "", 1, "3 to 7"),
        ("tictactoe play --symbols 1,O", "", 1, "Digits"),
        ("tictactoe play --symbols A,A", "", 1, "other player"),
    ] {
        let ended = gridplay(arguments, input);
        assert_eq!((ended.status, ended.output.as_str()), (status, ""), "{arguments}");
        assert!(
            ended.errors.contains(cause) && !ended.errors.contains('\u{1b}'),
            "{}",
            ended.errors
        );
    }
}

#[test]
fn one_impossible_board_does_not_stop_the_others() {
    let ended = gridplay("tictactoe solve --json", "XX.OO....\nnonsense\n\n.........\n");
    assert_eq!((ended.status, ended.output.lines().count()), (1, 2));
    assert!(ended.errors.contains("board 2"));
}

#[test]
fn wrong_input_costs_no_turn() {
    let ended = gridplay(
        "tictactoe play --players person-person",
        b"5\n5\n\nwhat\n0\n10\n\xff\nundo\nredo\n1 1\n",
    );
    assert!(ended.output.contains("That square is taken"));
    assert!(
        ended.output.ends_with("O took row 1, column 1. Your turn, X.\nThanks for playing!\n"),
        "{}",
        ended.output
    );
}

#[test]
fn a_lost_game_is_reviewed_and_played_again() {
    let printed = output(
        "tictactoe play --players person-person",
        "1\n2\n5\n9\n7\n4\n3\nreview\nretry 2\nhint\n",
    );
    for words in [
        "wins with 3 in a row",
        "Score: X 1, O 0",
        "With best play it goes on: X",
        "“retry 2”",
        "Try 5",
    ] {
        assert!(printed.contains(words), "{words} is not in {printed}");
    }
}

#[test]
fn a_puzzle_is_judged_and_leads_to_the_next() {
    let tries: String = (1..=9).map(|square| format!("{square}\nretry 1\n")).collect();
    let printed = output("tictactoe play --puzzle 3", &(tries + "puzzle\n"));
    assert_eq!(printed.matches("Solved!").count(), 1, "{printed}");
    assert!(printed.contains("That is not it") && printed.contains("Puzzle 4: win in 2 moves."));
}

#[test]
fn the_computer_draws_against_itself_on_a_board_that_stays_aligned() {
    let printed =
        output("tictactoe play --players computer-computer --symbols 👩‍👩‍👧,é --size 4x4 --seed 1", "");
    assert!(printed.contains("It’s a draw"));
    assert!(
        printed.lines().filter(|line| line.contains(['|', '+'])).all(|line| line.width() == 19),
        "{printed}"
    );
}

#[test]
fn a_search_gives_the_same_on_any_number_of_threads() {
    let [one, three] = [1, 3].map(|threads| {
        output(&format!("life search --soups 300 --seed abc --threads {threads} --json"), "")
    });
    assert_eq!(one, three);
    assert!(one.starts_with(r#"{"rule":"B3/S23","symmetry":"C1","seed":"abc","soups":300,"objects":[{"apgcode":"xs4_33","name":"Block","count":"#), "{one}");
    let longest = &one.parse::<serde_json::Value>().unwrap()["longest"][0];
    let soup = output(&format!("life soup --catagolue {}", longest["soup"].as_str().unwrap()), "");
    assert!(
        output("life identify - --json", &soup)
            .contains(&format!(r#""at":"{}""#, longest["generations"]))
    );
    assert!(
        output("life search --soups 1 --seed a\u{1b}", "")
            .contains("\txs4_33\ta\u{FFFD}0\tBlock\n")
    );
}

#[test]
fn a_bad_search_names_the_cause() {
    for (arguments, status, words) in [
        ("search --soups 0", 2, "from 1 up"),
        ("search --soups -5", 2, "from 1 up"),
        ("search --soups 5 --threads 0", 2, "--threads"),
        ("search --soups 5 --symmetry C4", 2, "C4_1"),
        ("search --soups 5 --rule /2/3", 1, "two states"),
        ("soup --catagolue abc --symmetry D8", 2, "D8_4"),
        ("soup --catagolue abc --size 5", 2, "cannot be used with"),
    ] {
        let ended = gridplay(&format!("life {arguments}"), "");
        assert!(
            ended.status == status && ended.errors.contains(words),
            "{arguments}: {}",
            ended.errors
        );
    }
}

#[test]
#[cfg(unix)]
fn ctrl_c_ends_a_search_with_what_it_has() {
    use std::io::{BufRead, BufReader};

    let mut child = Command::new(env!("CARGO_BIN_EXE_gridplay"))
        .args("life search --soups 1e9 --rule B2/S --seed a --json".split(' '))
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let warning = BufReader::new(child.stderr.as_mut().unwrap()).lines().next().unwrap().unwrap();
    Command::new("sh").args(["-c", &format!("kill -INT {}", child.id())]).status().unwrap();
    let ended = child.wait_with_output().unwrap();
    let census: serde_json::Value = serde_json::from_slice(&ended.stdout).unwrap();
    assert!(warning.contains("nearly every soup explodes") && ended.status.success(), "{warning}");
    assert_eq!(census["soups"], census["unsettled"].as_array().unwrap().len());
}
