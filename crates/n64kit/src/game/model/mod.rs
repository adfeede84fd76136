//! Models, and their animations.

mod animation;
pub mod compiled;
mod drawing;
#[cfg(test)]
mod tests;

pub use drawing::ModelDrawing;

use compiled::{Animation, Contents};
use core::fmt;
use glam::Vec3;

/// Makes a [`Model`] of a `.glb`, `.gltf` or `.obj` file, with its materials, textures and animations.
///
/// One of the file's units is a metre. What the console cannot show is a warning, and a file that
/// cannot be used is an error.
///
/// | Option | |
/// |---|---|
/// | `size = 2.0` | scales it so that its longest side is so many metres |
/// | `scale = 0.01` | scales it so many times: this one is for a file in centimetres |
/// | `object = "Tree"` | takes only that object and its children, with its origin as the model's |
///
/// ```
/// # use n64kit::prelude::*;
/// static CRATE: Model = include_model!("assets/crate.obj", size = 0.5);
/// static FLAME: Model = include_model!("assets/lantern.glb", object = "Flame");
///
/// assert_eq!(CRATE.size(), Vec3::splat(0.5));
/// ```
/// ```compile_fail
/// static LEVEL: n64kit::Model = n64kit::include_model!("assets/level.txt");
/// ```
pub use n64kit_macros::include_model;

/// Something to draw in the world: see [`include_model!`](crate::include_model) and
/// [`Frame::model`](crate::Frame::model).
///
/// ```
/// # use n64kit::prelude::*;
/// static SPROUT: Model = include_model!("assets/sprout.glb");
///
/// assert_eq!(SPROUT.animations().collect::<Vec<_>>(), ["idle", "jump", "run"]);
/// assert_eq!(SPROUT.duration("idle"), 2.0);
/// let [least, most] = SPROUT.bounds();
/// assert!(least.y.abs() < 0.01 && most - least == SPROUT.size());
/// ```
pub struct Model(Contents);

impl Model {
    #[doc(hidden)]
    pub const fn new(contents: Contents) -> Self {
        Self(contents)
    }

    /// The least and the greatest corner of the box round it at rest, in metres from its origin.
    pub fn bounds(&self) -> [Vec3; 2] {
        self.0.bounds.map(Vec3::from)
    }

    /// Its width, height and depth at rest, in metres.
    pub fn size(&self) -> Vec3 {
        let [least, most] = self.bounds();
        most - least
    }

    /// The names of its animations.
    pub fn animations(&self) -> impl Iterator<Item = &'static str> + Clone {
        self.0.animations.iter().map(|animation| animation.name)
    }

    /// How many seconds an animation lasts.
    ///
    /// # Panics
    /// If it has none of that name.
    #[track_caller]
    pub fn duration(&self, animation: &str) -> f32 {
        self.animation(animation).seconds
    }

    #[track_caller]
    fn animation(&self, name: &str) -> &'static Animation {
        &self.0.animations[find("animation", name, self.animations())]
    }
}

#[track_caller]
fn find(what: &str, name: &str, names: impl Iterator<Item = &'static str> + Clone) -> usize {
    let Some(place) = names.clone().position(|each| each == name) else {
        let named = names.filter(|name| !name.is_empty());
        let list = fmt::from_fn(|formatter| formatter.debug_list().entries(named.clone()).finish());
        panic!("the model has no {what} {name:?}, only {list}")
    };
    place
}
