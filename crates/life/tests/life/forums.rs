//! RLE as forums and blogs pass it on.

use crate::reading::refusal;
use crate::support::pattern;

#[test]
fn quoted_rle_opens() {
    for text in [
        "> bo$2bo$3o!",
        "> #N Glider\n> x = 3, y = 3, rule = B3/S23\n>\n> bo$2bo$\n> 3o!\n> [[ ZOOM 4 ]]",
        "Ann wrote:\n> > x = 3, y = 3\n>> bo$2bo$3o!\n\nNice find!",
        "> ```\n> bo$2bo$3o!\n> ```",
    ] {
        assert_eq!(pattern(text).cells, pattern("bo$2bo$3o!").cells, "{text}");
    }
}

#[test]
fn rle_that_was_taken_for_maths_is_refused_by_cause() {
    for text in [
        r"bo\(2bo\)3o!",
        r"2o\[2o\]2o!",
        "x = 3, y = 3\nbo\\(2bo\\)3o!",
        r"x = 3, y = 3, rule = B3/S23 bo\(2bo\)3o!",
        "Glider\nbo\\(2b\no\\)3o!",
        "o\\(o\\)o\\(o\\)\n3o$o!",
    ] {
        assert!(refusal(text).contains("maths renderer"), "{text}: {}", refusal(text));
    }
    assert_eq!(pattern("A \\(c/4\\) ship\nbo$2bo$3o!").cells.population(), 5);
}
