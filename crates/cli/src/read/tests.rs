//! Properties of the reader. Each form and each message is tested through the command.

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use shark_firestorm::Firestorm;
use shark_rain::Rain;
use shark_tornado::Tornado;

use super::*;

/// Reads `bytes` to the end of what a command would do, and holds the two readers equal.
fn read_or_report<P: Problem>(bytes: &[u8]) -> Result<Vec<Input<P>>, String> {
    let read = Document::new("test".into(), bytes.to_vec()).and_then(|document| {
        let page = Page::<P>::read(&document.text).map_err(|it| explain::<P>(&document, it))?;
        Ok(Vec::from_iter(page.cases.into_iter().map(|case| case.input)))
    });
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
        cases: 3000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default()
    })]

    #[test]
    fn any_bytes_get_an_input_or_a_clean_report(bytes: Vec<u8>) {
        read_as_each_problem(&bytes);
    }

    #[test]
    fn so_does_anything_that_nearly_is_an_input(
        text in "([0-3]{1,2}[ \n]|[0-3] [0-3]\n|[-+.,#/=>\\[\\]\r\t\x1a\x1b xO예２\u{200b}\u{2028}]){0,30}",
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
    fn a_number_in_the_wrong_row_is_refused(seed: u64, index in 0..999_usize, to in 0..99_usize) {
        let moved = |text: String| moved_number(&text, index, to).into_bytes();
        prop_assert!(read_or_report::<Tornado>(&moved(sample::<Tornado>(seed, 3).to_string())).is_err());
        prop_assert!(read_or_report::<Firestorm>(&moved(sample::<Firestorm>(seed, 2).to_string())).is_err());
        prop_assert!(read_or_report::<Rain>(&moved(sample::<Rain>(seed, 2).to_string())).is_err());
    }
}
