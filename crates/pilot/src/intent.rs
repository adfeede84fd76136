//! What a skill asks of the pilot's hands in one tick.

use flakehouse::game::Angle;
use flakehouse::game::player::TOP_SPEED;
use joybus::Buttons;

/// Build one from [`Intent::WAIT`], or from one of [`Me`](crate::Me)'s.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Intent {
    /// The way to run, and how fast in units a tick.
    pub run: Option<(Angle, i32)>,
    /// The way to face. The hero turns there first, and then keeps that facing while running.
    pub face: Option<Angle>,
    /// If the facing must truly be this near, however many tries that takes. Otherwise a model is
    /// content with where its stick points, which is a little off.
    pub tolerance: Option<Angle>,
    /// Held once the hero faces that way.
    pub held: Buttons,
    /// The same, but let go on every other tick, so that each counts as a new press.
    pub tapped: Buttons,
    /// Whether it may run another way to keep out of harm.
    pub dodges: bool,
    /// Whether it may shoot at troopers, and stop to shoot at guns.
    pub fights: bool,
}

impl Intent {
    /// Stands, but dodges and fights.
    pub const WAIT: Self = Self {
        run: None,
        face: None,
        tolerance: None,
        held: Buttons::empty(),
        tapped: Buttons::empty(),
        dodges: true,
        fights: true,
    };

    /// Runs that way at top speed.
    pub const fn run(way: Angle) -> Self {
        Self { run: Some((way, TOP_SPEED)), ..Self::WAIT }
    }

    /// Faces that way, and so has no hand free for fights.
    pub const fn facing(self, way: Angle) -> Self {
        Self { face: Some(way), fights: false, ..self }
    }

    /// Presses nothing until the facing is truly within that many degrees.
    pub const fn within(self, degrees: i32) -> Self {
        Self { tolerance: Some(Angle::from_degrees(degrees)), ..self }
    }

    pub const fn holding(self, buttons: Buttons) -> Self {
        Self { held: self.held.union(buttons), ..self }
    }

    pub const fn tapping(self, buttons: Buttons) -> Self {
        Self { tapped: self.tapped.union(buttons), ..self }
    }

    /// Starts no fight, but still dodges.
    pub const fn peaceful(self) -> Self {
        Self { fights: false, ..self }
    }

    /// Neither dodges nor fights: for standing in a line of fire on purpose.
    pub const fn steadfast(self) -> Self {
        Self { dodges: false, fights: false, ..self }
    }
}

/// How a move is going.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Progress {
    Doing(Intent),
    Done,
    /// The pilot plans again. After a few failures it leaves this move out of its plans.
    Failed,
}

impl From<Intent> for Progress {
    fn from(intent: Intent) -> Self {
        Self::Doing(intent)
    }
}
