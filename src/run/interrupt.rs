//! Ctrl-C. The handler only raises a flag: every launch watches it, and the stack then unwinds as
//! after any error, which ends the processes and removes the temporary folders.

use std::sync::atomic::{AtomicBool, Ordering};

static RAISED: AtomicBool = AtomicBool::new(false);

/// From now on, Ctrl-C and a request to terminate raise the flag in place of ending the process.
pub fn catch() {
    #[cfg(unix)]
    let is_under_nohup = crate::system::ignore_hangups();
    // This fails only where a handler is set already, and then the process is no worse off.
    let _ = ctrlc::set_handler(|| RAISED.store(true, Ordering::Relaxed));
    #[cfg(unix)]
    if is_under_nohup {
        crate::system::ignore_hangups();
    }
}

pub fn is_raised() -> bool {
    RAISED.load(Ordering::Relaxed)
}
