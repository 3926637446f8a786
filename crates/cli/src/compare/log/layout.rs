//! How a printed grid holds the real one.

/// The extra rows and columns on each side of the real grid.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Layout {
    pub top: usize,
    pub left: usize,
    bottom: usize,
    right: usize,
}

impl Layout {
    pub const PLAIN: Self = Self::border(0);

    /// The plainest first.
    pub const ALL: [Self; 6] = [
        Self::PLAIN,
        // Row 0 and column 0 are unused.
        Self { top: 1, left: 1, ..Self::PLAIN },
        Self::border(1),
        Self::border(2),
        // Each row starts with its number, as in `console.table`.
        Self { left: 1, ..Self::PLAIN },
        // The array is one larger than it need be.
        Self { bottom: 1, right: 1, ..Self::PLAIN },
    ];

    const fn border(cells: usize) -> Self {
        Self { top: cells, left: cells, bottom: cells, right: cells }
    }

    pub fn height(self, side: usize) -> usize {
        self.top + side + self.bottom
    }

    pub fn width(self, side: usize) -> usize {
        self.left + side + self.right
    }
}
