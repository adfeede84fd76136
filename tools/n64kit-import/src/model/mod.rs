//! Models: glTF and OBJ files, at any scale, with their materials and animations.

mod animation;
mod gltf;
mod images;
mod obj;
mod output;
mod rig;
mod scene;
mod surfaces;
#[cfg(test)]
mod tests;
mod vertices;

use crate::{Asset, Source};
use anyhow::{Result, bail, ensure};
use scene::{Face, Scene, bounds, listed};

/// In metres. A model outside this was most likely made in other units.
const USUAL_SIZES: std::ops::Range<f32> = 0.02..150.0;

pub(crate) fn convert(source: &mut Source) -> Result<Asset> {
    let (size, scale) = (source.option::<f32>("size")?, source.option::<f32>("scale")?);
    let object = source.option::<String>("object")?;
    ensure!(size.is_none() || scale.is_none(), "give `size` or `scale`, not both");
    ensure!(
        size.or(scale).is_none_or(|given| (1e-6..1e6).contains(&given)),
        "`size` and `scale` must be above 0"
    );
    let mut scene = read(source)?;
    if let Some(name) = object {
        scene.keep_only(&name)?;
    }
    let mut asset = Asset::default();
    scene.warnings.iter().for_each(|warning| asset.warn(warning));

    let mut faces = scene.faces_at_rest();
    ensure!(!faces.is_empty(), "it has no triangles");
    let [least, most] = bounds(&faces);
    let longest = (most - least).max_element();
    ensure!(longest.is_finite(), "its nodes take it out of all range");
    ensure!(longest > 0.0 || size.is_none(), "it has no size at rest");
    if let Some(factor) = size.map(|size| size / longest).or(scale) {
        scene.scale(factor);
        faces = scene.faces_at_rest();
    } else if longest > 0.0 && !USUAL_SIZES.contains(&longest) {
        asset.warn(format_args!(
            "it is {} metres long. If it was made in other units, give it a `size` or a `scale`",
            figure(longest)
        ));
    }
    describe(&scene, &faces, &mut asset);
    output::write(&scene, bounds(&faces), &mut asset)?;
    Ok(asset)
}

fn read(source: &mut Source) -> Result<Scene> {
    match &*source.extension() {
        "glb" | "gltf" => gltf::read(source),
        "obj" => obj::read(source),
        _ => bail!("a model must be a .glb, .gltf or .obj file. Blender exports all three"),
    }
}

fn describe(scene: &Scene, faces: &[Face], asset: &mut Asset) {
    let [least, most] = bounds(faces);
    let area: f64 = faces.iter().map(|face| f64::from(face.area().length())).sum();
    asset.fact("objects", listed(&scene.object_names()));
    asset
        .fact("size", format_args!("{} metres", (most - least).to_array().map(figure).join(" x ")));
    asset.fact("surface area", format_args!("{} square metres", figure(area as f32)));
}

/// To four digits.
fn figure(value: f32) -> String {
    format!("{value:.3e}").parse::<f32>().unwrap_or(value).to_string()
}
