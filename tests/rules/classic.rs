//! The released stages play as they did in 1.0.0, whatever becomes of the code and of its hash.

use flakehouse::game::random::Random;
use flakehouse::game::{Mode, Point, Setup, World};
use flakehouse::stages::{ARENAS, CAMPAIGN};
use joybus::{Buttons, Pad};
use maze::{Maze, Thing};

const TICKS: u32 = 2400;

/// A checksum of all that can be seen in a game of seeded random input.
fn fingerprint(maze: &Maze, setup: Setup) -> u32 {
    static CRC: crc::Crc<u32> = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC);
    let (mut world, mut random) = (World::new(maze, setup), Random::new(setup.seed));
    let (mut pads, mut digest) = ([Pad::default(); 4], CRC.digest());
    let mut note = |place: Point, value: u32| {
        [place.x.0 as u32, place.z.0 as u32, value]
            .iter()
            .for_each(|word| digest.update(&word.to_be_bytes()));
    };
    for _ in 0..TICKS {
        if let Some(pad) = pads.get_mut(random.below(40) as usize) {
            let [stick_x, stick_y, ..] = random.bits().to_le_bytes().map(u8::cast_signed);
            let mut buttons = Buttons::from_bits_truncate(random.bits() as u16 & 0xE03F);
            buttons.set(Buttons::R, random.below(60) == 0);
            *pad = Pad { buttons, stick_x, stick_y };
        }
        world.tick(&pads);
        for (index, player) in world.players().iter().enumerate() {
            note(
                player.position,
                u32::from_be_bytes([player.hearts, player.score(), player.helps, 0]),
            );
            // The help view is framed otherwise now, which changes nothing in play.
            let camera = world.camera(index);
            let eye =
                if camera.rise == 0 { camera.eye().ground() } else { camera.yaw.offset(1000) };
            note(eye, player.facing.0.into());
        }
        world.guns().iter().for_each(|gun| note(gun.position, gun.health.into()));
        world.troopers().iter().for_each(|it| note(it.position, it.health.into()));
        world.shots().iter().for_each(|shot| note(shot.position, shot.centre().y as u32));
        world.events().iter().for_each(|event| note(event.position.ground(), world.clock().left));
    }
    digest.finalize()
}

/// Random input does not get far, so each game begins beside another of the maze's enemies.
fn started_among_enemies(maze: &Maze, seed: u32) -> Maze {
    let mut moved = Maze::new(maze.width(), maze.height()).unwrap();
    moved.settings = maze.settings.clone();
    for (grid, side) in maze.positions().flat_map(|it| maze::Side::ALL.map(|side| (it, side))) {
        moved.set_edge(grid, side, maze.edge(grid, side));
    }
    let things: Vec<_> = maze.things().filter(|&(_, thing)| thing != Thing::Start).collect();
    things.iter().for_each(|&(grid, thing)| assert!(moved.add_thing(grid, thing)));
    let enemies = things.iter().filter(|(_, thing)| !matches!(thing, Thing::Flake | Thing::Goal));
    let grid = enemies.cycle().nth(3 * seed as usize).unwrap_or(&things[0]).0;
    assert!(
        maze.exits(grid).any(|beside| moved.add_thing(beside, Thing::Start))
            || moved.add_thing(maze.neighbours(grid).next().unwrap(), Thing::Start)
    );
    moved
}

#[test]
fn every_released_stage_plays_as_it_did() {
    let parties = [(Mode::Solo, 1), (Mode::Coop, 4), (Mode::Versus, 3), (Mode::Versus, 4)];
    let prints = CAMPAIGN.iter().chain(&ARENAS[..4]).map(|stage| {
        (0..).zip(parties).fold(0, |all, (seed, (mode, players))| {
            let (maze, setup) = (stage.maze(), Setup { seed, ..Setup::new(mode, players) });
            all ^ fingerprint(&maze, setup)
                ^ fingerprint(&started_among_enemies(&maze, seed), setup)
        })
    });
    assert_eq!(prints.collect::<Vec<_>>(), RELEASED);
}

/// The 16 stages and the four arenas.
const RELEASED: [u32; 20] = [
    4039818693, 4184821339, 2442819136, 3008159875, 3745443478, 2398458860, 616635435, 2394351904,
    325669587, 461816706, 1347034459, 66309461, 1083519730, 143536650, 1601256783, 986084748,
    3804239551, 1646505056, 3395055163, 3553816259,
];
