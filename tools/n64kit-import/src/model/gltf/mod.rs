//! Makes a scene of a glTF file, as text or binary.

mod animations;
mod buffers;
mod materials;
mod meshes;

use super::scene::*;
use crate::Source;
use anyhow::{Context, Result, anyhow, bail, ensure};
use buffers::Buffers;
use glam::{Mat4, Vec3, Vec4};
use gltf::json::{self, validation::Checked};
use gltf::scene::Transform;
use gltf::{Document, Glb};
use std::panic::{AssertUnwindSafe, catch_unwind};

const EXTENSIONS: [&str; 5] = [
    "KHR_materials_emissive_strength",
    "KHR_materials_pbrSpecularGlossiness",
    "KHR_materials_unlit",
    "KHR_mesh_quantization",
    "KHR_texture_transform",
];
/// These say how a surface shines, and Blender writes them unasked.
const SHINE: [&str; 2] = ["KHR_materials_ior", "KHR_materials_specular"];

pub fn read(source: &mut Source) -> Result<Scene> {
    // The crate's validation passes some damaged files, at which its other calls then panic.
    catch_unwind(AssertUnwindSafe(|| read_scene(source))).unwrap_or_else(|_| {
        bail!("it is damaged: one of its parts names another that is not there")
    })
}

fn read_scene(source: &mut Source) -> Result<Scene> {
    let mut scene = Scene::new();
    let (document, binary) = parse(&source.read()?, &mut scene)?;
    let buffers = Buffers::read(&document, binary, source)?;
    let places = add_nodes(&document, &mut scene)?;
    let mut materials = materials::Materials::new(&buffers, source);
    let mut triangles = 0;
    for node in document.nodes() {
        let (Some(place), Some(mesh)) = (places[node.index()], node.mesh()) else { continue };
        let name = scene.nodes[place].name.clone();
        let mut read = || {
            let joints = node.skin().map(|skin| joints(&skin, &places, &buffers)).transpose()?;
            let count = joints.as_ref().map(Vec::len);
            let faces = meshes::faces(&node, &mesh, count, &buffers, &mut materials, &mut scene)?;
            let rigid = Object::rigid(place, faces);
            anyhow::Ok(Object { joints: joints.unwrap_or(rigid.joints), ..rigid })
        };
        let object = read().with_context(|| format!("the object {name:?}"))?;
        triangles += object.faces.len();
        check_triangles(triangles)?;
        scene.objects.push(object);
    }
    animations::add(&document, &places, &buffers, &mut scene)?;
    Ok(scene)
}

/// The document, and the bytes that a binary file holds beside it.
fn parse(bytes: &[u8], scene: &mut Scene) -> Result<(Document, Option<Vec<u8>>)> {
    const OLD: &str = "it is not glTF 2: export it again";
    let (text, binary) = match bytes {
        [b'g', b'l', b'T', b'F', 1, ..] => bail!(OLD),
        [b'g', b'l', b'T', b'F', _, _, _, _, a, b, c, d, ..] => {
            let length = u32::from_le_bytes([*a, *b, *c, *d]) as usize;
            let whole = bytes.get(..length).filter(|_| length >= 20);
            let whole =
                whole.with_context(|| format!("it is cut short: it should have {length} bytes"))?;
            let Glb { json, bin, .. } = Glb::from_slice(whole).context("it is damaged")?;
            (json, bin.map(|bin| bin.into_owned()))
        }
        _ => (bytes.into(), None),
    };
    let text = encoding_rs::UTF_8.decode(&text).0;
    let text = text.trim_end_matches('\0');
    ensure!(text.trim_start().starts_with('{'), "it is not a glTF file");
    let mut root = json::Root::from_str(text).map_err(|error| {
        let value: json::Value = json::deserialize::from_str(text).unwrap_or_default();
        let (line, whole) = (error.line(), error.to_string());
        let cause = whole.rsplit_once(" at line ").map_or(&*whole, |parts| parts.0);
        if value["meshes"].is_object() { anyhow!(OLD) } else { anyhow!("line {line}: {cause}") }
    })?;
    ensure!(root.asset.version.starts_with('2'), OLD);

    let is_known = |name: &&String| EXTENSIONS.iter().chain(&SHINE).any(|known| known == name);
    let required = std::mem::take(&mut root.extensions_required);
    for name in required.iter().filter(|name| !is_known(name)) {
        ensure!(!name.contains("_compression"), "it is compressed, with {name}: export it without");
        ensure!(name == "KHR_lights_punctual", "it needs {name}, which the kit does not read");
    }
    for name in root.extensions_used.iter().filter(|name| !is_known(name)) {
        scene.warn(format!("what it says with {name} is left out"));
    }
    if !root.cameras.is_empty() {
        scene.warn("its cameras are left out");
    }
    for primitive in root.meshes.iter_mut().flat_map(|mesh| &mut mesh.primitives) {
        // Those that start with `_` are the exporting program's own.
        primitive.attributes.retain(|meaning, _| *meaning != Checked::Invalid);
        let mut accessors = primitive.attributes.values();
        let is_whole = accessors.all(|accessor| accessor.value() < root.accessors.len());
        ensure!(is_whole, "it is damaged: a mesh names an accessor that is not there");
    }
    Ok((Document::from_json(root).context("it is damaged")?, binary))
}

