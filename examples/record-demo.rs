//! Has the bot play the attract demo afresh. Run it after any change to the rules.

use flakehouse::bot::{Style, Team};
use flakehouse::game::{Setup, World};
use flakehouse::{replay, stages};

/// Rolling Mill: turrets, crowds and shells within half a minute.
const STAGE: usize = 10;

fn main() -> std::io::Result<()> {
    let maze = stages::CAMPAIGN[STAGE].maze();
    let (mut world, mut bots) = (World::new(&maze, Setup::SOLO), Team::new(Style::Racer, 0));
    let mut pads = Vec::new();
    // It runs on for a second and a half, to show the cheer.
    while world.clock().over_for < 90 {
        let next = bots.pads(&world);
        world.tick(&next);
        pads.push(next);
    }
    let mut bytes = Vec::new();
    replay::write(&maze, world.setup(), &pads, world.hash(), &mut bytes);
    let path = concat!(env!("CARGO_MANIFEST_DIR"), "/assets/demo.replay");
    println!("{path}: {} ticks in {} bytes, ending {:?}", pads.len(), bytes.len(), world.outcome());
    std::fs::write(path, bytes)
}
