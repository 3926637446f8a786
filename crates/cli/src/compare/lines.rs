//! The numbers in one line of debug output, whatever is printed around them.

/// Numbers with nothing but separators between them.
#[derive(Debug, Default, PartialEq)]
pub struct Run {
    pub numbers: Vec<i64>,
    /// Whether they stand in brackets.
    pub listed: bool,
    /// If they stand in several lists, the length of the first.
    pub inner: Option<usize>,
}

pub struct Line {
    pub runs: Vec<Run>,
    /// Whether it has words too.
    pub labelled: bool,
}

impl Line {
    pub fn new(text: &str) -> Self {
        // One bar sets off a row's label; more are a table's borders.
        let bars_separate = text.matches('|').count() > 1;
        let (mut runs, mut run) = (Vec::new(), Run::default());
        let (mut depth, mut list_ended, mut in_tuple, mut labelled) =
            (0_usize, false, false, false);
        let mut rest = text;
        while let Some(c) = rest.chars().next() {
            let length = rest
                .find(|c: char| !c.is_alphanumeric() && !"-.".contains(c))
                .unwrap_or(rest.len());
            let word;
            (word, rest) = rest.split_at(length.max(c.len_utf8()));
            // A float is there because of a `/` that should be `//`, or an array of floats.
            let whole = word
                .split_once('.')
                .filter(|(_, fraction)| fraction.bytes().all(|b| b.is_ascii_digit()));
            // Pairs in round brackets are coordinates.
            let number = whole.map_or(word, |(whole, _)| whole).parse().ok().filter(|_| !in_tuple);
            match (number, c) {
                (Some(number), _) => {
                    if run.listed != (depth > 0) {
                        runs.push(std::mem::replace(
                            &mut run,
                            Run { listed: depth > 0, ..Run::default() },
                        ));
                    }
                    if std::mem::take(&mut list_ended) && !run.numbers.is_empty() {
                        run.inner.get_or_insert(run.numbers.len());
                    }
                    run.numbers.push(number);
                }
                (_, '[' | '{') => depth += 1,
                (_, ']' | '}') => (depth, list_ended) = (depth.saturating_sub(1), true),
                (_, '(' | ')') => in_tuple = c == '(' && !rest.starts_with('['),
                _ if c.is_whitespace() || ",;'\"".contains(c) || c == '|' && bars_separate => {}
                _ => {
                    labelled |= c.is_alphabetic();
                    runs.push(std::mem::take(&mut run));
                }
            }
        }
        runs.push(run);
        runs.retain(|run| !run.numbers.is_empty());
        Self { runs, labelled }
    }

    /// The run that would be a row of a grid.
    pub fn longest(&self) -> Option<&Run> {
        self.runs.iter().max_by_key(|run| run.numbers.len())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn labels_and_coordinates_are_no_part_of_a_row() {
        for (text, numbers, inner) in [
            ("1\t-2  3 ", &[1, -2, 3][..], None),
            ("row 0: 1 2 3", &[1, 2, 3], None),
            ("0 | 1 2 3", &[1, 2, 3], None),
            ("|1|2|3|", &[1, 2, 3], None),
            ("(4, 5) step 7 [1.0, 2., 3.5] 9", &[1, 2, 3], None),
            ("array([[1, 2], [3, 4]])", &[1, 2, 3, 4], Some(2)),
            ("[1, 2] [3, 4]", &[1, 2, 3, 4], Some(2)),
        ] {
            let line = Line::new(text);
            let run = line.longest().unwrap();
            assert_eq!((&run.numbers[..], run.inner), (numbers, inner), "{text}");
        }
        assert!(Line::new("[(0, 1), (1, 1)] ----- [True, False]").runs.is_empty());
    }
}
