//! Reads Wavefront OBJ files, with the materials beside them.

use crate::{Error, Triangle, Vertex};
use rdp::Color;
use rdp::geometry::Vector;
use std::fs;
use std::io::Cursor;
use std::path::Path;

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

/// The parts of the file at `path`, in the order that they first appear.
///
/// A vertex's colour is its own if the file gives one, else its material's diffuse colour, else
/// white; alpha is the material's `d`. Faces without normals are shaded flat.
pub fn read(path: &Path, scale: Scale) -> Result<Vec<Part>, Error> {
    let (models, materials) = load(path)?;
    let mut parts: Vec<Part> = Vec::new();
    for model in &models {
        let material = model.mesh.material_id.and_then(|id| materials.get(id));
        let faces = 0..model.mesh.indices.len() / 3;
        let triangles = faces.map(|face| triangle(model, material, scale, face));
        let triangles = triangles.collect::<Result<Vec<_>, _>>()?;
        // An object comes in as many pieces as it has materials.
        match parts.iter_mut().find(|part| part.name == model.name) {
            Some(part) => part.triangles.extend(triangles),
            None if triangles.is_empty() => {}
            None => parts.push(Part { name: model.name.clone(), triangles }),
        }
    }
    if parts.is_empty() { Err(Error::Empty) } else { Ok(parts) }
}

/// The files of the textures that the model's faces use.
pub fn textures(path: &Path) -> Result<Vec<String>, Error> {
    let (models, materials) = load(path)?;
    let used = models.iter().filter_map(|model| materials.get(model.mesh.material_id?));
    Ok(used.filter_map(|material| material.diffuse_texture.clone()).collect())
}

fn load(path: &Path) -> Result<(Vec<tobj::Model>, Vec<tobj::Material>), Error> {
    let text = |path: &Path| {
        let bytes = fs::read(path).map_err(|_| tobj::LoadError::OpenFileFailed)?;
        Ok(Cursor::new(encoding_rs::UTF_8.decode(&bytes).0.into_owned()))
    };
    let options = tobj::LoadOptions {
        triangulate: true,
        ignore_points: true,
        ignore_lines: true,
        single_index: false,
    };
    let beside = |name: &Path| tobj::load_mtl_buf(&mut text(&path.with_file_name(name))?);
    let (models, materials) = tobj::load_obj_buf(&mut text(path)?, &options, beside)?;
    Ok((models, materials.map_err(Error::Materials)?))
}

fn triangle(
    model: &tobj::Model,
    material: Option<&tobj::Material>,
    scale: Scale,
    face: usize,
) -> Result<Triangle, Error> {
    let mesh = &model.mesh;
    let short = |what: &'static str, value: f32, steps: f32| {
        let rounded = (value * steps).round();
        let fits = (-32767.0..=32767.0).contains(&rounded);
        let error = || Error::OutOfRange { part: model.name.clone(), what, value };
        fits.then_some(rounded as i16).ok_or_else(error)
    };
    let corners = [0, 1, 2].map(|corner| 3 * face + corner);
    let position = |corner| look_up(&mesh.positions, &mesh.indices, corner).unwrap_or_default();
    let [a, b, c] = corners.map(|corner| Vector::from(position(corner)));
    let flat = (b - a).cross(c - a);

    let vertex = |corner: usize| {
        let [x, y, z] = position(corner).map(|part| short("a coordinate", part * scale.units, 1.0));
        let normal =
            look_up(&mesh.normals, &mesh.normal_indices, corner).map_or(flat, Vector::from);
        // The file's V runs upwards, and a texture's rows downwards.
        let [u, v] = look_up(&mesh.texcoords, &mesh.texcoord_indices, corner).unwrap_or([0.0, 1.0]);
        let texel = |part: f32, size: u16| short("a texel", part * f32::from(size), 32.0);
        let [red, green, blue] = look_up(&mesh.vertex_color, &mesh.indices, corner)
            .or(material.and_then(|material| material.diffuse))
            .unwrap_or([1.0; 3]);
        let alpha = material.and_then(|material| material.dissolve).unwrap_or(1.0);
        let channels = [red, green, blue, alpha].map(|level| (level * 255.0).round() as u8);
        Ok::<_, Error>(Vertex {
            position: [x?, y?, z?],
            normal: <[f32; 3]>::from(normal.normalized()).map(|part| (part * 127.0).round() as i8),
            color: Color::from_bits(u32::from_be_bytes(channels)),
            texel: [texel(u, scale.texture[0])?, texel(1.0 - v, scale.texture[1])?],
        })
    };
    Ok([vertex(corners[0])?, vertex(corners[1])?, vertex(corners[2])?])
}

/// The numbers that `indices` gives a corner, if the file has any.
fn look_up<const COUNT: usize>(
    values: &[f32],
    indices: &[u32],
    corner: usize,
) -> Option<[f32; COUNT]> {
    values.as_chunks().0.get(*indices.get(corner)? as usize).copied()
}
