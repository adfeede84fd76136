//! When the program cannot go on: makes the console safe, then says what went wrong in the log and on the screen.

mod screen;

use crate::audio::ring;
use crate::registers::{dp, sp};
use crate::{cpu, homebrew, log, rumble, stack, video};
use core::fmt::{self, Write};
use core::panic::PanicInfo;
use core::sync::atomic::{AtomicBool, Ordering::Relaxed};

const MOST_CALLERS: usize = 5;
const MESSAGE_BYTES: usize = 272;

static FAULTED: AtomicBool = AtomicBool::new(false);

unsafe extern "C" {
    static __text_start: u8;
    static __text_limit: u8;
}

/// Where the program was.
pub(crate) struct Location {
    pub(crate) address: usize,
    pub(crate) return_address: usize,
    pub(crate) stack_pointer: usize,
}

impl Location {
    #[inline(always)]
    fn here() -> Self {
        let (return_address, stack_pointer);
        // SAFETY: only copies two registers.
        unsafe {
            core::arch::asm!(".set noat", "move {}, $31", "move {}, $29", out(reg) return_address, out(reg) stack_pointer);
        }
        Self { address: return_address, return_address, stack_pointer }
    }

    /// Return addresses found on the stack, innermost first. Some may be left over from earlier calls.
    fn callers(&self) -> impl Iterator<Item = usize> {
        let stack = stack::range();
        let live = self.stack_pointer.max(stack.start).next_multiple_of(4)..stack.end;
        // SAFETY: every address is aligned and in the stack.
        let words = live.step_by(4).map(|word| unsafe { (word as *const usize).read_volatile() });
        let mut last = self.address;
        core::iter::once(self.return_address)
            .chain(words)
            .filter(move |&word| {
                follows_a_call(word) && core::mem::replace(&mut last, word) != word
            })
            .take(MOST_CALLERS)
    }
}

fn follows_a_call(address: usize) -> bool {
    const JAL: u32 = 3;

    let code = &raw const __text_start as usize + 8..&raw const __text_limit as usize;
    // SAFETY: the address is checked first: it is aligned, and in the program's code.
    address.is_multiple_of(4)
        && code.contains(&address)
        && unsafe { *((address - 8) as *const u32) } >> 26 == JAL
}

/// Reports hardware that did not do what it was asked.
#[cold]
#[inline(never)]
pub(crate) fn hardware_failed(message: fmt::Arguments) -> ! {
    stop(message, Location::here())
}

/// A high-level emulation of the RSP knows only the microcode of commercial games, and halts on any other.
#[cold]
#[inline(never)]
pub(crate) fn microcode_not_run() -> ! {
    const MESSAGE: &str =
        "This emulator cannot draw the game: it needs a low-level (LLE) RSP. Try ares or simple64.";

    cpu::silence_interrupts();
    make_safe();
    log!("fault: {MESSAGE}");
    let mut screen = screen::TextScreen::take_over().expect("video starts before any frame");
    _ = screen.write_str(MESSAGE);
    screen.show_through_rdp()
}

fn make_safe() {
    sp::STATUS.write(sp::SET_HALT);
    video::unscale();
    ring::silence();
    rumble::stop_every_motor();
}

#[panic_handler]
fn panic(info: &PanicInfo) -> ! {
    let location = Location::here();
    match info.location() {
        Some(source) => stop(format_args!("panic: {} ({source})", info.message()), location),
        None => stop(format_args!("panic: {}", info.message()), location),
    }
}

pub(crate) fn stop(message: fmt::Arguments, location: Location) -> ! {
    cpu::silence_interrupts();
    if FAULTED.load(Relaxed) {
        // Reporting the first fault failed, perhaps in formatting its message, so this one is not formatted.
        report("a second fault while reporting the first", &location);
    }
    FAULTED.store(true, Relaxed);

    dp::STATUS.write(dp::SET_FREEZE);
    make_safe();

    let mut text = heapless::String::<MESSAGE_BYTES>::new();
    // A message that does not fit is cut short.
    _ = text.write_fmt(message);
    let text: heapless::String<MESSAGE_BYTES> =
        text.chars().map(|letter| if letter.is_control() { ' ' } else { letter }).collect();
    report(&text, &location)
}

fn report(message: &str, location: &Location) -> ! {
    if let Some(mut screen) = screen::TextScreen::take_over() {
        _ = write!(
            screen,
            "The game has stopped.\n\n{message}\n\nAddress {:08x}\n",
            location.address
        );
        for caller in location.callers() {
            _ = writeln!(screen, "   from {caller:08x}");
        }
        _ = write!(screen, "\nPress Reset to start again.");
        screen.show();
    }
    for caller in location.callers() {
        log!("caller: {caller:#010x}");
    }
    log!("fault: {message} at {:#010x}", location.address);
    if homebrew::AVAILABLE.load(Relaxed) {
        if let Some(buffer) = video::shown() {
            homebrew::dump("fault", buffer.uncached(), video::BUFFER_BYTES);
        }
        homebrew::quit();
    }
    loop {
        core::hint::spin_loop();
    }
}
