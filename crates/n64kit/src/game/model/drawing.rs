//! A model on its way into a frame.

use super::animation::{self, Layer, MOST_JOINTS, MOST_LAYERS};
use super::compiled::{Part, Shape, Textured};
use super::{Model, find};
use crate::{Frame, Place};
use glam::{Mat3, Quat, Vec3};
use heapless::Vec;
use rdp::command::Combiner;
use rdp::command::Input::{Shade, Texture as Texel};
use rdp::geometry::{Cull, Joint, Matrix, Mesh, Skin, Vector};
use rdp::{Blend, Color, Depth, Material, Texture};

/// Without a texture, with one that is opaque, and with one that has alpha. Each is solid, cut out
/// and translucent.
static MATERIALS: [[Material; 3]; 3] = {
    const fn ways(combiner: Combiner) -> [Material; 3] {
        let solid = Material::new(combiner);
        [solid, solid.blend(Blend::Cutout), solid.blend(Blend::Translucent).depth(Depth::Test)]
    }
    let shaded = Combiner::product(Texel, Shade);
    [
        ways(Combiner::SHADE),
        ways(Combiner::new(shaded, Combiner::just(Shade))),
        ways(Combiner::new(shaded, shaded)),
    ]
};

/// A model that is drawn when this is dropped, which is at the end of the statement.
///
/// ```
/// # use n64kit::prelude::*;
/// # static SPROUT: Model = include_model!("assets/sprout.glb");
/// # let mut console = Console::on_host();
/// # let mut frame = console.screen.frame(Color::BLACK);
/// # let (place, seconds, speed) = (Place::ORIGIN, 0.25, 0.5);
/// frame.model(&SPROUT, place).animate("idle", seconds).blend("run", seconds, speed);
/// frame.model(&SPROUT, place).animate_once("jump", seconds).tint(Color::hex(0xFF8080));
///
/// let head = frame.model(&SPROUT, place).animate("run", seconds).joint("head");
/// assert!(head.position.y > 0.5);
/// ```
pub struct ModelDrawing<'frame, 'screen> {
    /// `None` once it is drawn.
    frame: Option<&'frame mut Frame<'screen>>,
    model: &'frame Model,
    place: Place,
    matrix: Matrix,
    tint: Color,
    layers: Vec<Layer, MOST_LAYERS>,
}

impl<'screen> Frame<'screen> {
    /// Draws a model at a [`Place`] or a point. What it gives can animate or tint it first.
    ///
    /// # Panics
    /// If the place is over 500 metres out on some axis, or makes the model too large for the world.
    ///
    /// ```
    /// # use n64kit::prelude::*;
    /// static CRATE: Model = include_model!("assets/crate.obj");
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    ///
    /// frame.model(&CRATE, vec3(2.0, 0.0, 0.0));
    /// frame.model(&CRATE, Place::ORIGIN.turned(0.5).scaled(2.0));
    /// ```
    #[track_caller]
    pub fn model<'frame>(
        &'frame mut self,
        model: &'frame Model,
        place: impl Into<Place>,
    ) -> ModelDrawing<'frame, 'screen> {
        let place = place.into();
        let matrix = place.to_matrix(model.0.metres_per_unit);
        ModelDrawing {
            frame: Some(self),
            model,
            place,
            matrix,
            tint: Color::WHITE,
            layers: Vec::new(),
        }
    }
}

impl ModelDrawing<'_, '_> {
    /// So many seconds into an animation that repeats. A second call takes over whatever its own
    /// animation moves, and leaves the rest: a wave over a walk.
    ///
    /// # Panics
    /// If the model has no such animation, or this is the fifth. The same holds for the next three.
    ///
    /// ```should_panic
    /// # use n64kit::prelude::*;
    /// # static SPROUT: Model = include_model!("assets/sprout.glb");
    /// # let mut console = Console::on_host();
    /// # let mut frame = console.screen.frame(Color::BLACK);
    /// // the model has no animation "fly", only ["idle", "jump", "run"]
    /// frame.model(&SPROUT, Vec3::ZERO).animate("fly", 0.0);
    /// ```
    #[track_caller]
    pub fn animate(self, animation: &str, seconds: f32) -> Self {
        self.layer(animation, seconds, true, None)
    }

    /// As [`Self::animate`], but it stays at its end.
    #[track_caller]
    pub fn animate_once(self, animation: &str, seconds: f32) -> Self {
        self.layer(animation, seconds, false, None)
    }

    /// Some way from the pose so far to that of an animation that repeats: from 0 to 1.
    #[track_caller]
    pub fn blend(self, animation: &str, seconds: f32, amount: f32) -> Self {
        self.layer(animation, seconds, true, Some(amount.clamp(0.0, 1.0)))
    }

