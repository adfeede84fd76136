//! Which effect each of the game's events makes, and where and how loud the players hear it.

use maze::{Floor, Kind, Thing};
use n64kit::sound::Patch;

use super::effect::Priority;
use super::{Pan, Sound};
use crate::assets::sound::effects;
use crate::game::chargers::CHARGER;
use crate::game::chargers::stag_king::STAG_KING;
use crate::game::events::Cue;
use crate::game::guns::reflection::REFLECTION;
use crate::game::mirrors::MIRROR;
use crate::game::toys::beams::BEAM;
use crate::game::toys::checkpoints::CHECKPOINT;
use crate::game::toys::glasses::GLASS;
use crate::game::toys::golden_flakes::GOLDEN_FLAKE;
use crate::game::toys::hedges::HEDGE;
use crate::game::toys::springs::SPRING;
use crate::game::{Angle, Event, EventKind, Point, World};

/// A sound is at full level this near, and then fades to nothing, a little past the edge of sight.
const NEAR: i32 = 600;
const FAR: i32 = 2400;
/// News from afar, such as a goal that opens, is still heard at this level.
const NEWS_LEVEL: u8 = 160;

/// The side of the picture is about this far from the player.
const PICTURE_REACH: i32 = 800;
/// Never wholly in one speaker: that is unpleasant in headphones, and lost on half-wired televisions.
const WIDEST_PAN: i32 = 104;

impl Sound {
    /// Plays the last tick's events. Call it once a tick.
    pub fn hear(&mut self, world: &World) {
        for event in world.events() {
            if let Some((pan, level)) = place(event, world) {
                let (effect, priority) = effect_of(event.kind);
                self.0.play(effect, priority as u8, pan, level);
            }
        }
    }
}

