//! Properties of the reader. Each form and each message is tested through the command.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shark_core_grid::{Input, Problem};
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use super::document::{Document, quote};
use super::inputs::parse;

/// Reads `bytes` to the end of what a command would do, and holds the two readers equal.
fn read_or_report<P: Problem>(bytes: &[u8]) -> Result<Vec<Input<P>>, String> {
    let read = Document::new("test".into(), bytes).and_then(|document| {
        Ok(Vec::from_iter(parse::<P>(&document)?.list.into_iter().map(|case| case.input)))
    });
    let read = read.map_err(|invalid| invalid.to_string());
    if let Some(scanned) = Input::<P>::read_clean(&mut &bytes[..]).unwrap() {
        assert_eq!(read, Ok(vec![scanned]));
    }
    if let Err(report) = &read {
        assert!(report.starts_with("test:"), "{report}");
        assert!(!report.contains(|c: char| c.is_control() && c != '\n'), "{report:?}");
    }
    read
}

fn read_as_each_problem(bytes: &[u8]) {
    let _ = read_or_report::<Tornado>(bytes);
    let _ = read_or_report::<Firestorm>(bytes);
    let _ = read_or_report::<Rain>(bytes);
}

fn sample<P: Problem>(seed: u64, smallest: u32) -> Input<P> {
    let size = smallest + if P::FORMAT.steps.is_none() { 2 } else { 1 } * (seed / 7 % 4) as u32;
    let kind = &P::KINDS[seed as usize % P::KINDS.len()];
    kind.generate(seed, size, (seed / 28 % 4) as u32).unwrap()
}

fn survives<P: Problem>(input: Input<P>, space: &str, line_end: &str) {
    let text = input.to_string().replace(' ', space).replace('\n', line_end);
    assert_eq!(read_or_report(text.as_bytes()), Ok(vec![input]), "{text:?}");
}

/// An input of a contest's smallest size whose answer is small enough to pass for a header.
fn with_small_answer<P: Problem>(seed: u64) -> Input<P> {
    let mut rng = shark_core_grid::Rng::new(seed);
    let numbers = rng.pick(1..=2) as usize * P::FORMAT.step_fields().len();
    let steps = (0..numbers).map(|_| rng.pick(1..=2)).collect();
    let size = *P::FORMAT.size.contest.start();
    Input::new(size, steps, |_| rng.pick(0..=3) * rng.pick(0..=1)).unwrap()
}

/// Each case is a seed, and whether its answer follows. Only a number a line can be ambiguous.
fn is_never_misread<P: Problem>(
    cases: &[(u64, bool)],
    counted: bool,
    [space, line_end, gap]: [&str; 3],
) {
    let mut text = if counted { format!("{}\n", cases.len()) } else { String::new() };
    let mut answers = Vec::new();
    for &(seed, has_answer) in cases {
        let input = with_small_answer::<P>(seed);
        text += input.to_string().replace(' ', space).replace('\n', line_end).trim_end();
        text += gap;
        if has_answer {
            text += &format!("{}{gap}", P::solve(&input).to_string().trim_end());
        }
        answers.push(P::solve(&input));
    }
    match read_or_report::<P>(text.as_bytes()) {
        Ok(inputs) => assert_eq!(Vec::from_iter(inputs.iter().map(P::solve)), answers, "{text:?}"),
        Err(report) => {
            assert!(space == "\n" && report.contains("two readings"), "{text:?} {report}")
        }
    }
}

/// Takes the number `index` out of its row, and puts it into the row of the number `to`.
fn moved_number(text: &str, index: usize, to: usize) -> String {
    let mut lines: Vec<Vec<&str>> = text.lines().map(|line| line.split(' ').collect()).collect();
    let side = lines[1].len();
    let number = lines[1 + index / side % side].remove(index % side);
    lines[1 + (index / side + 1 + to % (side - 1)) % side].push(number);
    lines.iter().map(|line| line.join(" ") + "\n").collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        cases: 600, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_bytes_get_an_input_or_a_clean_report(bytes: Vec<u8>) {
        read_as_each_problem(&bytes);
    }

    #[test]
    fn so_does_anything_that_nearly_is_an_input(
        text in "([0-3]{1,2}[ \n]|[0-3] [0-3]\n|[-+.,#/=>\\[\\]\r\t\x1a\x1b xO예２'\"≤n\\\\\u{200b}\u{2028}]){0,30}",
    ) {
        read_as_each_problem(text.as_bytes());
    }

    #[test]
    fn a_valid_input_survives_printing_and_parsing(
        seed: u64,
        space in "[ \t\u{a0}\u{3000}]{1,2}|, ",
        line_end in "[ \t]?(\n|\r\n|\r){1,2}",
    ) {
        survives(sample::<Tornado>(seed, 1), &space, &line_end);
        survives(sample::<Firestorm>(seed, 0), &space, &line_end);
        survives(sample::<Rain>(seed, 2), &space, &line_end);
    }

    #[test]
    fn several_cases_are_read_rightly_or_refused_as_ambiguous(
        cases in prop::collection::vec(any::<(u64, bool)>(), 1..4),
        counted: bool,
        (space, line_end) in prop::sample::select(&[(" ", "\n"), (" ", " "), ("\n", "\n")]),
        gap in "\n{1,2}",
    ) {
        is_never_misread::<Tornado>(&cases, counted, [space, line_end, &gap]);
        is_never_misread::<Firestorm>(&cases, counted, [space, line_end, &gap]);
        is_never_misread::<Rain>(&cases, counted, [space, line_end, &gap]);
    }

    #[test]
    fn any_line_can_be_quoted_at_any_width(parts in ["[1 예\t\u{200b}\u{301}😀]{0,250}"; 3], width in 0..120_usize) {
        let marked = parts[0].len()..parts[0].len() + parts[1].len();
        let rows = quote(1, &format!("{}.", parts.concat()), marked, Some(width));
        prop_assert!(rows[1].contains('^'), "{rows:?}");
    }

    #[test]
    fn a_number_in_the_wrong_row_is_refused(seed: u64, index in 0..999_usize, to in 0..99_usize) {
        let moved = |text: String| moved_number(&text, index, to).into_bytes();
        prop_assert!(read_or_report::<Tornado>(&moved(sample::<Tornado>(seed, 3).to_string())).is_err());
        prop_assert!(read_or_report::<Firestorm>(&moved(sample::<Firestorm>(seed, 2).to_string())).is_err());
        prop_assert!(read_or_report::<Rain>(&moved(sample::<Rain>(seed, 2).to_string())).is_err());
    }
}
