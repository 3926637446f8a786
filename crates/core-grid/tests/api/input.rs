use std::io::{self, Read};

use shark_core_grid::{Cells, Input, Lang, Problem};

use crate::toy::{Centred, Levels, Pairs, Positive};

fn refusal<P: Problem>(text: &str) -> String {
    text.parse::<Input<P>>().unwrap_err().to_string()
}

fn departures<P: Problem>(text: &str) -> Vec<String> {
    text.parse::<Input<P>>().unwrap().departures().iter().map(ToString::to_string).collect()
}

fn clean<P: Problem>(text: &str) -> Option<Input<P>> {
    Input::read_clean(&mut text.as_bytes()).unwrap()
}

#[test]
fn prints_and_scans_the_judge_format() {
    fn check<P: Problem>(text: &str) {
        let input: Input<P> = text.replace('\n', " \t").parse().unwrap();
        assert_eq!(input.to_string(), text);
        assert_eq!(format!("{input:?}"), text);
        assert_eq!(input.shape().numbers, text.split_whitespace().count());
        for saved in [text, text.trim_end(), &text.replace('\n', " \r\n"), &format!("{text}\n\n")] {
            assert_eq!(clean(saved), Some(input.clone()), "{saved:?}");
        }
    }
    check::<Pairs>("2 3\n1 2\n3 70000\n1 2\n3 4\n5 6\n");
    check::<Centred>("3\n1 2 3\n4 0 6\n7 8 9\n");
    check::<Levels>("1 3\n1 2\n3 4\n0 1 0\n");
    check::<Levels>("0 0\n5\n");
}

#[test]
fn the_scanner_keeps_small_cells_narrow() {
    let input = clean::<Pairs>("2 1\n1 2\n3 9999\n4 5\n").unwrap();
    assert!(matches!(input.cells(), Cells::Narrow(cells) if cells[..] == [1, 2, 3, 9999]));
    assert_eq!(input.steps(), [4, 5]);
}

#[test]
fn inputs_differ_by_any_part() {
    let inputs = ["1 1 5 1 1", "1 1 6 1 1", "1 1 5 1 2", "1 0 5"].map(|it| it.parse().unwrap());
    for other in &inputs[1..] {
        assert_ne!(other, &inputs[0] as &Input<Pairs>);
    }
}

#[test]
fn a_refusal_names_the_number_and_the_cause() {
    for (found, expected) in [
        (refusal::<Pairs>("2"), "number 2: the input ends too soon"),
        (refusal::<Pairs>("2 1 0 0 0 0 1"), "number 8: the input ends too soon"),
        (refusal::<Pairs>("1 1 0 1 1 1"), "number 6: the input has too many numbers"),
        (refusal::<Pairs>("1 -1"), "number 2: expected a whole number, 0 or more"),
        (refusal::<Pairs>("201 1"), "number 1: N is 201, but must be from 0 to 200"),
        (refusal::<Pairs>("1 9001"), "number 2: M is 9001, but must be from 0 to 9000"),
        (refusal::<Pairs>("1 2 0 8 50 9 1"), "number 6: d is 9, but must be from 0 to 8"),
        (
            refusal::<Levels>("1 2 0 0 0 0 1 2"),
            "number 8: L is 2, but must not be above N, which is 1",
        ),
        (
            refusal::<Centred>("1 1000001"),
            "number 2: a cell is 1000001, but must be from 0 to 1000000",
        ),
        (
            refusal::<Centred>("4"),
            "number 1: N is 4, but must be odd, so that the grid has a centre",
        ),
    ] {
        assert_eq!(found, expected);
    }
    let error = "4".parse::<Input<Centred>>().unwrap_err();
    assert!(error.cause.message(Lang::Ko).contains("홀수"));
}

