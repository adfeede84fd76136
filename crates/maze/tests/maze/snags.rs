//! Warnings that a maze cannot be finished with every flake.

use crate::read;

/// Two corridors with a wall between them.
fn warnings(settings: &str, north: &str, south: &str) -> Vec<String> {
    let wall = "o---".repeat(north.len().div_ceil(4)) + "o";
    let file = format!("{settings}\n{wall}\n|{north}|\n{wall}\n|{south:0$}|\n{wall}", north.len());
    read(&file).warnings.iter().map(ToString::to_string).collect()
}

#[track_caller]
fn assert_one(warnings: &[String], start: &str) {
    assert!(matches!(warnings, [only] if only.starts_with(start)), "{warnings:?}");
}

#[test]
fn a_flake_on_or_beyond_an_open_goal() {
    let beyond = "3:11: warning: this flake lies on or beyond an open goal";
    assert_one(&warnings("", " S   G   F ", ""), beyond);
    assert_one(&warnings("", " S      GF ", ""), beyond);
    assert_one(&warnings("", "SG       F ", ""), beyond);
    assert_one(&warnings("goal: guns", " S   G   F ", ""), beyond);
    assert!(warnings("goal: flakes", " S   G   F ", "").is_empty());
    assert!(warnings("goal: guns", " S   G  TF ", "").is_empty());
}

#[test]
fn a_flake_that_only_a_friend_can_reach() {
    let cause = "5:7: warning: this flake cannot be reached from the first start";
    assert_one(&warnings("", " S       G ", " S   F   G "), cause);
    assert!(warnings("goal: flakes", "ST   F   G ", " S       G ").is_empty());
}

#[test]
fn a_golden_flake_out_of_reach() {
    let cause = "warning: a lone player cannot take this golden flake";
    assert_one(&warnings("", " S   G   * ", ""), &format!("3:11: {cause}"));
    assert_one(&warnings("", " S       G ", " * "), &format!("5:3: {cause}"));
    assert!(warnings("", " * 1SL1  G ", "").is_empty());
}

#[test]
fn a_clock_that_is_too_short() {
    let far = format!(" S {} G ", " ".repeat(4 * 29 + 1));
    assert!(warnings("time: 10", &format!(" S {} G ", " ".repeat(4 * 28 + 1)), "").is_empty());
    let cause = "1:1: warning: the clock is 0:09, and it takes about 0:11 at top speed to";
    assert_one(
        &warnings("time: 9", &far, ""),
        &format!("{cause} reach a goal from the start on line 3"),
    );
    let near = format!("{:1$}", " S   G", far.len());
    assert_one(
        &warnings("time: 9", &near, &far),
        &format!("{cause} reach a goal from the start on line 5"),
    );
    let fetch = far.replace(" S     ", " G   S ").replace("  G ", "  F ");
    assert!(warnings("time: 12", &fetch, "")[0].contains("0:20 at top speed to eat every flake"));
    assert!(warnings("time: 20\ngoal: guns", " S   B   G ", "")[0].contains("destroy every gun"));
    assert!(warnings("time: 20", " S   B   G ", "").is_empty());
    assert!(warnings("time: 2", " S  TTT  G ", "")[0].contains("about 0:08"));
}
