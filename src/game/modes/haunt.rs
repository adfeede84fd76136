//! A fallen player in Ricochet, who hovers over one standing mirror at a time. The stick goes to the next, A or
//! Z turns it, and B has it spit a slow pellet.

use joybus::{Buttons, Pad};
use serde::Serialize;

use crate::game::angle::Angle;
use crate::game::bodies::{CHEST_HEIGHT, Who};
use crate::game::events::EventKind;
use crate::game::field::Field;
use crate::game::player::Player;
use crate::game::player::control::wanted_run;
use crate::game::shots::{Shot, Shots};
use crate::game::units::Point;

/// Ticks before a ghost can spit again.
pub const SPIT_TICKS: u16 = 300;
/// Ticks between the hops of a held stick, and between turns.
const HOP_TICKS: u8 = 18;
const TURN_TICKS: u8 = 24;
/// A hop needs the stick this far over, and goes to a mirror within this of where it points.
const DEAD_ZONE: u8 = 30;
const HOP_CONE: Angle = Angle::from_degrees(70);
/// A ghost this near its mirror has arrived.
const ARRIVED: i32 = 150;

#[derive(Clone, Copy, Debug, Serialize)]
pub struct Haunt {
    /// The place among the mirrors of the one that it is at, or on its way to.
    pub mirror: u8,
    pub position: Point,
    /// Ticks until it can spit.
    pub spit_wait: u16,
    hop_wait: u8,
    turn_wait: u8,
}

impl Haunt {
    /// Sets off for the nearest mirror, if there is any.
    pub(super) fn rise(player: &Player, field: &mut Field) -> Option<Self> {
        let (position, mirrors) = (player.position, (0..).zip(&field.mirrors.all));
        let (mirror, _) =
            mirrors.min_by_key(|(_, it)| (it.position - position).length_squared())?;
        player.report(EventKind::GhostRose, field);
        Some(Self { mirror, position, spit_wait: SPIT_TICKS, hop_wait: 0, turn_wait: 0 })
    }

    /// The mirror that a push of the stick along `heading` would go to.
    pub fn next_along(&self, heading: Angle, field: &Field) -> Option<u8> {
        let from = field.mirrors.all[usize::from(self.mirror)].position;
        let others = (0..).zip(&field.mirrors.all).filter(|&(nth, _)| nth != self.mirror);
        let ahead = others.filter_map(|(nth, mirror)| {
            let offset = mirror.position - from;
            let bearing = Angle::along(offset);
            // One that is a third of a quarter turn astray counts as twice as far.
            let astray = heading.turn_to(bearing).abs() >> 8;
            heading.is_within(HOP_CONE, bearing).then(|| (offset.length() * (21 + astray), nth))
        });
        ahead.min().map(|(_, nth)| nth)
    }

    pub(super) fn obey(
        &mut self,
        pad: Pad,
        yaw: Angle,
        index: usize,
        players: &[Player],
        shots: &mut Shots,
        field: &mut Field,
    ) {
        (self.spit_wait, self.turn_wait) =
            (self.spit_wait.saturating_sub(1), self.turn_wait.saturating_sub(1));
        match wanted_run(pad, DEAD_ZONE) {
            None => self.hop_wait = 0,
            Some(_) if self.hop_wait > 0 => self.hop_wait -= 1,
            Some((stick, _)) => {
                self.mirror = self.next_along(yaw + stick, field).unwrap_or(self.mirror);
                self.hop_wait = HOP_TICKS;
            }
        }
        let (mirror, ghost) = (usize::from(self.mirror), Some(index as u8));
        let place = field.mirrors.all[mirror].position;
        self.position += (place - self.position) / 5;
        if (place - self.position).length_squared() > ARRIVED * ARRIVED {
            return;
        }
        if pad.buttons.intersects(Buttons::A | Buttons::Z) && self.turn_wait == 0 {
            self.turn_wait = TURN_TICKS;
            field.mirrors.turn(mirror, yaw, (field.ticks, ghost), &mut field.events);
        }
        if pad.buttons.contains(Buttons::B) && self.spit_wait == 0 {
            let source = Who::Player(index as u8);
            let foes = players
                .iter()
                .filter(|it| it.is_playing() && field.is_hostile(source, it.index.into()));
            let Some(offset) =
                foes.map(|it| it.position - place).min_by_key(|it| it.length_squared())
            else {
                return;
            };
            let from = place.at_height(CHEST_HEIGHT);
            shots.launch(Shot::spat(source, from, Angle::along(offset)));
            field.events.report(EventKind::GhostSpat, from, ghost);
            self.spit_wait = SPIT_TICKS;
        }
    }
}
