//! A frame that holds the RDP back looks like one whose RDP is slow.

use crate::ares;
use anyhow::Result;

#[test]
#[ignore = "needs an emulator: make test"]
fn a_held_rdp_shows_on_its_clock_and_misses_retraces_while_the_rsp_halts_as_ever() -> Result<()> {
    let run = ares("held")?.run()?;
    assert_eq!(run.values("held: ").count(), 5);
    for line in run.values("held: ") {
        let numbers = line.split(' ').map(str::parse).collect::<Result<Vec<u32>, _>>()?;
        let [hold, rdp_clock, rdp_busy, rsp_cycles, missed] = numbers[..].try_into()?;
        assert!(rdp_busy.abs_diff(hold) <= 1, "{line}");
        assert!((hold..hold + 5_000).contains(&rdp_clock) && rsp_cycles < 3_000, "{line}");
        // At a frame and a half each, 24 frames take 36 retraces.
        let expected = if hold > 1_041_667 { 11..=13 } else { 0..=0 };
        assert!(expected.contains(&missed), "{line}");
    }
    Ok(())
}
