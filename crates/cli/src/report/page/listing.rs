//! The lines of all of a solution's files in one list, by which the page knows them.

use serde_json::{Value, json};

use crate::follow::finding::Extent;
use crate::report::lines::Line;
use crate::runner::SourceFile;
use crate::source::{Lines, Place};

pub struct Listing<'a> {
    files: &'a [SourceFile],
    lines: Vec<Lines>,
    /// Where each file's first line is in the list.
    starts: Vec<usize>,
}

impl<'a> Listing<'a> {
    pub fn of(files: &'a [SourceFile]) -> Self {
        let lines = files.iter().map(|file| Lines::of(&file.text)).collect();
        let count = |file: &SourceFile| file.text.lines().count();
        let starts = (0..files.len()).map(|end| files[..end].iter().map(count).sum()).collect();
        Self { files, lines, starts }
    }

    pub fn at(&self, place: &Place) -> i64 {
        (self.starts[place.file] + self.lines[place.file].number(place.span.start) - 1) as i64
    }

    pub fn index(&self, name: &str, number: usize) -> usize {
        let file = self.files.iter().position(|file| file.name == name);
        file.map_or(0, |file| self.starts[file]) + number.saturating_sub(1)
    }

    /// Its first and its last line.
    pub fn extent(&self, extent: Extent) -> [usize; 2] {
        [extent.first, extent.last].map(|number| self.starts[extent.file] + number - 1)
    }

    pub fn json(&self) -> Value {
        let numbered = |file: &'a SourceFile| {
            // A page may be passed on, so it names no folder.
            let name = file.name.rsplit(['/', '\\']).next();
            let lines = file.text.lines().zip(1..);
            lines.map(move |(text, number)| json!({"file": name, "number": number, "text": text}))
        };
        self.files.iter().flat_map(numbered).collect()
    }

    /// `frame` is the one frame that it holds at, unless it holds throughout.
    pub fn remark(&self, line: &Line, frame: Option<usize>) -> Value {
        let length = |end: usize| line.text[..end].encode_utf16().count();
        let marked = line.marked.as_ref().map(|marked| [length(marked.start), length(marked.end)]);
        json!({"line": self.index(&line.file, line.line), "why": line.why, "marked": marked, "frame": frame})
    }
}
