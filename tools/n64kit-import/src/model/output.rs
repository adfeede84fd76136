//! Lays a model's bytes out, and writes the constant that names them.

use super::rig::Rig;
use super::scene::*;
use super::surfaces::{Surface, Textures};
use super::vertices::{self, Mapping};
use crate::Asset;
use anyhow::{Result, ensure};
use glam::{Mat4, Vec2, Vec3};
use mesh_compiler::{Error, Order, compile, compile_skin};
use rdp::Blend;
use rdp::geometry::Skin;
use std::fmt::Write;

/// The kit's `UNITS_PER_METRE`.
const WORLD_UNITS: f32 = 64.0;
/// More than this take the RSP most of a sixtieth of a second.
const MANY_TRIANGLES: usize = 5000;
/// A blend of two animations may reach further than either.
const REACH_MARGIN: f32 = 1.25;

#[derive(Default)]
struct Output {
    bytes: Vec<u8>,
    parts: String,
    triangles: usize,
    /// Those that rounding has left with no area.
    lost: usize,
}

pub fn write(scene: &Scene, [least, most]: [Vec3; 2], asset: &mut Asset) -> Result<()> {
    let mut rig = Rig::new(scene)?;
    let units = mesh_units(&rig);
    let mut textures = Textures::default();
    // Each surface's still faces and moving ones.
    let mut groups: Vec<(Surface, [Vec<Face>; 2])> = Vec::new();
    for (index, &material) in scene.materials.iter().enumerate() {
        let all = rig.still.iter_mut().chain(&mut rig.moving);
        let mut faces: Vec<_> = all.filter(|face| face.material == index).collect();
        if faces.is_empty() {
            continue;
        }
        let surface = textures.surface(scene, material, &mut faces, asset);
        let place = groups.iter().position(|group| group.0 == surface).unwrap_or_else(|| {
            groups.push((surface, Default::default()));
            groups.len() - 1
        });
        for (group, faces) in groups[place].1.iter_mut().zip([&rig.still, &rig.moving]) {
            group.extend(faces.iter().filter(|face| face.material == index));
        }
    }
    groups.sort_by_key(|(surface, _)| surface.blend == Blend::Translucent);

    let mut output = Output::default();
    let offsets: Vec<_> =
        textures.fitted.iter().map(|fitted| output.store(&fitted.bytes)).collect();
    let reach = (rig.reach * REACH_MARGIN * units).ceil() as i16;
    for (surface, [still, moving]) in &groups {
        let fitted = surface.texture.map(|used| (used, &textures.fitted[used.image]));
        let mapping = fitted.map(|(TextureUse { wrap, is_filtered, .. }, fitted)| Mapping {
            size: Vec2::new(fitted.width.into(), fitted.height.into()),
            wrap,
            is_filtered,
        });
        let texture = fitted.map_or("None".into(), |(TextureUse { image, wrap, is_filtered }, fitted)| {
            format!(
                "Some(Textured {{ texture: Texture {{ offset: {}, width: {}, height: {}, format: \
                 TextureFormat::{:?} }}, wrap: [Wrap::{:?}, Wrap::{:?}], is_filtered: {is_filtered} }})",
                offsets[image], fitted.width, fitted.height, fitted.format, wrap[0], wrap[1]
            )
        });
        let Surface { blend, is_two_sided, is_lit, .. } = surface;
        let shapes =
            output.still(still, units, mapping)? + &output.moving(moving, units, mapping, reach)?;
        write!(
            output.parts,
            "Part {{ textured: {texture}, blend: Blend::{blend:?}, is_two_sided: {is_two_sided}, \
             is_lit: {is_lit}, shapes: &[{shapes}] }},"
        )?;
    }
    ensure!(output.triangles > 0, "none of its triangles has any area");
    output.report(&textures, &rig, asset);

    let animations = output.animations(scene, &rig, asset);
    let (nodes, joints) = (nodes(scene, &rig, units), joints(&rig, units));
    let (data, parts) = (asset.in_ram(output.bytes), output.parts);
    asset.code = format!(
        "{{ use ::n64kit::parts::model::*; ::n64kit::Model::new(Contents {{ data: {data}, \
         metres_per_unit: {:?}, bounds: [{}, {}], parts: &[{parts}], nodes: &[{nodes}], \
         joints: &[{joints}], animations: &[{animations}] }}) }}",
        1.0 / units,
        floats(&least.to_array()),
        floats(&most.to_array()),
    );
    Ok(())
}

/// How many of a mesh's whole units make a metre: a power of two. Finer units keep a shape better,
/// but leave the matrix that shrinks them to the world's with fewer digits.
pub fn mesh_units(rig: &Rig) -> f32 {
    let radius = |faces: &[Face]| {
        let corners = faces.iter().flat_map(|face| &face.corners);
        corners.map(|corner| corner.position.abs().max_element()).fold(1e-9, f32::max)
    };
    let (still, moving) = (radius(&rig.still), radius(&rig.moving));
    let whole = still.max(moving);
    let wanted = (2048.0 / whole).min((16.0 * WORLD_UNITS).max(512.0 / whole)).max(WORLD_UNITS);
    let most = (32_000.0 / still).min(4000.0 / moving).min(12_000.0 / rig.reach);
    wanted.min(most).log2().floor().exp2()
}

