//! The heads-up display: the clock, and each player's hearts, flakes and helps.

mod hint;
mod markers;
mod news;
mod pointers;
mod scoreboard;
mod sign;
mod switches;
mod tags;

pub use hint::{HintPlace, PlacedHint, draw_hint};
pub use sign::SignPanel;

use crate::game::goal::Shut;
use crate::game::{
    MAX_PLAYERS, Mode, Player, PlayerSet, PlayerStatus, Rule, TICKS_PER_SECOND, World,
};
use crate::interface::{Align, Canvas, Icon, Pen, SAFE_AREA, palette, wave};
use crate::scene;
use crate::session::{MazeId, Round};
use rdp::{Color, Rectangle, SCREEN_HEIGHT, SCREEN_WIDTH};

const CENTRE_X: i16 = SCREEN_WIDTH / 2;
const CENTRE_Y: i16 = SCREEN_HEIGHT / 2;
const HEART_STEP: i16 = 14;
/// A panel that starts here leaves the clock, the hearts and the scores of a lone view in sight.
const UNDER_THE_CLOCK: i16 = SAFE_AREA.top + 36;
/// Ticks for which "Go!" and the goal's opening are announced.
const GO_TICKS: u32 = 30;
const OPENING_TICKS: u8 = 120;
/// Ticks for which the clock shows that a flake has added to it.
const GAIN_TICKS: u32 = 45;

pub fn draw(round: &Round, canvas: &mut Canvas) {
    draw_below(round, SAFE_AREA.top, canvas);
}

/// `top` is the row at which it begins, under any hint.
pub fn draw_below(round: &Round, top: i16, canvas: &mut Canvas) {
    let is_versus = round.world.setup().mode == Mode::Versus;
    let leaders = match is_versus {
        // Until the round has a leader of its own to show, the cup's wears the crown.
        true if round.world.clock().ready > 0 => round.crowned,
        true => round.world.standings().leaders(),
        false => PlayerSet(0),
    };
    pointers::draw(round, leaders, canvas);
    if round.world.is_shared_arena() {
        scoreboard::draw(round, leaders, canvas);
        tags::draw(round, leaders, &[SAFE_AREA], canvas);
        // On the near wall, where it hides nobody.
        return news::draw(round, CENTRE_X, SAFE_AREA.bottom - 11, canvas);
    } else if round.views > 1 && round.world.has_one_camera() {
        return draw_shared(round, top, canvas);
    }
    let safe = safe_area_below(top, round.views);
    let mut areas = [safe; MAX_PLAYERS];
    for (area, view) in areas.iter_mut().zip(scene::layout(round.views)) {
        *area = view.intersection(safe);
    }
    // Of each view, the part that a television is sure to show.
    let areas = &areas[..round.views];
    draw_dividers(round, canvas);
    markers::draw(round, areas, canvas);
    if is_versus {
        markers::draw_errands(round, areas, canvas);
        tags::draw(round, leaders, areas, canvas);
    }
    switches::draw(&round.world, areas, canvas);
    draw_hearts(round, areas, canvas);
    if round.views > 2 {
        draw_quarter_counts(round, areas, canvas);
    }
    for (index, (&area, player)) in areas.iter().zip(round.world.players()).enumerate() {
        if round.views <= 2 {
            draw_counts(round, index, area, canvas);
        }
        if !player.is_playing() && round.world.outcome().is_none() {
            draw_status(&round.world, player, area, canvas);
        }
    }
    let (x, top) = match round.views {
        1 => (CENTRE_X, safe.top),
        3 => ((CENTRE_X + SAFE_AREA.right) / 2, CENTRE_Y + 8),
        _ => (CENTRE_X, CENTRE_Y - 11),
    };
    draw_clock(round, x, top, canvas);
    draw_objective(round, x, top + 23, canvas);
    if round.world.rule() != Rule::Classic {
        news::draw(
            round,
            CENTRE_X,
            if round.views == 3 { CENTRE_Y - 16 } else { top + 23 },
            canvas,
        );
    }
    match (round.views, round.world.setup().mode) {
        (3, _) => draw_standings(round, 0, x - 24, top + 42, 16, canvas),
        (views, Mode::Versus) => draw_standings(round, views, safe.left, safe.top + 20, 17, canvas),
        _ => {}
    }
}

fn safe_area_below(top: i16, views: usize) -> Rectangle {
    /// The markers round a view's edge need this many.
    const LEAST_ROWS: i16 = 48;
    let lowest = match views {
        1 => SAFE_AREA.bottom - LEAST_ROWS,
        2 => CENTRE_Y - LEAST_ROWS,
        // In a quarter a lower row would cover the hero, and the clock is not at the top.
        _ => SAFE_AREA.top,
    };
    Rectangle { top: top.min(lowest), ..SAFE_AREA }
}

