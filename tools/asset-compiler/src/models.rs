//! Each OBJ file becomes a module of `rdp::geometry::Mesh` constants, one for each named object.

use crate::{
    graphics::{self, Graphics, Kind},
    pictures::{self, Sizes},
    sources,
};
use anyhow::{Context, Result, bail, ensure};
use mesh_compiler::obj::{self, Part};
use mesh_compiler::{Order, Triangle};
use std::collections::HashMap;
use std::path::Path;

/// A modelling program puts a texel's middle half a texel in; the RDP's filter puts it at the corner.
/// In 32nds of a texel.
const HALF_A_TEXEL: i16 = 16;

const OTHER_FORMATS: [&str; 7] = ["glb", "gltf", "fbx", "dae", "stl", "ply", "3ds"];

/// Compiles the models in `folder` into `assets::models`.
pub fn compile(folder: &Path, output: &mut Graphics) -> Result<()> {
    for extension in OTHER_FORMATS {
        if let Some(path) = sources::files(folder, extension)?.first() {
            bail!("{}: this folder takes models only as OBJ: export it as that", path.display());
        }
    }
    output.for_each_part(folder, "models", |output, NamedPart { path, constant, triangles, .. }| {
        Ok(match output.replaced.remove(&(path.into(), constant.into())) {
            Some(stored) => output.store(path, (constant, Kind::Mesh), &[], |_| stored),
            None => output.store(path, (constant, Kind::Mesh), &mesh(triangles)?, mesh_at),
        })
    })
}

struct NamedPart<'a> {
    path: &'a Path,
    module: &'a str,
    constant: &'a str,
    triangles: &'a [Triangle],
}

impl Graphics {
    /// Adds the module `name`, which is laid out like `models` but has constants of the game's own type.
    /// `vary` gives other triangles for a part, and a Rust expression. Each constant is then
    /// `type_name::new(varied, original, expression)`. Only the common models whose modules are `kept` are
    /// stored both ways. For the rest the varied mesh is the only one, in `models` too.
    pub fn vary_models(
        &mut self,
        folder: &Path,
        (name, type_name): (&str, &str),
        kept: &[&str],
        vary: impl Fn(&[Triangle]) -> Result<(Vec<Triangle>, String)>,
    ) -> Result<()> {
        self.for_each_part(
            folder,
            name,
            |output, NamedPart { path, module, constant, triangles }| {
                let (varied, more) = vary(triangles)?;
                let is_kept = kept.contains(&module) && output.world_of(path).is_none();
                let mut stored = String::new();
                let item = output.store(
                    path,
                    (constant, Kind::Own(type_name)),
                    &mesh(&varied)?,
                    |offset| {
                        stored = mesh_at(offset);
                        let original = format!("super::super::models::{module}::{constant}");
                        format!(
                            "{type_name}::new({stored}, {}, {more})",
                            if is_kept { &original } else { &stored }
                        )
                    },
                );
                if !is_kept {
                    output.replaced.insert((path.into(), constant.into()), stored);
                }
                Ok(item)
            },
        )
    }

    /// Adds the module `name`, with a module for each model in `folder` and an `item` for each part.
    fn for_each_part(
        &mut self,
        folder: &Path,
        name: &str,
        item: impl Fn(&mut Self, NamedPart) -> Result<String>,
    ) -> Result<()> {
        let mut modules = String::new();
        for path in &sources::files(folder, "obj")? {
            let mut compile = || {
                let stem = path.file_stem().unwrap_or_default().to_string_lossy();
                let module = &sources::constant_name(&stem)?.to_ascii_lowercase();
                let (mut items, mut names) = (String::new(), HashMap::new());
                for Part { name, triangles, .. } in &self.read_model(path)? {
                    // Blender numbers its copies, as in `Cube.001`.
                    let constant = &sources::constant_name(&name.replace(['.', ' '], "_"))?;
                    if let Some(other) = names.insert(constant.clone(), name.clone()) {
                        bail!("the parts `{other}` and `{name}` would both be `{constant}`");
                    }
                    items += &item(self, NamedPart { path, module, constant, triangles })
                        .with_context(|| format!("the part `{name}`"))?;
                }
                anyhow::Ok(graphics::module(module, &items))
            };
            modules += &compile().with_context(|| path.display().to_string())?;
        }
        self.module(name, &modules);
        Ok(())
    }

