//! The theme's props. They stand outside the rim, where they are in nobody's way.

use heapless::Vec;
use rdp::geometry::Instance;

use super::bill::{Bill, Price};
use super::culling::overlap;
use super::detail::Props;
use super::frame::{Culled, FrameViews};
use super::materials::{self, faded};
use super::painter::{Lighting, Painter};
use super::queue::{Kind, Queue};
use super::view::{PlayerView, scaled};
use super::visible::{OVERHANG, Spot};
use crate::assets::Solid;
use crate::game::{GRID, World};

pub const MOST_PROPS: usize = 10;

pub struct Prop {
    pub spot: Spot,
    /// It is always the same for its place.
    number: u16,
    is_a_third: bool,
}

impl Prop {
    fn solid<'a>(&self, frame: &FrameViews<'a>) -> &'a Solid {
        &frame.theme.props[usize::from(self.number) % frame.theme.props.len()]
    }
}

#[inline(never)]
pub fn find(world: &World, view: &PlayerView, props: &mut Vec<Prop, MOST_PROPS>) {
    const OUTSIDE: i32 = 350;
    props.clear();
    let spacing = match view.detail.props {
        Props::All => GRID,
        Props::EveryThird => 3 * GRID,
        Props::None => return,
    };
    let bounds = world.map().bounds();
    let (ring, near) =
        (bounds.grown(OUTSIDE), overlap(view.fade.square(0), view.ground.grown(OVERHANG)));
    let sides = [(ring.west, true), (ring.east, true), (ring.north, false), (ring.south, false)];
    for (line, along_z) in sides {
        let (across, along, rim) = match along_z {
            true => (near.west..near.east, near.north..near.south, bounds.north..bounds.south),
            false => (near.north..near.south, near.west..near.east, bounds.west..bounds.east),
        };
        if !across.contains(&line) {
            continue;
        }
        let first = rim.start + (along.start - rim.start).max(0) / spacing * spacing + GRID / 2;
        for place in (first..along.end.min(rim.end)).step_by(spacing as usize) {
            let (x, z) = if along_z { (line, place) } else { (place, line) };
            if let opacity @ 1.. = view.opacity(x, z, 230) {
                let spot = Spot { position: [x as i16, 0, z as i16], opacity };
                let number = ((place - rim.start) / GRID * 4 / 3 + line.abs() / 100) as u16;
                props
                    .push(Prop { spot, number, is_a_third: (place - rim.start) / GRID % 3 == 0 })
                    .ok();
            }
        }
    }
}

/// Those that the view's detail leaves, each with its index.
pub fn shown(Culled { view, visible }: Culled<'_>) -> impl Iterator<Item = (usize, &Prop)> {
    visible.props.iter().enumerate().filter(|(_, prop)| match view.detail.props {
        Props::All => true,
        Props::EveryThird => prop.is_a_third,
        Props::None => false,
    })
}

pub fn charge(frame: &FrameViews, culled: Culled, bill: &mut Bill) {
    for (_, prop) in shown(culled) {
        bill.add(1, &prop.solid(frame).effort, culled.view.scale, &Price::PLAIN);
    }
}

pub fn submit(frame: &FrameViews, culled: Culled, queue: &mut Queue) {
    for (index, prop) in shown(culled) {
        queue.add_figure(frame, culled.view, prop.spot.position, Kind::Prop, index);
    }
}

#[inline(never)]
pub fn paint(painter: &mut Painter, culled: Culled, index: usize) {
    let prop @ &Prop { spot: Spot { position, opacity }, number, .. } =
        &culled.visible.props[index];
    // A prop is wider than the fade, so it shrinks away too.
    let scale = scaled(Instance::FULL_SIZE.into(), opacity) as u16;
    let instance = Instance { position, yaw: number << 10, scale, tint: faded(opacity) };
    painter.dip(&materials::PAINTED, Lighting::Lit);
    painter.list.geometry().draw_instance(prop.solid(painter.frame).painted, instance);
}