#[test]
fn departures_give_the_first_place_of_each_limit() {
    assert_eq!(departures::<Pairs>("2 2 9 9 9 9 4 5 1 1"), [""; 0]);
    assert_eq!(
        departures::<Pairs>("2 3 0 10 11 0 1 6 5 7 6 1"),
        [
            "number 2: M is 3, outside the contest limit of 1 to 2",
            "number 4: a cell is 10, outside the contest limit of 0 to 9",
            "number 8: s is 6, outside the contest limit of 1 to 5",
            "number 9: d is 5, outside the contest limit of 1 to 4",
        ]
    );
    assert_eq!(departures::<Centred>("3 1 1 1 1 0 1 1 1 1"), [""; 0]);
    assert_eq!(
        departures::<Centred>("3 0 0 0 0 2 0 0 0 0"),
        ["number 6: the centre cell is 2, but within the contest limits it is 0"]
    );
    let zeros = " 0".repeat(12);
    assert!(
        departures::<Centred>(&format!("5{zeros} 2{zeros}"))[1]
            .starts_with("number 14: the centre")
    );
    assert!(Centred::FORMAT.contest_sizes().eq([1, 3]));
    assert!(Pairs::FORMAT.contest_sizes().eq([1, 2, 3]));
}

#[test]
fn a_cell_has_a_lower_limit_too() {
    let text = "2\n5 0\n5 5\n";
    assert_eq!(refusal::<Positive>(text), "number 3: a cell is 0, but must be from 1 to 9");
    assert_eq!(clean::<Positive>(text), None);
    assert!(Input::<Positive>::new(2, vec![], |at| at.col as u32).is_err());
    assert_eq!(
        departures::<Positive>("2 5 5 1 5"),
        ["number 4: a cell is 1, outside the contest limit of 2 to 9"]
    );
}

#[test]
fn a_conforming_input_keeps_the_rules_of_its_sizing() {
    let centred = Input::<Centred>::conforming(3, vec![], |_| 1).unwrap();
    assert_eq!(centred.to_string(), "3\n1 1 1\n1 0 1\n1 1 1\n");
    assert_eq!(Input::<Levels>::conforming(1, vec![0, 3], |_| 1).unwrap().steps(), [0, 1]);
    assert_eq!(Input::<Pairs>::conforming(1, vec![2, 3], |_| 1).unwrap().steps(), [2, 3]);
}

#[test]
fn the_limits_in_words_include_those_of_the_sizing() {
    let last = |limits: Vec<String>| limits[limits.len() - 1].clone();
    assert_eq!(last(Pairs::FORMAT.contest_limits(Lang::En)), "s is from 1 to 5");
    assert_eq!(last(Levels::FORMAT.contest_limits(Lang::En)), "L is from 0 to N");
    assert_eq!(
        last(Centred::FORMAT.contest_limits(Lang::En)),
        "N is odd, and the centre cell is 0"
    );
}

#[test]
fn the_scanner_leaves_anything_unclean_to_a_slower_reader() {
    let long_tail = format!("1 0\n5\n{}7", " ".repeat(60_000));
    for text in ["", "2 0\n1 2\n", "2 0\n1 2 3\n4\n", "1 0\n5\n6\n", "1 1\n5\n9 1\n", &long_tail] {
        assert_eq!(clean::<Pairs>(text), None, "{text:.20}");
    }
}

/// Gives `chunk` bytes at a time, each after an interruption, and fails in place of ending.
struct Trickle<'a> {
    text: &'a [u8],
    chunk: usize,
    interrupted: bool,
    fails: bool,
}

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        self.interrupted = !self.interrupted;
        match self.text {
            _ if self.interrupted => Err(io::ErrorKind::Interrupted.into()),
            [] if self.fails => Err(io::ErrorKind::TimedOut.into()),
            _ => self.text.by_ref().take(self.chunk as u64).read(buffer),
        }
    }
}

#[test]
fn the_scanner_takes_its_text_in_pieces_of_any_size() {
    // Rows that turn wide halfway down, and a last line that outgrows the small buffer.
    let cell = |at: shark_core_grid::Pos| at.row.pow(4) as u32 + at.col as u32;
    let input = Input::<Levels>::new(5, vec![5; 9000], cell).unwrap();
    let text = input.to_string();
    for (chunk, fails) in [(7, false), (4096, false), (usize::MAX, false), (4096, true)] {
        let mut source = Trickle { text: text.as_bytes(), chunk, interrupted: false, fails };
        match Input::read_clean(&mut source) {
            Ok(read) => assert!(!fails && read.as_ref() == Some(&input), "{chunk}"),
            Err(error) => assert!(fails && error.kind() == io::ErrorKind::TimedOut),
        }
    }
    assert_eq!(clean::<Levels>(&text).unwrap().largest(), 31_u32.pow(4) + 31);
}
