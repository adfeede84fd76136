//! What a switch asks of its player: how long a countdown has left, or that a held switch must be stayed on.

use maze::Floor;
use rdp::{Color, Rectangle};

use super::digits;
use crate::game::toys::doors::{Doors, SWITCH_REACH, Switch};
use crate::game::{MAX_PLAYERS, Rect, TICKS_PER_SECOND, World};
use crate::interface::{Canvas, Icon, Pen, palette};
use crate::scene::link_color;

struct Gauge {
    left: i16,
    top: i16,
    color: Color,
    /// The ticks that a countdown has left, and those that it had.
    countdown: Option<(u32, u32)>,
}

/// `areas` has each player's view. The gauge stands at its left edge, clear of the hero and the way ahead.
pub fn draw(world: &World, areas: &[Rectangle], canvas: &mut Canvas) {
    let Doors { switches, ticks_left, .. } = &world.toys().doors;
    if switches.is_empty() || world.outcome().is_some() {
        return;
    }
    let floor = |switch: &Switch| world.maze().cell(switch.grid).floor;
    // In a quarter, the whole words would lie across the hero.
    let (held, shuts, width) =
        if areas.len() > 2 { ("Held", "", 36) } else { ("Open while held", "Shuts in ", 88) };
    let mut gauges = heapless::Vec::<Gauge, MAX_PLAYERS>::new();
    for (player, area) in world.players().iter().zip(areas) {
        let (left, top) = (area.left + 2, area.top + 36);
        let is_underfoot =
            |it: &Switch| Rect::around(it.position, SWITCH_REACH).contains(player.position);
        let shown = switches.iter().filter(|it| match floor(it) {
            Floor::HeldSwitch(_) => is_underfoot(it),
            Floor::CountdownSwitch(_) => ticks_left[it.link.index()] > 0,
            _ => false,
        });
        let Some(switch) = shown.max_by_key(|it| it.pressed_at) else { continue };
        let (color, ticks) = (link_color(switch.link), u32::from(ticks_left[switch.link.index()]));
        let is_held = matches!(floor(switch), Floor::HeldSwitch(_));
        let is_blinking = !is_held && ticks < TICKS_PER_SECOND && ticks & 8 != 0;
        let color = if is_blinking { palette::TEXT } else { color };
        let countdown = (!is_held).then_some((ticks, switch.ticks.into()));
        gauges.push(Gauge { left, top, color, countdown }).ok();
    }
    // All the icons, then the words and then the bars, since a change of picture costs more than a sprite.
    gauges.iter().for_each(|gauge| canvas.icon(Icon::Lock, gauge.left, gauge.top));
    for &Gauge { left, top, color, countdown } in &gauges {
        let mut write = |left, words| canvas.text(Pen::SMALL.color(color), left, top + 2, words);
        let left = write(left + Icon::SIZE + 1, if countdown.is_some() { shuts } else { held });
        if let Some((ticks, _)) = countdown {
            let mut time = digits(ticks / TICKS_PER_SECOND);
            let tenths = char::from(b'0' + (ticks % TICKS_PER_SECOND / 6) as u8);
            time.push('.').and_then(|()| time.push(tenths)).ok();
            canvas.text(Pen::SMALL.color(color), left, top + 2, &time);
        }
    }
    for &Gauge { left, top, color, countdown } in &gauges {
        if let Some((ticks, whole)) = countdown {
            canvas.bar(Rectangle::new(left, top + 17, width, 8), ticks, whole, color);
        }
    }
}
