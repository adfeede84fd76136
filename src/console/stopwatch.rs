//! Times the self-test's drills.

use core::hint::black_box;
use flakehouse::script::Timed;
use n64::{BUS_WAIT_CYCLES, Graphics, Instant};
use rdp::{Color, DrawList, Target};

/// The RDP's clock runs at 62.5 MHz.
const RDP_CYCLES_IN_TWO_MICROSECONDS: u32 = 125;
/// What ares charges for a load that misses the cache, beyond one that hits.
const QUIET_MISS_CYCLES: u32 = 39;
const LOADS: usize = 1024;
const STORES: usize = 256;
/// An odd number of cache lines, so that the loads reach each line of their 16 KiB once.
const MISSING_STRIDE: usize = 65 * 16;

pub fn microseconds(rdp_cycles: u32) -> u32 {
    rdp_cycles * 2 / RDP_CYCLES_IN_TWO_MICROSECONDS
}

/// Call it just after a drill is submitted. It gives what was found and what the model expects: the
/// RDP's microseconds, or thousandths of the CPU's cycle.
pub fn time(timed: Timed, modelled_microseconds: u32, graphics: &mut Graphics) -> [u32; 2] {
    let (drawn_before, mut cpu) = (graphics.gauges().frames_drawn, None);
    match timed {
        Timed::QuietRdp => {}
        Timed::CrowdedRdp => {
            // An emulator has finished already.
            let start = Instant::now();
            while graphics.gauges().frames_drawn == drawn_before
                && start.elapsed_cycles() < n64::CYCLES_PER_SECOND / 10
            {
                load(graphics.assets(), MISSING_STRIDE);
            }
        }
        Timed::CacheMiss => {
            // The quickest round had no interrupt, and nothing to write back.
            let quickest =
                |stride| (0..6).map(|_| load(graphics.assets(), stride)).fold(u32::MAX, u32::min);
            let [missing, hitting] = [MISSING_STRIDE, 0].map(quickest);
            cpu = Some((missing.saturating_sub(hitting), LOADS, QUIET_MISS_CYCLES));
        }
        Timed::UncachedStore => {
            let mut memory = [0; 2 * STORES];
            // The first round fills the caches.
            let [_, cached] =
                [(); 2].map(|()| store(&mut DrawList::new(&mut memory, Target::HOST)));
            cpu = Some((store(&mut graphics.begin()).saturating_sub(cached), STORES, 0));
        }
    }
    graphics.last_output();
    match cpu {
        Some((cycles, count, quiet)) => {
            [cycles.saturating_mul(1000) / count as u32, 1000 * (quiet + BUS_WAIT_CYCLES)]
        }
        None => [microseconds(graphics.gauges().rdp_busy), modelled_microseconds],
    }
}

#[inline(never)]
fn load(bytes: &[u8], stride: usize) -> u32 {
    let ((bytes, stride), start) = (black_box((bytes, stride)), Instant::now());
    black_box((0..LOADS).fold(0, |all, index| all ^ bytes[index * stride % (LOADS * 16)]));
    start.elapsed_cycles()
}

#[inline(never)]
fn store(list: &mut DrawList) -> u32 {
    let start = Instant::now();
    (0..STORES as u32).for_each(|word| list.set_primitive_color(Color::from_bits(word)));
    start.elapsed_cycles()
}
