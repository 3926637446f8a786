//! The bytes of a recording. `player/src/recording.js` reads them back.
//!
//! All numbers are zigzag varints. First come the cells of the starting grid, then the frames, of
//! which the first stands for that grid. A frame has its length in bytes, the total, the amount
//! lost so far or −1, the block side or 0, and five lists, each after its count: the marked cells;
//! the changes, as cell and gain; the arrows, as start, offset to the end, label and amount; the
//! writes, as cell, old and new amount, and a list of lines; and the bytes of its sentence. A cell is
//! its place in reading order, less that of the one before it in the list.

use std::io::Write as _;

use anyhow::Result;
use base64::Engine;
use base64::prelude::BASE64_STANDARD;
use flate2::Compression;
use flate2::write::DeflateEncoder;
use shark_core_grid::{Arrow, Change, Grid, Pos};

/// So that the page stays under 20 MB.
const MAX_DEFLATED: u64 = 14_000_000;
/// So that it opens quickly.
const MAX_INFLATED: u64 = 64_000_000;

/// A write by a learner's program.
pub struct WriteRecord {
    pub change: Change,
    /// The line that wrote, and then those that called it.
    pub lines: Vec<i64>,
}

/// What the page knows of one frame.
#[derive(Default)]
pub struct FrameRecord<'a> {
    pub total: i64,
    pub lost: Option<i64>,
    pub block: Option<usize>,
    pub marked: &'a [Pos],
    pub changes: &'a [Change],
    pub arrows: &'a [Arrow],
    pub writes: &'a [WriteRecord],
    pub caption: &'a str,
}

pub struct Encoder {
    side: usize,
    deflated: DeflateEncoder<Vec<u8>>,
    /// The most that a cell has held.
    pub largest: i64,
    /// An arrow's label is stored as its index here. The first is for arrows that have none.
    pub labels: Vec<&'static str>,
}

impl Encoder {
    pub fn new(side: usize) -> Self {
        let deflated = DeflateEncoder::new(Vec::new(), Compression::new(2));
        Self { side, deflated, largest: 1, labels: vec![""] }
    }

    /// The starting grid, which comes first.
    pub fn grid(&mut self, grid: &Grid) -> Result<()> {
        self.largest = grid.cells().iter().copied().fold(self.largest, i64::max);
        let mut bytes = Vec::new();
        put(&mut bytes, grid.cells());
        Ok(self.deflated.write_all(&bytes)?)
    }

    pub fn frame(&mut self, frame: &FrameRecord<'_>) -> Result<()> {
        let mut body = Vec::with_capacity(256);
        put(&mut body, &[frame.total, frame.lost.unwrap_or(-1), frame.block.unwrap_or(0) as i64]);

        let mut list = CellList::start(&mut body, self.side, frame.marked.len());
        for &at in frame.marked {
            list.push(at, &[]);
        }
        let mut list = CellList::start(&mut body, self.side, frame.changes.len());
        for change in frame.changes {
            list.push(change.at, &[change.after - change.before]);
            self.largest = self.largest.max(change.after);
        }
        let mut list = CellList::start(&mut body, self.side, frame.arrows.len());
        for arrow in frame.arrows {
            let down = arrow.to.row - arrow.from.row;
            let right = arrow.to.col - arrow.from.col;
            let (label, amount) = arrow.share.unwrap_or(("", 0));
            list.push(arrow.from, &[down.into(), right.into(), self.index_of(label), amount]);
        }
        let mut list = CellList::start(&mut body, self.side, frame.writes.len());
        for WriteRecord { change, lines } in frame.writes {
            list.push(change.at, &[change.before, change.after, lines.len() as i64]);
            put(list.bytes, lines);
        }
        put_with_length(&mut body, frame.caption.as_bytes());

        let mut bytes = Vec::new();
        put_with_length(&mut bytes, &body);
        Ok(self.deflated.write_all(&bytes)?)
    }

    pub fn is_too_large(&self) -> bool {
        self.deflated.total_out() > MAX_DEFLATED || self.deflated.total_in() > MAX_INFLATED
    }

    /// All of it, in Base64.
    pub fn finish(self) -> Result<String> {
        Ok(BASE64_STANDARD.encode(self.deflated.finish()?))
    }

    fn index_of(&mut self, label: &'static str) -> i64 {
        let index = self.labels.iter().position(|&known| known == label).unwrap_or_else(|| {
            self.labels.push(label);
            self.labels.len() - 1
        });
        index as i64
    }
}

/// A list whose items each start with a cell.
struct CellList<'a> {
    bytes: &'a mut Vec<u8>,
    side: usize,
    previous: i64,
}

impl<'a> CellList<'a> {
    fn start(bytes: &'a mut Vec<u8>, side: usize, count: usize) -> Self {
        put(bytes, &[count as i64]);
        Self { bytes, side, previous: 0 }
    }

    fn push(&mut self, at: Pos, rest: &[i64]) {
        let cell = place(at, self.side);
        put(self.bytes, &[cell - self.previous]);
        put(self.bytes, rest);
        self.previous = cell;
    }
}

/// A cell's place in reading order.
pub fn place(at: Pos, side: usize) -> i64 {
    i64::from(at.row) * side as i64 + i64::from(at.col)
}

fn put(bytes: &mut Vec<u8>, numbers: &[i64]) {
    for number in numbers {
        let mut rest = ((number << 1) ^ (number >> 63)) as u64;
        while rest >= 0x80 {
            bytes.push(rest as u8 | 0x80);
            rest >>= 7;
        }
        bytes.push(rest as u8);
    }
}

fn put_with_length(bytes: &mut Vec<u8>, part: &[u8]) {
    put(bytes, &[part.len() as i64]);
    bytes.extend_from_slice(part);
}
