//! Everything flat: fonts, icons and panels.

mod canvas;
pub mod gauges;

pub use canvas::{Canvas, Pen, SMALL};
pub use n64kit::canvas::Align;

use crate::game::TICKS_PER_SECOND;
use crate::scene::Hero;
use core::fmt;
use rdp::Rectangle;

/// What a television is sure to show.
pub const SAFE_AREA: Rectangle = Rectangle::SCREEN.inset(22, 16);

/// A formatted line. Lines longer than any screen shows are cut.
pub type Text = heapless::String<80>;

/// Formats a [`Text`].
macro_rules! text {
    ($($argument:tt)*) => {{
        let mut text = $crate::interface::Text::new();
        let _ = core::fmt::Write::write_fmt(&mut text, format_args!($($argument)*));
        text
    }};
}
pub(crate) use text;

/// The interface's colours.
pub mod palette {
    use rdp::Color;

    pub const TEXT: Color = Color::hex(0xFF_F8_E8);
    pub const DIM: Color = Color::hex(0xB0_A4_C8);
    pub const GOLD: Color = Color::hex(0xFF_D0_40);
    pub const GOOD: Color = Color::hex(0x70_F0_80);
    pub const DANGER: Color = Color::hex(0xFF_50_48);
    pub const INK: Color = Color::hex(0x18_0C_20);
    pub const TRACK: Color = Color::hex(0x54_48_6C);
    pub const PANEL: Color = Color::hex(0x30_20_50);
    pub const RIM: Color = Color::hex(0xF8_E0_A8);
    pub const CHOSEN: Color = Color::hex(0xD8_50_28);

    /// A hero's colour, light enough to write in.
    pub fn of(hero: super::Hero) -> Color {
        hero.color().mix(Color::WHITE, 80)
    }
}

/// The squares of `assets/interface/icons.rgba16.png`, from the top.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Heart,
    LostHeart,
    Flake,
    Help,
    Clock,
    Gun,
    ParMedal,
    FlakeMedal,
    NoHitMedal,
    NoMedal,
    Lock,
    Crown,
    A,
    B,
    Z,
    L,
    R,
    Start,
    C,
    Stick,
    DPad,
    Goal,
    Warning,
    Tick,
    Toasty,
    Milky,
    Sunny,
    Brewster,
    GoldenFlake,
}

impl Icon {
    /// Pixels each way.
    pub const SIZE: i16 = 16;

    pub const fn face(hero: Hero) -> Self {
        [Self::Toasty, Self::Milky, Self::Sunny, Self::Brewster][hero as usize]
    }
}

/// A number of ticks, written as `m:ss.hh`.
pub struct RunTime(pub u32);

impl fmt::Display for RunTime {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (seconds, ticks) = (self.0 / TICKS_PER_SECOND, self.0 % TICKS_PER_SECOND);
        write!(
            formatter,
            "{}:{:02}.{:02}",
            seconds / 60,
            seconds % 60,
            ticks * 100 / TICKS_PER_SECOND
        )
    }
}

/// A wave that goes from 0 to `height` and back in `period` ticks, for things that bob and pulse.
pub fn wave(ticks: u32, period: u32, height: u32) -> i16 {
    (((ticks % period) * 2).abs_diff(period) * height / period) as i16
}