/// Adds the nodes of the file's scene, and gives each one's place in ours.
fn add_nodes(document: &Document, scene: &mut Scene) -> Result<Vec<Option<usize>>> {
    let mut is_child = vec![false; document.nodes().len()];
    for child in document.nodes().flat_map(|node| node.children()) {
        is_child[child.index()] = true;
    }
    let roots: Vec<_> = match document.default_scene().or(document.scenes().next()) {
        Some(shown) => shown.nodes().collect(),
        None => document.nodes().filter(|node| !is_child[node.index()]).collect(),
    };
    let mut places = vec![None; is_child.len()];
    let mut waiting: Vec<_> = roots.into_iter().rev().map(|node| (node, 0)).collect();
    while let Some((node, parent)) = waiting.pop() {
        let name = node.name().map_or_else(|| format!("node {}", node.index()), str::to_owned);
        let place = scene.nodes.len();
        ensure!(
            places[node.index()].replace(place).is_none(),
            "the node {name:?} is in its tree twice"
        );
        let rest = rest(node.transform());
        ensure!(rest.iter().all(|part| part.is_finite()), "the node {name:?} has no true place");
        scene.nodes.push(Node { name, parent: Some(parent), rest });
        let children: Vec<_> = node.children().collect();
        waiting.extend(children.into_iter().rev().map(|child| (child, place)));
    }
    let is_shown = |mesh: &gltf::Mesh| {
        let mut shown = document.nodes().filter(|node| places[node.index()].is_some());
        shown.any(|node| node.mesh().is_some_and(|its| its.index() == mesh.index()))
    };
    let others = document.meshes().filter(|mesh| !is_shown(mesh));
    let others: Vec<_> = others.map(|mesh| mesh.name().unwrap_or("")).collect();
    if !others.is_empty() {
        scene.warn(format!("meshes that are not in its scene are left out: {}", listed(&others)));
    }
    Ok(places)
}

fn rest(transform: Transform) -> [Vec4; 3] {
    let (scale, rotation, translation) = match transform {
        Transform::Decomposed { translation, rotation, scale } => {
            (Vec3::from(scale), Vec4::from(rotation), Vec3::from(translation))
        }
        Transform::Matrix { matrix } => {
            let (scale, rotation, translation) =
                Mat4::from_cols_array_2d(&matrix).to_scale_rotation_translation();
            (scale, rotation.into(), translation)
        }
    };
    [translation.extend(0.0), rotation.normalize_or(Vec4::W), scale.extend(0.0)]
}

fn joints(skin: &gltf::Skin, places: &[Option<usize>], buffers: &Buffers) -> Result<Vec<Joint>> {
    let binds =
        skin.inverse_bind_matrices().map(|accessor| buffers.numbers::<16>(&accessor, &[16]));
    let binds = binds.transpose().context("its skin's matrices")?;
    let joint = |(index, node): (usize, gltf::Node)| {
        let bind = match &binds {
            Some(binds) => {
                Mat4::from_cols_array(binds.get(index).context("its skin lacks a matrix")?)
            }
            None => Mat4::IDENTITY,
        };
        Ok(Joint {
            node: places[node.index()].context("one of its joints is not in the scene")?,
            bind,
        })
    };
    ensure!((1..=1 << 16).contains(&skin.joints().count()), "its skin has no joints, or too many");
    skin.joints().enumerate().map(joint).collect()
}