    /// The parts of a model, with their texels as the RDP counts them.
    pub fn read_model(&self, path: &Path) -> Result<Vec<Part>> {
        let file = obj::File::open(path)?;
        for note in &file.notes {
            println!("cargo::warning={}: {note}", path.display());
        }
        let texture = texture_size(&file, &self.textures)?;
        let mut parts = file.parts(obj::Scale { units: 1.0, texture })?;
        for vertex in parts.iter_mut().flat_map(|part| part.triangles.as_flattened_mut()) {
            vertex.texel = vertex.texel.map(|texel| texel.saturating_sub(HALF_A_TEXEL));
        }
        Ok(parts)
    }

    /// Adds a mesh to the common assets, and gives its Rust expression.
    pub fn store_mesh(&mut self, triangles: &[Triangle]) -> Result<String> {
        Ok(mesh_at(self.common.store(&mesh(triangles)?).to_string()))
    }
}

fn mesh(triangles: &[Triangle]) -> Result<Vec<u8>> {
    // Outlines come last in a part. Kept there, they fail the depth test, which is quick.
    Ok(mesh_compiler::compile(triangles, Order::Given)?.bytes)
}

fn mesh_at(offset: String) -> String {
    format!("rdp::geometry::Mesh::at({offset})")
}

/// The size of the textures that the model's materials name. Meshes count in texels, not fractions.
fn texture_size(model: &obj::File, textures: &Sizes) -> Result<[u16; 2]> {
    let mut found = None;
    for file in model.textures() {
        let size = textures.get(&pictures::split_name(Path::new(file))?.0);
        let size = *size.with_context(|| format!("{file} is not in the textures folder"))?;
        ensure!(*found.get_or_insert(size) == size, "its textures must all be of one size");
    }
    Ok(found.unwrap_or_default())
}

#[cfg(test)]
mod tests {
    use super::*;
    use std::fs;

    fn compile_triangle(part: &str, texture: &str) -> Result<String> {
        let folder = tempfile::tempdir()?;
        let path = folder.path().join("tea-pot.obj");
        let shape = "v 0 0 0\nv 9 0 0\nv 0 9 0\nusemtl glaze\nf 1 2 3\n";
        fs::write(&path, format!("mtllib glaze.mtl\no {part}\n{shape}"))?;
        fs::write(folder.path().join("glaze.mtl"), format!("newmtl glaze\nmap_Kd {texture}\n"))?;
        let mut output = Graphics::default();
        output.textures.insert("DOTS".into(), [8, 8]);
        compile(folder.path(), &mut output)?;
        Ok(output.source)
    }

    #[test]
    fn a_file_is_a_module_and_an_object_a_constant() {
        let source = compile_triangle("lid", "../textures/dots.i4.png").unwrap();
        assert!(source.contains("mod tea_pot") && source.contains("LID: rdp::geometry::Mesh ="));
        assert!(compile_triangle("Cube.001", "dots.i4.png").unwrap().contains("CUBE_001:"));
    }

    #[test]
    fn a_model_of_another_format_is_not_passed_over() {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("ship.glb"), "glTF").unwrap();
        let error = compile(folder.path(), &mut Graphics::default()).unwrap_err().to_string();
        assert!(error.contains("ship.glb: this folder takes models only as OBJ"), "{error}");
    }

    #[test]
    fn a_fault_names_the_file_and_the_cause() {
        for (part, texture, cause) in [
            ("2nd", "dots.i4.png", "`2nd` must start with a letter"),
            (
                "a.b\nv 0 0 0\nv 9 9 0\nv 0 9 9\nf 1 2 3\no a b",
                "dots.i4.png",
                "would both be `A_B`",
            ),
            ("lid", "stripes.i4.png", "stripes.i4.png is not in the textures folder"),
        ] {
            let error = format!("{:#}", compile_triangle(part, texture).unwrap_err());
            assert!(error.contains("tea-pot.obj") && error.contains(cause), "{error}");
        }
    }
}
