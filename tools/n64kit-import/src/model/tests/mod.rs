//! Small files, and what they must become.

mod damaged;
mod motion;
mod shapes;
mod surfaces;

use super::scene::{Scene, bounds};
use crate::{Asset, Source};
use anyhow::Result;
use base64::Engine;
use glam::Vec3;
use gltf::json::Value;
use std::fs;

/// A glTF file that holds one triangle of 1 square metre, until a test changes it.
#[derive(Clone)]
struct File {
    root: Value,
    bytes: Vec<u8>,
    beside: Vec<(&'static str, Vec<u8>)>,
}

fn json(text: &str) -> Value {
    gltf::json::deserialize::from_str(text).unwrap()
}

impl File {
    fn new() -> Self {
        let root = json(
            r#"{"asset": {"version": "2.0"}, "scenes": [{"nodes": [0]}], "accessors": [],
            "bufferViews": [], "nodes": [{"name": "Sphere.001", "mesh": 0}],
            "meshes": [{"primitives": [{"attributes": {}}]}]}"#,
        );
        Self { root, bytes: Vec::new(), beside: Vec::new() }
            .attribute("POSITION", &[[0.0, 0.0, 0.0], [2.0, 0.0, 0.0], [0.0, 1.0, 0.0]])
    }

    /// With the value at this path, whose last step may be new.
    fn set(mut self, path: &str, value: &str) -> Self {
        let (parent, key) = path.rsplit_once('/').unwrap();
        self.root.pointer_mut(parent).unwrap()[key] = json(value);
        self
    }

    fn accessor<const PARTS: usize>(&mut self, values: &[[f32; PARTS]]) -> String {
        let (start, count) = (self.bytes.len(), values.len());
        self.bytes.extend(values.as_flattened().iter().flat_map(|value| value.to_le_bytes()));
        let kind = match PARTS {
            1 => "SCALAR".into(),
            16 => "MAT4".into(),
            parts => format!("VEC{parts}"),
        };
        let (length, number) =
            (4 * PARTS * count, self.root["accessors"].as_array().unwrap().len());
        let view = format!(r#"{{"buffer": 0, "byteOffset": {start}, "byteLength": {length}}}"#);
        let accessor = format!(
            r#"{{"bufferView": {number}, "componentType": 5126, "count": {count}, "type": "{kind}",
            "min": [0, 0, 0], "max": [1, 1, 1]}}"#
        );
        for (list, item) in [("bufferViews", view), ("accessors", accessor)] {
            self.root[list].as_array_mut().unwrap().push(json(&item));
        }
        number.to_string()
    }

    fn attribute<const PARTS: usize>(mut self, name: &str, values: &[[f32; PARTS]]) -> Self {
        let accessor = self.accessor(values);
        self.set(&format!("/meshes/0/primitives/0/attributes/{name}"), &accessor)
    }

    fn material(self, material: &str) -> Self {
        self.set("/materials", &format!("[{material}]")).set("/meshes/0/primitives/0/material", "0")
    }

    fn animated<const PARTS: usize>(
        mut self,
        (node, path, interpolation): (usize, &str, &str),
        times: &[[f32; 1]],
        values: &[[f32; PARTS]],
    ) -> Self {
        let (input, output) = (self.accessor(times), self.accessor(values));
        let animations = format!(
            r#"[{{"name": "wave", "channels": [{{"sampler": 0, "target": {{"node": {node}, "path": "{path}"}}}}],
            "samplers": [{{"input": {input}, "output": {output}, "interpolation": "{interpolation}"}}]}}]"#
        );
        self.set("/animations", &animations)
    }

    fn text(&self) -> Vec<u8> {
        let (length, text) =
            (self.bytes.len(), base64::prelude::BASE64_STANDARD.encode(&self.bytes));
        let buffers = format!(r#"[{{"byteLength": {length}, "uri": "data:;base64,{text}"}}]"#);
        self.clone().set("/buffers", &buffers).root.to_string().into()
    }

    fn binary(&self) -> Vec<u8> {
        let buffers = format!(r#"[{{"byteLength": {}}}]"#, self.bytes.len());
        let mut text = self.clone().set("/buffers", &buffers).root.to_string().into_bytes();
        text.resize(text.len().next_multiple_of(4), b' ');
        let word = |value: usize| (value as u32).to_le_bytes();
        let (whole, rest) = (word(28 + text.len() + self.bytes.len()), word(self.bytes.len()));
        let parts: [&[u8]; 8] = [
            b"glTF\x02\0\0\0",
            &whole,
            &word(text.len()),
            b"JSON",
            &text,
            &rest,
            b"BIN\0",
            &self.bytes,
        ];
        parts.concat()
    }

    fn open<T>(&self, read: impl FnOnce(Source) -> Result<T>) -> Result<T> {
        open("a.gltf", &self.text(), &self.beside, read)
    }

    fn scene(&self) -> Scene {
        self.open(|mut source| super::read(&mut source)).unwrap()
    }

    fn convert(&self) -> Result<Asset> {
        self.open(convert)
    }
}

fn open<T>(
    name: &str,
    bytes: &[u8],
    beside: &[(&str, Vec<u8>)],
    read: impl FnOnce(Source) -> Result<T>,
) -> Result<T> {
    let folder = tempfile::tempdir()?;
    fs::write(folder.path().join(name), bytes)?;
    for (name, bytes) in beside {
        fs::write(folder.path().join(name), bytes)?;
    }
    read(Source::new(folder.path().join(name)))
}

fn convert(mut source: Source) -> Result<Asset> {
    super::convert(&mut source)
}

fn fact<'a>(asset: &'a Asset, name: &str) -> &'a str {
    &asset.facts.iter().find(|fact| fact.0 == name).unwrap().1
}

fn box_of(scene: &Scene) -> [[f32; 3]; 2] {
    bounds(&scene.faces_at_rest())
        .map(|corner: Vec3| (corner * 1000.0).round() / 1000.0)
        .map(Into::into)
}
