//! The lines of a text, whatever ends them.

/// The line that starts at `start`, without its end, and where the next one starts.
pub fn line_at(text: &str, start: usize) -> (&str, usize) {
    let rest = &text[start..];
    let length = rest.find(['\n', '\r', '\u{85}', '\u{2028}', '\u{2029}']).unwrap_or(rest.len());
    let end = match &rest[length..] {
        end if end.starts_with("\r\n") => 2,
        end => end.chars().next().map_or(0, char::len_utf8),
    };
    (&rest[..length], start + length + end)
}

/// The lines from `next` on, each with its start.
pub fn lines(text: &str, mut next: usize) -> impl Iterator<Item = (usize, &str)> {
    std::iter::from_fn(move || {
        let start = next;
        let (line, after) = line_at(text, start);
        next = after;
        (start < text.len()).then_some((start, line))
    })
}
