//! What the console layer lends stays the borrower's alone.

use crate::{ares, ares_rom};
use anyhow::Result;

#[test]
#[ignore = "needs an emulator: make test"]
fn assets_change_only_between_frames_and_are_read_from_the_cartridge() -> Result<()> {
    let run = ares("assets")?.run()?;
    assert_eq!(run.values("drawn: ").collect::<Vec<_>>(), ["Some(f801)", "Some(7c1)"]);
    assert!(run.dump("bulk")? == &ares_rom("assets")?[0x1000..][..64 * 1024]);
    println!("the cartridge takes {} cycles a byte", run.value("cycles a byte: ")?);
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn sound_starts_behind_other_sound_and_a_slow_program_s_blocks_follow_the_gap() -> Result<()> {
    assert_eq!(ares("sound")?.run()?.value("kept: ")?, "true, gaps: 1");
    Ok(())
}
