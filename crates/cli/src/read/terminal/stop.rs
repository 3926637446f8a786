//! What the keyboards of all systems report.

/// Why the keyboard has stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Pause,
    EndOfInput,
    #[cfg(unix)]
    Interrupt,
}
