//! Each fault must stop the motors, and say the same in the log and on the screen.

use crate::{ares, mupen64plus};
use anyhow::{Context, Result, bail};
use emulator::Picture;
use font8x8::legacy::BASIC_LEGACY;

/// Reads the fault screen as a person would, and gives its words with one space between them.
fn read_screen(screen: &Picture) -> String {
    let glyph = |left: usize, top: usize| {
        let lit = |x: usize, y: usize| {
            u8::from(screen.pixels[(top + y) * 320 + left + x] == [255; 3]) << x
        };
        let bits: [u8; 8] = std::array::from_fn(|y| (0..8).map(|x| lit(x, y)).sum());
        (' '..='~').find(|&letter| BASIC_LEGACY[letter as usize] == bits).unwrap_or('\u{FFFD}')
    };
    let row = |top| (24..296).step_by(8).map(move |left| glyph(left, top)).chain([' ']);
    (24..214)
        .step_by(10)
        .flat_map(row)
        .collect::<String>()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

fn check(case: &str, message: &str) -> Result<()> {
    let run = ares(case)?.expect_fault().run()?;
    let (logged, address) = run.value("fault: ")?.rsplit_once(" at 0x").context("no address")?;
    assert!(logged.starts_with(message), "{logged}");
    assert!(address.starts_with("800"), "{address} is not in the program");

    let screen = run.frame("fault")?;
    screen.save(emulator::built(format!("frames/fault-{}.png", case.replace(' ', "-"))))?;
    let shown = read_screen(&screen);
    assert!(shown.contains(message) && shown.contains(&format!("Address {address}")), "{shown}");
    assert_eq!(run.values("motor stopped: ").collect::<Vec<_>>(), ["1", "2", "3", "4"]);
    Ok(())
}

macro_rules! faults {
    ($($test:ident: $case:literal => $message:literal,)*) => {$(
        #[test]
        #[ignore = "needs an emulator: make test"]
        fn $test() -> Result<()> {
            check($case, $message)
        }
    )*};
}

faults! {
    a_panic: "panic" => "panic: the milk is off by 3",
    a_bad_read: "bad read" => "bad read of 0x00001234",
    a_denormal: "denormal" => "floating-point exception",
    a_stack_overflow: "stack overflow" => "stack overflow",
    a_stalled_rsp: "stalled RSP" => "the RSP stalled",
    a_damaged_mesh: "damaged mesh" => "the RSP was given a mesh that is damaged",
    misaligned_assets: "misaligned assets" => "panic: assets must be aligned to 16 bytes",
    a_list_aimed_at_the_program: "foreign list" => "panic: a frame can submit only its own list",
    a_stalled_rdp: "stalled RDP" => "the RDP stalled",
}

#[test]
#[ignore = "needs an emulator: make test"]
fn an_emulator_that_cannot_run_the_microcode_says_so() -> Result<()> {
    let mut session = mupen64plus("first frame")?.with_high_level_rsp().with_window().start()?;
    session.wait_for("fault: This emulator cannot draw the game")?;
    // The log's line comes a few frames before the picture.
    for _ in 0..10 {
        let mut window = session.screenshot()?;
        window.save(emulator::built("frames/fault-high-level-rsp.png"))?;
        // A screenshot has each row twice.
        window.pixels = window.pixels.chunks(320).step_by(2).flatten().copied().collect();
        if read_screen(&window).contains("it needs a low-level (LLE) RSP") {
            return Ok(());
        }
    }
    bail!("the window never showed the message")
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_fault_or_reset_takes_the_scale_off_a_pal_picture() -> Result<()> {
    let reset = format!("call {}", crate::address_of("5reset7prepare")?);
    for case in ["panic", &reset] {
        let mut session = ares(case)?.pal(true).expect_fault().start()?;
        assert_eq!(session.wait_for("y scale: ")?, "y scale: 1024");
    }
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_harness_fails_a_run_that_faults() -> Result<()> {
    let error = ares("bad read")?.run().expect_err("the fault went unnoticed");
    assert!(error.to_string().starts_with("fault: bad read"), "{error}");
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_harness_ends_a_run_at_its_deadline() -> Result<()> {
    let error = ares("pads")?
        .deadline(std::time::Duration::from_secs(1))
        .run()
        .expect_err("it never quits");
    assert!(error.to_string().contains("deadline"), "{error}");
    Ok(())
}
