//! The clock, and each player's hearts, flakes and helps.

use super::{Align, Canvas, Icon, Pen, SAFE_AREA, markers, palette, text, wave};
use crate::app::Round;
use crate::game::goal::Shut;
use crate::game::guns::great_fortress;
use crate::game::player::HEARTS;
use crate::game::{Mode, Player, Status, TICKS_PER_SECOND};
use crate::scene;
use rdp::{Color, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

const CENTRE_X: i16 = SCREEN_WIDTH / 2;
const CENTRE_Y: i16 = SCREEN_HEIGHT / 2;
const HEART_STEP: i16 = 14;
/// Ticks for which "Go!" and the goal's opening are announced.
const GO_TICKS: u32 = 30;
const OPENING_TICKS: u8 = 120;

pub fn draw(round: &Round, canvas: &mut Canvas) {
    draw_dividers(round, canvas);
    for (index, view) in scene::layout(round.views).iter().enumerate() {
        let area = view.intersection(SAFE_AREA);
        markers::draw(round, index, area, canvas);
        draw_player(round, index, area, canvas);
    }
    let (x, top) = match round.views {
        1 => (CENTRE_X, SAFE_AREA.top),
        3 => ((CENTRE_X + SAFE_AREA.right) / 2, CENTRE_Y + 8),
        _ => (CENTRE_X, CENTRE_Y - 11),
    };
    draw_clock(round, x, top, canvas);
    draw_objective(round, x, top + 23, canvas);
    match (round.views, round.world.setup().mode) {
        (3, _) => draw_standings(round, 0, x - 24, top + 42, 16, canvas),
        (views, Mode::Versus) => {
            draw_standings(round, views, SAFE_AREA.left, SAFE_AREA.top + 20, 17, canvas)
        }
        _ => {}
    }
}

/// The ready count, and the word that ends it.
pub fn draw_count(round: &Round, canvas: &mut Canvas) {
    let (clock, pen) = (round.world.clock(), Pen::LARGE);
    let top = if round.views == 1 { 64 } else { CENTRE_Y - 44 };
    let count = digits(clock.ready_count().into());
    let (words, color, reach) = match clock.ready_count() {
        0 if clock.played >= GO_TICKS => return,
        0 => ("Go!", palette::GOOD, 26),
        _ => (count.as_str(), palette::GOLD, 16),
    };
    canvas.rounded(Rectangle::new(CENTRE_X - reach, top - 6, 2 * reach, 32), palette::PANEL, color);
    canvas.text(pen.color(color), CENTRE_X, top, words);
}

/// Words on a band that opens across the screen, `ticks` after it began to.
pub fn draw_banner(canvas: &mut Canvas, ticks: u32, color: Color, words: &str) {
    // Below the hero, who is the thing to watch.
    const MIDDLE: i16 = 162;
    let reach = (ticks.min(8) * 2 + 1) as i16;
    let band = Rectangle::new(0, MIDDLE - reach, SCREEN_WIDTH, 2 * reach);
    canvas.tint(band, palette::PANEL);
    for top in [band.top - 2, band.bottom] {
        canvas.fill(Rectangle::new(0, top, SCREEN_WIDTH, 2), color);
    }
    let slide = 16u32.saturating_sub(ticks) as i16;
    canvas.text(Pen::LARGE.color(color), CENTRE_X + slide * slide, MIDDLE - 10, words);
}

/// A number in decimal. The general formatter would cost the HUD more than all its drawing.
fn digits(number: u32) -> heapless::String<10> {
    let mut text = if number >= 10 { digits(number / 10) } else { heapless::String::new() };
    let _ = text.push(char::from(b'0' + (number % 10) as u8));
    text
}

fn draw_dividers(round: &Round, canvas: &mut Canvas) {
    if round.views == 3 {
        canvas.fill(Rectangle::new(CENTRE_X, CENTRE_Y, CENTRE_X, CENTRE_Y), palette::PANEL);
    }
    if round.views >= 2 {
        canvas.fill(Rectangle::new(0, CENTRE_Y - 1, SCREEN_WIDTH, 2), palette::INK);
    }
    if round.views >= 3 {
        canvas.fill(Rectangle::new(CENTRE_X - 1, 0, 2, SCREEN_HEIGHT), palette::INK);
    }
}

fn draw_player(round: &Round, index: usize, area: Rectangle, canvas: &mut Canvas) {
    let (world, hero) = (&round.world, round.heroes[index]);
    let player = &world.players()[index];
    let is_versus = world.setup().mode == Mode::Versus;
    // A quarter keeps everything along its outer edge, away from the clock.
    let top = if round.views >= 3 && index >= 2 { area.bottom - Icon::SIZE } else { area.top + 2 };
    for heart in 0..HEARTS {
        let is_blinking = heart == player.hearts && player.blinks();
        let icon = if heart < player.hearts || is_blinking { Icon::Heart } else { Icon::LostHeart };
        canvas.icon(icon, area.left + 2 + i16::from(heart) * HEART_STEP, top);
    }

    let mut flakes = digits(if is_versus { player.score() } else { player.flakes }.into());
    let helps = digits(player.helps.into());
    let pen = Pen::SMALL.color(if round.views == 1 { palette::TEXT } else { palette::of(hero) });
    if round.views >= 3 {
        canvas.labelled(Icon::Flake, pen, area.left + 56, top, &flakes);
        canvas.labelled(Icon::Help, pen, area.left + 94, top, &helps);
    } else {
        if round.views == 1 && !is_versus && world.flakes_total() > 0 {
            let _ = flakes
                .push('/')
                .and_then(|()| flakes.push_str(&digits(world.flakes_total().into())));
        }
        canvas.labelled(Icon::Flake, pen.align(Align::Right), area.right - 2, top, &flakes);
        canvas.labelled(Icon::Help, pen.align(Align::Right), area.right - 2, top + 18, &helps);
    }
    if world.outcome().is_none() {
        draw_status(player, area, canvas);
    }
}

/// Why a player is out of play while the others go on.
fn draw_status(player: &Player, area: Rectangle, canvas: &mut Canvas) {
    let (icon, words) = match player.status {
        Status::Playing => return,
        Status::Fallen { returns_in } => {
            (Icon::LostHeart, text!("Back in {}", u32::from(returns_in).div_ceil(TICKS_PER_SECOND)))
        }
        Status::Finished { .. } => (Icon::Goal, text!("Home!")),
    };
    let (x, y) = ((area.left + area.right) / 2, (area.top + area.bottom) / 2);
    canvas.labelled(icon, Pen::SMALL.centred(), x, y - 28, &words);
}

fn draw_clock(round: &Round, x: i16, top: i16, canvas: &mut Canvas) {
    let clock = round.world.clock();
    let color = if clock.is_hurrying() {
        palette::DANGER.mix(palette::GOLD, wave(clock.left, TICKS_PER_SECOND, 200) as u8)
    } else {
        palette::TEXT
    };
    let seconds = digits(clock.seconds_left());
    let (pen, left) =
        (Pen::LARGE.color(color).align(Align::Left), x - 9 - 6 * seconds.len() as i16);
    canvas.icon(Icon::Clock, left, top + 2);
    canvas.text(pen, left + Icon::SIZE + 1, top, &seconds);
}

/// What stands between the players and the goal.
fn draw_objective(round: &Round, x: i16, top: i16, canvas: &mut Canvas) {
    let (world, pen) = (&round.world, Pen::SMALL.centred());
    if let Some(boss) =
        round.great_fortress.map(|gun| &world.guns()[gun]).filter(|gun| !gun.is_destroyed())
    {
        let reach = if round.views == 1 { 60 } else { 36 };
        let bar = Rectangle::new(x - reach, top + 3, 2 * reach, 7);
        return canvas.bar(bar, boss.health.into(), great_fortress::HEALTH.into(), palette::DANGER);
    }
    let (icon, left) = match world.goal().shut {
        Some(Shut::Flakes(left)) => (Icon::Flake, left),
        Some(Shut::Guns(left)) => (Icon::Gun, left),
        None if world.goal().open_for < OPENING_TICKS => {
            canvas.labelled(Icon::Goal, pen.color(palette::GOOD), x, top, "Open!");
            return;
        }
        None => return,
    };
    canvas.icon(Icon::Lock, x - 26, top);
    canvas.labelled(icon, Pen::SMALL, x - 8, top, &digits(left.into()));
}

/// The scores of the players from `first` on, in a column.
fn draw_standings(
    round: &Round,
    first: usize,
    left: i16,
    top: i16,
    step: i16,
    canvas: &mut Canvas,
) {
    let players = round.world.players().iter().zip(round.heroes).skip(first);
    let rows = (SAFE_AREA.bottom - top) / step;
    for (nth, (player, hero)) in (0..).zip(players) {
        let (left, top) = (left + nth / rows * 36, top + nth % rows * step);
        let score =
            if round.world.setup().mode == Mode::Versus { player.score() } else { player.flakes };
        canvas.labelled(
            Icon::face(hero),
            Pen::SMALL.color(palette::of(hero)),
            left,
            top,
            &digits(score.into()),
        );
    }
}
