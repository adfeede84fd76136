//! RAM and the devices' registers. A transfer is done at once, and only its end comes later.

use super::serial::Serial;
use crate::Program;
use rsp_tools::{MEMORY_BYTES, Simulator};
use std::collections::{HashMap, VecDeque};
use std::mem::take;

pub const RAM_BYTES: usize = 4 << 20;

/// Times, in the CPU's cycles.
const SECOND: u64 = 93_750_000;
const FRAME: u64 = SECOND / 60;
const CARTRIDGE_BYTE: u64 = 18;
const SERIAL_WRITE: u64 = 6_000;
const SERIAL_READ: u64 = 20_000;
const SERIAL_COMMAND: u64 = 30_000;
const VIDEO_CLOCK: u64 = 48_681_812;
const HALF_LINES: u64 = 526;

const DMEM: u32 = 0x0400_0000;
const DMEM_END: u32 = DMEM + MEMORY_BYTES as u32;
const SP_LOCAL_ADDRESS: u32 = 0x0404_0000;
const SP_RAM_ADDRESS: u32 = 0x0404_0004;
const SP_READ: u32 = 0x0404_0008;
const SP_STATUS: u32 = 0x0404_0010;
const DP_END: u32 = 0x0410_0004;
const DP_CURRENT: u32 = 0x0410_0008;
const DP_STATUS: u32 = 0x0410_000C;
const MI_MODE: u32 = 0x0430_0000;
const MI_RAISED: u32 = 0x0430_0008;
const MI_MASK: u32 = 0x0430_000C;
const VI_LINE: u32 = 0x0440_0010;
const AI_LENGTH: u32 = 0x0450_0004;
const AI_STATUS: u32 = 0x0450_000C;
const AI_PERIOD: u32 = 0x0450_0010;
const PI_RAM_ADDRESS: u32 = 0x0460_0000;
const PI_ROM_ADDRESS: u32 = 0x0460_0004;
const PI_READ: u32 = 0x0460_000C;
const PI_STATUS: u32 = 0x0460_0010;
const SI_RAM_ADDRESS: u32 = 0x0480_0000;
const SI_READ: u32 = 0x0480_0004;
const SI_WRITE: u32 = 0x0480_0010;
const SI_STATUS: u32 = 0x0480_0018;
const LOG_LENGTH: u32 = 0x13FF_0014;
const LOG_BUFFER: u32 = 0x13FF_0020;

/// In the order of their interrupts' bits.
#[derive(Clone, Copy)]
enum Device {
    Rsp,
    Serial,
    Audio,
    Video,
    Cartridge,
    Rdp,
}

const DEVICES: usize = 6;
const NEVER: u64 = u64::MAX;

pub struct Devices {
    pub ram: Vec<u8>,
    pub log: Vec<String>,
    unfinished_line: String,
    rom: Vec<u8>,
    /// What was last written to each register.
    written: HashMap<u32, u32>,
    /// When each device next interrupts, and the soonest of those.
    due: [u64; DEVICES],
    soonest: u64,
    raised: u32,
    mask: u32,
    dmem: Vec<u8>,
    rsp: Option<Simulator>,
    serial: Serial,
    /// The bytes of the sound that is playing, and of any that waits.
    sounds: VecDeque<u64>,
}

impl Devices {
    pub fn new(program: &Program, rom: &[u8]) -> Self {
        const NTSC: u8 = 1;
        let (mut ram, mut dmem) = (vec![0; RAM_BYTES], vec![0; MEMORY_BYTES]);
        ram[program.entry as usize % RAM_BYTES..][..program.image.len()]
            .copy_from_slice(&program.image);
        dmem[..4].copy_from_slice(&(RAM_BYTES as u32).to_be_bytes());
        dmem[9] = NTSC;
        let mut devices = Self {
            ram,
            log: Vec::new(),
            unfinished_line: String::new(),
            rom: rom.to_vec(),
            written: HashMap::new(),
            due: [NEVER; _],
            soonest: NEVER,
            raised: 0,
            mask: 0,
            dmem,
            rsp: None,
            serial: Serial::NEW,
            sounds: VecDeque::new(),
        };
        devices.schedule(Device::Video, FRAME);
        devices
    }

    /// Whether any device asks for an interrupt.
    #[inline]
    pub fn interrupts(&mut self, now: u64) -> bool {
        if now >= self.soonest {
            self.catch_up(now);
        }
        self.raised & self.mask != 0
    }

    #[cold]
    fn catch_up(&mut self, now: u64) {
        use Device::*;
        for device in [Rsp, Serial, Audio, Video, Cartridge, Rdp] {
            let due = self.due[device as usize];
            if due <= now {
                self.raised |= 1 << device as u32;
                let next = match device {
                    Video => due + FRAME,
                    Audio => {
                        self.sounds.pop_front();
                        self.sounds.front().map_or(NEVER, |bytes| due + bytes * self.sound_byte())
                    }
                    _ => NEVER,
                };
                self.schedule(device, next);
            }
        }
    }

    fn schedule(&mut self, device: Device, due: u64) {
        self.due[device as usize] = due;
        self.soonest = self.due.into_iter().min().unwrap_or(NEVER);
    }

    fn register(&self, address: u32) -> u32 {
        self.written.get(&address).copied().unwrap_or(0)
    }

    /// The cycles that a byte of sound lasts.
    fn sound_byte(&self) -> u64 {
        SECOND * u64::from(self.register(AI_PERIOD) + 1) / VIDEO_CLOCK / 4
    }

