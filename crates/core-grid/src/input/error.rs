//! What can be wrong with an input.

use std::fmt;
use std::ops::RangeInclusive;

use crate::{Lang, Text, tr};

/// Why an input is refused, or why a contest would not allow it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct InputError {
    /// Which number of the input is at fault, counted from 0.
    pub index: usize,
    /// What is wrong with it.
    pub cause: Cause,
}

/// What is wrong with a number of an input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum Cause {
    /// The word is not a whole number that fits in 32 bits.
    NotANumber,
    /// The input ends before this number.
    Missing,
    /// The input should have ended before this number.
    Surplus,
    /// The number is past its hard limit.
    OutOfRange { name: Text, value: u32, range: RangeInclusive<u32> },
    /// The grid needs a centre cell.
    EvenSize { size: u32 },
    /// A step names a block larger than the grid.
    AboveSize { name: Text, value: u32, size: u32 },
    /// The number is valid, but a contest would not allow it.
    OutsideContest { name: Text, value: u32, range: RangeInclusive<u32> },
    /// The centre cell is valid, but in a contest it is 0.
    CentreNotEmpty { value: u32 },
}

impl InputError {
    pub(crate) fn new(index: usize, cause: Cause) -> Self {
        Self { index, cause }
    }
}

impl Cause {
    /// The cause in the problem's words.
    pub fn message(&self, lang: Lang) -> String {
        match self {
            Self::NotANumber => {
                tr!(lang, "expected a whole number, 0 or more", "0 이상의 정수가 와야 합니다")
            }
            Self::Missing => tr!(lang, "the input ends too soon", "입력이 중간에 끝났습니다"),
            Self::Surplus => {
                tr!(
                    lang,
                    "the input has too many numbers",
                    "입력에 필요한 것보다 많은 수가 있습니다"
                )
            }
            Self::OutOfRange { name, value, range } => {
                let name = subject(*name, lang);
                let low = range.start();
                let high = range.end();
                tr!(
                    lang,
                    "{name} is {value}, but must be from {low} to {high}",
                    "{name} {value}입니다. {low} 이상 {high} 이하여야 합니다"
                )
            }
            Self::EvenSize { size } => tr!(
                lang,
                "N is {size}, but must be odd, so that the grid has a centre",
                "N 값이 {size}입니다. 가운데 칸이 있으려면 홀수여야 합니다"
            ),
            Self::AboveSize { name, value, size } => {
                let name = subject(*name, lang);
                tr!(
                    lang,
                    "{name} is {value}, but must not be above N, which is {size}",
                    "{name} {value}입니다. N({size})보다 클 수 없습니다"
                )
            }
            Self::OutsideContest { name, value, range } => {
                let name = subject(*name, lang);
                let low = range.start();
                let high = range.end();
                tr!(
                    lang,
                    "{name} is {value}, outside the contest limit of {low} to {high}",
                    "{name} {value}입니다. 문제의 제한은 {low} 이상 {high} 이하입니다"
                )
            }
            Self::CentreNotEmpty { value } => tr!(
                lang,
                "the centre cell is {value}, but within the contest limits it is 0",
                "가운데 칸이 {value}입니다. 문제의 조건대로라면 0이어야 합니다"
            ),
        }
    }
}

impl fmt::Display for InputError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "number {}: {}", self.index + 1, self.cause.message(Lang::En))
    }
}

impl std::error::Error for InputError {}

/// `name` as the subject of a sentence. In Korean, a symbol needs a noun after it.
fn subject(name: Text, lang: Lang) -> String {
    let name = name.get(lang);
    if name.is_ascii() { tr!(lang, "{name}", "{name} 값이") } else { format!("{name}이") }
}
