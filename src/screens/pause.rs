//! The pause, and its menu.

use super::controls::Controls;
use super::menu::{MARGIN, Menu, backed_out, heard};
use super::play::draw_hint;
use super::{Audience, Backdrop, Page, Play, Screen, chooser};
use crate::app::{Context, Course, Rom};
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, hud, palette, text};
use crate::sound::Effect;
use joybus::Buttons;
use rdp::{Rectangle, SCREEN_WIDTH};

const CENTRE: i16 = SCREEN_WIDTH / 2;
/// The menu stands here, unless a long hint pushes it up.
const USUAL_TOP: i16 = 62;
const HEIGHT: i16 = 89;

#[derive(Clone, Copy)]
enum Choice {
    Resume,
    Restart,
    Quit,
}

pub struct Pause {
    menu: Menu,
    /// The player whom the menu obeys. The others may still be running and firing.
    owner: usize,
    /// A player whose pad is out.
    unplugged: Option<usize>,
}

impl Pause {
    pub fn by(owner: usize, unplugged: Option<usize>) -> Self {
        Self { menu: Menu::default(), owner, unplugged }
    }

    fn choices(course: Course) -> [(Choice, &'static str); 3] {
        let is_endless = matches!(course, Course::Endless { .. });
        let restart = if is_endless { "Restart run" } else { "Restart" };
        [(Choice::Resume, "Resume"), (Choice::Restart, restart), (Choice::Quit, "Quit")]
    }

    /// Returns the top of its panel.
    fn draw_unplugged(&self, player: usize, context: &Context, canvas: &mut Canvas) -> i16 {
        let is_unattended = self.owner == player && context.party.seats.len() > 1;
        let top = SAFE_AREA.bottom - if is_unattended { 59 } else { 44 };
        let (pen, name) = (Pen::SMALL.centred(), context.round.heroes[player].name());
        let warning = text!("{name}'s controller is unplugged");
        canvas.panel(Rectangle { top, ..SAFE_AREA });
        canvas.labelled(Icon::Warning, pen, CENTRE, top + 5, &warning);
        canvas.text(pen, CENTRE, top + 24, "Plug it in, or press A on a spare one");
        if is_unattended {
            canvas.text(pen, CENTRE, top + 39, "Others: press Start to use the menu");
        }
        top
    }
}

impl Page for Pause {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Party
    }

    fn tick(
        &mut self,
        context: &mut Context,
        controls: &Controls,
        rom: &mut Rom,
    ) -> Option<Screen> {
        let (party, sound) = (&context.party, &mut context.sound);
        self.unplugged = party.unplugged(&controls.pads);
        let starter = controls.ports_pressing(Buttons::START).find_map(|it| party.player_in(it));
        let pressed = controls.pressed_in(party.seats[self.owner].port);
        let choice = if let Some(starter) = starter {
            // If play cannot go on, this is how a friend gets at Quit.
            self.owner = starter;
            heard(true, Effect::MenuChoose, sound);
            Choice::Resume
        } else if backed_out(pressed, sound) {
            Choice::Resume
        } else {
            self.menu.choose(&Self::choices(context.round.course), pressed, sound)?
        };
        match choice {
            Choice::Quit => Some(chooser(context, rom)),
            _ if self.unplugged.is_some() => None,
            Choice::Resume => Some(Play.into()),
            Choice::Restart => Some(Play::again(context)),
        }
    }

    fn backdrop(&self, _: &Context) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        hud::draw(&context.round, canvas);
        let bottom = match self.unplugged {
            None => draw_hint(context, canvas, SAFE_AREA.height() - HEIGHT),
            Some(player) => self.draw_unplugged(player, context, canvas),
        };
        let panel = Rectangle::new(CENTRE - 56, USUAL_TOP.min(bottom - HEIGHT), 112, HEIGHT);
        canvas.panel(panel);
        canvas.title(panel.top + 7, palette::GOLD, "Paused");
        let rows = Rectangle { top: panel.top + 31, ..panel.inset(MARGIN, 0) };
        self.menu.draw_rows(&Self::choices(context.round.course), canvas, rows, context.ticks);
        if context.party.seats.len() > 1 {
            let hero = context.round.heroes[self.owner];
            let (tab, color) =
                (Rectangle::new(panel.left - 23, panel.top, 24, 24), palette::of(hero));
            canvas.rounded(tab, palette::PANEL, color);
            canvas.icon(Icon::face(hero), tab.left + 4, tab.top + 4);
        }
    }
}
