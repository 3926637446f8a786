//! Checks of the verdicts on parts, on runs that are made up from the rules.

use crate::{
    CallPath, Check, Effect, Input, Mistake, Observed, Problem, Read, Snapshot, Status, Work,
    Write, verdict,
};

/// What would be seen of a program with these `rules`. It keeps one array, and has a line of its
/// own for each phase.
fn observed<P: Problem>(input: &Input<P>, rules: &P::Rules) -> Observed {
    let walks = P::PARTS.iter().any(|part| part.work == Work::Walk);
    let mut observed = Observed { is_complete: true, ..Observed::default() };
    let mut grid = input.grid();
    let mut time = 0;
    let answer = P::watch(input, Some(rules), |frame| {
        let writer =
            CallPath(P::PHASES.iter().position(|&it| it == frame.phase).unwrap_or(0) as u64);
        if walks {
            let at = frame.scene.marked()[0];
            let value = grid.get(at).map_or(0.0, |&sand| sand as f64);
            time += 1;
            observed.reads.push(Read { time, reader: writer, at, value });
        }
        for at in grid.positions() {
            let (old, new) = (grid[at], frame.grid[at]);
            if old != new {
                grid[at] = new;
                time += 1;
                let writes = vec![Write { at, old: old as f64, new: new as f64 }];
                observed.snapshots.push(Snapshot {
                    time,
                    writer,
                    array: 0,
                    grid: grid.clone(),
                    writes,
                });
            }
        }
        time += 1;
        observed.running_answer.extend(frame.scene.lost().map(|lost| (time, lost as f64)));
    });
    observed.end = time + 1;
    observed.printed = answer.numbers().iter().copied().map(Some).collect();
    observed
}

/// The verdicts on a program with the first form of each of these mistakes, on the problem's fixed
/// inputs, as in `rotate wrong (transposes)`. Parts that are right are left out.
pub fn verdicts_with<P: Problem>(ids: &[&str]) -> Vec<String> {
    let mistakes = Vec::from_iter(ids.iter().map(|id| super::mistake::<P>(id)));
    let rules = Mistake::combinations(&mistakes).next().expect("each mistake has a form");
    let line_up = |input| {
        let mut line_up = P::line_up(&input, &observed(&input, &rules));
        line_up.keep_what_is_telling(&input);
        line_up
    };
    let line_ups = Vec::from_iter(P::part_inputs().into_iter().map(line_up));
    let checks: Vec<&Check<P>> = line_ups.iter().flat_map(|it| &it.checks).collect();

    let mut told = Vec::new();
    for &part in &P::PARTS[1..] {
        let (status, named) = verdict(part, &checks);
        let named = String::from_iter(named.iter().map(|mistake| format!(" ({})", mistake.id)));
        if status != Status::Right {
            told.push(format!("{} {}{named}", part.id, status.id()));
        }
    }
    told
}

/// The right rules are right in every part, on inputs within the contest limits. Each mistake but
/// those `left_out` is named in its own part, and makes no other part wrong.
pub fn assert_parts_name_their_mistakes<P: Problem>(left_out: &[&str]) {
    assert!(P::part_inputs().iter().all(|input| input.departures().is_empty()));
    assert_eq!(verdicts_with::<P>(&[]), [""; 0]);
    for mistake in P::MISTAKES {
        if matches!(mistake.effect, Effect::Hazard { .. }) || left_out.contains(&mistake.id) {
            continue;
        }
        let told = verdicts_with::<P>(&[mistake.id]);
        let is_own = |it: &String| {
            mistake.parts.iter().any(|part| *it == format!("{} wrong ({})", part.id, mistake.id))
        };
        let is_true = |it: &String| is_own(it) || it.ends_with("unknown");
        assert!(told.iter().any(is_own) && told.iter().all(is_true), "{}: {told:?}", mistake.id);
    }
}
