//! Reflections of those who stand before a mirror wall.
//!
//! The depth buffer masks a mirror. Round the reflections it is filled with "nearest", the pane is
//! opened by drawing it far away, and so they can land nowhere else.

mod pane;
mod showing;

use rdp::geometry::{Cull, Encoder, Instance, Matrix, Vector};
use rdp::{Color, DepthFill, DrawList};

use self::pane::Pane;
use self::showing::{HERO_FACE, TROOPER_FACE, TURRET_FACE, troopers_before};
pub use self::showing::{MOST_MIRRORS, Showing, find};
use super::bill::{Bill, Price};
use super::crowd::{self, Marcher};
use super::frame::{Culled, FrameViews};
use super::guns;
use super::hero::{Actor, Build, Change};
use super::materials::{self, faded};
use super::queue::{Layer, Queue, Run};
use super::view::{PlayerView, short, vector};
use crate::assets::Effort;
use crate::assets::models::wall;
use crate::assets::solids::turret_far;
use crate::game::{GRID, Point3, World};

/// The pane is opened this many times as far from the eye as it is: behind every reflection.
const DEPTH: f32 = 3.0;
/// Reflections dim into this over the last of the range.
const GLASS_COLOR: Color = Color::hex(0xA8_D8_F0);

fn shown(Culled { view, visible }: Culled<'_>) -> impl Iterator<Item = (usize, &Showing)> {
    visible.mirrors.iter().enumerate().filter(|(_, showing)| showing.rank < view.detail.mirrors)
}

fn heroes<'a>(
    frame: &FrameViews<'a>,
    showing: &Showing,
) -> impl Iterator<Item = &'a Actor> + use<'a> {
    let players = showing.heroes;
    frame
        .actors
        .iter()
        .enumerate()
        .filter(move |(player, _)| players >> player & 1 != 0)
        .map(|it| it.1)
}

fn build_in(pane: &Pane, view: &PlayerView) -> Build {
    // A pane that is seen from the side is too narrow to show a face.
    let is_broad = pane.offset(view.eye.x, view.eye.z).0 > GRID;
    if is_broad || !view.detail.is_large { view.detail.reflections } else { Build::Armless }
}

pub fn charge(frame: &FrameViews, culled: Culled, bill: &mut Bill) {
    /// Reflections are farther off than their owners, and partly outside the pane.
    const SHRINKING: f32 = 0.6;
    let (view, price, scale) = (culled.view, &Price::WITH_DEPTH, culled.view.scale * SHRINKING);
    for (_, showing) in shown(culled) {
        let (width, height) = (f32::from(showing.area.width()), f32::from(showing.area.height()));
        let pane = Effort { triangles: 2.0, rows: 1.5 * height, area: 0.7 * width * height };
        bill.add(2, &pane, 1.0, price);
        bill.add_changes(3);
        bill.add_work(14_000);
        for actor in heroes(frame, showing) {
            bill.add(1, actor.hero.effort(build_in(&showing.pane, view)), scale, price);
        }
        bill.add(showing.turrets.into(), &turret_far::WHOLE.effort, scale, price);
        bill.add(showing.troopers.into(), &crowd::CARD, scale, price);
    }
}

pub fn submit(_: &FrameViews, culled: Culled, queue: &mut Queue) {
    for (index, Showing { pane, .. }) in shown(culled) {
        queue.add(
            culled.view,
            culled.view.bands.of_edge(pane.x, pane.z),
            Layer::Reflections,
            index,
        );
    }
}

#[inline(never)]
pub fn paint(frame: &FrameViews, run: Run, list: &mut DrawList) {
    for entry in run {
        let culled @ Culled { view, visible } = frame.culled(entry.view.into());
        let showing @ Showing { pane, area, .. } = &visible.mirrors[usize::from(entry.index)];
        view.enter(list);
        list.set_scissor(*area);
        list.fill_depth(*area, DepthFill::Nearest);
        frame.theme.light_up(list);
        list.set_material(&materials::MIRROR_BACK);
        open(pane, view, list.geometry());

        list.set_fog_color(GLASS_COLOR);
        list.set_material(&materials::WITH_DEPTH);
        reflect_models(frame, culled, showing, list.geometry());
        if showing.troopers > 0 {
            list.set_material(&materials::REFLECTED_CARDS);
            reflect_troopers(frame.world, culled, showing, list.geometry());
        }
        list.set_fog_color(frame.theme.fog);

        // A sheen of the mirror's own texture, which changes nothing where there is no reflection.
        list.set_material(&materials::MIRROR_GLASS);
        list.geometry().draw_instance(wall::PANE, Instance { tint: faded(50), ..pane.instance() });
    }
}

fn open(pane: &Pane, view: &PlayerView, geometry: &mut Encoder) {
    let (eye, instance) = (vector(view.eye), pane.instance());
    let (turn, origin) =
        (Matrix::yaw(instance.yaw), eye + (Vector::from(instance.position) - eye) * DEPTH);
    let matrix = Matrix { x: turn.x * DEPTH, y: turn.y * DEPTH, z: turn.z * DEPTH, origin };
    geometry.draw(wall::PANE, &matrix, Color::WHITE);
}

fn reflect_models(frame: &FrameViews, culled: Culled, showing: &Showing, geometry: &mut Encoder) {
    let (pane, view) = (&showing.pane, culled.view);
    let scale =
        if pane.along_z { Vector::new(-1.0, 1.0, 1.0) } else { Vector::new(1.0, 1.0, -1.0) };
    geometry.set_cull(Cull::Front);
    for actor in heroes(frame, showing) {
        let (place, clearness) = pane.image_of(actor.place.x, actor.place.z, HERO_FACE, &view.eye);
        actor.draw(
            build_in(pane, view),
            Some(&Change { scale, place }),
            faded(clearness),
            geometry,
        );
    }
    for (gun, _) in guns::near(frame, culled).filter(|(gun, _)| gun.is_solid()) {
        let (x, z) = gun.position.units();
        if pane.shows(x, z) {
            let (feet, clearness) = pane.image_of(x, z, TURRET_FACE, &view.eye);
            let place = |heading| {
                let turn = Matrix::yaw(pane.reflected(heading).0);
                Matrix { z: -turn.z, origin: vector(feet), ..turn }
            };
            guns::draw_reflected(gun, &place, faded(clearness), geometry);
        }
    }
    geometry.set_cull(Cull::Back);
}

fn reflect_troopers(
    world: &World,
    Culled { view, visible }: Culled,
    showing: &Showing,
    geometry: &mut Encoder,
) {
    let pane = showing.pane;
    for trooper in troopers_before(world, pane, visible).take(showing.troopers.into()) {
        let marcher = Marcher::of(world, view, trooper);
        let [x, y, z] = marcher.position;
        let (feet, opacity) = pane.image_of(x.into(), z.into(), TROOPER_FACE, &view.eye);
        let (position, heading) =
            (short(Point3 { y: feet.y + i32::from(y), ..feet }), pane.reflected(marcher.heading));
        Marcher { position, heading, opacity, ..marcher }.draw_card(
            view.facing(),
            view.card_stance,
            geometry,
        );
    }
}
