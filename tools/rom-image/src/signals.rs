//! Putting off Ctrl-C, `kill` and a closed terminal until files are in order.

use std::io;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};
use std::sync::{Arc, LazyLock, Mutex, MutexGuard, PoisonError};

use signal_hook::consts::signal;
use signal_hook::{flag, low_level};

const SIGNALS: &[i32] = &[
    signal::SIGINT,
    signal::SIGTERM,
    #[cfg(unix)]
    signal::SIGHUP,
];

/// How many [`HeldSignals`] there are; none until the handlers are in place.
static HOLDERS: Mutex<Option<usize>> = Mutex::new(None);
/// Whether a signal ends the process at once, as it would with no handler.
static LET_THROUGH: LazyLock<Arc<AtomicBool>> = LazyLock::new(|| Arc::new(true.into()));
/// The last signal that came, or 0.
static PENDING: LazyLock<Arc<AtomicUsize>> = LazyLock::new(Arc::default);
static FRESH: LazyLock<Arc<AtomicBool>> = LazyLock::new(Arc::default);

/// While one of these lives, a signal to end the process is only noted. It takes effect when the last
/// is dropped, so make this before whatever must be cleaned up.
#[must_use]
pub struct HeldSignals(());

impl HeldSignals {
    /// Begins to hold signals back.
    pub fn new() -> io::Result<Self> {
        let mut holders = holders();
        if holders.is_none() {
            for &signal in SIGNALS {
                flag::register_conditional_default(signal, LET_THROUGH.clone())?;
                flag::register_usize(signal, PENDING.clone(), signal as usize)?;
                flag::register(signal, FRESH.clone())?;
            }
        }
        *holders.get_or_insert(0) += 1;
        LET_THROUGH.store(false, SeqCst);
        Ok(Self(()))
    }

    /// Whether a signal is being held back, so that work should stop.
    pub fn pending() -> bool {
        PENDING.load(SeqCst) != 0
    }

    /// Whether one has come since this was last asked.
    pub fn take_fresh() -> bool {
        FRESH.swap(false, SeqCst)
    }
}

impl Drop for HeldSignals {
    fn drop(&mut self) {
        let mut holders = holders();
        *holders = holders.map(|count| count - 1);
        if *holders == Some(0) {
            LET_THROUGH.store(true, SeqCst);
            if let signal @ 1.. = PENDING.load(SeqCst) {
                // Ending by the signal, not with a status, is what makes a shell stop its loop.
                _ = low_level::emulate_default_handler(signal as i32);
            }
        }
    }
}

fn holders() -> MutexGuard<'static, Option<usize>> {
    HOLDERS.lock().unwrap_or_else(PoisonError::into_inner)
}
