use n64kit_test::{Buttons, Play};

/// Presses a button, and expects a fault that names this function and the line that holds `code`.
fn check(button: Buttons, message: &str, function: &str, code: &str) {
    let error = Play::new("faults").wait(5).press(button).try_run().err().expect("no fault");
    let (error, source) = (error.to_string(), include_str!("../../src/bin/faults.rs"));
    let line = source.lines().position(|line| line.contains(code)).unwrap() + 1;
    println!("{error}");
    assert!(error.starts_with(message));
    let names_it = |site: &str| {
        site.starts_with(&format!("    in faults::{function}, at "))
            && site.ends_with(&format!("src/bin/faults.rs:{line}"))
    };
    assert!(error.lines().any(names_it));
}

#[test]
#[ignore = "needs an emulator: make test"]
fn arithmetic_on_nan_is_named() {
    check(Buttons::A, "fault: floating-point exception", "steer", "way.normalize()");
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_panic_is_named() {
    check(Buttons::B, "fault: panic: index out of bounds", "prize", "[stage]");
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_place_out_of_reach_is_named_and_not_wrapped() {
    check(Buttons::Z, "fault: panic: (0, 2, 600) is not within 500", "main", "frame.camera");
}

#[test]
#[ignore = "needs an emulator: make test"]
fn large_integers_become_the_same_floats_as_on_the_host() {
    let run = Play::new("faults").press(Buttons::L).run();
    assert_eq!(run.all("floats: ").len(), 6);
    for line in run.all("floats: ") {
        let large: i64 = line.split(' ').next().unwrap().parse().unwrap();
        assert_eq!(
            line,
            format!("{large} {} {}", (large as f32).to_bits(), (large as f64).to_bits())
        );
    }
}
