//! The screens, one to a file, and the way between them.
//!
//! ```text
//! title -> main menu -> join -> stages, arenas, endless code or custom mazes -> play
//!   |          '-> options, controls, credits                                  |-> pause
//!   '-> demo                                                 clear, results, game over
//! ```

mod arenas;
mod clear;
pub mod controls;
mod credits;
mod custom;
mod endless;
mod game_over;
mod how_to_play;
mod join;
mod main_menu;
mod map;
mod menu;
mod notice;
mod options;
mod pause;
mod play;
mod results;
mod stages;
mod title;

pub use notice::{Notice, Topic};
pub use play::Play;
pub use title::Title;

use crate::app::{Context, Course, Rom};
use crate::game::MAX_PLAYERS;
use crate::interface::Canvas;
use crate::scene::backdrop::Stand;
use controls::Controls;
use maze::Theme;

/// What is drawn behind a screen's panels.
pub enum Backdrop {
    /// The title scene.
    Title,
    /// A calm floor, for lists.
    Menu(Theme),
    /// The heroes on their stands: one for each player.
    Stands([Option<Stand>; MAX_PLAYERS]),
    /// The round, through each person's camera.
    Round,
    /// The round's players on the podium.
    Podium,
    Ending,
}

/// Whose pads a screen obeys.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Audience {
    Anyone,
    /// The pad that came here. A, B or Start on another takes over, and does nothing more.
    Leader,
    /// Those who are playing. A spare pad can take the seat of one that is unplugged.
    Party,
    /// The screen's menu has not opened yet.
    Nobody,
}

/// What a screen does.
pub trait Page {
    fn audience(&self, _context: &Context) -> Audience {
        Audience::Leader
    }

    /// Answers one tick's input. Returns the next screen, if it is time for another.
    fn tick(&mut self, context: &mut Context, controls: &Controls, rom: &mut Rom)
    -> Option<Screen>;

    fn backdrop(&self, _context: &Context) -> Backdrop {
        Backdrop::Menu(Theme::Pantry)
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas);
}

/// Lists the screens with the names that the log gives them. A released name never changes.
macro_rules! screens {
    ($($name:literal => $module:ident::$page:ident,)*) => {
        pub const NAMES: &[&str] = &[$($name),*];

        #[allow(clippy::large_enum_variant, reason = "there is one at a time, and no allocator")]
        pub enum Screen {
            $($page($module::$page),)*
        }

        impl Screen {
            pub fn name(&self) -> &'static str {
                match self { $(Self::$page(_) => $name,)* }
            }

            pub fn page(&self) -> &dyn Page {
                match self { $(Self::$page(page) => page,)* }
            }

            pub fn page_mut(&mut self) -> &mut dyn Page {
                match self { $(Self::$page(page) => page,)* }
            }
        }

        $(impl From<$module::$page> for Screen {
            fn from(page: $module::$page) -> Self {
                Self::$page(page)
            }
        })*
    };
}

screens! {
    "title" => title::Title,
    "demo" => title::Demo,
    "notice" => notice::Notice,
    "menu" => main_menu::MainMenu,
    "options" => options::Options,
    "controls" => how_to_play::HowToPlay,
    "credits" => credits::Credits,
    "join" => join::Join,
    "stages" => stages::Stages,
    "arenas" => arenas::Arenas,
    "endless" => endless::Endless,
    "custom-mode" => custom::CustomMode,
    "custom" => custom::CustomList,
    "play" => play::Play,
    "pause" => pause::Pause,
    "clear" => clear::Clear,
    "results" => results::Results,
    "game-over" => game_over::GameOver,
    "ending" => credits::Ending,
}

/// The screen on which the maze of the round just played was chosen.
fn chooser(context: &mut Context, rom: &mut Rom) -> Screen {
    match context.round.course {
        Course::Stage(stage) => stages::Stages::at(stage, context).into(),
        Course::Arena(arena) => arenas::Arenas::at(arena, context).into(),
        Course::Endless { code, .. } => endless::Endless::with(code).into(),
        Course::Custom { index, versus } => {
            custom::CustomList::at(index, versus, context, rom).into()
        }
        Course::Demo => Title.into(),
    }
}
