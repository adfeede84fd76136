//! The console's memory for textures and meshes, on the host.

use n64kit::assets::WorldAssets;
use rdp::command::opcode::SET_TEXTURE_IMAGE;
use rdp::{Address, Target};

/// The common assets, and one world's.
pub struct HostAssets {
    pub memory: Vec<u8>,
    world: Option<&'static WorldAssets>,
}

impl Default for HostAssets {
    fn default() -> Self {
        Self { memory: flakehouse::assets::BLOB.to_vec(), world: None }
    }
}

impl HostAssets {
    pub fn load(&mut self, world: &'static WorldAssets) {
        world.load(&mut self.memory);
        self.world = Some(world);
    }

    /// The name of the texture that is now at `address`.
    pub fn texture_name(&self, address: Address) -> Option<&'static str> {
        let loaded = self.world.map(|world| world.index);
        let found = flakehouse::assets::TEXTURE_NAMES.iter().find(|(_, world, offset)| {
            Target::HOST.assets.offset(*offset) == address && (world.is_none() || *world == loaded)
        });
        found.map(|texture| texture.0)
    }

    /// Panics if the RDP's `commands` read a texture of a world that is not loaded.
    pub fn check(&self, commands: &[u64]) {
        let nothing = WorldAssets { textures: &[], ..flakehouse::assets::worlds::ALL[0] };
        for words in validate::commands(commands) {
            if (words[0] >> 56) as u8 & 0x3F == SET_TEXTURE_IMAGE {
                let offset = words[0] as u32 - Target::HOST.assets.0;
                let is_loaded = self.world.unwrap_or(&nothing).allows_texture_at(offset);
                assert!(is_loaded, "the texture at {offset} is of a world that is not loaded");
            }
        }
    }
}
