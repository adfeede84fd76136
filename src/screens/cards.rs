//! What the screens of versus draw alike: a card under each stand, teams, wins, and who has won.

use super::layout::CENTRE;
use crate::assets::interface::TROPHIES;
use crate::game::{Angle, MAX_PLAYERS, Rule, Verdict};
use crate::hud;
use crate::interface::{Canvas, Icon, Pen, SAFE_AREA, SMALL, Text, palette, text, wave};
use crate::scene::{Hero, TEAM_COLORS};
use crate::session::{Party, Session};
use rdp::{Color, Rectangle};

/// Each team's name and colour.
pub const TEAMS: [(&str, Color); 2] = [("Jam", TEAM_COLORS[0]), ("Honey", TEAM_COLORS[1])];
/// The top of the line under a heading.
pub const SUBHEADING: i16 = 40;

/// The card under one of the four stands.
pub struct Card(pub Rectangle);

impl Card {
    /// Draws its ground and its first line. With no hero it invites a friend.
    #[inline(never)]
    pub fn open(column: usize, hero: Option<Hero>, party: &Party, canvas: &mut Canvas) -> Self {
        const WIDTH: i16 = SAFE_AREA.width() / MAX_PLAYERS as i16;
        let card = Self(Rectangle::new(SAFE_AREA.left + WIDTH * column as i16, 149, WIDTH, 56));
        let Some(hero) = hero else {
            canvas.rounded(card.0, palette::PANEL, palette::TRACK);
            card.write(0, palette::DIM, "Empty", canvas);
            card.label(2, Icon::A, "Join", canvas);
            return card;
        };
        let rim = if party.seat_of(hero).is_some() { palette::of(hero) } else { palette::TRACK };
        canvas.rounded(card.0, palette::PANEL, rim);
        card.write(0, palette::of(hero), hero.name(), canvas);
        card
    }

    pub const fn middle(&self) -> i16 {
        (self.0.left + self.0.right) / 2
    }

    /// One of its three lines.
    pub const fn line(&self, line: i16) -> Rectangle {
        Rectangle::new(self.0.left, self.0.top + 3 + 16 * line, self.0.width(), 18)
    }

    /// Draws a tab on top of it.
    #[inline(never)]
    pub fn tab(
        &self,
        fill: Color,
        color: Color,
        icon: Option<Icon>,
        words: &str,
        canvas: &mut Canvas,
    ) {
        let (x, top, pen) = (self.middle(), self.0.top - 17, Pen::SMALL.centred().color(color));
        let reach = SMALL.width(words) / 2 + if icon.is_some() { 14 } else { 6 };
        canvas.rounded(Rectangle::new(x - reach, top, 2 * reach, 19), fill, color);
        match icon {
            Some(icon) => canvas.labelled(icon, pen, x, top + 1, words),
            None => canvas.text(pen, x, top + 3, words),
        };
    }

    #[inline(never)]
    pub fn write(&self, line: i16, color: Color, words: &str, canvas: &mut Canvas) {
        canvas.text(
            Pen::SMALL.centred().color(color),
            self.middle(),
            self.line(line).top + 3,
            words,
        );
    }

    #[inline(never)]
    pub fn label(&self, line: i16, icon: Icon, words: &str, canvas: &mut Canvas) {
        canvas.labelled(icon, Pen::SMALL.centred(), self.middle(), self.line(line).top + 1, words);
    }
}

/// Who steers a hero, and the colour to say it in.
#[inline(never)]
pub fn driver(hero: Hero, party: &Party, session: &Session) -> (Color, Text) {
    match party.seat_of(hero) {
        Some(seat) if session.pads[seat.port].is_none() => (palette::DANGER, text!("No pad")),
        Some(seat) => (palette::TEXT, text!("Pad {}", seat.port + 1)),
        None => (palette::DIM, text!("{} AI", party.entrant(hero).level.name())),
    }
}

/// A small trophy, or its shadow.
pub fn draw_trophy(is_won: bool, left: i16, top: i16, canvas: &mut Canvas) {
    canvas.frame_of(&TROPHIES, (!is_won).into(), left, top, Color::WHITE);
}

/// What a rule's score counts.
pub const fn score_icon(rule: Rule) -> Icon {
    match rule {
        Rule::Classic | Rule::Bowl => Icon::Flake,
        Rule::Ricochet => Icon::Heart,
        Rule::GoldenFlake => Icon::GoldenFlake,
    }
}

/// Heads the screen with the name of a hero or of its team, and what that has won.
#[inline(never)]
pub fn announce(winner: Option<Hero>, prize: &str, party: &Party, canvas: &mut Canvas) {
    canvas.heading(&match winner.map(|hero| (hero, party.entrant(hero).team)) {
        None => text!("A draw!"),
        Some((hero, None)) => text!("{} wins{prize}!", hero.name()),
        Some((_, Some(team))) => text!("Team {} wins{prize}!", TEAMS[usize::from(team)].0),
    });
}

/// A line on a plate under the heading, which a leaping hero cannot make hard to read.
#[inline(never)]
pub fn subheading(words: &str, canvas: &mut Canvas) {
    const WIDTH: i16 = SAFE_AREA.width() - 12;
    let reach = SMALL.width(words).min(WIDTH) / 2 + 6;
    let plate = Rectangle::new(CENTRE - reach, SUBHEADING, 2 * reach, 19);
    canvas.rounded(plate, palette::PANEL, palette::PANEL);
    canvas.text_within(Pen::SMALL.centred(), CENTRE, plate.top + 3, WIDTH, words);
}

/// How a tie for first place was settled, if there was one.
pub fn tie_line(session: &Session) -> Option<&'static str> {
    let world = &session.round.world;
    match world.standings().verdict() {
        Verdict::Outright => None,
        Verdict::TieBroken => Some(world.rule().tie_line()),
        Verdict::Draw => Some("A dead heat, so nobody wins"),
    }
}

/// The last moments of a round.
pub fn draw_finish(session: &Session, canvas: &mut Canvas) {
    hud::draw(session.round, canvas);
    hud::draw_banner(canvas, session.screen_ticks, palette::GOLD, "Finish!");
}

/// Arrows that say that what is between them can be changed.
#[inline(never)]
pub fn draw_arrows(x: i16, y: i16, reach: i16, ticks: u32, canvas: &mut Canvas) {
    let reach = reach + wave(ticks, 40, 3);
    canvas.arrow(x - reach, y, Angle::WEST, palette::GOLD);
    canvas.arrow(x + reach, y, Angle::EAST, palette::GOLD);
}

/// A rule's name as the heading, between arrows if it can be changed.
pub fn draw_rule(session: &Session, can_change: bool, canvas: &mut Canvas) {
    canvas.heading(session.rule.name());
    if can_change {
        draw_arrows(CENTRE, SAFE_AREA.top + 11, 80, session.ticks, canvas);
    }
}
