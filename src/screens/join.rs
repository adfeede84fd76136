//! Joining to play together: any pad in any port takes a stand and picks a hero.

use super::action::{Action, Destination, MenuItem, PlayKind};
use super::input::{CONFIRM, PadInput, across};
use super::menu::{backed_out, confirmed, heard};
use super::screen::{Backdrop, Screen};
use crate::game::{Angle, MAX_PLAYERS};
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text, wave};
use crate::scene::backdrop::Stand;
use crate::session::{MazeId, Party, Session};
use crate::sound::{Effect, Pan, Sound};
use crate::stages::{ARENAS, CAMPAIGN, EndlessCode, HOUSE, Stage};
use joybus::{Buttons, PORTS};
use rdp::Rectangle;

impl PlayKind {
    fn menu_item(self) -> MenuItem {
        match self {
            Self::Campaign => MenuItem::Campaign,
            Self::Classic => MenuItem::Classic,
            Self::Versus => MenuItem::Versus,
            Self::Endless => MenuItem::Endless,
            Self::Custom { .. } => MenuItem::Custom,
        }
    }
}

pub struct Join {
    kind: PlayKind,
    party: Party,
    /// By port, the tick at which its player became ready.
    ready: [Option<u32>; PORTS],
}

impl Join {
    /// With the leader, who has just chosen `kind`, on the first stand.
    pub fn new(kind: PlayKind, session: &Session) -> Self {
        Self::with(kind, session.leader_alone())
    }

    pub fn with(kind: PlayKind, party: Party) -> Self {
        Self { kind, party, ready: [None; PORTS] }
    }

    fn all_ready(&self) -> bool {
        self.party.seats.iter().all(|seat| self.ready[seat.port].is_some())
    }

    fn answer(&mut self, port: usize, input: &PadInput, ticks: u32, sound: &mut Sound) {
        let (party, pressed) = (&mut self.party, input.pressed_in(port));
        let Some(player) = party.player_in(port) else {
            heard(
                pressed.intersects(CONFIRM) && party.admit(port, &input.pads),
                Effect::Join,
                sound,
            );
            return;
        };
        if input.pads[port].is_none() || backed_out(pressed, sound) {
            if self.ready[port].take().is_none() {
                party.seats.remove(player);
            }
        } else if pressed.intersects(CONFIRM) {
            self.ready[port] = Some(ticks);
            sound.play(Effect::Join, Pan::CENTRE);
        } else if heard(across(pressed) != 0 && self.ready[port].is_none(), Effect::MenuMove, sound)
        {
            party.turn_hero(player, across(pressed));
        }
    }

    /// Where the cursor starts on the next screen.
    fn first_maze(&self, session: &Session) -> MazeId {
        let is_next = |stage: &&Stage| {
            session.save.is_open(stage)
                && !session.save.record(stage.id, self.party.category()).is_cleared
        };
        match self.kind {
            PlayKind::Campaign => {
                let stage = HOUSE.iter().find(is_next).or(HOUSE.first());
                MazeId::Stage(stage.unwrap_or(&CAMPAIGN[0]).id)
            }
            PlayKind::Classic => {
                MazeId::Stage(CAMPAIGN.iter().find(is_next).unwrap_or(&CAMPAIGN[0]).id)
            }
            PlayKind::Versus => MazeId::Arena(ARENAS[0].id),
            PlayKind::Endless => {
                MazeId::Endless { code: EndlessCode::drawn_at(session.ticks), level: 1 }
            }
            PlayKind::Custom { versus } => MazeId::Custom { index: 0, versus },
        }
    }
}

impl Screen for Join {
    fn tick(&mut self, session: &Session, input: &PadInput, sound: &mut Sound) -> Option<Action> {
        let seated: Buttons =
            self.party.seats.iter().map(|seat| input.pressed_in(seat.port)).collect();
        if self.all_ready() && confirmed(seated, sound) {
            return Some(Action::Seat(self.party.clone(), self.first_maze(session)));
        }
        for port in 0..PORTS {
            self.answer(port, input, session.ticks, sound);
        }
        self.party.seats.is_empty().then_some(Destination::MainMenu(self.kind.menu_item()).into())
    }

    fn backdrop(&self, session: &Session) -> Backdrop {
        let (party, heroes) = (&self.party, self.party.heroes());
        Backdrop::Stands(core::array::from_fn(|player| {
            let since = party.seats.get(player).and_then(|seat| self.ready[seat.port]);
            let cheers_for = since.map(|since| session.ticks.wrapping_sub(since));
            (player < party.players()).then_some(Stand {
                hero: heroes[player],
                cheers_for,
                is_crowned: false,
            })
        }))
    }

    fn draw(&self, session: &Session, canvas: &mut Canvas) {
        const WIDTH: i16 = SAFE_AREA.width() / MAX_PLAYERS as i16;
        let (party, pen) = (&self.party, Pen::SMALL.centred());
        canvas.heading("Who is playing?");
        for (player, hero) in party.heroes().into_iter().enumerate() {
            let card = Rectangle::new(SAFE_AREA.left + WIDTH * player as i16, 164, WIDTH, 39);
            let x = card.left + WIDTH / 2;
            let (upper, lower) = (card.top + 5, card.top + 20);
            let Some(seat) = party.seats.get(player) else {
                canvas.rounded(card, palette::PANEL, palette::TRACK);
                canvas.text(pen.color(palette::DIM), x, upper, "Empty");
                canvas.labelled(Icon::A, pen, x, lower - 2, "Join");
                continue;
            };
            canvas.rounded(card, palette::PANEL, palette::of(hero));
            canvas.text(pen.color(palette::of(hero)), x, upper, hero.name());
            if self.ready[seat.port].is_some() {
                canvas.text(pen.color(palette::GOOD), x, lower, "Ready!");
            } else {
                let reach = 24 + wave(session.ticks, 40, 3);
                canvas.text(pen, x, lower, &text!("Pad {}", seat.port + 1));
                canvas.arrow(x - reach, 152, Angle::WEST, palette::GOLD);
                canvas.arrow(x + reach, 152, Angle::EAST, palette::GOLD);
            }
        }
        if self.all_ready() {
            canvas.prompts(&[(Icon::A, "Let's go!"), (Icon::B, "Back")]);
        } else {
            canvas.prompts(&[(Icon::Stick, "Hero"), (Icon::A, "Ready"), (Icon::B, "Back")]);
        }
    }
}
