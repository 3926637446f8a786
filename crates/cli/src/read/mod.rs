//! The one reader behind every command: from a file, a pipe or a terminal to valid inputs.
//!
//! Clean input is scanned as it streams by. Anything else is read whole (`source`), decoded
//! (`encoding`), parted from the text around it (`data_line`), split (`words`), and matched to the
//! problem's format (`case`), once or several times (`cases`).

mod after_case;
mod answer;
mod case;
mod cases;
mod chars;
mod data_line;
mod document;
mod encoding;
mod error;
mod hints;
mod inputs;
mod lines;
mod numbers;
pub mod problems;
mod skipped;
mod source;
mod strict;
mod terminal;
pub mod test_dir;
mod words;

pub use self::answer::is_right_answer;
pub use self::document::InvalidInput;
pub use self::encoding::{encoding_of, text};
pub use self::inputs::{departures, input, inputs, warn_outside_contest};
pub use self::lines::lines;
pub use self::source::{Source, name, named_file};

#[cfg(test)]
mod tests;
