//! Measures ticks in ares, and logs each figure as `bench: NAME CYCLES`: the worst tick of its run,
//! with the data cache emptied before each, as drawing leaves it.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use core::hint::black_box;

use flakehouse::bot::{Style, Team};
use flakehouse::game::tiles::TILE_SIZE;
use flakehouse::game::{Mode, Setup, World};
use flakehouse::scenarios::crowd;
use flakehouse::stages::ARENAS;
use n64::{Ares, Profile, StaticCell};

n64::entry!(main);

/// Ticks that a crowd is measured for.
const CROWD_TICKS: usize = 120;

fn main(_: n64::Console) -> ! {
    static WORLD: StaticCell<World> = StaticCell::new();
    let (ares, world) = (Ares::assume(), WORLD.init(|| World::EMPTY));

    for (name, troopers, tile_size) in [
        ("crowd_tick_25", 25, TILE_SIZE),
        ("crowd_tick_250", 250, TILE_SIZE),
        ("crowd_tick_250_brute", 250, crowd::ONE_TILE),
    ] {
        crowd::reset(world, troopers, tile_size);
        let ticks = (0..CROWD_TICKS).map(|_| {
            crowd::reload(world);
            measure(ares, || world.tick(&Default::default()))
        });
        report(name, ticks);
    }

    // A round in each arena, with four rivals' thinking counted in.
    let (mut arenas, mut rivals) = (ARENAS.iter(), None);
    let ticks = core::iter::from_fn(|| {
        if rivals.is_none() || world.outcome().is_some() {
            world.reset(&arenas.next()?.maze(), Setup::new(Mode::Versus, 4));
            rivals = Some(Team::new(Style::Rival, 0));
        }
        let rivals = rivals.as_mut()?;
        Some(measure(ares, || world.tick(&rivals.pads(world))))
    });
    report("versus_tick_with_rivals", ticks);
    ares.quit()
}

fn measure(ares: Ares, work: impl FnOnce()) -> Profile {
    /// As large as the data cache.
    static FILLER: [u64; 1024] = [1; 1024];
    black_box(black_box(&FILLER).iter().sum::<u64>());
    ares.profile(work).1
}

fn report(name: &str, ticks: impl Iterator<Item = Profile>) {
    let (mut count, mut total) = (0, 0);
    let ticks = ticks.inspect(|tick| (count, total) = (count + 1, total + u64::from(tick.cycles)));
    let worst = ticks.max_by_key(|tick| tick.cycles).expect("every run has a tick");
    n64::log!("bench: {name} {}", worst.cycles);
    n64::log!("  the mean of {count} ticks is {}; the worst is {worst:?}", total / count);
}
