//! Reads MTL files.

use super::statements::{self, Statement, shortened};
use crate::Error;

/// How the faces that use it look.
#[derive(Clone, Debug, PartialEq)]
pub struct Material {
    /// Its name in the file.
    pub name: String,
    /// The file that it is in, as the model names it.
    pub library: String,
    /// `Kd`.
    pub color: [f32; 3],
    /// `Ke`.
    pub glow: [f32; 3],
    /// Blender writes colours as amounts of light, where others write them as a screen shows them.
    pub is_linear: bool,
    /// `d`, or else 1 less `Tr`.
    pub alpha: f32,
    /// `map_Kd`.
    pub texture: Option<TextureMap>,
    /// `map_d`.
    pub alpha_texture: Option<TextureMap>,
    /// The keywords of its other maps, which the console has no use for.
    pub other_maps: Vec<String>,
}

/// A picture, and how it is laid on.
#[derive(Clone, Debug, PartialEq)]
pub struct TextureMap {
    /// As it is written, but with forward slashes.
    pub file: String,
    /// `-clamp on`.
    pub clamps: bool,
    /// `-s`.
    pub scale: [f32; 2],
    /// `-o`.
    pub offset: [f32; 2],
}

impl TextureMap {
    /// Where in the picture a [`Corner::texture`](super::Corner::texture) lies.
    pub fn place(&self, [across, down]: [f32; 2]) -> [f32; 2] {
        let (scale, offset) = (self.scale, self.offset);
        [across * scale[0] + offset[0], down * scale[1] + (1.0 - scale[1] - offset[1])]
    }
}

/// What says how a surface shines or bends light. Exporters always write some, asked or not.
const SHINE: &str = "ka ks kt tf ns ni illum sharpness pr pm ps pc pcr aniso anisor km map_aat";

pub fn read(library: &str, bytes: &[u8]) -> Result<Vec<Material>, Error> {
    let start = String::from_utf8_lossy(&bytes[..bytes.len().min(16)]);
    let mut materials: Vec<Material> = Vec::new();
    let mut has_alpha = false;
    for statement in statements::read(bytes)? {
        let keyword = &*statement.keyword;
        if keyword == "newmtl" {
            has_alpha = false;
            materials.push(Material {
                name: statement.name().into(),
                library: library.into(),
                color: [1.0; 3],
                glow: [0.0; 3],
                is_linear: start.contains("# Blender"),
                alpha: 1.0,
                texture: None,
                alpha_texture: None,
                other_maps: Vec::new(),
            });
            continue;
        }
        let shown = shortened(keyword);
        let material = (materials.last_mut())
            .ok_or_else(|| statement.error(format!("`{shown}` comes before any `newmtl`")))?;
        match keyword {
            "kd" => material.color = color(&statement)?,
            "ke" => material.glow = color(&statement)?,
            "d" => (material.alpha, has_alpha) = (statement.numbers(&[1], "one number")?[0], true),
            "tr" if has_alpha => {}
            "tr" => material.alpha = 1.0 - statement.numbers(&[1, 3], "one number")?[0],
            "map_kd" => material.texture = texture_map(&statement)?,
            "map_d" => material.alpha_texture = texture_map(&statement)?,
            _ if SHINE.split(' ').any(|each| each == keyword) => {}
            "bump" | "disp" | "decal" | "refl" | "norm" => material.other_maps.push(shown),
            _ if keyword.starts_with("map_") => material.other_maps.push(shown),
            _ => return Err(statement.error(format!("`{shown}` is no statement of MTL"))),
        }
    }
    Ok(materials)
}

/// One number is a grey.
fn color(statement: &Statement) -> Result<[f32; 3], Error> {
    let numbers = statement.numbers(&[1, 3], "one number or three")?;
    Ok([0, 1, 2].map(|channel| numbers[channel % numbers.len()]))
}

/// Options come first, and the rest is the file's name, spaces and all.
fn texture_map(statement: &Statement) -> Result<Option<TextureMap>, Error> {
    fn take_word<'a>(text: &mut &'a str) -> &'a str {
        let (word, rest) = text.split_once(char::is_whitespace).unwrap_or((text, ""));
        *text = rest.trim_start();
        word
    }
    let mut map =
        TextureMap { file: String::new(), clamps: false, scale: [1.0; 2], offset: [0.0; 2] };
    let mut rest = statement.name();
    while rest.starts_with('-') {
        let option = take_word(&mut rest);
        let mut values = vec![take_word(&mut rest)];
        while take_word(&mut { rest }).parse::<f32>().is_ok() {
            values.push(take_word(&mut rest));
        }
        let pair = match option {
            "-s" => &mut map.scale,
            "-o" => &mut map.offset,
            _ => {
                map.clamps |= option == "-clamp" && values[0] == "on";
                continue;
            }
        };
        for (part, value) in pair.iter_mut().zip(values) {
            let number = value.parse().ok().filter(|number: &f32| number.abs() < 1e6);
            *part = number.ok_or_else(|| statement.error(format!("`{option}` takes numbers")))?;
        }
    }
    map.file = rest.trim_matches('"').replace('\\', "/");
    // Blender writes a dot for a picture that has no file.
    Ok((!matches!(rest, "" | ".")).then_some(map))
}
