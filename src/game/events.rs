//! What happened in the last tick, for sound, rumble and sparks.

use maze::Kind;

use super::units::Point3;

/// The most events that a tick reports.
pub const MAX_EVENTS: usize = 64;
/// Of those, how many places chatter may fill, so that a brawl never hides a hit or a clear.
const MAX_CHATTER: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum EventKind {
    /// A beat of the ready count.
    Ready,
    /// The clock starts.
    Go,
    /// The last 20 seconds begin.
    Hurry,
    /// One of the last ten seconds passes.
    ClockTick,
    Footstep,
    FlakeEaten,
    FlakesSpilled,
    HelpRose,
    HelpFell,
    /// R was pressed with no help left.
    HelpRefused,
    GoalOpened,
    /// A player touched a shut goal.
    GoalRefused,
    GoalReached,
    PelletFired,
    ShellLobbed,
    /// A gun locked on to the player.
    LockedOn,
    /// A gun fired one or more pellets at the player.
    GunFired,
    /// A fortress dropped one or more shells toward the player.
    ShellDropped,
    /// A pellet ended on a wall, the floor or a shield.
    PelletStopped,
    PelletBounced,
    Blast,
    GunHit,
    GunDestroyed,
    /// A great fortress began its next phase.
    GreatFortressEnraged,
    /// A great fortress sank to cool, open to greater damage and to shells.
    GreatFortressSank,
    TrooperHit,
    TrooperPopped,
    /// A trooper, or friendly fire, pushed the player.
    PlayerShoved,
    /// The player lost a heart.
    PlayerHit,
    PlayerFell,
    PlayerReturned,
    /// The stage was cleared, or a versus round ended.
    StageCleared,
    GameOver,
    SpoonSwung,
    /// The spoon knocked a trooper, a rival or a gun.
    SpoonLanded,
    /// The spoon sent a pellet on its way, and did so in the swing's first ticks.
    Swatted,
    SwattedSweetly,
    /// A helping of flakes fell, or one flake of the shower.
    FlakesServed,
    FlakeShowered,
    /// The player poured one flake into a bowl.
    FlakeBanked,
    /// Bowl's shower is about to fall, or the golden flake has begun to count double.
    FinaleAnnounced,
    GoldTaken,
    /// It was knocked from the player, or has gone back to the middle.
    GoldLost,
    GoldScored,
    /// In Ricochet, a pellet that had not bounced met the player, and did no harm.
    PelletGlanced,
    FloorCracked,
    FloorFell,
    GhostRose,
    GhostSpat,
    /// A toy did something. Its own file says what each cue means.
    Toy(Kind, Cue),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Start,
    Pulse,
    Stop,
}

impl EventKind {
    const fn is_chatter(self) -> bool {
        use EventKind::*;
        matches!(self, Footstep | PelletStopped | PelletBounced | TrooperHit | TrooperPopped)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Event {
    pub kind: EventKind,
    /// Where it happened; the origin for events of the clock and the outcome.
    pub position: Point3,
    /// The player who did it, or to whom it was done.
    pub player: Option<u8>,
}

/// One tick's events. When full it drops further ones; nothing in the rules reads them.
#[derive(Clone)]
pub struct Events(pub(crate) heapless::Vec<Event, MAX_EVENTS>);

impl Events {
    pub(super) const NONE: Self = Self(heapless::Vec::new());

    #[inline(never)]
    pub(super) fn report(&mut self, kind: EventKind, position: Point3, player: Option<u8>) {
        if !kind.is_chatter() || self.0.len() < MAX_CHATTER {
            self.0.push(Event { kind, position, player }).ok();
        }
    }

    /// Reports something that happens everywhere at once.
    pub(super) fn announce(&mut self, kind: EventKind) {
        self.report(kind, Point3::default(), None);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn chatter_never_hides_a_hit() {
        let mut events = Events::NONE;
        (0..200).for_each(|_| events.announce(EventKind::TrooperHit));
        (0..200).for_each(|_| events.announce(EventKind::PlayerHit));
        let hits = events.0.iter().filter(|event| event.kind == EventKind::PlayerHit);
        assert_eq!(hits.count(), MAX_EVENTS - MAX_CHATTER);
    }
}
