//! The main menu.

use super::action::{Action, Destination, MenuItem, PlayKind, Topic};
use super::input::PadInput;
use super::layout::draw_logo;
use super::menu::{Menu, backed_out};
use super::screen::{Backdrop, Screen};
use crate::interface::{Canvas, Pen, SAFE_AREA, palette};
use crate::session::Session;
use crate::sound::{Sound, Tune};
use rdp::Rectangle;

const CHOICES: [(MenuItem, &str); 8] = [
    (MenuItem::Campaign, "Campaign"),
    (MenuItem::Versus, "Versus"),
    (MenuItem::Classic, "Classic"),
    (MenuItem::Endless, "Endless"),
    (MenuItem::Custom, "Custom"),
    (MenuItem::Options, "Options"),
    (MenuItem::Controls, "Controls"),
    (MenuItem::Credits, "Credits"),
];
/// A trial's save is thrown away, so it offers nothing that would be saved.
const IN_A_TRIAL: [(MenuItem, &str); 3] = [CHOICES[4], CHOICES[6], CHOICES[7]];
const WIDTH: i16 = 100;

/// With the cursor on that item.
pub struct MainMenu(pub MenuItem);

impl MainMenu {
    fn menu(&self, session: &Session) -> (Menu, &'static [(MenuItem, &'static str)]) {
        let choices = if session.custom_mazes.is_trial() { &IN_A_TRIAL[..] } else { &CHOICES };
        (Menu { cursor: choices.iter().position(|row| row.0 == self.0).unwrap_or(0) }, choices)
    }
}

impl MenuItem {
    fn explanation(self) -> &'static str {
        match self {
            Self::Campaign => "32 stages, 1 to 4 players",
            Self::Classic => "The first 16 stages",
            Self::Versus => "A cup, or a single round",
            Self::Endless => "New mazes from a code",
            Self::Custom => "Mazes added to this ROM",
            Self::Options => "Sound, rumble and stick",
            Self::Controls => "What the buttons do",
            Self::Credits => "Who made this",
        }
    }
}

impl Screen for MainMenu {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        sound.play_music(Tune::Title);
        if backed_out(input.pressed(), sound) {
            return Some(Destination::Title.into());
        }
        let (mut menu, choices) = self.menu(session);
        let chosen = menu.choose(choices, input.pressed(), sound);
        self.0 = choices[menu.cursor].0;
        Some(Action::Open(match chosen? {
            MenuItem::Campaign => Destination::Join(PlayKind::Campaign),
            MenuItem::Classic => Destination::Join(PlayKind::Classic),
            MenuItem::Versus => Destination::Join(PlayKind::Versus),
            MenuItem::Endless => Destination::Join(PlayKind::Endless),
            MenuItem::Custom => match session.custom_mazes.fault() {
                Some(fault) => Destination::Notice(Topic::BadMazes(fault)),
                None if session.custom_mazes.count() == 0 => {
                    Destination::Notice(Topic::NoCustomMazes)
                }
                None => Destination::CustomMode,
            },
            MenuItem::Options => Destination::Options,
            MenuItem::Controls => Destination::Controls,
            MenuItem::Credits => Destination::Credits,
        }))
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Title
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        draw_logo(canvas, session.ticks);
        let (menu, choices) = self.menu(session);
        menu.draw(choices, canvas, SAFE_AREA.left + WIDTH / 2, 78, WIDTH, session.ticks);
        let explanation = choices[menu.cursor].0.explanation();
        let strip =
            Rectangle { left: SAFE_AREA.left + WIDTH + 1, top: SAFE_AREA.bottom - 27, ..SAFE_AREA }
                .inset(0, 3);
        canvas.rounded(strip, palette::PANEL, palette::PANEL);
        let x = (strip.left + strip.right) / 2;
        canvas.text(Pen::SMALL.centred(), x, strip.top + 4, explanation);
    }
}
