//! The popper: it fires down its lane on a steady beat, at nobody. Nothing harms it and no goal waits for it, so a
//! puzzle that lives on its fire can always be tried again.

use maze::{Kind, Side, Thing};

use super::gun::{Gun, GunKind, RECOIL_TICKS, TURRET};
use crate::game::events::{Cue, EventKind, Events};
use crate::game::shots::{Shot, Shots};

/// Ticks from one shot to the next.
pub const BEAT_TICKS: u8 = 120;

/// Its `timer` counts up to the next shot, and its one cue is the `Pulse` of that shot.
pub const POPPER: GunKind = GunKind {
    thing: Thing::Popper(Side::East),
    range: 0,
    never_sleeps: true,
    draws_aim: false,
    advance,
    idle: |gun| gun.facing,
    notices: |_, _| false,
    harm: |_, _, _, _| 0,
    ..TURRET
};

fn advance(gun: &mut Gun, shots: &mut Shots, events: &mut Events) {
    gun.timer = (gun.timer + 1) % BEAT_TICKS;
    gun.lock.count_down(BEAT_TICKS - gun.timer);
    if gun.timer == 0 {
        gun.recoil = RECOIL_TICKS;
        shots.launch(Shot::popped(gun.who(), gun.centre(), gun.facing, gun.kind.half_size));
        events.report(EventKind::Toy(Kind::Thing(gun.kind.thing), Cue::Pulse), gun.centre(), None);
    }
}
