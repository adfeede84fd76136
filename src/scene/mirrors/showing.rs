//! The mirrors in a view that have somebody to reflect.

use heapless::Vec;
use rdp::Rectangle;

use super::pane::{Pane, RANGE};
use crate::game::{Point3, World};
use crate::scene::crowd;
use crate::scene::looks::Surface;
use crate::scene::view::PlayerView;
use crate::scene::visible::{Visible, Wall};

pub const MOST_MIRRORS: usize = 3;
/// The heights of faces, which are what a mirror is made to show.
pub const HERO_FACE: i32 = 140;
pub const TURRET_FACE: i32 = 120;
pub const TROOPER_FACE: i32 = 70;

pub struct Showing {
    pub pane: Pane,
    /// The pixels that its reflections may cover.
    pub area: Rectangle,
    /// How many mirrors have a better claim to reflect.
    pub rank: u8,
    /// A bit for each player in it, and the counts of the others.
    pub heroes: u8,
    pub turrets: u8,
    pub troopers: u8,
}

pub fn troopers_before(world: &World, pane: Pane, visible: &Visible) -> impl Iterator<Item = u8> {
    visible.troopers.iter().copied().filter(move |&trooper| {
        let [x, _, z] = crowd::feet_of(world, trooper);
        pane.shows(x.into(), z.into())
    })
}

/// Looks at the mirrors nearest a view's player.
#[inline(never)]
pub fn find(world: &World, view: &PlayerView, visible: &Visible) -> Vec<Showing, MOST_MIRRORS> {
    let mut nearest = [(i32::MAX, None); MOST_MIRRORS];
    let nearest = &mut nearest[..view.detail.mirrors.into()];
    let whole =
        |wall: &&Wall| wall.surface == Surface::Mirror && wall.cut == 0 && wall.opacity == u8::MAX;
    for pane in visible.walls.iter().filter(whole).filter_map(|wall| Pane::of(wall, view.eye)) {
        // Those that show the player come first, and of those the ones that face the camera.
        let (before, along) = pane.offset(view.hero[0], view.hero[1]);
        let unseen = if pane.shows(view.hero[0], view.hero[1]) { 0 } else { 8 * RANGE };
        let mut entry = (
            unseen + before.abs() + along.abs() - pane.offset(view.eye.x, view.eye.z).0,
            Some(pane),
        );
        for kept in nearest.iter_mut() {
            if entry.0 < kept.0 {
                core::mem::swap(kept, &mut entry);
            }
        }
    }
    let mut showings = Vec::new();
    for (rank, pane) in (0..).zip(nearest.iter().filter_map(|entry| entry.1)) {
        let mut area =
            Rectangle { left: i16::MAX, top: i16::MAX, right: i16::MIN, bottom: i16::MIN };
        let mut take_in = |(x, z): (i32, i32), face: i32| {
            let is_shown = pane.shows(x, z);
            if is_shown {
                let (feet, _) = pane.image_of(x, z, face, &view.eye);
                let Rectangle { left, top, right, bottom } =
                    view.area_round(Point3 { y: feet.y + face, ..feet }, face + 30);
                (area.left, area.top) = (area.left.min(left), area.top.min(top));
                (area.right, area.bottom) = (area.right.max(right), area.bottom.max(bottom));
            }
            u8::from(is_shown)
        };
        let (mut heroes, mut turrets, mut troopers) = (0, 0, 0);
        for (index, player) in world.players().iter().enumerate() {
            heroes |= take_in(player.position.units(), HERO_FACE) << index;
        }
        for gun in visible
            .guns
            .iter()
            .map(|near| &world.guns()[usize::from(near.index)])
            .filter(|gun| gun.is_solid())
        {
            turrets += take_in(gun.position.units(), TURRET_FACE);
        }
        for trooper in
            troopers_before(world, pane, visible).take(view.detail.reflected_troopers.into())
        {
            let [x, _, z] = crowd::feet_of(world, trooper);
            troopers += take_in((x.into(), z.into()), TROOPER_FACE);
        }
        if heroes | turrets | troopers != 0
            && let area = area.intersection(pane.bounds(view))
            && !area.is_empty()
        {
            showings.push(Showing { pane, area, rank, heroes, turrets, troopers }).ok();
        }
    }
    showings
}
