//! The screens. Each reads the session and returns an [`Action`], and none knows of another.
//!
//! ```text
//! title -> main menu -> join -> map, stages, arenas, endless or custom mazes -> play
//!   |          '-> options, controls, credits                                  |-> pause
//!   '-> demo                                                 clear, results, game over
//!
//! join -> cup -> card -> play -> tally -> podium
//!                 '-------<--------'
//! ```

mod action;
mod arenas;
mod cards;
mod clear;
mod credits;
mod cup_menu;
mod custom;
mod endless;
mod game_over;
mod how_to_play;
mod input;
mod join;
mod layout;
mod lobby;
mod main_menu;
mod map;
mod menu;
mod notice;
mod opening;
mod option_list;
mod options;
mod pack_end;
mod pause;
mod play;
mod podium;
mod results;
mod rule_card;
mod screen;
mod stages;
mod tally;
mod title;
mod world_map;

pub use action::{Action, Destination, MenuItem, Topic};
pub use input::{CONFIRM, PadInput};
pub use screen::{Audience, Backdrop, Screen};

use crate::session::{MazeId, Session};
use crate::stages::{FIRST_HOUSE_ID, StageId};
use action::PlayKind;
use layout::CHEER_TICKS;

/// Lists the screens: each one's name in the log, its type, whom it obeys, and how a [`Destination`] opens it.
macro_rules! screens {
    ($session:ident; $($name:literal, $variant:ident($type:ty), $audience:expr; $($pattern:pat $(if $guard:expr)? => $new:expr),+;)*) => {
        pub const NAMES: &[&str] = &[$($name),*];

        /// The screen that is showing.
        #[allow(clippy::large_enum_variant, reason = "there is one at a time, and no allocator")]
        pub enum OpenScreen {
            $($variant($type),)*
        }

        impl OpenScreen {
            pub fn new(destination: Destination, $session: &Session) -> Self {
                use Destination::*;
                match destination { $($($pattern $(if $guard)? => Self::$variant($new),)+)* }
            }

            pub fn name(&self) -> &'static str {
                match self { $(Self::$variant(_) => $name,)* }
            }

            pub fn audience(&self, $session: &Session) -> Audience {
                use Audience::*;
                match self { $(Self::$variant(_) => $audience,)* }
            }

            pub fn get(&self) -> &dyn Screen {
                match self { $(Self::$variant(screen) => screen,)* }
            }

            pub fn get_mut(&mut self) -> &mut dyn Screen {
                match self { $(Self::$variant(screen) => screen,)* }
            }
        }
    };
}

/// For a screen whose menu opens only after that many ticks.
fn after(ticks: u32, audience: Audience, session: &Session) -> Audience {
    if session.screen_ticks < ticks { Audience::Nobody } else { audience }
}

// A released name never changes.
screens! {
    session;
    "title", Title(title::Title), Anyone; Title | Chooser(MazeId::Demo) => title::Title;
    "demo", Demo(title::Demo), Anyone; Demo => title::Demo;
    "notice", Notice(notice::Notice), Leader; Notice(topic) => notice::Notice::new(topic);
    "menu", MainMenu(main_menu::MainMenu), Leader; MainMenu(item) => main_menu::MainMenu(item);
    "options", Options(options::OptionsMenu), Leader; Options => Default::default();
    "controls", Controls(how_to_play::HowToPlay), Leader; Controls => how_to_play::HowToPlay;
    "credits", Credits(credits::Credits), Leader; Credits => credits::Credits;
    "join", Lobby(lobby::Lobby), Anyone;
        Join(kind) if kind.is_versus() => lobby::Lobby::new(kind != PlayKind::Versus, session),
        Rejoin(kind) if kind.is_versus() =>
            lobby::Lobby::with(kind != PlayKind::Versus, session.party.clone());
    "join", Join(join::Join), Anyone;
        Join(kind) => join::Join::new(kind, session),
        Rejoin(kind) => join::Join::with(kind, session.party.clone());
    "opening", Opening(opening::Opening), Party; Opening(id) => opening::Opening(id);
    "map", Map(world_map::MapScreen), Party;
        Chooser(MazeId::Stage(id @ StageId(FIRST_HOUSE_ID..))) => world_map::MapScreen::at(id, false),
        Chooser(MazeId::Mirrored(id)) => world_map::MapScreen::at(id, true);
    "stages", Stages(stages::Stages), Party;
        Chooser(MazeId::Stage(id)) => stages::Stages(id.stage());
    "arenas", Arenas(arenas::Arenas), Party;
        Chooser(id @ MazeId::Arena(_)) => arenas::Arenas::at(id),
        Chooser(id @ MazeId::Custom { .. }) if session.lists_arenas => arenas::Arenas::at(id);
    "cup", CupMenu(cup_menu::CupMenu), Party; CupMenu => cup_menu::CupMenu::new(session);
    "card", RuleCard(rule_card::RuleCard), Party; RuleCard(id) => rule_card::RuleCard(id);
    "tally", Tally(tally::Tally), after(tally::LANDING, Guests, session); Tally => tally::Tally;
    "podium", Podium(podium::Podium), after(podium::OPENING, Guests, session);
        Podium => podium::Podium::new(session);
    "endless", Endless(endless::Endless), Party;
        Chooser(MazeId::Endless { code, .. }) => endless::Endless::with(code);
    "custom-mode", CustomMode(custom::CustomMode), Leader; CustomMode => Default::default();
    "custom", CustomList(custom::CustomList), Party;
        Chooser(MazeId::Custom { index, versus }) => custom::CustomList { cursor: index, versus };
    "play", Play(play::Playing), Party; Play => Default::default();
    "pause", Pause(pause::Pause), Party;
        Pause { owner, unplugged } => pause::Pause::by(owner, unplugged);
    "clear", Clear(clear::Clear), after(CHEER_TICKS, Party, session);
        Clear { is_record } => clear::Clear::new(is_record, session);
    "results", Results(results::Results), after(CHEER_TICKS, Guests, session);
        Results => Default::default();
    "game-over", GameOver(game_over::GameOver), after(game_over::COLLAPSE_TICKS, Party, session);
        GameOver => Default::default();
    "pack-end", PackEnd(pack_end::PackEnd), Party; PackEnd => Default::default();
    "ending", Ending(credits::Ending), Party; Ending => credits::Ending::after(session.round.id);
}
