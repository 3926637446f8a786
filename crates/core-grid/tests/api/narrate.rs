use shark_core_grid::{Exposure, Input, Lang, Narrator, Pos, Problem, Tracker};

use crate::toy::Pairs;

fn second_step(lang: Lang) -> String {
    let input: Input<Pairs> = "2 2  5 0 0 9  1 1 1 1".parse().unwrap();
    let mut narrator = Narrator::new(&input, lang);
    let mut text = narrator.legend() + &narrator.start();
    let answer = Pairs::watch(&input, Some(&1), |frame| match frame.step {
        1 => narrator.skip(frame),
        _ => text += &narrator.tell(frame),
    });
    assert_eq!(answer.to_string(), "13\n");
    text + &narrator.finish(&answer)
}

#[test]
fn tells_frames_as_labelled_grids() {
    let expected = "\
* changed   [ ] the giver
step 0: the input
      1     2
  +-----------
1 |   5     0
2 |   0     9
total 14
step 2, give: one moves
      1     2
  +-----------
1 |  [3]*   0
2 |   0    13*
total 16
answer: last cell 13
";
    assert_eq!(second_step(Lang::En), expected);
    assert!(second_step(Lang::Ko).contains("합계 14\n2번째 단계, 주기: 하나가 옮겨 감\n"));
}

#[test]
fn a_tracker_lists_each_real_change_once_in_reading_order() {
    let input: Input<Pairs> = "2 1  5 0 0 9  1 1".parse().unwrap();
    let mut tracker = Tracker::new(input.grid());
    let mut changes = Vec::new();
    Pairs::watch(&input, Some(&0), |frame| {
        changes.extend(tracker.follow(frame).iter().map(|it| (it.at, it.before, it.after)));
    });
    assert_eq!(changes, [(Pos::new(0, 0), 5, 4), (Pos::new(1, 1), 9, 10)]);
}

#[test]
fn a_skipped_frame_is_followed() {
    let input: Input<Pairs> = "2 1  5 0 0 9  1 1".parse().unwrap();
    let mut narrator = Narrator::new(&input, Lang::En);
    let mut text = String::new();
    Pairs::watch(&input, None, |frame| {
        narrator.skip(frame);
        text = narrator.tell(frame);
    });
    assert!(text.contains("[4]") && !text.contains('*'), "{text}");
}

#[test]
fn a_mistake_has_its_forms_and_a_hazard_its_thresholds() {
    let mistake = &Pairs::MISTAKES[0];
    assert_eq!(mistake.forms(), 2);
    assert_eq!([0, 1, 2].map(|form| mistake.apply(0, form)), [1, 2, 1]);
    let exposures = [9, 10, 19, 20].map(|load| Exposure::of(load, 10, 20));
    assert_eq!(
        exposures,
        [Exposure::Safe, Exposure::Possible, Exposure::Possible, Exposure::Likely]
    );
}
