//! Follows a test's script in ares.
//!
//! Time is the script's: ticks run as fast as they can, and the CPU mixes their sound, to the same samples as
//! the RSP would. So a run gives the same pictures and sound however busy the host is.

use crate::game::{Mixer, Save, SaveStatus};
use crate::script::{COMMANDS, CYCLES, MAGIC, PICTURE, SAMPLE_RATE, SOUND, Step};
use ::mixer::{BLOCK_SAMPLES, ReferenceMixer, Segment, Window};
use joybus::Pads;
use n64::{Ares, Cartridge, Graphics, Instant, Retraces};

/// The header's word that says where appended data starts.
const APPENDED: u32 = 0x18;
/// A long step is still drawn now and then, so that faults in drawing are found.
const MOST_TICKS: u32 = 30;

pub struct Script {
    ares: Ares,
    cartridge: Cartridge,
    next_step: u32,
    /// Its ticks are those that have yet to be handed out.
    step: Step,
    /// Whether a tick has started whose sound is yet to be mixed.
    is_sound_owed: bool,
    /// Sixtieths of a sample that have yet to be mixed.
    sound_behind: u32,
    wrapped_frames: u32,
    tick_began: Instant,
}

/// Lets the mixer move on unheard.
struct Unheard;

impl ::mixer::Mixer for Unheard {
    fn add(&mut self, _: &Window, _: Segment) {}
}

impl Script {
    pub fn find(mut cartridge: Cartridge) -> Option<Self> {
        let start = u32::from_be_bytes(read(&mut cartridge, APPENDED)?);
        (read(&mut cartridge, start)? == MAGIC).then(|| Self {
            ares: Ares::assume(),
            cartridge,
            next_step: start + MAGIC.len() as u32,
            step: Step::default(),
            is_sound_owed: false,
            sound_behind: 0,
            wrapped_frames: 0,
            tick_began: Instant::now(),
        })
    }

    /// Reports on the last frame, and says how many ticks come before the next.
    #[inline(never)]
    pub fn next_frame(
        &mut self,
        graphics: &mut Graphics,
        mixer: &mut Mixer,
        save: &mut Save,
        retraces: &mut Retraces,
    ) -> u32 {
        let cpu_cycles = self.tick_began.elapsed_cycles();
        self.mix(mixer);
        let commands = graphics.last_output().len();
        let wrapped = graphics.gauges().wrapped_frames;
        let is_whole = core::mem::replace(&mut self.wrapped_frames, wrapped) == wrapped;
        if self.step.ticks == 0 {
            if self.step.picture {
                assert!(commands > 0, "the game has drawn no frame");
                self.ares.dump_frame(PICTURE, graphics);
                self.ares.dump(CYCLES, &[cpu_cycles, graphics.gauges().rsp_cycles]);
                if is_whole {
                    self.ares.dump(COMMANDS, graphics.last_output());
                }
            }
            let bytes = read(&mut self.cartridge, self.next_step).expect("a script has an end");
            self.step = Step::from_bytes(&bytes);
            self.next_step += Step::BYTES as u32;
        }
        if self.step.ticks == 0 {
            while save.status() == SaveStatus::Saving {
                retraces.wait();
                save.step();
            }
            self.ares.quit();
        }
        retraces.wait();
        let ticks = self.step.ticks.min(MOST_TICKS);
        self.step.ticks -= ticks;
        ticks
    }

    #[inline(never)]
    pub fn start_tick(&mut self, mixer: &mut Mixer) -> Pads {
        self.mix(mixer);
        (self.is_sound_owed, self.tick_began) = (true, Instant::now());
        self.step.pads
    }

    fn mix(&mut self, mixer: &mut Mixer) {
        if core::mem::take(&mut self.is_sound_owed) {
            self.sound_behind += SAMPLE_RATE;
        }
        while let Some(left) = self.sound_behind.checked_sub(60 * BLOCK_SAMPLES as u32) {
            self.sound_behind = left;
            if self.step.listen {
                let mut block = ReferenceMixer::new();
                mixer.next_block(&mut block);
                self.ares.dump(SOUND, &block.samples()[..]);
            } else {
                mixer.next_block(&mut Unheard);
            }
        }
    }
}

fn read<const BYTES: usize>(cartridge: &mut Cartridge, offset: u32) -> Option<[u8; BYTES]> {
    let mut bytes = [0; BYTES];
    cartridge.read(offset, &mut bytes).then_some(bytes)
}