/// An event's recording in `assets/sounds`, and its priority.
fn effect_of(kind: EventKind) -> (&'static Patch, Priority) {
    use {EventKind::*, Priority::*};
    match kind {
        Ready => (&effects::COUNTDOWN, News),
        Go => (&effects::GO, News),
        Hurry => (&effects::HURRY, News),
        ClockTick => (&effects::CLOCK_TICK, Warning),
        Footstep => (&effects::FOOTSTEP, Background),
        FlakeEaten => (&effects::FLAKE, Warning),
        FlakesSpilled => (&effects::SPILL, Warning),
        HelpRose => (&effects::HELP_RISE, Action),
        HelpFell => (&effects::HELP_FALL, Action),
        HelpRefused => (&effects::MENU_REFUSE, Menu),
        GoalOpened => (&effects::GOAL_OPEN, News),
        GoalRefused => (&effects::GOAL_SHUT, Warning),
        GoalReached => (&effects::GOAL_REACHED, News),
        PelletFired => (&effects::PELLET, Action),
        ShellLobbed => (&effects::SHELL_LOB, Action),
        LockedOn => (&effects::LOCK_ON, Warning),
        GunFired => (&effects::GUN_FIRE, Action),
        ShellDropped => (&effects::SHELL_DROP, Warning),
        PelletStopped => (&effects::PELLET_STOP, Chatter),
        PelletBounced => (&effects::PELLET_BOUNCE, Action),
        Blast => (&effects::BLAST, Warning),
        GunHit => (&effects::GUN_HIT, Action),
        GunDestroyed => (&effects::GUN_DESTROYED, News),
        GreatFortressEnraged => (&effects::FORTRESS_ENRAGED, News),
        GreatFortressSank => (&effects::FORTRESS_SINK, News),
        TrooperHit => (&effects::TROOPER_HIT, Chatter),
        TrooperPopped => (&effects::TROOPER_POP, Chatter),
        PlayerShoved => (&effects::SHOVE, Action),
        PlayerHit => (&effects::HURT, News),
        PlayerFell => (&effects::FALL, News),
        PlayerReturned => (&effects::RETURN, Warning),
        StageCleared => (&effects::CLEARED, News),
        GameOver => (&effects::GAME_OVER, News),
        SpoonSwung => (&effects::SPOON_SWING, Action),
        SpoonLanded | Swatted => (&effects::SWAT, Warning),
        SwattedSweetly => (&effects::SWAT_SWEET, News),
        FlakesServed => (&effects::SPILL, Warning),
        FlakeShowered => (&effects::FOOTSTEP, Background),
        FlakeBanked => (&effects::BOWL_CLINK, Action),
        FinaleAnnounced => (&effects::GOAL_OPEN, News),
        GoldTaken => (&effects::GOLDEN_FLAKE, News),
        GoldLost => (&effects::GOLD_LOST, News),
        GoldScored => (&effects::TALLY, Action),
        PelletGlanced => (&effects::SHIELD_CLANG, Chatter),
        FloorCracked => (&effects::WAFER_CRACK, News),
        FloorFell => (&effects::FLOOR_FALL, News),
        GhostRose => (&effects::GHOST, Warning),
        GhostSpat => (&effects::POPPER_POP, Warning),
        Toy(MIRROR, _) => (&effects::MIRROR_TURN, Warning),
        Toy(Kind::Thing(Thing::Popper(_)), _) => (&effects::POPPER_POP, Warning),
        Toy(Kind::Thing(Thing::PepperMill), Cue::Stop) => (&effects::DOOR_SHUT, News),
        Toy(Kind::Floor(Floor::Bell(_)), _) => (&effects::BELL, News),
        Toy(GOLDEN_FLAKE, _) => (&effects::GOLDEN_FLAKE, News),
        Toy(CHECKPOINT, _) => (&effects::CHECKPOINT, News),
        Toy(BEAM, _) => (&effects::BEAM_SIZZLE, Warning),
        Toy(Kind::Floor(Floor::Lens(_)), Cue::Start) => (&effects::LENS_LIT, Warning),
        Toy(Kind::Floor(Floor::Lens(_)), _) => (&effects::LENS_DARK, Warning),
        Toy(GLASS, Cue::Start) => (&effects::GLASS_IN, Warning),
        Toy(GLASS, _) => (&effects::GLASS_OUT, Action),
        Toy(REFLECTION, Cue::Pulse) => (&effects::PELLET_BOUNCE, Chatter),
        Toy(REFLECTION, _) => (&effects::MIRROR_BREAK, News),
        Toy(HEDGE, _) => (&effects::HEDGE_CUT, Warning),
        Toy(CHARGER, Cue::Start) => (&effects::CHARGER_SNORT, News),
        Toy(CHARGER, Cue::Pulse) => (&effects::CHARGER_GALLOP, Action),
        Toy(CHARGER, _) => (&effects::CHARGER_CRASH, Warning),
        Toy(STAG_KING, _) => (&effects::MIRROR_BREAK, News),
        Toy(SPRING, Cue::Start) => (&effects::SPRING, Warning),
        Toy(SPRING, _) => (&effects::SPRING_LAND, Action),
        Toy(Kind::Thing(Thing::WaffleIron), Cue::Start) => (&effects::FORTRESS_SINK, News),
        Toy(Kind::Thing(Thing::WaffleIron), Cue::Stop) => (&effects::DOOR_SHUT, Warning),
        Toy(Kind::Floor(Floor::Wafer), Cue::Start) => (&effects::WAFER_CRACK, Action),
        Toy(Kind::Floor(Floor::Wafer), _) => (&effects::WAFER_CRUMBLE, Action),
        Toy(Kind::Floor(Floor::Pit), _) => (&effects::PIT_SPLASH, Warning),
        Toy(Kind::Floor(Floor::HeldSwitch(_)), Cue::Stop) => (&effects::SWITCH_SPRING, Warning),
        Toy(Kind::Thing(Thing::Sweeper), Cue::Start) => (&effects::SWEEPER_BURN, Warning),
        Toy(Kind::Thing(Thing::Sweeper), _) => (&effects::SWEEPER_PASS, Warning),
        Toy(Kind::Floor(Floor::Conveyor(_)), Cue::Start) => (&effects::BELT_START, Action),
        Toy(Kind::Floor(Floor::Conveyor(_)), _) => (&effects::BELT_CLACK, Background),
        Toy(Kind::Floor(_), Cue::Start) => (&effects::SWITCH_PRESS, Warning),
        Toy(Kind::Floor(_), _) => (&effects::SWITCH_TICK, Warning),
        Toy(Kind::Edge(_), Cue::Start) => (&effects::DOOR_OPEN, Warning),
        Toy(Kind::Edge(_), _) => (&effects::DOOR_SHUT, Warning),
        Toy(Kind::Thing(_), _) => (&effects::SHIELD_CLANG, Action),
    }
}

