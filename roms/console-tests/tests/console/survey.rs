//! The same few seconds on each kind of console.

use crate::{address_of, ares, ares_rom, mupen64plus};
use anyhow::{Context, Result};
use emulator::{Ares, Run};

const CYCLES_A_TICK: f64 = 93_750_000.0 / 60.0;

/// The console layer's share of a frame.
const MOST_CYCLES: f64 = 50_000.0;

/// Burst, lines, line length, leap, horizontal and vertical extent, vertical burst, and both scales.
const NTSC_TIMING: [u32; 9] =
    [0x03E5_2239, 525, 0x0C15, 0x0C15_0C15, 0x006C_02EC, 0x0025_01FF, 0x000E_0204, 0x200, 0x400];
const PAL_TIMING: [u32; 9] =
    [0x0404_233A, 625, 0x15_0C69, 0x0C6F_0C6E, 0x0080_0300, 0x002D_026D, 0x0009_026B, 0x200, 0x354];
const PAL_M_TIMING: [u32; 9] =
    [0x0465_1E39, 525, 0x04_0C11, 0x0C19_0C1A, 0x006C_02EC, 0x0025_01FF, 0x000E_0204, 0x200, 0x400];

fn number(run: &Run, name: &str) -> Result<f64> {
    Ok(run.value(&format!("{name}: "))?.parse()?)
}

fn words(run: &Run, prefix: &str) -> Result<Vec<u32>> {
    let words = run.value(prefix)?.trim_matches(['[', ']']).split(", ");
    Ok(words.map(|word| u32::from_str_radix(word, 16)).collect::<Result<_, _>>()?)
}

fn check_video(run: &Run, timing: [u32; 9]) -> Result<()> {
    let registers = words(run, "video: ")?;
    let [control, origin, width, interrupt_line] = registers[..4].try_into()?;
    assert_eq!(control & 0x3FF, 0x012, "16 bits, progressive, no gamma, lines always fetched");
    assert_eq!((origin % 64, width, interrupt_line), (0, 320, 2));
    assert_eq!(registers[5..], timing);
    Ok(())
}

/// What holds on any emulator.
fn check_program(run: &Run) -> Result<()> {
    let singles = [1e12, -1e12, f32::INFINITY, 3e9, -1e17];
    assert_eq!(run.value("as i32: ")?, format!("{:?}", singles.map(|value| value as i32)));
    assert_eq!(run.value("as u32: ")?, format!("{:?}", singles.map(|value| value as u32)));
    assert_eq!(run.value("as i64: ")?, format!("{:?}", singles.map(|value| value as i64)));
    assert_eq!(run.value("from f64: ")?, format!("{:?}", [i64::MAX, -1e18 as i64]));
    assert_eq!(run.value("on time: ")?, "0 missed, 0 gaps, lag 3");
    assert_eq!(run.value("gaps when late: ")?, "1");
    // A tenth of a second is five or six retraces, less the slack in the queue.
    assert!((3.0..=6.0).contains(&number(run, "missed when late")?));
    assert!((1201.0..16_000.0).contains(&number(run, "stack bytes")?));
    Ok(())
}

fn check(run: &Run, television: &str, timing: [u32; 9]) -> Result<()> {
    check_program(run)?;
    check_video(run, timing)?;
    assert_eq!(run.value("television: ")?, television);
    assert_eq!(run.value("patched code: ")?, (3 * 3 * 81 + i32::MAX / 65536).to_string());
    assert_eq!(run.value("cartridge: ")?, format!("{:x?}", &ares_rom("survey")?[0x41..][..1201]));
    assert_eq!(run.value("first pixel: ")?, "Some(f801)");

    let within_1_percent = |found: f64, wanted: f64| {
        assert!((found / wanted - 1.0).abs() < 0.01, "{found}, not {wanted}")
    };
    within_1_percent(number(run, "cycles a tick")?, CYCLES_A_TICK);
    within_1_percent(number(run, "samples a second")?, number(run, "sample rate")?);
    within_1_percent(number(run, "sample rate")?, 32_000.0);
    // Emulated cycles repeat exactly, so this is no timed test.
    assert!(number(run, "peak cycles")? < MOST_CYCLES, "{}", run.value("peak cycles: ")?);
    Ok(())
}

/// The survey ROM, with one of the planted entry points in place of its own.
fn starting_at(symbol: &str, case: &str) -> Result<Ares> {
    const ENTRY_FIELD: usize = 0x18;

    let entry = address_of(symbol)?;
    let mut rom = ares_rom(case)?;
    let program = (0x1000..).step_by(256).find(|&offset| rom[offset..].starts_with(b"\x7fELF"));
    rom[program.context("no program")? + ENTRY_FIELD..][..4].copy_from_slice(&entry.to_be_bytes());
    Ok(Ares::with_bytes(&rom))
}

#[test]
#[ignore = "needs an emulator: make test"]
fn ntsc_with_4_mib_and_then_pal_with_8_keep_time_and_share_a_save() -> Result<()> {
    let ntsc = ares("survey")?.eeprom(&[0; 512]).run()?;
    check(&ntsc, "Ntsc", NTSC_TIMING)?;
    assert_eq!(ntsc.value("fractions: ")?, "[0, 0, 0, 0, 0, 0]");
    println!("the console layer's peak: {} cycles a frame", ntsc.value("peak cycles: ")?);

    let pal = ares("survey")?
        .pal(true)
        .expansion_pak(true)
        .eeprom(&ntsc.eeprom.context("no save file")?)
        .run()?;
    check(&pal, "Pal", PAL_TIMING)?;
    assert_eq!(pal.value("eeprom: ")?, format!("{:?}", [2; 8]));
    for fifth in ["51", "102", "153", "204"] {
        assert!(
            pal.value("fractions: ")?.contains(fifth),
            "each retrace is a fifth of a tick further on"
        );
    }
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn pal_m_gets_its_own_video_timing() -> Result<()> {
    check(&starting_at("pal_m_start", "survey")?.run()?, "PalM", PAL_M_TIMING)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn dirty_ram_and_busy_devices_change_nothing() -> Result<()> {
    let run = starting_at("dirty_start", "dirty survey")?.expansion_pak(true).run()?;
    let [audio, rdp, rsp, cartridge, serial] = words(&run, "at start: ")?[..].try_into()?;
    assert_eq!(audio >> 30, 0b11, "two buffers were queued");
    assert_eq!(rdp & 0x402, 0x402, "the RDP was frozen, with a start pending");
    assert_eq!([rsp & 1, cartridge & 1, serial & 1], [0, 1, 1], "the others were running");
    assert_eq!(run.value("watch: ")?, "0");
    check(&run, "Ntsc", NTSC_TIMING)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_simple64_rom_runs_on_mupen64plus() -> Result<()> {
    let run = mupen64plus("survey")?.run_until("done")?;
    check_program(&run)?;
    assert_eq!(
        words(&run, "video: ")?[0],
        0x1_3012,
        "only this emulator reads the dither filter back"
    );
    check_video(&run, NTSC_TIMING)
}
