//! The grid of an input, as it is stored.

/// The amounts in reading order. Fresh memory is a large part of a fast solver's time, so small
/// amounts get small cells.
#[derive(Clone)]
#[allow(missing_docs)]
pub enum Cells {
    Narrow(Vec<u16>),
    Wide(Vec<u32>),
}

impl Cells {
    /// `amounts`, in the narrowest cells that hold the `largest` of them.
    pub(super) fn new(amounts: Vec<u32>, largest: u32) -> Self {
        match u16::try_from(largest) {
            Ok(_) => Self::Narrow(amounts.iter().map(|&amount| amount as u16).collect()),
            Err(_) => Self::Wide(amounts),
        }
    }

    pub(super) fn get(&self, offset: usize) -> u32 {
        match self {
            Self::Narrow(cells) => cells[offset].into(),
            Self::Wide(cells) => cells[offset],
        }
    }

    #[inline]
    pub(super) fn iter(&self) -> impl Iterator<Item = u32> {
        let (narrow, wide): (&[u16], &[u32]) = match self {
            Self::Narrow(cells) => (cells, &[]),
            Self::Wide(cells) => (&[], cells),
        };
        narrow.iter().map(|&cell| u32::from(cell)).chain(wide.iter().copied())
    }
}
