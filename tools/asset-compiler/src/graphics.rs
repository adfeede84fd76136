//! Where textures and meshes go: among the common assets, or into the slot that the worlds share.

use crate::output::{ALIGNMENT, Blob};
use crate::{pictures::Sizes, sources};
use anyhow::Result;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};

/// The textures and meshes compiled so far.
#[derive(Default)]
pub struct Graphics {
    pub(crate) common: Blob,
    worlds: Vec<CompiledWorld>,
    /// The sizes of those in the textures folder.
    pub(crate) textures: Sizes,
    pub(crate) source: String,
    /// The meshes that stand in for parts of models: Rust expressions, by file and constant.
    pub(crate) replaced: BTreeMap<(PathBuf, String), String>,
    /// The Rust expressions of `TEXTURE_NAMES`.
    names: String,
}

struct CompiledWorld {
    name: String,
    blob: Blob,
    /// Their Rust expressions.
    textures: String,
}

/// The type of an asset's constant.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum Kind<'a> {
    Texture,
    Mesh,
    /// A type of the game's own, by its path.
    Own(&'a str),
}

impl Graphics {
    pub(crate) fn new(worlds: &[&str]) -> Self {
        // Each starts a little later, so that a draw list shows which world it was made for.
        let worlds = worlds.iter().enumerate().map(|(index, &name)| CompiledWorld {
            name: name.into(),
            blob: Blob(vec![0; index * ALIGNMENT]),
            textures: String::new(),
        });
        Self { worlds: worlds.collect(), ..Self::default() }
    }

    /// Adds a module that holds the Rust `items` to `graphics.rs`.
    pub fn module(&mut self, name: &str, items: &str) {
        self.source += &module(name, items);
    }

    /// The world whose name the file's begins with.
    pub(crate) fn world_of(&self, path: &Path) -> Option<usize> {
        let plain = |name: &str| name.to_ascii_lowercase().replace('_', "-") + "-";
        let file = plain(&path.file_name().unwrap_or_default().to_string_lossy());
        let owners = self.worlds.iter().enumerate();
        let owners = owners.filter(|(_, world)| file.starts_with(&plain(&world.name)));
        owners.max_by_key(|(_, world)| world.name.len()).map(|(index, _)| index)
    }

    /// Stores an asset of the file at `path`, and gives the Rust item of its constant `name`. `value`
    /// makes the asset's Rust expression from that of its offset.
    pub(crate) fn store(
        &mut self,
        path: &Path,
        (name, kind): (&str, Kind),
        bytes: &[u8],
        value: impl FnOnce(String) -> String,
    ) -> String {
        let type_name = match kind {
            Kind::Texture => "rdp::Texture",
            Kind::Mesh => "rdp::geometry::Mesh",
            Kind::Own(path) => path,
        };
        let file = path.file_name().unwrap_or_default().to_string_lossy();
        let owner = self.world_of(path).map(|index| (index, &mut self.worlds[index]));
        let mut note = |world: Option<usize>, offset: String| {
            if kind == Kind::Texture {
                self.names += &format!("({name:?}, {world:?}, {offset}), ");
            }
            offset
        };
        let Some((index, world)) = owner else {
            let value = value(note(None, self.common.store(bytes).to_string()));
            return format!("pub const {name}: {type_name} = {value};\n");
        };
        let value = value(note(Some(index), format!("SLOT + {}", world.blob.store(bytes))));
        if kind == Kind::Texture {
            world.textures += &format!("{value}, ");
        }
        let complaint = format!(
            "{file} is loaded only with the world `{}`, and is used outside it. \
             To have it everywhere, take the world out of the file's name",
            world.name
        );
        format!(
            "pub const {name}: n64kit::assets::InWorld<{type_name}> = \
             n64kit::assets::InWorld::new({value}, {index}, {complaint:?});\n"
        )
    }

    /// Writes the bytes into the folder `out`, and gives the Rust source.
    pub(crate) fn write(mut self, out: &Path) -> Result<String> {
        let (mut items, mut all) = (String::new(), Vec::new());
        for (index, CompiledWorld { name, blob, textures }) in self.worlds.iter().enumerate() {
            let path = blob.write(out, &format!("world-{name}.bin"))?;
            let constant = sources::constant_name(name)?;
            items += &format!(
                "pub const {constant}: n64kit::assets::WorldAssets = n64kit::assets::WorldAssets {{ index: {index}, \
                 stored: n64kit::assets::include_stored!({path}), slot: SLOT, textures: &[{textures}] }};\n"
            );
            all.push(constant);
        }
        items += &format!(
            "pub static ALL: [n64kit::assets::WorldAssets; {}] = [{}];\n",
            all.len(),
            all.join(", ")
        );
        self.module("worlds", &items);

        let largest = self.worlds.iter().map(|world| world.blob.0.len()).max();
        let slot = self.common.store(&vec![0; largest.unwrap_or(0)]);
        let path = self.common.write(out, "graphics.bin")?;
        Ok(format!(
            "/// The common textures and meshes, and then an empty slot for a world's.\n\
             pub const BLOB: &[u8] = rdp::include_aligned!({path});\n\
             /// The same, left in the cartridge.\n\
             #[allow(dead_code)]\n\
             pub const STORED_BLOB: n64kit::assets::Stored = n64kit::assets::include_stored!({path});\n\
             /// Each texture's name, its world and its offset, for tools that read a draw list.\n\
             #[allow(dead_code, clippy::identity_op)]\n\
             pub const TEXTURE_NAMES: &[(&str, Option<u8>, u32)] = &[{}];\n\
             #[allow(dead_code)]\nconst SLOT: u32 = {slot};\n{}",
            self.names, self.source
        ))
    }
}

/// A Rust module whose `items` may name the slot.
pub(crate) fn module(name: &str, items: &str) -> String {
    format!(
        "#[allow(unused_imports, clippy::identity_op)]\npub mod {name} {{\nuse super::SLOT;\n{items}}}\n"
    )
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn worlds_share_a_slot_as_large_as_the_largest() -> Result<()> {
        let (mut graphics, out) = (Graphics::new(&["ice", "ice-cave"]), tempfile::tempdir()?);
        let [common, ice, cave] =
            [("icebox.obj", 32), ("Ice_floe.obj", 48), ("ice-cave-bat.obj", 64)].map(
                |(file, size)| {
                    graphics
                        .store(Path::new(file), ("IT", Kind::Mesh), &vec![1; size], |offset| offset)
                },
            );
        assert!(common.ends_with("Mesh = 0;\n") && ice.contains("new(SLOT + 0, 0,"));
        assert!(
            cave.contains("16, 1, \"ice-cave-bat.obj is loaded only with the world `ice-cave`")
        );
        assert!(graphics.write(out.path())?.contains("SLOT: u32 = 32;"));
        assert_eq!(std::fs::read(out.path().join("graphics.bin"))?.len(), 32 + 16 + 64);
        Ok(())
    }
}
