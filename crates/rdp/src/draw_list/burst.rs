//! What the RDP has been told, and a few commands that are written together with their syncs.

use crate::command::Command;
use crate::geometry::BURST_WORDS;

bitflags::bitflags! {
    /// The parts of the RDP that a draw may still be using.
    #[derive(Clone, Copy)]
    pub(super) struct InUse: u8 {
        const PIPE = 1;
        const TILE = 2;
        const TEXTURE_MEMORY = 4;
    }
}

/// The settings that the list remembers.
#[derive(Clone, Copy)]
pub(super) enum RdpSetting {
    Scissor,
    FogColor,
    Modes,
    Combiner,
    TextureImage,
    LoadTile,
    DrawTile,
    DrawTileSize,
    /// The part that is in texture memory.
    Load,
    PrimitiveColor,
    EnvironmentColor,
    FillPixel,
    ColorImage,
}

/// The last command for each setting; zero until there is one.
pub(super) type Settings = [u64; RdpSetting::ColorImage as usize + 1];

/// Its room is checked once, and its counts stay in registers.
pub(super) struct Burst<'a> {
    pub words: &'a mut [u64; BURST_WORDS],
    pub count: usize,
    pub settings: &'a mut Settings,
    pub in_use: InUse,
}

impl Burst<'_> {
    #[inline(always)]
    pub fn send(&mut self, word: u64) {
        self.words[self.count] = word;
        self.count += 1;
    }

    #[inline(always)]
    pub fn wait_for(&mut self, part: InUse) {
        if self.in_use.intersects(part) {
            self.in_use.remove(part);
            let sync = if part.contains(InUse::TEXTURE_MEMORY) {
                Command::SyncLoad
            } else if part.contains(InUse::TILE) {
                Command::SyncTile
            } else {
                Command::SyncPipe
            };
            self.send(sync.encode());
        }
    }

    #[inline(always)]
    pub fn change(&mut self, setting: RdpSetting, disturbs: InUse, word: u64) {
        self.settings[setting as usize] = word;
        self.wait_for(disturbs);
        self.send(word);
    }

    #[inline(always)]
    pub fn set(&mut self, setting: RdpSetting, disturbs: InUse, word: u64) {
        if self.settings[setting as usize] != word {
            self.change(setting, disturbs, word);
        }
    }
}