/// The pan and level of an event, or `None` if nobody hears it.
///
/// It is heard through the camera of the player whom it concerns, or else of the nearest. With
/// three or four players the pan stays on that player's side of the television.
fn place(event: &Event, world: &World) -> Option<(Pan, u8)> {
    use EventKind::*;
    let players = world.players();
    let least_level = match event.kind {
        Ready | Go | Hurry | ClockTick | StageCleared | GameOver | FlakesServed
        | FinaleAnnounced | FloorCracked | FloorFell => {
            return Some((Pan::CENTRE, u8::MAX));
        }
        // Several pairs of feet would be a drum roll.
        Footstep if players.len() > 1 => return None,
        // On one screen everything is in sight, and is heard from where it is seen.
        _ if world.has_one_camera() => {
            let across = event.position.x * WIDEST_PAN / world.map().bounds().east;
            return Some((Pan(across.clamp(-WIDEST_PAN, WIDEST_PAN) as i8), u8::MAX));
        }
        Toy(Kind::Edge(_), _) | Toy(Kind::Floor(Floor::CountdownSwitch(_) | Floor::Bell(_)), _) => {
            NEWS_LEVEL
        }
        GoalOpened | GunDestroyed | GreatFortressEnraged | GreatFortressSank => NEWS_LEVEL,
        Toy(BEAM | REFLECTION | Kind::Floor(Floor::Lens(_)), _) => NEWS_LEVEL,
        _ => 0,
    };
    let offset = |player: usize| event.position.ground() - players[player].position;
    let nearest = || (0..players.len()).min_by_key(|&player| rough_length(offset(player)));
    let listener = event.player.map(usize::from).or_else(nearest)?;
    let offset = offset(listener);

    let fading = (FAR - rough_length(offset)).clamp(0, FAR - NEAR) * 255 / (FAR - NEAR);
    let level = least_level.max(fading as u8);

    let ((x, z), right) = (offset.units(), (world.camera(listener).yaw + Angle::QUARTER).offset(1));
    let across = (x * right.x.0 + z * right.z.0) / Point::from_units(1, 0).x.0;
    let in_view = across.clamp(-PICTURE_REACH, PICTURE_REACH) * WIDEST_PAN / PICTURE_REACH;
    let pan = match (players.len(), listener % 2) {
        (..=2, _) => in_view,
        (_, 0) => (in_view - WIDEST_PAN) / 2,
        _ => (in_view + WIDEST_PAN) / 2,
    };
    (level > 0).then_some((Pan(pan as i8), level))
}

/// Within 12% of the length, without a multiply.
fn rough_length(offset: Point) -> i32 {
    let (x, z) = offset.units();
    x.abs().max(z.abs()) + x.abs().min(z.abs()) / 2
}

#[cfg(test)]
mod tests {
    use joybus::{Buttons, Pad};

    use super::*;
    use crate::game::{Mode, Setup};
    use crate::sound::{Chunk, NOMINAL_RATE, music_cache};

    fn world(players: u8) -> World {
        let mode = if players == 1 { Mode::Solo } else { Mode::Coop };
        World::new(&maze::generate(10, 10, 1, 0), Setup::new(mode, players))
    }

    /// Places an event so far to the right of and ahead of `player`, as that camera sees it.
    fn heard(
        world: &World,
        kind: EventKind,
        player: u8,
        right: i32,
        ahead: i32,
    ) -> Option<(i8, u8)> {
        let camera = world.camera(player.into());
        let (x, z) = (camera.target() - camera.eye()).ground().units();
        let offset = Angle::of(x, z).offset(ahead) + Angle::of(-z, x).offset(right);
        let position = (world.players()[usize::from(player)].position + offset).at_height(0);
        let event = Event { kind, position, player: Some(player) };
        place(&event, world).map(|(pan, level)| (pan.0, level))
    }

    #[test]
    fn pan_follows_the_camera_all_the_way_round() {
        let mut world = world(1);
        let mut quarters_seen = [false; 4];
        for _ in 0..400 {
            world.tick(&[Pad { buttons: Buttons::C_RIGHT, ..Pad::default() }; 4]);
            quarters_seen[usize::from(world.camera(0).yaw.0 >> 14)] = true;
            let pan = |right, ahead| heard(&world, EventKind::Blast, 0, right, ahead).unwrap().0;
            assert_eq!((pan(-1000, 0), pan(1000, 0)), (-104, 104));
            assert!(pan(0, 900).abs() <= 2 && (pan(400, -300) - 52).abs() <= 2);
        }
        assert_eq!(quarters_seen, [true; 4]);
    }

    #[test]
    fn distance_fades_all_but_news() {
        let world = world(1);
        let level = |kind, ahead| heard(&world, kind, 0, 0, ahead).map(|(_, level)| level);
        assert_eq!(level(EventKind::Blast, 500), Some(255));
        assert_eq!(level(EventKind::Blast, 1500), Some(127));
        assert_eq!(level(EventKind::Blast, 2500), None);
        assert_eq!(level(EventKind::GoalOpened, 20_000), Some(NEWS_LEVEL));
        assert_eq!(heard(&world, EventKind::Hurry, 0, 9000, 0), Some((0, 255)));
    }

    #[test]
    fn four_players_each_hear_on_their_own_side() {
        let world = world(4);
        for (player, pans) in (0..).zip([[-104, -52, 0], [0, 52, 104]].repeat(2)) {
            let pan = |right| heard(&world, EventKind::GunFired, player, right, 0).unwrap().0;
            assert_eq!([-1000, 0, 1000].map(pan), pans[..]);
        }
    }

    #[test]
    fn the_ready_count_is_heard() {
        let (mut world, mut sound) = (world(1), Sound::new(NOMINAL_RATE));
        let mut busy = std::vec::Vec::new();
        for _ in 0..150 {
            world.tick(&[Pad::default(); 4]);
            sound.hear(&world);
            sound.mix(&mut music_cache(), &mut [Chunk::default(); 17]);
            busy.push(sound.busy_voices());
        }
        busy.dedup();
        assert_eq!(busy, [1, 0, 1, 0, 1, 0, 1, 0], "three beats and the start");
    }
}
