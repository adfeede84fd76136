use super::*;
use crate::model::vertices::{self, Mapping};
use glam::Vec2;
use rdp::Wrap;

fn png(side: u32, pixel: impl Fn(u32, u32) -> [u8; 4]) -> Vec<u8> {
    let pixels: Vec<u8> = (0..side * side).flat_map(|at| pixel(at % side, at / side)).collect();
    let mut file = Vec::new();
    let mut encoder = png::Encoder::new(&mut file, side, side);
    encoder.set_color(png::ColorType::Rgba);
    encoder.write_header().unwrap().write_image_data(&pixels).unwrap();
    file
}

fn checks(x: u32, y: u32) -> [u8; 4] {
    [[255, 0, 0, 255], [0, 0, 255, 0]][((x / 16 + y / 16) % 2) as usize]
}

fn textured(picture: Vec<u8>, reach: f32, mode: &str) -> File {
    let material = format!(
        r#"{{"pbrMetallicRoughness": {{"baseColorTexture": {{"index": 0}}}}, "alphaMode": "{mode}"}}"#
    );
    File { beside: vec![("wood.png", picture)], ..File::new() }
        .attribute("TEXCOORD_0", &[[0.0, 0.0], [reach, 0.0], [0.0, reach]])
        .material(&material)
        .set("/textures", r#"[{"source": 0}]"#)
        .set("/images", r#"[{"uri": "wood.png"}]"#)
}

fn first_color(scene: &Scene) -> [u8; 4] {
    scene.objects[0].faces[0].corners[0].color.to_array().map(|part| (part * 255.0).round() as u8)
}

#[test]
fn colours_are_multiplied_as_light_and_shown_as_blender_shows_them() {
    let file = File::new()
        .attribute("COLOR_0", &[[1.0, 0.5, 0.0]; 3])
        .material(r#"{"pbrMetallicRoughness": {"baseColorFactor": [0.5, 0.5, 1, 0.5]}, "alphaMode": "BLEND"}"#);
    assert_eq!(first_color(&file.scene()), [188, 137, 0, 128]);
    assert!(file.convert().unwrap().code.contains("Blend::Translucent"));
    for (heading, grey) in [("# Blender 3.4.1 MTL File", 188), ("", 128)] {
        let model = b"mtllib C:\\art\\a.mtl\nv 0 0 0\nv 2 0 0\nv 0 1 0\nusemtl grey\nf 1 2 3";
        let beside = [("a.mtl", format!("{heading}\nnewmtl grey\nKd 0.5").into())];
        let scene = open("a.obj", model, &beside, |mut source| crate::model::read(&mut source));
        assert_eq!(first_color(&scene.unwrap()), [grey, grey, grey, 255]);
    }
}

#[test]
fn a_large_texture_is_reduced_with_a_word_and_its_alpha_is_used_as_the_material_says() {
    for (mode, blend) in [("OPAQUE", "Opaque"), ("MASK", "Cutout"), ("BLEND", "Cutout")] {
        let asset = textured(png(128, checks), 2.0, mode).convert().unwrap();
        assert_eq!(fact(&asset, "texture"), "wood.png: 64x64 ci4, 2080 bytes");
        assert_eq!(asset.warnings, ["the texture wood.png is scaled from 128x128 to 64x64"]);
        assert!(
            asset.code.contains(&format!("Blend::{blend}")) && asset.code.contains("Wrap::Repeat")
        );
    }
}

#[test]
fn a_patch_of_one_colour_needs_no_texture_but_one_speck_in_it_does() {
    let memory = |picture| {
        fact(&textured(picture, 0.1, "OPAQUE").convert().unwrap(), "texture memory").to_owned()
    };
    assert_eq!(memory(png(128, checks)), "0 bytes");
    assert_eq!(
        memory(png(128, |x, y| if (x, y) == (5, 3) { [255; 4] } else { checks(x, y) })),
        "2080 bytes"
    );
}

#[test]
fn a_face_that_repeats_its_texture_very_often_is_cut_up() {
    let faces = textured(png(32, checks), 100.0, "OPAQUE").scene().faces_at_rest();
    let mapping = Mapping { size: Vec2::splat(64.0), wrap: [Wrap::Mirror; 2], is_filtered: false };
    let triangles = vertices::round(&faces, 6400.0, Some(mapping)).unwrap();
    let mut area = 0;
    for triangle in triangles {
        let [a, b, c] = triangle.map(|(vertex, _)| vertex.position.map(i32::from));
        area += (b[0] - a[0]) * (c[1] - a[1]) - (b[1] - a[1]) * (c[0] - a[0]);
        for (vertex, _) in triangle {
            let exact = [i32::from(vertex.position[0]) * 16, i32::from(vertex.position[1]) * 32];
            assert!(
                (0..2).all(|axis| (exact[axis] - i32::from(vertex.texel[axis])) % (128 * 32) == 0)
            );
        }
    }
    assert_eq!(area, 12_800 * 6400);
}

#[test]
fn a_texture_that_cannot_be_read_is_named() {
    let error = |file: File| format!("{:#}", file.convert().unwrap_err());
    assert!(
        error(textured(b"BM".into(), 1.0, "MASK"))
            .ends_with("wood.png: it is neither a PNG nor a JPEG")
    );
    assert!(
        error(textured(b"\xFF\xD8\xFF".into(), 1.0, "MASK"))
            .contains("wood.png: it is a damaged JPEG")
    );
    let lost = File { beside: Vec::new(), ..textured(Vec::new(), 1.0, "MASK") };
    assert!(error(lost).contains("wood.png: cannot read it"));
}
