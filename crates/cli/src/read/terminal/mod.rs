//! Input that is typed or pasted, taken as soon as it is complete.
//!
//! The text is checked only when it stops coming, so that a long paste is parsed once. The rest of
//! a paste is taken too, since the terminal would hand it to the shell once we exit.

mod stop;
#[cfg(unix)]
mod unix;
#[cfg(windows)]
mod windows;

pub use self::stop::Stop;
#[cfg(unix)]
pub use self::unix::Keyboard;
#[cfg(windows)]
pub use self::windows::Keyboard;
