//! Measures ticks in ares, and logs each figure as `bench: NAME CYCLES`: the worst tick of its run,
//! with both caches emptied before each, as drawing leaves them.
#![no_std]
#![no_main]
#![forbid(unsafe_code)]

use core::hint::black_box;

use flakehouse::bot::{Level, Rivals};
use flakehouse::game::tiles::TILE_SIZE;
use flakehouse::game::{Rule, Setup, World};
use flakehouse::stages::ARENAS;
use n64::{Ares, Profile, StaticCell};
use scenarios::{STRESS, crowd};

// A world is copied by way of the stack.
n64::entry!(main, stack_kib = 512);

fn main(_: n64::Console) -> ! {
    static WORLD: StaticCell<World> = StaticCell::new();
    let (ares, world) = (Ares::assume(), WORLD.init(World::empty));
    crowds(ares, world);
    games(ares, world);
    ares.quit()
}

#[inline(never)]
fn crowds(ares: Ares, world: &mut World) {
    static TRIAL: StaticCell<World> = StaticCell::new();
    let trial = TRIAL.init(World::empty);
    for (name, troopers, tile_size) in [
        ("crowd_tick_25", 25, TILE_SIZE),
        ("crowd_tick_250", 250, TILE_SIZE),
        ("crowd_tick_250_brute", 250, crowd::ONE_TILE),
    ] {
        let mut costs = Costs::default();
        crowd::reset(world, troopers, tile_size);
        crowd::under_fire(world, trial, |world| {
            costs.measure(ares, || world.tick(&Default::default()))
        });
        costs.report(name);
    }
}

#[inline(never)]
fn games(ares: Ares, world: &mut World) {
    let mut costs = Costs::default();
    world.reset(&STRESS.maze(), STRESS.setup);
    STRESS.play(|pads, _| costs.measure(ares, || world.tick(pads)));
    costs.report("stress_tick");

    let mut costs = Costs::default();
    // The released arenas under Classic, and the others under a rule each.
    let rules = [Rule::Classic; 4].into_iter().chain(Rule::ALL.into_iter().rev().cycle());
    for (arena, rule) in ARENAS.iter().zip(rules) {
        world.reset(&arena.maze(), Setup::versus(rule, 4));
        let (mut rivals, mut pads) = (Rivals::new([Level::Hard; 4], 0), Default::default());
        while world.outcome().is_none() {
            costs.measure(ares, || pads = rivals.pads(world));
            world.tick(&pads);
        }
    }
    costs.report("rivals_tick");
}

#[derive(Default)]
struct Costs {
    ticks: u32,
    total: u64,
    /// The dearest tick, and which it was.
    worst: Option<(Profile, u32)>,
}

impl Costs {
    fn measure(&mut self, ares: Ares, work: impl FnOnce()) {
        empty_the_caches();
        let (_, cost) = ares.profile(work);
        if self.worst.is_none_or(|(worst, _)| cost.cycles > worst.cycles) {
            self.worst = Some((cost, self.ticks));
        }
        self.ticks += 1;
        self.total += u64::from(cost.cycles);
    }

    fn report(self, name: &str) {
        let (worst, tick) = self.worst.expect("every run has a tick");
        n64::log!("bench: {name} {}", worst.cycles);
        let mean = self.total / u64::from(self.ticks);
        n64::log!("  mean of {} ticks: {mean}; worst, tick {tick}: {worst:?}", self.ticks);
    }
}

/// Reads as much data, and runs as much code, as the caches hold.
#[inline(never)]
fn empty_the_caches() {
    macro_rules! eight_times {
        ($code:expr) => {{
            $code;
            $code;
            $code;
            $code;
            $code;
            $code;
            $code;
            $code;
        }};
    }
    static FILLER: [u64; 1024] = [1; 1024];
    black_box(black_box(&FILLER).iter().sum::<u64>());
    // Each of these 4,096 stores is an instruction.
    eight_times!(eight_times!(eight_times!(eight_times!(black_box(0u32)))));
}
