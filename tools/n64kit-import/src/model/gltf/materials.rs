//! A glTF file's materials.

use super::buffers::{self, Buffers};
use crate::Source;
use crate::model::images;
use crate::model::scene::*;
use anyhow::{Context, Result};
use glam::{Affine2, Vec2, Vec3, Vec4};
use gltf::image::Source as Address;
use gltf::material::AlphaMode;
use gltf::texture::{Info, MagFilter, WrappingMode};
use rdp::Wrap;

/// What a material does to its faces.
pub struct Paint {
    /// Its place in the scene.
    pub material: usize,
    /// As an amount of light.
    pub color: Vec4,
    /// Which of the mesh's texture coordinates it uses, and how it moves them.
    pub mapping: Option<(u32, Affine2)>,
}

pub struct Materials<'a> {
    buffers: &'a Buffers,
    source: &'a mut Source,
}

impl<'a> Materials<'a> {
    pub fn new(buffers: &'a Buffers, source: &'a mut Source) -> Self {
        Self { buffers, source }
    }

    pub fn paint(&mut self, primitive: &gltf::Primitive, scene: &mut Scene) -> Result<Paint> {
        let given = primitive.material();
        let name =
            given.name().map_or(format!("material {}", given.index().unwrap_or(0)), str::to_owned);
        let metal = given.pbr_metallic_roughness();
        let (mut color, mut info) = match given.pbr_specular_glossiness() {
            Some(older) => (Vec4::from(older.diffuse_factor()), older.diffuse_texture()),
            None => (Vec4::from(metal.base_color_factor()), metal.base_color_texture()),
        };
        // What gives off more light than it reflects is drawn in its own colour, unlit.
        let glow = Vec3::from(given.emissive_factor()) * given.emissive_strength().unwrap_or(1.0);
        let has_both = info.is_some() && given.emissive_texture().is_some();
        let reflected = color.truncate().max_element();
        let glows = glow != Vec3::ZERO
            && glow.max_element() >= reflected
            && (!has_both || reflected == 0.0);
        if glows {
            color = (glow / glow.max_element().max(1.0)).extend(color.w);
            info = given.emissive_texture().or(info);
        }
        let unused = [
            (given.normal_texture().is_some(), "normal map"),
            (given.occlusion_texture().is_some(), "occlusion map"),
            (metal.metallic_roughness_texture().is_some(), "roughness map"),
            (glow != Vec3::ZERO && !glows, "glow"),
        ];
        let unused: Vec<_> = unused.iter().filter(|each| each.0).map(|each| each.1).collect();
        if !unused.is_empty() {
            scene.warn(format!("the material {name:?} is drawn without its {}", unused.join(", ")));
        }

        let mut mapping = info.as_ref().map(mapping);
        if mapping.is_some_and(|(set, _)| primitive.get(&gltf::Semantic::TexCoords(set)).is_none())
        {
            scene.warn(format!(
                "faces of {name:?} have no UV map, so they are drawn without its texture"
            ));
            (info, mapping) = (None, None);
        }
        let texture = info.map(|info| self.texture(&info.texture(), scene)).transpose();
        let material = Material {
            texture: texture.with_context(|| format!("the texture of the material {name:?}"))?,
            alpha: match given.alpha_mode() {
                AlphaMode::Opaque => AlphaUse::Ignored,
                AlphaMode::Mask => AlphaUse::Cutoff(given.alpha_cutoff().unwrap_or(0.5)),
                AlphaMode::Blend => AlphaUse::Blended,
            },
            is_two_sided: given.double_sided(),
            is_lit: !glows && !given.unlit(),
        };
        let known = scene.materials.iter().position(|each| *each == material);
        let material = known.unwrap_or_else(|| {
            scene.materials.push(material);
            scene.materials.len() - 1
        });
        Ok(Paint { material, color, mapping })
    }

    fn texture(&mut self, texture: &gltf::Texture, scene: &mut Scene) -> Result<TextureUse> {
        let (image, sampler) = (texture.source(), texture.sampler());
        // Two may have one name.
        let label = format!("{} (image {})", image.name().unwrap_or("a picture"), image.index());
        let image = match image.source() {
            Address::View { view, .. } => {
                images::add(scene, &label, || Ok(self.buffers.view(&view)?.into()))
            }
            Address::Uri { uri, .. } => {
                let name = if uri.starts_with("data:") { &label } else { uri };
                images::add(scene, name, || buffers::fetch(uri, self.source))
            }
        }?;
        let wrap = [sampler.wrap_s(), sampler.wrap_t()].map(|mode| match mode {
            WrappingMode::ClampToEdge => Wrap::Clamp,
            WrappingMode::MirroredRepeat => Wrap::Mirror,
            WrappingMode::Repeat => Wrap::Repeat,
        });
        Ok(TextureUse {
            image,
            wrap,
            is_filtered: sampler.mag_filter() != Some(MagFilter::Nearest),
        })
    }
}

fn mapping(info: &Info) -> (u32, Affine2) {
    let Some(moved) = info.texture_transform() else {
        return (info.tex_coord(), Affine2::IDENTITY);
    };
    let (scale, offset) = (Vec2::from(moved.scale()), Vec2::from(moved.offset()));
    let matrix = Affine2::from_scale_angle_translation(scale, -moved.rotation(), offset);
    (moved.tex_coord().unwrap_or(info.tex_coord()), matrix)
}
