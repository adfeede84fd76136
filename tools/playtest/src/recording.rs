//! Replays, recorded on the spot so that they always follow the rules as they stand.

use flakehouse::bot::{Style, Team};
use flakehouse::game::{Setup, World};
use flakehouse::replay::{Fields, MAGIC, PlayerPads, VERSION};
use flakehouse::stages::StageId;
use joybus::{Buttons, Pad};
use maze::Maze;
use scenarios::Scenario;

/// When bots rise into the help view, and when they come down.
const HELP_TICKS: [u32; 2] = [500, 560];

pub struct Recording {
    pub name: String,
    pub replay: Vec<u8>,
    pub players: u8,
    pub ticks: u32,
    /// The tick that best shows what it is about.
    pub showcase: u32,
    /// The world's hash at the end.
    pub hash: u32,
}

impl Recording {
    pub fn of_scenario(scenario: &Scenario) -> Self {
        let mut pads = Vec::new();
        let performance = scenario.play(|tick, _| pads.push(*tick));
        Self {
            showcase: performance.showcase,
            ..Self::new(scenario.name, &pads, &performance.world)
        }
    }

    /// Bots play `maze` to its outcome, eating every flake on the way.
    pub fn of_bots(maze: &Maze, setup: Setup) -> Self {
        let (mut world, mut team, mut pads) =
            (World::new(maze, setup), Team::new(Style::Collector, 0), Vec::new());
        while world.outcome().is_none() {
            let mut tick = team.pads(&world);
            // Bots know the way, but a person's first look at the help view belongs in a replay.
            if HELP_TICKS.contains(&world.ticks()) {
                tick = [Pad { buttons: Buttons::R, ..Pad::default() }; 4];
            }
            world.tick(&tick);
            pads.push(tick);
        }
        Self::new(&maze.settings.name, &pads, &world)
    }

    /// The title's demo: the bot in Rolling Mill, which has turrets, crowds and shells early on.
    pub fn of_demo() -> Self {
        const CHEER_TICKS: u16 = 90;
        let mut world = World::new(&StageId(11).stage().maze(), Setup::SOLO);
        let (mut team, mut pads) = (Team::new(Style::Racer, 0), Vec::new());
        while world.clock().over_for < CHEER_TICKS {
            let tick = team.pads(&world);
            world.tick(&tick);
            pads.push(tick);
        }
        Self::new("demo", &pads, &world)
    }

    /// The game that `pads` played, which left the world as `end`.
    pub fn new(name: &str, pads: &[PlayerPads], end: &World) -> Self {
        let (replay, ticks) = (write(pads, end), pads.len() as u32);
        Self {
            name: name.into(),
            replay,
            players: end.setup().players,
            ticks,
            showcase: ticks,
            hash: end.hash(),
        }
    }
}

/// A replay's bytes, as [`flakehouse::replay`] lays them out.
fn write(pads: &[PlayerPads], end: &World) -> Vec<u8> {
    let (maze, setup, mut bytes) = (end.maze().to_bytes(), end.setup(), MAGIC.to_vec());
    bytes.extend([VERSION, setup.mode as u8, setup.players]);
    bytes.extend(setup.seed.to_be_bytes());
    bytes.extend(setup.controls.iter().flat_map(|seat| {
        [seat.dead_zone, u8::from(seat.reversed_camera) | u8::from(seat.steady_camera) << 1]
    }));
    bytes.push(setup.terms.rule as u8);
    bytes.extend(setup.terms.teams);
    bytes.extend(setup.terms.handicaps.map(|handicap| handicap.steps().cast_unsigned()));
    bytes.push(setup.terms.rotation);
    bytes.extend(end.hash().to_be_bytes());
    bytes.extend((maze.len() as u16).to_be_bytes());
    bytes.extend(maze);
    bytes.extend(runs(pads));
    bytes
}

/// The last part of a replay.
pub fn runs(pads: &[PlayerPads]) -> Vec<u8> {
    let (mut bytes, mut before) = (Vec::new(), Fields::default());
    for run in pads.chunk_by(|one, next| one == next).flat_map(|run| run.chunks(u8::MAX.into())) {
        let fields: Fields = std::array::from_fn(|bit| match (run[0][bit / 2], bit % 2) {
            (pad, 0) => pad.buttons.bits().to_be_bytes(),
            (pad, _) => [pad.stick_x, pad.stick_y].map(i8::cast_unsigned),
        });
        let changed = (0..fields.len()).filter(|&bit| fields[bit] != before[bit]);
        bytes.extend([run.len() as u8, changed.clone().map(|bit| 1 << bit).sum()]);
        bytes.extend(changed.flat_map(|bit| fields[bit]));
        before = fields;
    }
    bytes
}
