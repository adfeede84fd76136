//! Reads Wavefront OBJ files, with the materials beside them.

mod file;
mod materials;
mod statements;

pub use file::{Corner, Face, File, ReadBeside};
pub use materials::{Material, TextureMap};

use crate::{Error, Triangle, Vertex};
use rdp::Color;
use std::fs;
use std::path::Path;

/// Rounding may move a corner by one part in this many of the model's size.
const ROUNDING_PARTS: f32 = 50.0;

/// How a file's numbers become a mesh's.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Scale {
    /// Mesh units for each of the file's.
    pub units: f32,
    /// The texture's width and height in texels.
    pub texture: [u16; 2],
}

/// A named object or group: a whole model, or what moves with one joint.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Part {
    /// Its name in the file.
    pub name: String,
    /// Its faces, in the file's order.
    pub triangles: Vec<Triangle>,
}

/// The parts of the file at `path`: see [`File::parts`].
pub fn read(path: &Path, scale: Scale) -> Result<Vec<Part>, Error> {
    File::open(path)?.parts(scale)
}

impl File {
    /// Reads the file at `path`, and the material files that it names.
    pub fn open(path: &Path) -> Result<Self, Error> {
        Self::parse(&fs::read(path)?, &mut |name| fs::read(path.with_file_name(name)))
    }

    /// Its parts, in the order that they first appear.
    ///
    /// A vertex's colour is its own if the file gives one, else its material's diffuse colour, else
    /// white; alpha is the material's `d`.
    pub fn parts(&self, scale: Scale) -> Result<Vec<Part>, Error> {
        self.check_size(scale.units)?;
        let empty = |name: &String| Part { name: name.clone(), triangles: Vec::new() };
        let mut parts: Vec<Part> = self.parts.iter().map(empty).collect();
        for face in &self.faces {
            let [a, b, c] = face.corners.map(|corner| self.vertex(face, &corner, scale));
            parts[face.part].triangles.push([a?, b?, c?]);
        }
        Ok(parts)
    }

    /// The textures that its faces use, once for each material.
    pub fn textures(&self) -> impl Iterator<Item = &str> {
        let is_used = |index: usize| self.faces.iter().any(|face| face.material == Some(index));
        let used = self.materials.iter().enumerate().filter(move |(index, _)| is_used(*index));
        used.filter_map(|(_, material)| Some(&*material.texture.as_ref()?.file))
    }

    fn check_size(&self, units: f32) -> Result<(), Error> {
        let along = |axis: usize| {
            let corners = self.faces.iter().flat_map(|face| &face.corners);
            corners.map(move |corner| <[f32; 3]>::from(corner.position)[axis] * units)
        };
        let length =
            |axis| along(axis).fold(f32::MIN, f32::max) - along(axis).fold(f32::MAX, f32::min);
        let size = (0..3).map(length).fold(0.0, f32::max);
        let moves = |part: f32| (part - part.round()).abs() * ROUNDING_PARTS > size;
        if (0..3).flat_map(along).any(moves) { Err(Error::TooSmall(size)) } else { Ok(()) }
    }

    fn vertex(&self, face: &Face, corner: &Corner, scale: Scale) -> Result<Vertex, Error> {
        let short = |what: &'static str, value: f32, steps: f32| {
            let rounded = (value * steps).round();
            let fits = (-32767.0..=32767.0).contains(&rounded);
            let error = || Error::OutOfRange { part: self.parts[face.part].clone(), what, value };
            fits.then_some(rounded as i16).ok_or_else(error)
        };
        let material = face.material.map(|index| &self.materials[index]);
        let [x, y, z] = <[f32; 3]>::from(corner.position)
            .map(|part| short("a coordinate", part * scale.units, 1.0));
        let place = corner.texture.unwrap_or_default();
        let map = material.and_then(|material| material.texture.as_ref());
        let [u, v] = map.map_or(place, |map| map.place(place));
        let texel = |part: f32, size: u16| short("a texel", part * f32::from(size), 32.0);
        let [red, green, blue] = material.map_or([1.0; 3], |material| material.color);
        let mut channels = corner.color.unwrap_or([red, green, blue, 1.0]);
        channels[3] *= material.map_or(1.0, |material| material.alpha);
        let channels = channels.map(|level| (level * 255.0).round() as u8);
        Ok(Vertex {
            position: [x?, y?, z?],
            normal: <[f32; 3]>::from(corner.normal).map(|part| (part * 127.0).round() as i8),
            color: Color::from_bits(u32::from_be_bytes(channels)),
            texel: [texel(u, scale.texture[0])?, texel(v, scale.texture[1])?],
        })
    }
}
