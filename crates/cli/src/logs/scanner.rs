//! From text to runs of numbers, in one pass that keeps nothing of the other lines.

use super::fixed_width;
use super::log::{Log, NumberRun, Padding, Separator, Style};
use super::tokens::{Token, tokens};
use crate::read;

/// The most bytes of a log. The largest contest input, printed after each phase, takes about half.
pub const MOST_BYTES: usize = 64 << 20;
/// The most rows of grids in a log.
pub const MOST_ROWS: usize = 500_000;
/// No answer has more lines.
const LONGEST_ANSWER: usize = 2;

/// Reads `text` for grids of `side`. `None` if it is past either limit.
pub(super) fn scan(text: &str, side: usize) -> Option<Log> {
    if text.len() > MOST_BYTES {
        return None;
    }
    let mut scanner = Scanner { log: Log { side, ..Log::default() }, ..Scanner::default() };
    for (_, line) in read::lines(text, 0) {
        scanner.line += 1;
        if line.contains('\x1b') {
            scanner.read_line(&console::strip_ansi_codes(line));
        } else {
            scanner.read_line(line);
        }
        if scanner.rows > MOST_ROWS {
            return None;
        }
    }
    scanner.end_run();
    (scanner.rows <= MOST_ROWS).then_some(scanner.log)
}

#[derive(Default)]
struct Scanner {
    log: Log,
    line: u32,
    /// The run being read. In brackets it may go on over several lines.
    open_run: Option<NumberRun>,
    brackets: Vec<Style>,
    /// What has come since the last run that was kept.
    gap: Separator,
    /// Whether a word has stood on this line.
    labelled: bool,
    rows: usize,
}

impl Scanner {
    fn read_line(&mut self, line: &str) {
        if !continues_brackets(line) {
            self.end_run();
            self.brackets.clear();
        }
        let runs_before = self.log.runs.len();
        let content = Content::of(line);
        self.note_ending(line, content);
        self.labelled = false;
        match content {
            Content::Numbers(count) if count < self.log.side && self.brackets.is_empty() => {
                for number in self.run_together(line, count).unwrap_or_default() {
                    self.push(number);
                }
            }
            _ => tokens(line).for_each(|token| self.take(token)),
        }
        if self.brackets.is_empty() {
            self.end_run();
        }

        let is_in_a_run = self.log.runs.len() > runs_before || self.open_run.is_some();
        if !is_in_a_run && self.brackets.is_empty() {
            let gap = if content == Content::Signs { Separator::Blank } else { Separator::Text };
            self.gap = self.gap.max(gap);
        }
    }

    fn note_ending(&mut self, line: &str, content: Content) {
        let log = &mut self.log;
        if content == Content::Numbers(1) {
            log.lone_numbers += 1;
            if log.ending.len() == LONGEST_ANSWER {
                log.ending.remove(0);
            }
            log.ending.push((self.line, line.trim().into()));
        } else if !line.trim().is_empty() {
            log.ending.clear();
        }
    }

    /// The numbers of a line that seems to hold `count`, too few for a row, if they are a row in
    /// fixed columns after all.
    fn run_together(&mut self, line: &str, count: usize) -> Option<Vec<f64>> {
        let side = self.log.side;
        if line.len() < 2 * side {
            return None;
        }
        let mut widths = Padding::ALL.into_iter().map(|padding| side + padding.cols);
        // A lone number is far likelier a count or the answer, unless it is very long.
        let may_be_row = count > 1 || line.len() >= 3 * side || line.starts_with(' ');
        if may_be_row && let Some(row) = widths.find_map(|width| fixed_width::split(line, width)) {
            return Some(row);
        }
        if fixed_width::is_garbled(line, side) {
            self.log.garbled_lines.push(self.line);
        }
        None
    }

    fn take(&mut self, token: Token) {
        if !matches!(token, Token::Number(_)) {
            self.end_run();
        }
        match token {
            Token::Number(number) => self.push(number),
            Token::Open(style) => self.brackets.push(style),
            Token::Close => drop(self.brackets.pop()),
            Token::Word => self.labelled = true,
            Token::Sign => {}
        }
    }

