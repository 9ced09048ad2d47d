//! Ctrl-C. Work that has something to report or clean up is asked to stop; anything else just ends.

use std::sync::Once;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::SeqCst};

static RAISED: AtomicBool = AtomicBool::new(false);
static GUARDS: AtomicUsize = AtomicUsize::new(0);

/// The exit code that shells give a program ended by Ctrl-C.
pub(crate) const EXIT_CODE: i32 = 130;

/// While one lives, Ctrl-C only makes [`is_raised`] true.
pub(crate) struct Guard(());

pub(crate) fn guard() -> Guard {
    static HANDLER: Once = Once::new();
    GUARDS.fetch_add(1, SeqCst);
    HANDLER.call_once(|| {
        // Without a handler, Ctrl-C still ends the program.
        let _ = ctrlc::set_handler(|| {
            RAISED.store(true, SeqCst);
            if GUARDS.load(SeqCst) == 0 {
                std::process::exit(EXIT_CODE);
            }
        });
    });
    Guard(())
}

impl Drop for Guard {
    fn drop(&mut self) {
        GUARDS.fetch_sub(1, SeqCst);
    }
}

pub(crate) fn is_raised() -> bool {
    RAISED.load(SeqCst)
}
