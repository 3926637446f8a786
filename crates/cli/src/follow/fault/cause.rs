//! A fault, as data.

use crate::follow::slice;
use crate::source::Place;

#[derive(Clone, Debug, PartialEq)]
pub struct Fault {
    pub place: Place,
    pub cause: Cause,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Cause {
    /// `array` is what is subscripted, such as `a[r]`.
    Outside {
        array: String,
        index: i64,
        size: i64,
    },
    /// At the declaration of a variable that is used before it has a value.
    Unset {
        name: String,
        used_on: usize,
    },
    Overflow {
        function: String,
    },
    /// A condition that the recursion passed on its way back to this call, such as `spread(1, 2)`.
    Recurs {
        call: String,
    },
    /// Python stopped a recursion that ends when its limit is higher. It is at the call that set the
    /// limit if there is one, and else at the recursion.
    LowLimit {
        is_set: bool,
    },
    /// What the runtime called it.
    Exception(String),
    /// Where the bad index before it was computed.
    Clue(slice::Cause),
}
