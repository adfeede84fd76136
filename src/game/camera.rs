//! Each player's camera: behind and above, easing after the player, and rising for the help view.
//!
//! The stick moves the player relative to the camera, so a camera that always turned after the
//! player would bend a held direction into a circle, and spoil a turn planned a moment before. This
//! one leans toward where the player faces or fights, and comes round behind only at the start of a
//! long corridor, or when asked: by the C buttons, or by standing still with the facing held. It
//! rests on the eight compass directions, so "up" on a D-pad or keyboard runs true.
//! A steady camera, which is an option, turns only for the C buttons.

use joybus::{Buttons, Pad};
use maze::{Framing, Position, Side, Traits};
use serde::Serialize;

use super::angle::Angle;
use super::field::Field;
use super::framing::{self, Framed, Lens};
use super::guns::Gun;
use super::player::{Player, TOP_SPEED};
use super::setup::{MAX_PLAYERS, PadOptions};
use super::units::{Point, Point3, Rect};
use super::zones::{ZONE, heading_of};

/// The vertical field of view of a 4:3 picture, in degrees, that the distances here assume.
pub const FIELD_OF_VIEW_DEGREES: i32 = 45;
/// The value of [`Camera::rise`] at the top of the help view.
pub const FULL_RISE: u8 = 32;

/// Where the eye is from the focus at a zoom of one. So steep a view shows the player's head and
/// chest over the nearest wall.
const BEHIND: i32 = 1060;
const ABOVE: i32 = 1470;
/// The same in the help view, where ten grids fit across the picture.
const HELP_BEHIND: i32 = 1400;
const HELP_ABOVE: i32 = 5300;

/// What is framed: a room for one player and for several, a maze for all, and a maze in the help view.
const ROOM: Lens = Lens { across: 800, ahead: 700, nearest: ZOOM_ONE, farthest: 500 };
const SPLIT_ROOM: Lens = Lens { ahead: 520, farthest: 330, ..ROOM };
const WHOLE_MAZE: Lens = Lens { farthest: 700, ..ROOM };
const HELP: Lens = Lens { across: 2200, ahead: 1650, nearest: 150, farthest: ZOOM_ONE };
/// An arena is shown this much lower, and a little smaller, so that its far row is clear of the scores.
const UNDER_SCORES: i32 = 50;
/// How far the top of the help view sees each way.
const HELP_REACH: i32 = 3 * ZONE;
/// The ticks that the camera takes to leave the hero for a room.
const FULL_FRAMING: u8 = 32;

/// The focus lies this far up the picture from the player, and this far the way the player faces.
const AHEAD: i32 = 80;
const LEAN: i32 = 220;
/// In a fight it lies this many 128ths of the way to the gun instead, to show them both.
const FIGHT_LEAN: i32 = 52;
/// A player and a gun this far apart, up or down the picture, both stay clear of the HUD. A lone
/// player's camera draws back for more; split screen cannot afford to draw more.
const USUAL_SPAN: i32 = 800;
const SPAN_A_ZOOM: i32 = 10;
const MOST_ROOM: i32 = 90;
/// A gun stays in the picture for this many ticks after it last mattered.
const WATCH_TICKS: u8 = 50;
/// A boss matters from this far off.
const BOSS_NOTICE: i32 = 1600;

const ZOOM_ONE: i32 = 256;
const NEAREST_ZOOM: i32 = 190;
const FARTHEST_ZOOM: i32 = 310;
const ZOOM_STEP: i32 = 4;
/// The camera glides in from here during the ready count.
const OPENING_ZOOM: i32 = 360;

/// Ticks between the eighth turns of a held C button.
const TURN_REPEAT: u8 = 14;
/// Ticks of standing still with the facing held before the camera swings behind.
const AIM_DELAY: u8 = 18;
/// It comes round behind a runner who has this many grids of corridor ahead: a second's worth.
const LONG_CORRIDOR: usize = 3;
/// It does not, for this many ticks after the player has turned it.
const HANDS_OFF_TICKS: u8 = 240;
/// How far a run may stray from the corridor's line, and a held stick from where it was.
const STEADY: Angle = Angle::from_degrees(22);

/// While the camera comes round by itself, the stick goes on meaning what it meant.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
struct HeldRun {
    /// Where the stick was, clockwise from up.
    pub stick: Angle,
    pub heading: Angle,
}