/// For one picture of all the players: each has a corner.
fn draw_shared(round: &Round, top: i16, canvas: &mut Canvas) {
    for (index, (player, hero)) in round.world.players().iter().zip(round.heroes).enumerate() {
        let width = Icon::SIZE + i16::from(player.full_hearts) * HEART_STEP + 2;
        let left = if index % 2 == 0 { SAFE_AREA.left } else { SAFE_AREA.right - width };
        let (top, below) = if index < 2 { (top, 17) } else { (SAFE_AREA.bottom - Icon::SIZE, -17) };
        canvas.icon(Icon::face(hero), left, top);
        for heart in 0..player.full_hearts {
            let icon = if heart < player.hearts { Icon::Heart } else { Icon::LostHeart };
            canvas.icon(icon, left + Icon::SIZE + i16::from(heart) * HEART_STEP, top);
        }
        let pen = Pen::SMALL.color(palette::of(hero));
        canvas.labelled(Icon::Flake, pen, left, top + below, &digits(tally(&round.world, player)));
    }
    draw_clock(round, CENTRE_X, top, canvas);
    draw_objective(round, CENTRE_X, top + 23, canvas);
}

/// Words on a band that opens across the screen, `ticks` after it began to.
pub fn draw_banner(canvas: &mut Canvas, ticks: u32, color: Color, words: &str) {
    // Below the hero, who is the thing to watch.
    const MIDDLE: i16 = 162;
    let reach = (ticks.min(8) * 2 + 1) as i16;
    let band = Rectangle::new(0, MIDDLE - reach, SCREEN_WIDTH, 2 * reach);
    canvas.fill(band, palette::PANEL);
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

/// The top of a player's hearts. A quarter keeps everything along its outer edge, away from the clock.
fn row_of(round: &Round, player: usize, area: Rectangle) -> i16 {
    if round.views >= 3 && player >= 2 { area.bottom - Icon::SIZE } else { area.top + 2 }
}

/// All the lost hearts and then all the whole ones, so that each picture is loaded once.
fn draw_hearts(round: &Round, areas: &[Rectangle], canvas: &mut Canvas) {
    for icon in [Icon::LostHeart, Icon::Heart] {
        for (index, (&area, player)) in areas.iter().zip(round.world.players()).enumerate() {
            let full = player.full_hearts;
            let whole = full.min(player.hearts + u8::from(player.blinks()));
            // More than three overlap, to leave a quarter room for its counts.
            let step =
                if full > 3 && round.views > 2 { 36 / i16::from(full - 1) } else { HEART_STEP };
            for heart in if icon == Icon::Heart { 0..whole } else { whole..full } {
                let left = area.left + 2 + i16::from(heart) * step;
                canvas.icon(icon, left, row_of(round, index, area));
            }
        }
    }
}

fn tally(world: &World, player: &Player) -> u32 {
    match world.setup().mode {
        Mode::Versus => world.score_of(player.index.into()).into(),
        _ => player.flakes.into(),
    }
}

/// What a tally is of.
fn tally_icon(world: &World) -> Icon {
    match world.rule() {
        Rule::Classic | Rule::Bowl => Icon::Flake,
        Rule::Ricochet => Icon::Heart,
        Rule::GoldenFlake => Icon::GoldenFlake,
    }
}

/// Flakes and helps, in the top right corner of a wide view.
#[inline(never)]
fn draw_counts(round: &Round, index: usize, area: Rectangle, canvas: &mut Canvas) {
    let (world, player) = (&round.world, &round.world.players()[index]);
    let mut flakes = digits(tally(world, player));
    if round.views == 1 && world.setup().mode != Mode::Versus && world.flakes_total() > 0 {
        let _ =
            flakes.push('/').and_then(|()| flakes.push_str(&digits(world.flakes_total().into())));
    }
    let color = if round.views == 1 { palette::TEXT } else { palette::of(round.heroes[index]) };
    let (pen, right, top) = (Pen::SMALL.color(color).right(), area.right - 2, area.top + 2);
    canvas.labelled(tally_icon(world), pen, right, top, &flakes);
    canvas.labelled(Icon::Help, pen, right, top + 18, &digits(player.helps.into()));
}

/// Flakes and helps beside each quarter's hearts: all of one icon and then all the numbers, since
/// a change of picture costs more than a sprite.
fn draw_quarter_counts(round: &Round, areas: &[Rectangle], canvas: &mut Canvas) {
    let columns = [(tally_icon(&round.world), 56), (Icon::Help, 94)];
    for (icon, column) in columns {
        for (index, &area) in areas.iter().enumerate() {
            canvas.icon(icon, area.left + column, row_of(round, index, area));
        }
    }
    for (index, &area) in areas.iter().enumerate() {
        let player = &round.world.players()[index];
        let pen = Pen::SMALL.color(palette::of(round.heroes[index]));
        let counts = [tally(&round.world, player), player.helps.into()];
        for ((_, column), count) in columns.into_iter().zip(counts) {
            let left = area.left + column + Icon::SIZE + 1;
            canvas.text(pen, left, row_of(round, index, area) + 2, &digits(count));
        }
    }
}

/// Why a player is out of play while the others go on.
#[inline(never)]
fn draw_status(world: &World, player: &Player, area: Rectangle, canvas: &mut Canvas) {
    const COUNTDOWN: [&str; 5] = ["Back in 1", "Back in 2", "Back in 3", "Back in 4", "Back in 5"];
    let (icon, words) = match player.status {
        PlayerStatus::Playing => return,
        PlayerStatus::Fallen { .. } if world.rule() == Rule::Ricochet => return,
        PlayerStatus::Fallen { returns_in } => {
            let seconds = u32::from(returns_in.saturating_sub(1)) / TICKS_PER_SECOND;
            (Icon::LostHeart, *COUNTDOWN.get(seconds as usize).unwrap_or(&"Back soon"))
        }
        PlayerStatus::Finished { .. } => (Icon::Goal, "Home!"),
    };
    let (x, y) = ((area.left + area.right) / 2, (area.top + area.bottom) / 2);
    canvas.labelled(icon, Pen::SMALL.centred(), x, y - 28, words);
}

fn draw_clock(round: &Round, x: i16, top: i16, canvas: &mut Canvas) {
    let clock = round.world.clock();
    // The ready count takes the clock's place, where it hides nothing.
    if clock.played < GO_TICKS && round.id != MazeId::Demo {
        let count = digits(clock.ready_count().into());
        let (words, color) = if clock.ready_count() == 0 {
            ("Go!", palette::GOOD)
        } else {
            (count.as_str(), palette::GOLD)
        };
        canvas.rounded(Rectangle::new(x - 26, top - 4, 52, 27), palette::PANEL, color);
        canvas.text(Pen::LARGE.color(color), x, top, words);
        return;
    }
    let each = round.world.maze().settings.flake_seconds;
    let since_gain = clock.played - clock.gained_at;
    let has_gained = clock.gained > 0 && since_gain < GAIN_TICKS;
    let color = if has_gained {
        palette::GOOD
    } else if clock.is_hurrying() {
        palette::DANGER.mix(palette::GOLD, wave(clock.left, TICKS_PER_SECOND, 200) as u8)
    } else {
        palette::TEXT
    };
    let seconds = digits(clock.seconds_left());
    let (pen, left) =
        (Pen::LARGE.color(color).align(Align::Left), x - 9 - 6 * seconds.len() as i16);
    canvas.icon(Icon::Clock, left, top + 2);
    canvas.text(pen, left + Icon::SIZE + 1, top, &seconds);
    // What a flake is worth stands beside the clock, and leaps as one is eaten.
    if each > 0 {
        let mut worth = heapless::String::<4>::new();
        let _ = worth.push('+').and_then(|()| worth.push_str(&digits(each.into())));
        let right = 2 * x - left + 4;
        if has_gained {
            canvas.text(pen, right, top + 8u32.saturating_sub(since_gain) as i16, &worth);
        } else {
            canvas.labelled(Icon::Flake, Pen::SMALL.color(palette::GOLD), right, top + 2, &worth);
        }
    }
}

/// What stands between the players and the goal.
fn draw_objective(round: &Round, x: i16, top: i16, canvas: &mut Canvas) {
    let (world, pen) = (&round.world, Pen::SMALL.centred());
    if let Some(boss) =
        round.great_fortress.map(|gun| &world.guns()[gun]).filter(|gun| !gun.is_destroyed())
    {
        let reach = if round.views == 1 { 60 } else { 36 };
        let bar = Rectangle::new(x - reach, top + 3, 2 * reach, 7);
        let full = boss.kind.full_health().into();
        return canvas.bar(bar, boss.health.into(), full, palette::DANGER);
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
    // Quarters have no room for the word.
    let (mut words, x) = (digits(left.into()), if round.views > 2 { x } else { x - 12 });
    if round.views <= 2 {
        words.push_str(" left").ok();
    }
    canvas.icon(Icon::Lock, x - 26, top);
    canvas.labelled(icon, Pen::SMALL, x - 8, top, &words);
}

/// The scores of the players from `first` on, in a column.
#[inline(never)]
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
        let pen = Pen::SMALL.color(palette::of(hero));
        let score = digits(tally(&round.world, player));
        canvas.labelled(Icon::face(hero), pen, left, top, &score);
    }
}
