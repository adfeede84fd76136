//! What a switch asks of its player: how long a countdown has left, or that a held switch must be stayed on.

use maze::Floor;
use rdp::Rectangle;

use super::digits;
use crate::game::toys::doors::{Doors, SWITCH_REACH, Switch};
use crate::game::{Rect, TICKS_PER_SECOND, World};
use crate::interface::{Canvas, Icon, Pen, palette};
use crate::scene::link_color;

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
        if matches!(floor(switch), Floor::HeldSwitch(_)) {
            canvas.labelled(Icon::Lock, Pen::SMALL.color(color), left, top, held);
            continue;
        }
        let is_blinking = ticks < TICKS_PER_SECOND && ticks & 8 != 0;
        let color = if is_blinking { palette::TEXT } else { color };
        let mut words = heapless::String::<24>::new();
        let (seconds, tenths) = (ticks / TICKS_PER_SECOND, ticks % TICKS_PER_SECOND / 6);
        for part in [shuts, &digits(seconds), ".", &digits(tenths)] {
            words.push_str(part).ok();
        }
        canvas.labelled(Icon::Lock, Pen::SMALL.color(color), left, top, &words);
        canvas.bar(Rectangle::new(left, top + 17, width, 8), ticks, switch.ticks.into(), color);
    }
}