    fn push(&mut self, number: f64) {
        let start = self.log.numbers.len() as u32;
        let unbracketed = if self.labelled { Style::Labelled } else { Style::Bare };
        let run = self.open_run.get_or_insert(NumberRun {
            numbers: start..start,
            line: self.line,
            lone_numbers_before: self.log.lone_numbers,
            style: self.brackets.last().copied().unwrap_or(unbracketed),
            gap: self.gap,
        });
        run.numbers.end += 1;
        self.log.numbers.push(number);
    }

    fn end_run(&mut self) {
        let Some(run) = self.open_run.take() else { return };
        let is_coordinates = run.style == Style::Tuple && run.numbers.len() <= 2;
        if run.numbers.len() < self.log.side || is_coordinates {
            self.log.numbers.truncate(run.numbers.start as usize);
            return;
        }
        self.rows += run.numbers.len() / self.log.side;
        // One line can hold millions of rows.
        if self.rows <= MOST_ROWS {
            self.log.runs.push(run);
        }
        self.gap = Separator::Nothing;
    }
}

/// What a line is made of, apart from separators.
#[derive(Clone, Copy, PartialEq)]
enum Content {
    /// No number and no word: a blank line or a rule.
    Signs,
    /// This many numbers and nothing else.
    Numbers(usize),
    Mixed,
}

impl Content {
    fn of(line: &str) -> Self {
        if !line.contains(char::is_alphanumeric) {
            return Self::Signs;
        }
        if line.bytes().all(|byte| byte.is_ascii_digit() || b" -".contains(&byte)) {
            return Self::Numbers(line.split_ascii_whitespace().count());
        }
        let count = |count, token| matches!(token, Token::Number(_)).then_some(count + 1);
        tokens(line).try_fold(0, count).map_or(Self::Mixed, Self::Numbers)
    }
}

/// Node, numpy and `pprint` indent what they wrap. Any other line ends a bracket left open.
fn continues_brackets(line: &str) -> bool {
    line.starts_with([' ', '\t', '[', ']'])
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The runs of three or more numbers in `text`.
    fn runs(text: &str) -> Vec<Vec<f64>> {
        let log = scan(text, 3).expect("the log is short");
        let numbers =
            |run: &NumberRun| &log.numbers[run.numbers.start as usize..run.numbers.end as usize];
        log.runs.iter().map(|run| numbers(run).to_vec()).collect()
    }

    #[test]
    fn labels_and_coordinates_are_no_part_of_a_row() {
        for text in [
            "1\t2  3 ",
            "row 0: 1 2 3",
            "0 | 1 2 3",
            "|1|2|3|",
            "(4, 5) step 7 [1.0, 2., 3] 9",
            "(1, 2, 3)",
            "Int32Array(3) [ 1, 2, 3 ]",
            "[\n  1, 2,\n  3\n]",
            "[\x1b[33m1\x1b[39m, 2, 3]",
            "oops :( 7\n1 2 3\n4",
        ] {
            assert_eq!(runs(text), [[1.0, 2.0, 3.0]], "{text}");
        }
        assert!(runs("[(0, 1), (1, 1)] ----- [True, False]\n123456").is_empty());
    }

    #[test]
    fn each_inner_list_is_a_row() {
        assert_eq!(runs("array([[1, 2, 3], [4, 5,\n  6]])"), [[1.0, 2.0, 3.0], [4.0, 5.0, 6.0]]);
    }

    #[test]
    fn short_lines_are_not_kept_and_rows_are_limited() {
        let log = scan(&"0\n".repeat(1000), 3).expect("it has no rows");
        assert_eq!((log.numbers.len(), log.runs.len(), log.ending.len()), (0, 0, 2));
        assert!(scan(&"0 0\n".repeat(MOST_ROWS + 1), 2).is_none());
    }
}