impl HeldRun {
    /// What is left of it with the stick at this angle. It lasts while the stick is held, or eased
    /// toward up as the picture turns, and ends when the stick gets there.
    fn kept_by(self, stick: Angle) -> Option<Self> {
        let (was, is) = (Angle(0).turn_to(self.stick), Angle(0).turn_to(stick));
        let sideways = was.abs() < i32::from((Angle::QUARTER + Angle::EIGHTH).0);
        if Angle(0).is_within(STEADY, stick) {
            None
        } else if sideways && was.signum() == is.signum() && is.abs() < was.abs() {
            Some(Self { stick, ..self })
        } else {
            self.stick.is_within(STEADY, stick).then_some(self)
        }
    }
}

pub type Cameras = [Camera; MAX_PLAYERS];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
pub struct Camera {
    /// The way it looks along the ground.
    pub yaw: Angle,
    /// From 0, in play, to [`FULL_RISE`].
    pub rise: u8,
    wanted_yaw: Angle,
    /// Distance in 256ths of the usual.
    zoom: i16,
    wanted_zoom: i16,
    turn_wait: u8,
    aiming_ticks: u8,
    hands_off: u8,
    run: Option<HeldRun>,
    /// The gun that it keeps in the picture, and for how many more ticks.
    watched: (u8, u8),
    /// Follows the player closely.
    anchor: Point,
    /// Follows the facing slowly, so that a turn does not jerk the picture.
    lean: Point,
    /// The room that it frames, and the grid that it last looked for one from.
    #[serde(skip)]
    room: (Option<Rect>, Option<Position>),
    /// Its place for the last room, how far it has gone there, and how far that needs it to see.
    framed: Framed,
    framing: u8,
    room_reach: i32,
    /// Its place in the help view.
    help: Framed,
}

impl Camera {
    pub(super) const fn new(anchor: Point, yaw: Angle) -> Self {
        Self {
            yaw,
            rise: 0,
            wanted_yaw: yaw,
            zoom: OPENING_ZOOM as i16,
            wanted_zoom: ZOOM_ONE as i16,
            turn_wait: 0,
            aiming_ticks: 0,
            hands_off: 0,
            run: None,
            watched: (0, 0),
            anchor,
            lean: Point::ZERO,
            room: (None, None),
            framed: Framed { target: anchor, zoom: ZOOM_ONE },
            framing: 0,
            room_reach: ZONE,
            help: Framed { target: anchor, zoom: ZOOM_ONE },
        }
    }

    /// The point on the floor at the middle of the picture.
    pub fn target(&self) -> Point3 {
        self.away_from(self.anchor + self.lean).at_height(0)
    }

    /// The middle of the square that can be seen, for a player at `position`.
    pub fn middle(&self, position: Point) -> Point {
        self.away_from(position)
    }

    /// How far that square reaches each way.
    pub fn reach(&self) -> i32 {
        let framed = ZONE + (self.room_reach - ZONE) * self.framed_part() / 256;
        framed + (HELP_REACH - framed) * self.risen() / 256
    }

    /// Whether it shows more than the surroundings of its player.
    pub const fn sees_far(&self) -> bool {
        self.rise > 0 || self.framing > 0
    }

    /// `point`, moved as far as the camera has gone to a room and to the help view.
    fn away_from(&self, point: Point) -> Point {
        if !self.sees_far() {
            return point;
        }
        let point = point + (self.framed.target - point) / 16 * self.framed_part() / 16;
        point + (self.help.target - point) / 16 * self.risen() / 16
    }

    pub fn eye(&self) -> Point3 {
        let zoom = i32::from(self.zoom)
            + (self.framed.zoom - i32::from(self.zoom)) * self.framed_part() / 256;
        let blend = |usual: i32, help: i32| {
            let zoomed = usual * zoom / ZOOM_ONE;
            zoomed + (help * self.help.zoom / ZOOM_ONE - zoomed) * self.risen() / 256
        };
        let behind = self.yaw.offset(blend(BEHIND, HELP_BEHIND));
        (self.target().ground() - behind).at_height(blend(ABOVE, HELP_ABOVE))
    }

    /// How far it has gone to a room, from 0 to 256.
    pub fn framed_part(&self) -> i32 {
        smooth(self.framing, FULL_FRAMING)
    }

    /// How far into the help view it is, from 0 to 256, slow at both ends.
    pub fn risen(&self) -> i32 {
        smooth(self.rise, FULL_RISE)
    }

