//! What the reader passes over, with a note.

use shark_core_grid::Text;

#[derive(Clone, Copy)]
pub enum Skip {
    Text,
    Markers,
    Remark,
    Punctuation,
    Quotes,
    Count,
    Answer,
    WrongAnswer,
}

/// In the order of [`Skip`].
const NAMES: [Text; 8] = [
    Text::new("text around the input", "입력 앞뒤의 글"),
    Text::new("comment markers", "주석 기호"),
    Text::new("a remark after the numbers", "숫자 뒤의 설명"),
    Text::new("commas or brackets", "쉼표나 괄호"),
    Text::new("quotes", "따옴표"),
    Text::new("a count of cases", "케이스 개수"),
    Text::new("what looks like the expected output", "예제 출력으로 보이는 수"),
    Text::new(
        "what looks like the expected output but differs from the answer",
        "예제 출력처럼 보이지만 정답과 다른 수",
    ),
];

/// The first place where each kind of thing was skipped.
#[derive(Clone, Copy, Default)]
pub struct Skipped([Option<usize>; NAMES.len()]);

impl Skipped {
    pub fn note(&mut self, skip: Skip, at: usize) {
        self.0[skip as usize].get_or_insert(at);
    }

    pub fn has(&self, skip: Skip) -> bool {
        self.0[skip as usize].is_some()
    }

    pub fn places(self) -> impl Iterator<Item = (usize, Text)> {
        self.0.into_iter().zip(NAMES).filter_map(|(at, name)| Some((at?, name)))
    }
}
