//! The microcode on two emulated RSPs.
//!
//! Each must write the very commands that the simulator does, which are then held to the
//! reference and the validator here.

use crate::compare::same_picture;
use crate::{OUTPUT_WORDS, by_microcode, by_reference, list_of};
use anyhow::Result;
use emulator::{Ares, Mupen64Plus, Run, built};
use geometry_tests::{ASSETS, fingerprint, scenes};

fn check_commands(run: &Run) -> Result<()> {
    let logged: Vec<_> = run.values("random: ").collect();
    assert_eq!(logged.len(), scenes::ON_CONSOLE as usize);
    for (seed, logged) in (0..).zip(logged) {
        let (list, view) = list_of(|list| scenes::random(seed, list));
        let commands = by_microcode(&list);
        assert_eq!(logged, format!("{:x}", fingerprint(&commands)), "seed {seed}");
        validate::check(&commands)?;
        same_picture(&by_reference(&list), &commands, view.viewport.area).unwrap();
    }
    let simulated = (0..scenes::SKINS_ON_CONSOLE).map(|seed| {
        format!("{:x}", fingerprint(&by_microcode(&list_of(|list| scenes::skins(seed, list)).0)))
    });
    assert_eq!(run.values("skins: ").collect::<Vec<_>>(), simulated.collect::<Vec<_>>());
    let full = validate::simulate(&list_of(scenes::too_much).0, ASSETS, OUTPUT_WORDS);
    assert!(full.wrapped);
    let last = &full.commands[full.commands.len() - scenes::LAST_WORDS..];
    let expected = format!("{:x}, 1 wrapped, 0 dropped", fingerprint(last));
    assert_eq!(run.value("full: ")?, expected);
    Ok(())
}

#[test]
#[ignore = "needs an emulator: make test"]
fn ares_draws_the_scenes_as_the_reference_does() -> Result<()> {
    let mut session = Ares::new(built("roms/geometry-scenes.z64")).start()?;
    session.wait_for("full: ")?;
    let run = session.stop()?;
    let bare: Vec<_> = run.values("bare: ").collect();
    assert_eq!(bare, ["0"; scenes::WALLS_ON_CONSOLE as usize], "pixels show through the wall");
    let covered: Vec<_> = run.values("covered: ").collect();
    assert!(covered[0] == covered[1] && covered[0] != "0", "a full output lost some: {covered:?}");
    check_commands(&run)
}

#[test]
#[ignore = "needs an emulator: make test"]
fn a_second_rsp_writes_the_same_commands() -> Result<()> {
    check_commands(
        &Mupen64Plus::new(built("roms/geometry-scenes-simple64.z64")).run_until("full: ")?,
    )
}
