//! Troopers. The nearest in a large view are models; the rest are cards that face the camera, with
//! the model's picture from each of eight sides.

use rdp::Color;
use rdp::geometry::{Encoder, Instance, Matrix, Mesh, Stance, Vector};

use super::bill::{Bill, Price};
use super::chain::CROWD;
use super::frame::{Culled, FrameViews};
use super::materials;
use super::painter::{Lighting, Painter};
use super::queue::{Kind, Queue};
use super::view::{PlayerView, short};
use crate::assets::Effort;
use crate::assets::models::trooper_card::*;
use crate::assets::solids::trooper;
use crate::game::bodies::CROWD_HEIGHT;
use crate::game::troopers::{Activity, RISE_TICKS};
use crate::game::{Angle, World};

static HEADINGS: [Mesh; 8] =
    [HEADING_0, HEADING_1, HEADING_2, HEADING_3, HEADING_4, HEADING_5, HEADING_6, HEADING_7];
static TUMBLES: [Mesh; 4] = [TUMBLE_0, TUMBLE_1, TUMBLE_2, TUMBLE_3];

/// One that is after somebody is red in the face.
const FURY: Color = Color::hex(0xFF_B0_B0);

/// A trooper as it is drawn.
#[derive(Clone, Copy, Debug)]
pub struct Marcher {
    pub position: [i16; 3],
    pub heading: Angle,
    /// How far over backwards it has gone, in 256ths of a turn.
    pub somersault: u8,
    pub left_foot: bool,
    pub furious: bool,
    pub opacity: u8,
}

impl Marcher {
    #[inline(never)]
    pub fn of(world: &World, view: &PlayerView, trooper: u8) -> Self {
        Self::of_inline(world, view, trooper)
    }

    #[inline(always)]
    fn of_inline(world: &World, view: &PlayerView, trooper: u8) -> Self {
        let (trooper, ticks) = (world.trooper(trooper), world.ticks());
        let opacity = view.fade.at(trooper.position.x.units(), trooper.position.z.units());
        const STEP_HOP: [u8; 8] = [0, 7, 12, 15, 15, 12, 7, 2];
        let furious = matches!(trooper.activity, Activity::Chasing | Activity::Shoving);
        let beat =
            if furious { ticks } else { ticks / 2 }.wrapping_add(trooper.squad.into()) as usize;
        let (height, somersault) = match trooper.activity {
            // A turn and a quarter leaves it on its back, which is where rising starts.
            Activity::Tumbling => (trooper.height(), (u32::from(trooper.tumble()) * 5 / 4) as u8),
            Activity::Rising => {
                (0, (u32::from(trooper.timer) * 128 / u32::from(RISE_TICKS)).min(64) as u8)
            }
            _ => (STEP_HOP[beat % STEP_HOP.len()].into(), 0),
        };
        let position = short(trooper.position.at_height(height));
        let left_foot = beat & STEP_HOP.len() == 0;
        Self { position, heading: trooper.heading, somersault, left_foot, furious, opacity }
    }

    fn tint(&self) -> Color {
        if self.furious { FURY } else { Color::WHITE }.with_alpha(self.opacity)
    }

    #[inline(never)]
    pub fn draw_model(&self, geometry: &mut Encoder) {
        let mesh =
            if self.left_foot { trooper::LEFT_STEP.painted } else { trooper::RIGHT_STEP.painted };
        if self.somersault == 0 {
            let instance =
                Instance { yaw: self.heading.0, tint: self.tint(), ..Instance::at(self.position) };
            return geometry.draw_instance(mesh, instance);
        }
        let turn = Matrix::yaw(self.heading.0) * Matrix::pitch(u16::from(self.somersault) << 8);
        let middle = Vector::Y * (CROWD_HEIGHT / 2) as f32;
        let origin = Vector::from(self.position) + middle - turn.direction(middle);
        geometry.draw(mesh, &turn.at(origin), self.tint());
    }

    /// `stance` has the yaw `facing`, which faces the camera.
    #[inline(always)]
    pub fn draw_card(&self, facing: u16, stance: Stance, geometry: &mut Encoder) {
        let mesh = match self.somersault {
            0 => {
                HEADINGS[usize::from(
                    (Angle(facing) - self.heading).nearest_eighth().0 / Angle::EIGHTH.0,
                )]
            }
            turn => TUMBLES[usize::from(turn / 64)],
        };
        geometry.place(mesh, self.position, stance, self.tint());
    }
}

/// From the tile index, which takes half the cache lines that the troopers do.
#[inline(always)]
pub fn feet_of(world: &World, trooper: u8) -> [i16; 3] {
    short(world.crowd().position_of(trooper.into()).at_height(0))
}

/// The troopers that are drawn as models, and the rest.
pub fn by_detail(Culled { view, visible }: Culled<'_>) -> (&[u8], &[u8]) {
    visible.troopers.split_at(visible.troopers.len().min(view.detail.fine_troopers.into()))
}

pub const CARD: Effort = Effort::card(74.0);

pub fn charge(_: &FrameViews, culled: Culled, bill: &mut Bill) {
    let (models, cards) = by_detail(culled);
    bill.add(models.len(), &trooper::LEFT_STEP.effort, culled.view.scale, &Price::PLAIN);
    bill.add(cards.len(), &CARD, culled.view.scale, &Price::TEXTURED);
}

/// Those of a small view are too small for their order among the figures to show, and have a chain.
pub fn submit(frame: &FrameViews, Culled { view, visible }: Culled, queue: &mut Queue) {
    if view.detail.is_large {
        for (index, &trooper) in visible.troopers.iter().enumerate() {
            queue.add_figure(frame, view, feet_of(frame.world, trooper), Kind::Trooper, index);
        }
    }
}

#[inline(never)]
pub fn paint_cards(painter: &mut Painter, band: usize) {
    painter.dip(&materials::TROOPER_CARDS, Lighting::Unlit);
    let world = painter.frame.world;
    painter.each_chain(CROWD, band, |Culled { view, visible }, mut index, geometry| {
        while let Some(&trooper) = visible.troopers.get(usize::from(index)) {
            let marcher = Marcher::of_inline(world, view, trooper);
            marcher.draw_card(view.facing(), view.card_stance, geometry);
            index = visible.trooper_links[usize::from(index)];
        }
    });
}

#[inline(always)]
pub fn paint(painter: &mut Painter, Culled { view, visible }: Culled, index: usize) {
    let marcher = Marcher::of(painter.frame.world, view, visible.troopers[index]);
    if index < view.detail.fine_troopers.into() {
        painter.dip(&materials::PAINTED, Lighting::Lit);
        marcher.draw_model(painter.list.geometry());
    } else {
        painter.dip(&materials::TROOPER_CARDS, Lighting::Unlit);
        marcher.draw_card(view.facing(), view.card_stance, painter.list.geometry());
    }
}
