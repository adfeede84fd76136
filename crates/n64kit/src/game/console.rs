//! What a game is handed, and its loop.

use super::hardware::{Graphics, Machine};
use super::save::Chip;
use super::sprite::Streams;
use super::{Mixer, Pad, Random, Save, Screen};
use joybus::{Buttons, PORTS};

/// The seconds in one tick, on every console.
///
/// ```
/// let (mut height, metres_a_second) = (10.0, -2.0);
/// height += metres_a_second * n64kit::TICK;
/// ```
pub const TICK: f32 = 1.0 / 60.0;

/// The whole console. [`main!`](crate::main) hands a game the only one.
///
/// ```
/// # use n64kit::prelude::*;
/// # let mut console = Console::on_host();
/// while console.seconds() < 0.5 {
///     while console.tick() {
///         // Move everything on by a sixtieth of a second.
///     }
///     let frame = console.screen.frame(Color::BLACK);
///     // Draw it.
/// }
/// assert_eq!(console.ticks(), 30);
/// ```
pub struct Console {
    /// The four controllers.
    pub pads: [Pad; PORTS],
    /// The picture.
    pub screen: Screen,
    /// The sound.
    pub mixer: Mixer,
    /// The cartridge's save chip.
    pub save: Save,
    /// Random numbers. The moment of the first press of a button seeds them, except in a test, where they
    /// are always the same.
    ///
    /// ```
    /// # let mut console = n64kit::Console::on_host();
    /// let (dice, fraction) = (console.random.u32(1..=6), console.random.f32());
    /// assert!(dice <= 6 && fraction < 1.0);
    /// ```
    pub random: Random,
    machine: Machine,
    ticks: u32,
    /// Ticks that are left before the next picture, or `None` if it is time to wait for more.
    due: Option<u32>,
    is_seeded: bool,
}

impl Console {
    pub(super) fn new(machine: Machine, graphics: Graphics, chip: Chip) -> Self {
        Self {
            pads: Default::default(),
            screen: Screen { graphics, is_drawn: false, streams: Streams::NEW },
            mixer: Mixer::new(),
            save: Save::new(chip),
            random: Random::with_seed(64),
            machine,
            ticks: 0,
            due: None,
            is_seeded: false,
        }
    }

    /// Starts the next tick, or says `false` if it is time to draw. Call it in a `while`.
    ///
    /// The first call after a picture waits for the television. There is usually one tick to a picture. There
    /// are more after a slow one and on a 50 Hz console, so the game keeps its speed. Pads, sound and saves
    /// are all served here.
    #[must_use = "use it as `while console.tick() { ... }`"]
    pub fn tick(&mut self) -> bool {
        let is_drawn = core::mem::take(&mut self.screen.is_drawn);
        let due = match self.due {
            Some(0) if !is_drawn => {
                self.due = None;
                return false;
            }
            Some(due @ 1..) => due,
            _ => self.wait(),
        };
        self.due = Some(due - 1);
        self.ticks += 1;
        let pads = self.machine.start_tick(&mut self.mixer);
        self.pads.iter_mut().zip(pads).for_each(|(pad, now)| pad.advance(now));
        if !self.is_seeded && self.pads.iter().any(|pad| pad.held(Buttons::all())) {
            self.is_seeded = true;
            self.machine.stir(&mut self.random);
        }
        true
    }

    /// The ticks since the console was switched on.
    pub fn ticks(&self) -> u32 {
        self.ticks
    }

    /// The same in seconds.
    pub fn seconds(&self) -> f32 {
        self.ticks as f32 / 60.0
    }

    fn wait(&mut self) -> u32 {
        let due = self.machine.wait(&mut self.screen.graphics, &mut self.mixer, &mut self.save);
        self.machine.set_motors(self.pads.map(|pad| pad.is_rumbling()));
        self.save.step();
        due
    }
}
