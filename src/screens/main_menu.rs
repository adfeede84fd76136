//! The main menu.

use super::controls::Controls;
use super::custom::CustomMode;
use super::join::{Activity, Join};
use super::menu::{Menu, backed_out};
use super::{
    Backdrop, Notice, Page, Screen, Title, Topic, credits::Credits, how_to_play::HowToPlay,
    options::Options, title,
};
use crate::app::{Context, Rom};
use crate::interface::{Canvas, Pen, SAFE_AREA, palette};
use crate::sound::Tune;
use rdp::Rectangle;

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Choice {
    #[default]
    Campaign,
    Versus,
    Endless,
    Custom,
    Options,
    Controls,
    Credits,
}

const CHOICES: [(Choice, &str); 7] = [
    (Choice::Campaign, "Campaign"),
    (Choice::Versus, "Versus"),
    (Choice::Endless, "Endless"),
    (Choice::Custom, "Custom"),
    (Choice::Options, "Options"),
    (Choice::Controls, "Controls"),
    (Choice::Credits, "Credits"),
];
/// A trial's save is thrown away, so it offers nothing that would be saved.
const IN_A_TRIAL: [(Choice, &str); 3] = [CHOICES[3], CHOICES[5], CHOICES[6]];
const WIDTH: i16 = 100;

#[derive(Default)]
pub struct MainMenu(Choice);

impl MainMenu {
    /// The menu as it is when one comes back from `choice`.
    pub fn at(choice: Choice) -> Screen {
        Self(choice).into()
    }

    fn menu(&self, context: &Context) -> (Menu, &'static [(Choice, &'static str)]) {
        let choices = if context.custom_mazes.is_trial() { &IN_A_TRIAL[..] } else { &CHOICES };
        (Menu { cursor: choices.iter().position(|row| row.0 == self.0).unwrap_or(0) }, choices)
    }
}

impl Choice {
    fn explanation(self) -> &'static str {
        match self {
            Self::Campaign => "16 stages, 1 to 4 players",
            Self::Versus => "Most flakes wins",
            Self::Endless => "New mazes from a code",
            Self::Custom => "Mazes added to this ROM",
            Self::Options => "Sound, rumble and stick",
            Self::Controls => "What the buttons do",
            Self::Credits => "Who made this",
        }
    }
}

impl Page for MainMenu {
    fn tick(&mut self, context: &mut Context, controls: &Controls, _: &mut Rom) -> Option<Screen> {
        context.sound.play_music(Tune::Title);
        if backed_out(controls.pressed(), &mut context.sound) {
            return Some(Title.into());
        }
        let (mut menu, choices) = self.menu(context);
        let chosen = menu.choose(choices, controls.pressed(), &mut context.sound);
        self.0 = choices[menu.cursor].0;
        Some(match chosen? {
            Choice::Campaign => Join::open(Activity::Campaign, context, controls),
            Choice::Versus => Join::open(Activity::Versus, context, controls),
            Choice::Endless => Join::open(Activity::Endless, context, controls),
            Choice::Custom => match context.custom_mazes.fault() {
                Some(fault) => Notice::new(Topic::of_custom_mazes(fault)).into(),
                None if context.custom_mazes.count() == 0 => {
                    Notice::new(Topic::NoCustomMazes).into()
                }
                None => CustomMode::default().into(),
            },
            Choice::Options => Options::default().into(),
            Choice::Controls => HowToPlay.into(),
            Choice::Credits => Credits.into(),
        })
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Title
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        title::draw_logo(canvas, context.ticks);
        let (menu, choices) = self.menu(context);
        menu.draw(choices, canvas, SAFE_AREA.left + WIDTH / 2, 90, WIDTH, context.ticks);
        let explanation = choices[menu.cursor].0.explanation();
        let strip =
            Rectangle { left: SAFE_AREA.left + WIDTH + 1, top: SAFE_AREA.bottom - 27, ..SAFE_AREA }
                .inset(0, 3);
        canvas.rounded(strip, palette::PANEL, palette::PANEL);
        canvas.text(
            Pen::SMALL.centred(),
            (strip.left + strip.right) / 2,
            strip.top + 4,
            explanation,
        );
    }
}
