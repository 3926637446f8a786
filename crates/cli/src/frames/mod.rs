//! The right grids, and a program's grid beside one of them.

mod layout;
mod numbering;
mod wrong_grid;

pub use self::layout::Layout;
pub use self::numbering::*;
pub use self::wrong_grid::WrongGrid;
