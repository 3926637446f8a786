//! Input that is typed or pasted, taken as soon as it is complete.
//!
//! The text is checked only when it stops coming, so that a long paste is parsed once. The rest of
//! a paste is taken too, since the terminal would hand it to the shell once we exit.

#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

#[cfg(unix)]
pub use self::unix::Keyboard;
#[cfg(windows)]
pub use self::windows::Keyboard;

/// Why the keyboard has stopped.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Stop {
    Pause,
    EndOfInput,
    #[cfg(unix)]
    Interrupt,
}
