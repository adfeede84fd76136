//! The example in ares, steered with real keys.

use anyhow::{Result, bail};
use emulator::{Ares, Key, Picture, Session, built};
use std::time::Duration;

/// How far across the picture the middle of the milk is, from 0 to 1.
fn milk(picture: &Picture) -> Option<f32> {
    let is_milk = |pixel: &[u8; 3]| pixel.iter().all(|&level| level > 180);
    let found = (0..).zip(&picture.pixels).filter(|(_, pixel)| is_milk(pixel));
    let (count, sum) =
        found.fold((0, 0), |(count, sum), (at, _)| (count + 1, sum + at % picture.width));
    (count > 2000).then(|| sum as f32 / (count * picture.width) as f32)
}

fn wait_until(session: &mut Session, what: &str, holds: impl Fn(&Picture) -> bool) -> Result<()> {
    for _ in 0..40 {
        session.linger(Duration::from_millis(500))?;
        if holds(&session.screenshot()?) {
            return Ok(());
        }
    }
    bail!("the bowl never {what}")
}

#[test]
#[ignore = "needs an emulator: make test"]
fn the_bowl_spins_and_follows_the_stick() -> Result<()> {
    let session = &mut Ares::new(built("roms/example.z64")).start()?;
    session.wait_for("ready")?;
    wait_until(session, "appeared", |picture| {
        milk(picture).is_some_and(|x| (x - 0.5).abs() < 0.05)
    })?;
    let first = session.screenshot()?;
    wait_until(session, "spun", |picture| *picture != first)?;
    session.hold(Key::StickRight)?;
    wait_until(session, "went right", |picture| milk(picture).is_some_and(|x| x > 0.65))?;
    session.release(Key::StickRight)?;
    session.hold(Key::StickLeft)?;
    wait_until(session, "went left", |picture| milk(picture).is_some_and(|x| x < 0.35))
}
