//! The pause, and its menu.

use super::action::{Action, Destination};
use super::input::PadInput;
use super::layout::CENTRE;
use super::map;
use super::menu::{MARGIN, Menu, backed_out, heard};
use super::option_list::OptionList;
use super::screen::{Backdrop, Screen};
use crate::hud;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text};
use crate::session::{MazeId, Session};
use crate::sound::{Effect, Sound};
use joybus::Buttons;
use rdp::Rectangle;

/// The menu stands here, unless a long hint pushes it up.
const USUAL_TOP: i16 = 56;
const HEIGHT: i16 = 106;

const RESUME: Action = Action::Open(Destination::Play);

pub struct Pause {
    menu: Menu,
    /// The player whom the menu obeys. The others may still be running and firing.
    owner: usize,
    /// A player whose pad is out.
    unplugged: Option<usize>,
    /// While they are open.
    options: Option<OptionList>,
}

impl Pause {
    pub fn by(owner: usize, unplugged: Option<usize>) -> Self {
        Self { menu: Menu::default(), owner, unplugged, options: None }
    }

    /// The options are opened within the pause, and are no action.
    fn choices(&self, session: &Session) -> [(Option<Action>, &'static str); 4] {
        let id = session.round.id;
        let is_endless = matches!(id, MazeId::Endless { .. });
        // Only a friend can choose it, since the pad that is out chooses nothing.
        let stand_in = self.unplugged.filter(|_| id.is_versus() && session.party.seats.len() > 1);
        [
            stand_in
                .map_or((Some(RESUME), "Resume"), |it| (Some(Action::StandIn(it)), "Rival plays")),
            (Some(Action::Restart), if is_endless { "Restart run" } else { "Restart" }),
            (None, "Options"),
            (Some(Action::Quit), if session.cup.is_some() { "End cup" } else { "Quit" }),
        ]
    }

    /// Returns the top of its panel.
    fn draw_unplugged(&self, player: usize, session: &Session, canvas: &mut Canvas) -> i16 {
        let is_unattended = self.owner == player && session.party.seats.len() > 1;
        let top = SAFE_AREA.bottom - if is_unattended { 59 } else { 44 };
        let (pen, name) = (Pen::SMALL.centred(), session.round.heroes[player].name());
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

impl Screen for Pause {
    fn runs_round(&self, _: &Session, _: &PadInput) -> bool {
        false
    }

    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        self.unplugged = session.party.unplugged(&input.pads);
        let pressed = input.pressed_in(session.party.seats[self.owner].port);
        let action = if let Some(starter) = input.player_pressing(Buttons::START, &session.party) {
            // If play cannot go on, this is how a friend gets at Quit.
            self.owner = starter;
            heard(true, Effect::MenuChoose, sound);
            RESUME
        } else if backed_out(pressed, sound) {
            self.options.take().is_none().then_some(RESUME)?
        } else if let Some(options) = &mut self.options {
            return options.obey(pressed, session, sound);
        } else {
            let choice = self.menu.choose(&self.choices(session), pressed, sound)?;
            self.options = choice.is_none().then(OptionList::in_play);
            choice?
        };
        (self.unplugged.is_none() || matches!(action, Action::Quit | Action::StandIn(_)))
            .then_some(action)
    }

    fn backdrop(&self, _: &Session) -> Backdrop {
        Backdrop::Round
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        if let Some(options) = &self.options {
            return options.draw(session, canvas);
        }
        hud::draw(session.round, canvas);
        let bottom = match self.unplugged {
            None => hud::draw_hint(session.round, canvas, SAFE_AREA.height() - HEIGHT),
            Some(player) => self.draw_unplugged(player, session, canvas),
        };
        let panel = Rectangle::new(CENTRE - 114, USUAL_TOP.min(bottom - HEIGHT), 112, HEIGHT);
        let beside = Rectangle { left: CENTRE, right: CENTRE + 116, ..panel };
        canvas.panel(beside);
        map::draw_explored(session.round, beside.inset(4, 4), canvas);
        canvas.panel(panel);
        canvas.text(Pen::LARGE, panel.left + panel.width() / 2, panel.top + 7, "Paused");
        let rows = Rectangle { top: panel.top + 31, ..panel.inset(MARGIN, 0) };
        self.menu.draw_rows(&self.choices(session), canvas, rows, session.ticks);
        if session.party.seats.len() > 1 {
            let hero = session.round.heroes[self.owner];
            let (tab, color) =
                (Rectangle::new(panel.left - 23, panel.top, 24, 24), palette::of(hero));
            canvas.rounded(tab, palette::PANEL, color);
            canvas.icon(Icon::face(hero), tab.left + 4, tab.top + 4);
        }
    }
}
