//! Joining: any pad in any port takes a stand and picks a hero.

use super::controls::{CONFIRM, Controls, across, down, wrapped};
use super::custom::CustomList;
use super::main_menu::{Choice, MainMenu};
use super::menu::{backed_out, confirmed, heard};
use super::{Audience, Backdrop, Page, Screen, arenas::Arenas, endless::Endless, stages::Stages};
use crate::app::{Context, Party, Rom, Seat};
use crate::game::{Angle, MAX_PLAYERS};
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, palette, text, wave};
use crate::scene::{Hero, backdrop::Stand};
use crate::sound::{Effect, Pan};
use joybus::{Buttons, PORTS};
use rdp::{Rectangle, SCREEN_WIDTH};

/// What the party is gathering for.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Activity {
    Campaign,
    Versus,
    Endless,
    Custom { versus: bool },
}

impl Activity {
    fn has_rivals(self) -> bool {
        matches!(self, Self::Versus | Self::Custom { versus: true })
    }

    fn menu_choice(self) -> Choice {
        match self {
            Self::Campaign => Choice::Campaign,
            Self::Versus => Choice::Versus,
            Self::Endless => Choice::Endless,
            Self::Custom { .. } => Choice::Custom,
        }
    }
}

pub struct Join {
    activity: Activity,
    /// By port, the tick at which its player became ready.
    ready: [Option<u32>; PORTS],
}

impl Join {
    /// Opens with whoever has just chosen `activity` on the first stand.
    pub fn open(activity: Activity, context: &mut Context, controls: &Controls) -> Screen {
        let seat = Seat {
            port: controls.ports_pressing(CONFIRM).next().unwrap_or(0),
            hero: Hero::ALL[usize::from(context.save.hero)],
        };
        let rivals = if activity.has_rivals() { MAX_PLAYERS - 1 } else { 0 };
        context.party = Party { seats: [seat].into_iter().collect(), rivals };
        Self::again(activity)
    }

    /// Opens with the party as it stands.
    pub fn again(activity: Activity) -> Screen {
        Self { activity, ready: [None; PORTS] }.into()
    }

    fn all_ready(&self, party: &Party) -> bool {
        party.seats.iter().all(|seat| self.ready[seat.port].is_some())
    }

    fn answer(&mut self, port: usize, controls: &Controls, context: &mut Context) {
        let (party, sound, pressed) =
            (&mut context.party, &mut context.sound, controls.pressed_in(port));
        let Some(player) = party.player_in(port) else {
            let hero = party.free_heroes().next();
            if let Some(hero) = hero.filter(|_| pressed.intersects(CONFIRM)) {
                heard(party.seats.push(Seat { port, hero }).is_ok(), Effect::Join, sound);
            }
            return;
        };
        if controls.pads[port].is_none() || backed_out(pressed, sound) {
            if self.ready[port].take().is_none() {
                party.seats.remove(player);
            }
        } else if pressed.intersects(CONFIRM) {
            self.ready[port] = Some(context.ticks);
            sound.play(Effect::Join, Pan::CENTRE);
        } else if heard(across(pressed) != 0 && self.ready[port].is_none(), Effect::MenuMove, sound)
        {
            let (own, count) = (party.seats[player].hero, Hero::ALL.len());
            let mut onward = (1..count as isize)
                .map(|steps| Hero::ALL[wrapped(own as usize, steps * across(pressed), count)]);
            let next = onward.find(|hero| party.free_heroes().any(|free| free == *hero));
            party.seats[player].hero = next.unwrap_or(own);
        } else if heard(down(pressed) != 0 && self.activity.has_rivals(), Effect::MenuMove, sound) {
            party.rivals = party.rivals.saturating_add_signed(-down(pressed));
        }
    }

    fn next_screen(&self, context: &mut Context, rom: &mut Rom) -> Screen {
        context.save.hero = context.party.seats[0].hero as u8;
        match self.activity {
            Activity::Campaign => Stages::first_uncleared(context).into(),
            Activity::Versus => Arenas::at(0, context).into(),
            Activity::Endless => Endless::fresh(context).into(),
            Activity::Custom { versus } => CustomList::at(0, versus, context, rom).into(),
        }
    }
}

impl Page for Join {
    fn audience(&self, _: &Context) -> Audience {
        Audience::Anyone
    }

    fn tick(
        &mut self,
        context: &mut Context,
        controls: &Controls,
        rom: &mut Rom,
    ) -> Option<Screen> {
        let seated = context
            .party
            .seats
            .iter()
            .map(|seat| controls.pressed_in(seat.port))
            .collect::<Buttons>();
        if self.all_ready(&context.party) && confirmed(seated, &mut context.sound) {
            return Some(self.next_screen(context, rom));
        }
        for port in 0..PORTS {
            self.answer(port, controls, context);
        }
        let (party, has_rivals) = (&mut context.party, self.activity.has_rivals());
        let least = usize::from(has_rivals && party.seats.len() == 1);
        party.rivals = party.rivals.clamp(least, MAX_PLAYERS - party.seats.len());
        party.seats.is_empty().then(|| MainMenu::at(self.activity.menu_choice()))
    }

    fn backdrop(&self, context: &Context) -> Backdrop {
        let (party, heroes) = (&context.party, context.party.heroes());
        Backdrop::Stands(core::array::from_fn(|player| {
            let since = party.seats.get(player).and_then(|seat| self.ready[seat.port]);
            let ready_for = since.map(|since| context.ticks.wrapping_sub(since));
            (player < party.players()).then_some(Stand { hero: heroes[player], ready_for })
        }))
    }

    fn draw(&self, context: &Context, canvas: &mut Canvas) {
        const WIDTH: i16 = SAFE_AREA.width() / MAX_PLAYERS as i16;
        let (party, pen) = (&context.party, Pen::SMALL.centred());
        canvas.heading("Who is playing?");
        for (player, hero) in party.heroes().into_iter().enumerate() {
            let card = Rectangle::new(SAFE_AREA.left + WIDTH * player as i16, 164, WIDTH, 39);
            let x = card.left + WIDTH / 2;
            let (upper, lower) = (card.top + 5, card.top + 20);
            let Some(seat) = party.seats.get(player) else {
                canvas.rounded(card, palette::PANEL, palette::TRACK);
                let label = if player < party.players() { "Rival" } else { "Empty" };
                canvas.text(pen.color(palette::DIM), x, upper, label);
                canvas.labelled(Icon::A, pen, x, lower - 2, "Join");
                continue;
            };
            canvas.rounded(card, palette::PANEL, palette::of(hero));
            canvas.text(pen.color(palette::of(hero)), x, upper, hero.name());
            if self.ready[seat.port].is_some() {
                canvas.text(pen.color(palette::GOOD), x, lower, "Ready!");
            } else {
                let reach = 24 + wave(context.ticks, 40, 3);
                canvas.text(pen, x, lower, &text!("Pad {}", seat.port + 1));
                canvas.arrow(x - reach, 152, Angle::WEST, palette::GOLD);
                canvas.arrow(x + reach, 152, Angle::EAST, palette::GOLD);
            }
        }
        if self.activity.has_rivals() {
            let rivals = text!("Rivals: {} (up or down)", party.rivals);
            canvas.labelled(Icon::Stick, pen, SCREEN_WIDTH / 2, 44, &rivals);
        }
        if self.all_ready(party) {
            canvas.prompts(&[(Icon::A, "Let's go!"), (Icon::B, "Back")]);
        } else {
            canvas.prompts(&[(Icon::Stick, "Hero"), (Icon::A, "Ready"), (Icon::B, "Back")]);
        }
    }
}