impl Output {
    fn store(&mut self, bytes: &[u8]) -> usize {
        let offset = self.bytes.len().next_multiple_of(8);
        self.bytes.resize(offset, 0);
        self.bytes.extend(bytes);
        offset
    }

    fn still(&mut self, faces: &[Face], units: f32, mapping: Option<Mapping>) -> Result<String> {
        let rounded = vertices::round(faces, units, mapping)?;
        let triangles: Vec<_> =
            rounded.iter().map(|triangle| triangle.map(|each| each.0)).collect();
        let compiled = unless_empty(compile(&triangles, Order::Any).map(Some))?;
        self.count(faces, triangles.len(), compiled.as_ref().map_or(0, |mesh| mesh.triangles));
        Ok(compiled
            .map_or(String::new(), |mesh| format!("Shape::Mesh({}),", self.store(&mesh.bytes))))
    }

    fn moving(
        &mut self,
        faces: &[Face],
        units: f32,
        mapping: Option<Mapping>,
        reach: i16,
    ) -> Result<String> {
        let triangles = vertices::round(faces, units * f32::from(Skin::STEPS), mapping)?;
        let skins = unless_empty(compile_skin(&triangles, Order::Any, reach))?;
        self.count(faces, triangles.len(), skins.iter().map(|skin| skin.triangles).sum());
        let shapes = skins
            .iter()
            .map(|skin| format!("Shape::Skin({}, &{:?}),", self.store(&skin.bytes), skin.joints));
        Ok(shapes.collect())
    }

    fn count(&mut self, faces: &[Face], rounded: usize, kept: usize) {
        let without_area = faces.iter().filter(|face| face.area() == Vec3::ZERO).count();
        self.triangles += kept;
        self.lost += (rounded - kept).saturating_sub(without_area);
    }

    fn report(&self, textures: &Textures, rig: &Rig, asset: &mut Asset) {
        let Self { triangles, lost, .. } = *self;
        let bytes: usize = textures.fitted.iter().map(|fitted| fitted.bytes.len()).sum();
        asset.fact("triangles", triangles);
        asset.fact("texture memory", format_args!("{bytes} bytes"));
        asset.fact("joints", rig.joints.len());
        if lost > 0 {
            asset.warn(format_args!(
                "triangles that are too thin to show beside the rest are left out: {lost}"
            ));
        }
        if triangles > MANY_TRIANGLES {
            asset.warn(format_args!(
                "it has {triangles} triangles, which is more than a frame has time for"
            ));
        }
    }

    fn animations(&mut self, scene: &Scene, rig: &Rig, asset: &mut Asset) -> String {
        let mut code = String::new();
        for animation in &scene.animations {
            let mut bytes = Vec::new();
            for track in &animation.tracks {
                if let Ok(node) = rig.nodes.binary_search(&track.node) {
                    track.write(node as u8, animation.seconds, &mut bytes);
                }
            }
            let (name, seconds, start) = (&animation.name, animation.seconds, self.store(&bytes));
            asset.fact(
                "animation",
                format_args!("{name:?}, {seconds:.2} seconds, {} bytes", bytes.len()),
            );
            let (seconds, end) = (float(seconds), start + bytes.len());
            code += &format!(
                "Animation {{ name: {name:?}, seconds: {seconds}, tracks: {start}..{end} }},"
            );
        }
        code
    }
}

fn unless_empty<T: Default>(result: Result<T, Error>) -> Result<T> {
    match result {
        Err(Error::Empty) => Ok(T::default()),
        result => Ok(result?),
    }
}

/// The first takes metres to the mesh's units, and is its own parent.
fn nodes(scene: &Scene, rig: &Rig, units: f32) -> String {
    let node = |&index: &usize| {
        let Node { name, parent, mut rest } = scene.nodes[index].clone();
        if parent.is_none() {
            rest[TRANSLATION] *= units;
            rest[SCALE] *= units;
        }
        let parent = parent.and_then(|parent| rig.nodes.binary_search(&parent).ok()).unwrap_or(0);
        let rest = rest.map(|part| floats(&part.to_array())).join(", ");
        format!("Node {{ name: {name:?}, parent: {parent}, rest: [{rest}] }},")
    };
    rig.nodes.iter().map(node).collect()
}

fn joints(rig: &Rig, units: f32) -> String {
    let joint = |joint: &Joint| {
        let node = rig.nodes.binary_search(&joint.node).expect("every joint's node is kept");
        let bind = (joint.bind * Mat4::from_scale(Vec3::splat(1.0 / units))).to_cols_array_2d();
        format!("Binding::new({node}, [{}]),", bind.map(|column| floats(&column[..3])).join(", "))
    };
    rig.joints.iter().map(joint).collect()
}

/// The console's CPU traps on the very smallest numbers.
fn float(value: f32) -> String {
    format!("{:?}", if value.abs() > 1e-20 { value.clamp(-1e20, 1e20) } else { 0.0 })
}

fn floats(values: &[f32]) -> String {
    format!("[{}]", values.iter().map(|&value| float(value)).collect::<Vec<_>>().join(", "))
}
