//! The habits that a second verdict allows for, in words.

use crate::judge::habits::Allowed;

/// What the solution does, as a clause.
pub fn cause(habit: &Allowed) -> String {
    habit.cause.clone()
}

/// How it was allowed for, to follow "with".
pub fn allowance(habit: &Allowed) -> String {
    habit.allowance.into()
}

/// What to do about it, if it is the solution's fault.
pub fn hint(habit: &Allowed) -> Option<String> {
    habit.hint.clone()
}