    /// The way on the ground that a stick at this angle, clockwise from up, asks for.
    pub(super) fn heading_for(&mut self, stick: Option<Angle>) -> Option<Angle> {
        self.run = self.run.zip(stick).and_then(|(run, stick)| run.kept_by(stick));
        self.run.map(|run| run.heading).or(stick.map(|stick| self.yaw + stick))
    }

    /// Keeps a gun in the picture for a while, unless it is keeping another there.
    pub(super) const fn glance_at(&mut self, gun: u8) {
        if self.watched.1 == 0 || self.watched.0 == gun {
            self.watched = (gun, WATCH_TICKS);
        }
    }

    /// Jumps to a player who has jumped, since a pan would pass over ground that is culled.
    pub(super) const fn cut_to(&mut self, position: Point) {
        (self.anchor, self.watched) = (position, (0, 0));
    }

    fn follow(&mut self, player: &Player, held: Buttons, gun: Option<&Gun>, alone: bool) {
        let zoom =
            i32::from(held.contains(Buttons::C_DOWN)) - i32::from(held.contains(Buttons::C_UP));
        let wanted = i32::from(self.wanted_zoom) + zoom * ZOOM_STEP;
        self.wanted_zoom = wanted.clamp(NEAREST_ZOOM, FARTHEST_ZOOM) as i16;
        self.anchor += (player.position - self.anchor) / 3;

        let (mut lean, mut room) = (player.facing.offset(LEAN), 0);
        if let Some(gun) = gun {
            // Height shows as distance up the picture.
            let seen_at = gun.position + self.yaw.offset(gun.height.into()) - player.position;
            lean = seen_at / 128 * FIGHT_LEAN;
            if alone {
                let ((x, z), (up_x, up_z)) = (seen_at.units(), self.yaw.offset(256).units());
                let span = ((x * up_x + z * up_z) / 256).abs();
                room = ((span - USUAL_SPAN) / SPAN_A_ZOOM).clamp(0, MOST_ROOM);
            }
        }
        self.lean += (lean + self.yaw.offset(AHEAD) - self.lean) / 20;
        self.zoom += ease(i32::from(self.wanted_zoom - self.zoom) + room, 20) as i16;
        self.rise = match player.help_ticks {
            0 => self.rise.saturating_sub(2),
            _ => (self.rise + 1).min(FULL_RISE),
        };
    }

    /// Goes to the room that the player is in, or back to the player.
    fn frame(&mut self, player: &Player, alone: bool, field: &Field) {
        let grid = field.map.grid_at(player.position);
        if field.framing == Framing::Fixed {
            (self.room.0, self.framing, self.rise) = (Some(field.map.bounds()), FULL_FRAMING, 0);
        } else if self.room.1.replace(grid) != Some(grid) {
            self.room.0 = framing::room_about(grid, &field.edges, field.map);
        }
        let Some(room) = self.room.0 else {
            return self.framing = self.framing.saturating_sub(1);
        };
        let lens = match field.framing {
            Framing::Fixed => WHOLE_MAZE,
            _ if alone => ROOM,
            _ => SPLIT_ROOM,
        };
        let mut wanted = lens.frame(room, self.wanted_yaw, player.position);
        if field.is_shared_arena() {
            wanted.target += self.wanted_yaw.offset(UNDER_SCORES);
            wanted.zoom += wanted.zoom / 16;
        }
        let reach = ((room.east - room.west).max(room.south - room.north) / 2 + 650).max(ZONE);
        let parts = if self.framing == 0 || field.ticks == 0 { 1 } else { 14 };
        self.framed.target += (wanted.target - self.framed.target) / parts;
        self.framed.zoom += ease(wanted.zoom - self.framed.zoom, parts);
        self.room_reach += ease(reach - self.room_reach, parts);
        self.framing = FULL_FRAMING.min(self.framing + 1);
    }

    fn turn(&mut self, player: &Player, held: Buttons, options: PadOptions) {
        let (left, right) = (held.contains(Buttons::C_LEFT), held.contains(Buttons::C_RIGHT));
        if left == right {
            self.turn_wait = 0;
        } else if self.turn_wait > 0 {
            self.turn_wait -= 1;
        } else {
            let eighth = i32::from(Angle::EIGHTH.0);
            self.wanted_yaw = self.wanted_yaw.turned(if right == options.reversed_camera {
                -eighth
            } else {
                eighth
            });
            (self.turn_wait, self.hands_off, self.run) = (TURN_REPEAT - 1, HANDS_OFF_TICKS, None);
        }

        self.hands_off = self.hands_off.saturating_sub(1);
        let aiming = held.intersects(Buttons::Z | Buttons::L) && player.velocity == Point::ZERO;
        self.aiming_ticks = if aiming { self.aiming_ticks.saturating_add(1) } else { 0 };
        if self.aiming_ticks == AIM_DELAY && !options.steady_camera {
            self.wanted_yaw = player.facing.nearest_eighth();
        }
        // A turn that nobody asked for is the gentler.
        let turn = self.yaw.turn_to(self.wanted_yaw);
        let asked = self.hands_off > 0 || aiming;
        self.yaw = self.yaw.turned(if asked { ease(turn, 6) } else { ease(turn, 12) });
    }

