//! A change to a source as it is shown: whole lines, each with those that replace it.

use similar::{Algorithm, ChangeTag, DiffOp, capture_diff_slices};

#[derive(Clone, Debug, PartialEq)]
pub struct LineEdit {
    /// From 1, in the original.
    pub line: usize,
    pub before: String,
    /// The lines that replace it.
    pub after: Vec<String>,
}

/// Every line of `old` and `new`, marked as kept, deleted or inserted.
pub fn diff<'a>(old: &[&'a str], new: &[&'a str]) -> Vec<(ChangeTag, &'a str)> {
    let mut rows = Vec::new();
    let (mut old_lines, mut new_lines) = (old.iter().copied(), new.iter().copied());
    // Only the lengths are used: the offsets of a deletion or an insertion can be off.
    for change in capture_diff_slices(Algorithm::Myers, old, new) {
        let from = old_lines.by_ref().take(change.old_range().len());
        let to = new_lines.by_ref().take(change.new_range().len());
        if matches!(change, DiffOp::Equal { .. }) {
            rows.extend(from.zip(to).map(|(line, _)| (ChangeTag::Equal, line)));
        } else {
            rows.extend(from.map(|line| (ChangeTag::Delete, line)));
            rows.extend(to.map(|line| (ChangeTag::Insert, line)));
        }
    }
    rows
}

/// What turns the lines of `original` into those of `fixed`. Changed lines are paired in order.
/// A new line goes with the line above, unless that is blank.
pub fn line_edits(original: &str, fixed: &str) -> Vec<LineEdit> {
    let [old, new] = [original, fixed].map(|text| Vec::from_iter(text.lines()));
    if old.is_empty() {
        return Vec::new();
    }
    let mut after = vec![Vec::new(); old.len()];
    // How many old lines are behind us, and how many of the last await their replacement.
    let (mut passed, mut deleted) = (0, 0);
    for (tag, line) in diff(&old, &new) {
        match tag {
            ChangeTag::Equal => {
                after[passed].push(line.to_owned());
                (passed, deleted) = (passed + 1, 0);
            }
            ChangeTag::Delete => (passed, deleted) = (passed + 1, deleted + 1),
            ChangeTag::Insert if deleted > 0 => {
                after[passed - deleted].push(line.to_owned());
                deleted -= 1;
            }
            ChangeTag::Insert => {
                let is_below_code = passed > 0 && !old[passed - 1].trim().is_empty();
                let goes_above = is_below_code || passed == old.len();
                after[passed - usize::from(goes_above)].push(line.to_owned());
            }
        }
    }
    let changed = (1..).zip(old).zip(after).filter(|((_, before), after)| after != &[*before]);
    changed.map(|((line, before), after)| LineEdit { line, before: before.into(), after }).collect()
}

/// `original` with the `edits` made, as a reader would make them. `None` if one misquotes its line.
pub fn patched(original: &str, edits: &[LineEdit]) -> Option<String> {
    let mut text = String::new();
    for (number, line) in (1..).zip(original.lines()) {
        match edits.iter().find(|edit| edit.line == number) {
            Some(edit) if edit.before != line => return None,
            Some(edit) => text.extend(edit.after.iter().flat_map(|line| [line, "\n"])),
            None => text.extend([line, "\n"]),
        }
    }
    Some(text)
}

#[cfg(test)]
mod tests {
    use shark_core_grid::Rng;

    use super::*;

    #[test]
    fn a_new_line_goes_with_the_code_beside_it() {
        let shown = |fixed| {
            let edits = line_edits("a\r\nb\r\nc", fixed).into_iter();
            Vec::from_iter(
                edits.map(|it| format!("{} {}: {}", it.line, it.before, it.after.join(" "))),
            )
        };
        assert_eq!(shown("a\nx\nc\n"), ["2 b: x"]);
        assert_eq!(shown("a\nc\n"), ["2 b: "]);
        assert_eq!(shown("x\na\nb\ny\nz\nc\n"), ["1 a: x a", "2 b: b y z"]);
        assert_eq!(line_edits("a\n\nb", "a\n\nx\nb")[0].after, ["x", "b"]);
    }

    /// Few different lines, as the braces of a program are, make a diff ambiguous.
    #[test]
    fn the_edits_shown_make_the_text_that_was_proved() {
        const LINES: [&str; 5] = ["}\n", "  }\n", "\n", "a\n", "b\n"];
        let mut rng = Rng::new(1);
        let mut text = || {
            let length = rng.pick(1..=9);
            String::from_iter((0..length).map(|_| LINES[rng.pick(0..=4) as usize]))
        };
        for _ in 0..20_000 {
            let (original, fixed) = (text(), text());
            let edits = line_edits(&original, &fixed);
            assert_eq!(patched(&original, &edits).as_ref(), Some(&fixed), "{original:?}");

            let [old, new] = [&original, &fixed].map(|text| Vec::from_iter(text.lines()));
            let rows = diff(&old, &new);
            for change in rows.split(|row| row.0 == ChangeTag::Equal) {
                let is_put_back = |line| change.contains(&(ChangeTag::Insert, line));
                let mut deleted = change.iter().filter(|row| row.0 == ChangeTag::Delete);
                assert!(!deleted.any(|row| is_put_back(row.1)), "{rows:?}");
            }
        }
    }

    #[test]
    fn an_edit_that_misquotes_its_line_is_not_made() {
        assert_eq!(patched("a\nb\n", &line_edits("a\nc\n", "a\nd\n")), None);
    }
}
