//! Tracker modules, played through once on the PC. So every effect and any number of channels are heard.

use crate::Asset;
use crate::sound::{RATE, Recording, peak};
use anyhow::{Result, anyhow, ensure};
use std::collections::HashMap;
use xmrs::prelude::Module;
use xmrsplayer::prelude::XmrsPlayer;

/// A cartridge holds no more in stereo.
const MOST_MINUTES: usize = 15;
/// Notes that are still sounding at the end fade over this many samples.
const FADE: usize = 64;

/// Records the module's first song, up to where it goes back.
pub fn record(file: &[u8], asset: &mut Asset) -> Result<Recording> {
    let module = Module::load(file)
        .map_err(|cause| anyhow!("it is not a whole XM, MOD, S3M or IT module: {cause}"))?;
    // The reader forgives a file that ends early. More bytes then change what it finds.
    let instruments = |module: &Module| format!("{:?}", module.instrument);
    let longer = Module::load(&[file, &[1; 8]].concat());
    if longer.is_ok_and(|longer| instruments(&longer) != instruments(&module)) {
        asset.warn("it is cut short, so some of its instruments are not whole");
    }
    let mut player = XmrsPlayer::new(&module, RATE as u32, 0);
    let (mut channels, mut starts) = (vec![Vec::new(); 2], HashMap::new());
    let (mut row, mut loop_start) = (None, 0);
    while let Some((left, right)) = player.sample(true) {
        let here = (player.get_current_table_index(), player.playing_row());
        if player.get_loop_count() > 0 {
            loop_start = starts.get(&here).copied().unwrap_or(0);
            break;
        }
        if row.replace(here) != Some(here) {
            starts.entry(here).or_insert(channels[0].len());
            let is_short = channels[0].len() <= MOST_MINUTES * 60 * RATE as usize;
            ensure!(is_short, "it is longer than {MOST_MINUTES} minutes");
        }
        channels[0].push(f32::from(left));
        channels[1].push(f32::from(right));
    }
    let loudest = peak(&channels[0]).max(peak(&channels[1]));
    ensure!(loudest > 0.0, "it is silent");
    for channel in &mut channels {
        for (left, sample) in channel.iter_mut().rev().enumerate() {
            *sample *= left.min(FADE) as f32 / FADE as f32 / loudest;
        }
    }
    asset.fact("channels", module.get_num_channels());
    Ok(Recording { rate: RATE, marked_loop: Some(loop_start..channels[0].len()), channels })
}