    /// A boss before all, then a gun that is locked on to the player, then the one aimed at.
    fn choose_gun_to_watch(&mut self, player: &Player, guns: &[Gun], field: &Field) {
        let urgency = |id: u8| match &guns[usize::from(id)] {
            gun if gun.is_destroyed() => None,
            gun if gun.kind.is_boss => Some(2),
            gun if gun.lock.target() == Some(player.index) => Some(1),
            _ => (player.sighted_gun == Some(id)).then_some(0),
        };
        let near = field.bodies.within(player.position, BOSS_NOTICE);
        let rank = |id: u8| Some((urgency(id)?, id == self.watched.0, id));
        let best = near.filter_map(|(body, _)| rank(body.who.gun()?)).max();
        if let Some((_, _, gun)) = best.filter(|_| player.is_playing()) {
            self.watched = (gun, WATCH_TICKS);
        }
    }

    fn come_round_in_a_corridor(&mut self, player: &Player, held: Buttons, field: &Field) {
        let busy =
            self.hands_off > 0 || self.watched.1 > 0 || held.intersects(Buttons::Z | Buttons::L);
        if busy
            || !self.yaw.is_within(Angle::from_degrees(2), self.wanted_yaw)
            || player.velocity.length_squared() < (TOP_SPEED * 2 / 3).pow(2)
        {
            return;
        }
        let is_ahead = |&side: &Side| heading_of(side).is_within(STEADY, player.facing);
        let Some(side) = Side::ALL.into_iter().find(is_ahead) else { return };
        let (heading, grid) = (heading_of(side), field.map.grid_at(player.position));
        let flanks = [1, 3].map(|quarters| Side::ALL[(side as usize + quarters) % 4]);
        if heading != self.wanted_yaw
            && flanks.iter().all(|&flank| field.edges.at(grid, flank).is(Traits::STOPS_WALKERS))
            && field.edges.corridor(grid, side).nth(LONG_CORRIDOR - 1).is_some()
        {
            self.run = Some(HeldRun { stick: player.facing - self.yaw, heading });
            self.wanted_yaw = heading;
        }
    }
}

/// Step 1.
pub(crate) fn move_all(
    cameras: &mut Cameras,
    pads: &[Pad],
    players: &[Player],
    guns: &[Gun],
    field: &Field,
) {
    for (index, ((camera, player), pad)) in cameras.iter_mut().zip(players).zip(pads).enumerate() {
        let mut options = field.setup.controls[index];
        options.steady_camera |= field.framing != Framing::Follow;
        if field.is_turn_of(index) {
            camera.choose_gun_to_watch(player, guns, field);
            if !options.steady_camera {
                camera.come_round_in_a_corridor(player, pad.buttons, field);
            }
        }
        let (gun, ticks_left) = &mut camera.watched;
        *ticks_left = ticks_left.saturating_sub(1);
        let gun = guns.get(usize::from(*gun)).filter(|_| *ticks_left > 0);
        if field.framing != Framing::Fixed {
            camera.turn(player, pad.buttons, options);
        }
        camera.follow(player, pad.buttons, gun, players.len() == 1);
        if field.framing != Framing::Follow {
            camera.frame(player, players.len() == 1, field);
        }
        if camera.rise > 0 {
            camera.help = HELP.frame(field.map.bounds(), camera.yaw, camera.anchor);
        }
    }
}

/// `part` of `whole` in 256ths, slow at both ends.
fn smooth(part: u8, whole: u8) -> i32 {
    let (part, whole) = (i32::from(part), i32::from(whole));
    part * part * (3 * whole - 2 * part) * 256 / whole.pow(3)
}

/// One `parts`th of a gap, rounded away from zero so that the gap does close.
const fn ease(gap: i32, parts: i32) -> i32 {
    (gap + gap.signum() * (parts - 1)) / parts
}
