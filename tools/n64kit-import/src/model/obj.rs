//! Makes a scene of an OBJ file.

use super::images;
use super::scene::*;
use crate::Source;
use anyhow::{Context, Result};
use glam::{Vec3, Vec4};
use mesh_compiler::obj;
use rdp::Wrap;
use std::collections::HashMap;
use std::path::{Path, PathBuf};

pub fn read(source: &mut Source) -> Result<Scene> {
    let file = obj::File::parse(&source.read()?, &mut |name| {
        let path = find(source, Path::new(name));
        source
            .read_beside(path)
            .map_err(|error| std::io::Error::other(error.root_cause().to_string()))
    })?;
    check_triangles(file.faces.len())?;
    let mut scene = Scene { warnings: file.notes.clone(), ..Scene::new() };
    for name in &file.parts {
        scene.objects.push(Object::rigid(scene.nodes.len(), Vec::new()));
        scene.nodes.push(Node::new(name, Some(0)));
    }
    let mut numbers = HashMap::new();
    for face in &file.faces {
        let given = face.material.map(|index| &file.materials[index]);
        let is_mapped = face.corners.iter().all(|corner| corner.texture.is_some());
        let material = match numbers.get(&(face.material, is_mapped)) {
            Some(&number) => number,
            None => {
                let material = given.map(|given| material(given, is_mapped, source, &mut scene));
                scene.materials.push(material.transpose()?.unwrap_or(Material::PLAIN));
                numbers.insert((face.material, is_mapped), scene.materials.len() - 1);
                scene.materials.len() - 1
            }
        };
        let corners = face.corners.map(|each| corner(&each, given));
        scene.objects[face.part].faces.push(Face { material, corners });
    }
    Ok(scene)
}

fn glows(material: &obj::Material) -> bool {
    let glow = Vec3::from(material.glow).max_element();
    glow > 0.0 && glow >= Vec3::from(material.color).max_element()
}

fn corner(corner: &obj::Corner, material: Option<&obj::Material>) -> Corner {
    let painted = material.map_or(Vec4::ONE, |material| {
        let color = Vec3::from(if glows(material) { material.glow } else { material.color });
        match material.is_linear {
            // In Blender a texture takes the colour's place, and the unused colour is still written.
            true if material.texture.is_some() => Vec4::ONE,
            true => for_the_screen(color.extend(1.0)),
            false => color.extend(1.0),
        }
    });
    let mut color = corner.color.map_or(painted, Vec4::from);
    color.w *= material.map_or(1.0, |material| material.alpha);
    let place = corner.texture.unwrap_or_default();
    let map = material.and_then(|material| material.texture.as_ref());
    Corner {
        position: <[f32; 3]>::from(corner.position).into(),
        normal: <[f32; 3]>::from(corner.normal).into(),
        color,
        texture: map.map_or(place, |map| map.place(place)).into(),
        shares: Shares::RIGID,
    }
}

fn material(
    given: &obj::Material,
    is_mapped: bool,
    source: &mut Source,
    scene: &mut Scene,
) -> Result<Material> {
    let name = &given.name;
    let mut unused = given.other_maps.clone();
    let file = |map: &Option<obj::TextureMap>| map.as_ref().map(|map| map.file.clone());
    if given.alpha_texture.is_some() && file(&given.alpha_texture) != file(&given.texture) {
        unused.push("map_d".into());
    }
    if !glows(given) && given.glow != [0.0; 3] {
        unused.push("faint glow".into());
    }
    if !unused.is_empty() {
        scene.warn(format!("the material {name:?} is drawn without its {}", unused.join(", ")));
    }
    if given.alpha <= 0.0 {
        scene.warn(format!("the material {name:?} is wholly clear, by its `d` or `Tr`"));
    }
    let mut texture = None;
    match &given.texture {
        Some(_) if !is_mapped => {
            scene.warn(format!(
                "faces of {name:?} have no `vt`, so they are drawn without its texture"
            ));
        }
        Some(map) => {
            let path = find(source, &Path::new(&given.library).with_file_name(&map.file));
            let image = images::add(scene, &path.to_string_lossy(), || source.read_beside(&path))
                .with_context(|| format!("the texture of the material {name:?}"))?;
            let wrap = [if map.clamps { Wrap::Clamp } else { Wrap::Repeat }; 2];
            texture = Some(TextureUse { image, wrap, is_filtered: true });
        }
        None => {}
    }
    Ok(Material { texture, alpha: AlphaUse::Blended, is_two_sided: false, is_lit: !glows(given) })
}

/// Exporters write the path that a file had on the artist's machine. It is then sent beside the model.
fn find(source: &Source, named: &Path) -> PathBuf {
    let exists = |path: &Path| source.path().with_file_name(path).exists();
    let beside = named.file_name().map(Path::new);
    beside.filter(|beside| !exists(named) && exists(beside)).unwrap_or(named).into()
}