    /// As [`Self::blend`], but that animation stays at its end.
    #[track_caller]
    pub fn blend_once(self, animation: &str, seconds: f32, amount: f32) -> Self {
        self.layer(animation, seconds, false, Some(amount.clamp(0.0, 1.0)))
    }

    /// With its colours multiplied by this one. An alpha below 255 fades it.
    pub fn tint(mut self, color: Color) -> Self {
        self.tint = color;
        self
    }

    /// Draws it, and gives the place in the world of one of its bones or objects: the place at which
    /// to draw what it holds or wears. That has the scale that the model was drawn at.
    ///
    /// # Panics
    /// If it has none of that name. A model without animations has none at all.
    #[track_caller]
    pub fn joint(self, name: &str) -> Place {
        self.joints([name])[0]
    }

    /// As [`Self::joint`], for several.
    #[track_caller]
    pub fn joints<const COUNT: usize>(mut self, names: [&str; COUNT]) -> [Place; COUNT] {
        let mut nodes = Vec::new();
        self.draw_posed(&mut nodes);
        let mut places = [self.place; COUNT];
        for (place, name) in places.iter_mut().zip(names) {
            let node = nodes[find("joint", name, self.model.0.nodes.iter().map(|node| node.name))];
            let of = |vector: Vector| Vec3::from(<[f32; 3]>::from(vector));
            let [x, y] = [node.x, node.y].map(|axis| of(axis.normalized()));
            place.position = place.point(of(node.origin) * self.model.0.metres_per_unit);
            place.rotation *= Quat::from_mat3(&Mat3::from_cols(x, y, x.cross(y))).normalize();
        }
        places
    }

    #[track_caller]
    fn layer(mut self, name: &str, seconds: f32, repeats: bool, amount: Option<f32>) -> Self {
        let layer = Layer::new(&self.model.0, self.model.animation(name), seconds, repeats, amount);
        assert!(self.layers.push(layer).is_ok(), "a model plays at most four animations at once");
        self
    }

    /// Out of line, so that a rigid model does not take its room on the stack.
    #[inline(never)]
    fn draw_posed(&mut self, nodes: &mut Vec<Matrix, MOST_JOINTS>) {
        let model = &self.model.0;
        animation::place_nodes(model, &mut self.layers, nodes);
        let mut joints = Vec::<Joint, MOST_JOINTS>::new();
        let posed = model.joints.iter().map(|joint| nodes[usize::from(joint.node)] * joint.matrix);
        joints.extend(posed.map(|matrix| Joint::new(&matrix)));
        self.draw(&joints);
    }

    fn draw(&mut self, joints: &[Joint]) {
        let Some(frame) = self.frame.take() else { return };
        let (start, matrix) = (self.model.0.data.offset(), &self.matrix);
        let back = if self.place.scale.element_product() < 0.0 { Cull::Front } else { Cull::Back };
        for part in self.model.0.parts {
            let list = if part.is_lit { frame.scene() } else { frame.unlit_scene() };
            list.set_material(&material(part, start, self.tint));
            let geometry = list.geometry();
            geometry.set_cull(if part.is_two_sided { Cull::None } else { back });
            for shape in part.shapes {
                match *shape {
                    Shape::Mesh(offset) => {
                        geometry.draw(Mesh::at(start + offset), matrix, self.tint)
                    }
                    Shape::Skin(offset, numbers) => {
                        let mut its = Vec::<Joint, { Skin::MOST_JOINTS }>::new();
                        its.extend(numbers.iter().map(|&number| joints[usize::from(number)]));
                        geometry.draw_skin(Skin::at(start + offset), &its, matrix, self.tint);
                    }
                }
            }
            geometry.set_cull(Cull::Back);
        }
    }
}

impl Drop for ModelDrawing<'_, '_> {
    fn drop(&mut self) {
        if self.model.0.joints.is_empty() {
            self.draw(&[]);
        } else if self.frame.is_some() {
            self.draw_posed(&mut Vec::new());
        }
    }
}

fn material(part: &Part, start: u32, tint: Color) -> Material {
    let way = match part.blend {
        _ if tint.alpha < u8::MAX => 2,
        Blend::Opaque | Blend::Smooth => 0,
        Blend::Cutout => 1,
        Blend::Translucent => 2,
    };
    let Some(Textured { texture, wrap: [across, down], is_filtered }) = part.textured else {
        return MATERIALS[0][way];
    };
    let texture = Texture { offset: start + texture.offset, ..texture };
    let material =
        MATERIALS[1 + usize::from(part.blend != Blend::Opaque)][way].texture(texture, across, down);
    if is_filtered { material } else { material.unfiltered() }
}