    pub fn read(&mut self, address: u32, now: u64) -> u32 {
        const HALTED: u32 = 0b11;
        self.interrupts(now);
        let is_busy = |device: Device| self.due[device as usize] != NEVER;
        match address {
            DMEM..DMEM_END => {
                u32::from_be_bytes(self.dmem.as_chunks().0[(address - DMEM) as usize / 4])
            }
            SP_STATUS if !is_busy(Device::Rsp) => HALTED,
            DP_CURRENT => self.register(DP_END),
            MI_RAISED => self.raised,
            MI_MASK => self.mask,
            VI_LINE => (now % FRAME * HALF_LINES / FRAME) as u32 & !1,
            AI_LENGTH if is_busy(Device::Audio) => {
                (self.due[Device::Audio as usize].saturating_sub(now) / self.sound_byte()) as u32
            }
            AI_STATUS => [0, 0x4000_0000, 0xC000_0001][self.sounds.len()],
            PI_STATUS => is_busy(Device::Cartridge).into(),
            SI_STATUS => is_busy(Device::Serial).into(),
            SP_STATUS | DP_STATUS | AI_LENGTH => 0,
            _ => self.register(address),
        }
    }

    pub fn write(&mut self, address: u32, value: u32, now: u64) {
        self.written.insert(address, value);
        self.interrupts(now);
        let in_ram = |register| self.register(register) as usize % RAM_BYTES;
        match address {
            DMEM..DMEM_END => {
                self.dmem.as_chunks_mut().0[(address - DMEM) as usize / 4] = value.to_be_bytes()
            }
            SP_READ => self.load_rsp(in_ram(SP_RAM_ADDRESS), (value as usize | 7) + 1),
            SP_STATUS if value & 1 != 0 => self.run_rsp(now),
            DP_END => self.schedule(Device::Rdp, now),
            MI_MASK => {
                for bit in 0..DEVICES {
                    let [clear, set] = [0, 1].map(|half| (value >> (2 * bit + half) & 1) << bit);
                    self.mask = self.mask & !clear | set;
                }
            }
            AI_LENGTH => {
                if self.sounds.is_empty() {
                    self.schedule(Device::Audio, now + u64::from(value) * self.sound_byte());
                }
                self.sounds.push_back(value.into());
            }
            PI_READ => {
                let (start, offset) =
                    (in_ram(PI_RAM_ADDRESS), self.register(PI_ROM_ADDRESS) << 4 >> 4);
                let bytes = self.rom.iter().skip(offset as usize).chain(std::iter::repeat(&0));
                self.ram[start..][..=value as usize]
                    .iter_mut()
                    .zip(bytes)
                    .for_each(|(to, from)| *to = *from);
                self.schedule(Device::Cartridge, now + u64::from(value) * CARTRIDGE_BYTE);
            }
            SI_WRITE => {
                let start = in_ram(SI_RAM_ADDRESS);
                self.serial.message.copy_from_slice(&self.ram[start..][..64]);
                self.schedule(Device::Serial, now + SERIAL_WRITE);
            }
            SI_READ => {
                let (start, commands) = (in_ram(SI_RAM_ADDRESS), self.serial.answer());
                self.ram[start..][..64].copy_from_slice(&self.serial.message);
                self.schedule(Device::Serial, now + SERIAL_READ + commands * SERIAL_COMMAND);
            }
            LOG_LENGTH => self.take_log(value as usize),
            _ => {}
        }
        let answered = match address {
            SP_STATUS if value & 8 != 0 => Device::Rsp,
            SI_STATUS => Device::Serial,
            AI_STATUS => Device::Audio,
            VI_LINE => Device::Video,
            PI_STATUS => Device::Cartridge,
            MI_MODE if value & 1 << 11 != 0 => Device::Rdp,
            _ => return,
        };
        self.raised &= !(1 << answered as u32);
    }

    fn load_rsp(&mut self, start: usize, bytes: usize) {
        /// A program fetches its overlays from the RAM that follows it.
        const MOST_CODE_WORDS: usize = 4 * MEMORY_BYTES;
        let local = self.register(SP_LOCAL_ADDRESS) as usize % (2 * MEMORY_BYTES);
        if local < MEMORY_BYTES {
            return self.dmem[local..][..bytes].copy_from_slice(&self.ram[start..][..bytes]);
        }
        let rsp = self.rsp.get_or_insert_with(|| Simulator::new(Vec::new(), 0..0, &[]));
        rsp.ram = take(&mut self.ram);
        rsp.profile.resize(MOST_CODE_WORDS, 0);
        rsp.switch_code(start..start + bytes);
        self.ram = take(&mut rsp.ram);
    }

    fn run_rsp(&mut self, now: u64) {
        let rsp = self.rsp.as_mut().expect("the RSP was started with no program");
        (rsp.ram, rsp.data) = (take(&mut self.ram), take(&mut self.dmem));
        let cycles = rsp.run(SECOND);
        (self.ram, self.dmem) = (take(&mut rsp.ram), take(&mut rsp.data));
        // Its clock runs at two thirds of the CPU's.
        self.schedule(Device::Rsp, now + cycles * 3 / 2);
    }

    fn take_log(&mut self, length: usize) {
        let words = (LOG_BUFFER..).step_by(4).flat_map(|word| self.register(word).to_be_bytes());
        for byte in words.take(length).collect::<Vec<_>>() {
            match byte {
                b'\n' => self.log.push(take(&mut self.unfinished_line)),
                _ => self.unfinished_line.push(byte.into()),
            }
        }
    }
}
