//! What a program did, and what each of its lines did, in the problem's words.

use shark_core_grid::Pos;

use crate::follow::finding::{Cause, Deed, Line, Share};
use crate::report::{fault, feed};
use crate::term::lang::say;

/// How many cells a sentence lists.
const CELLS_LISTED: usize = 6;

/// A deed that says more than any one wrong cell.
pub fn headline(deed: &Deed) -> Option<String> {
    Some(match *deed {
        Deed::CloudsWent { d, went, due } => {
            let (went, due) = (say(went.name()), say(due.name()));
            t!(
                "for d = {d} your clouds moved {went}, not {due}",
                "d = {d}일 때 구름이 {due} 방향이 아니라 {went} 방향으로 이동했습니다"
            )
        }
        Deed::TurnsAnticlockwise => {
            t!("your blocks turn anticlockwise", "부분 격자를 반시계 방향으로 돌리고 있습니다")
        }
        Deed::Mirrors => {
            t!("your blocks are mirrored, not turned", "부분 격자를 돌리지 않고 뒤집고 있습니다")
        }
        Deed::MeltsFirst => {
            t!("the ice melts before it is turned", "회전하기 전에 얼음부터 녹이고 있습니다")
        }
        _ => return None,
    })
}

/// Any other deed, on a grid of this `side`.
pub fn remark(deed: &Deed, side: usize) -> Option<String> {
    let is_inside = |at: Pos| [at.row, at.col].iter().all(|it| (0..side as i32).contains(it));
    Some(match *deed {
        Deed::Nothing => {
            t!("Your program changes no cell here.", "내 코드는 여기서 아무 칸도 바꾸지 않습니다.")
        }
        Deed::StaleGrid => t!(
            "The later phase works on the grid as it was before the earlier one, whose result is never used.",
            "앞 과정의 결과를 쓰지 않고, 그 전의 격자로 다음 과정을 진행하고 있습니다."
        ),
        Deed::RainedOn { ref stray, ref dry } => rained_on(&listed(stray), &listed(dry)),
        Deed::Blows { cell: Some(cell), due } => t!(
            "The tornado should blow the sand on {due}, but takes it from {cell}.",
            "토네이도가 {due}의 모래를 날려야 하는데 {cell}의 모래를 날립니다."
        ),
        Deed::Blows { cell: None, due } => t!(
            "The tornado should blow the sand on {due}, but never gets there.",
            "토네이도가 {due}의 모래를 날려야 하는데 그 칸까지 가지 않습니다."
        ),
        Deed::Share { share, landed } => {
            let landing = landed.map(|at| match is_inside(at) {
                true => t!(" That much lands on {at}.", " 그만큼의 모래가 {at}에 떨어졌습니다."),
                false => t!(
                    " That much lands in the margin, on {at}.",
                    " 그만큼의 모래가 배열의 여백인 {at}에 떨어졌습니다."
                ),
            });
            due(share, is_inside(share.to)) + &landing.unwrap_or_default()
        }
        Deed::CountsTwice(cell) => t!("{cell} is counted twice.", "{cell} 칸을 두 번 셉니다."),
        Deed::Misses(cell) => t!("{cell} is left out.", "{cell} 칸을 빠뜨립니다."),
        Deed::Joins { cell, has_ice: false } => {
            t!(
                "The search takes in {cell}, which has no ice.",
                "얼음이 없는 {cell} 칸을 덩어리에 넣습니다."
            )
        }
        Deed::Joins { cell, has_ice: true } => t!(
            "The search joins {cell} to a group that it shares no edge with.",
            "변이 맞닿아 있지 않은 {cell} 칸을 같은 덩어리로 셉니다."
        ),
        Deed::TakesGroup(cell) => t!(
            "That is the size of the group at {cell}, which is not the largest.",
            "이 값은 가장 큰 덩어리가 아니라 {cell} 칸이 속한 덩어리의 크기입니다."
        ),
        Deed::FindsGroups => t!(
            "The search takes in the right cells for each group.",
            "탐색은 덩어리마다 맞는 칸들을 찾습니다."
        ),
        _ => return None,
    })
}

fn rained_on(stray: &str, dry: &str) -> String {
    if stray.is_empty() {
        t!(
            "No rain fell on {dry}, where there should be clouds.",
            "구름이 있어야 할 {dry}에 비가 내리지 않았습니다."
        )
    } else if dry.is_empty() {
        t!(
            "Rain also fell on {stray}, where there should be no clouds.",
            "구름이 없어야 할 {stray}에도 비가 내렸습니다."
        )
    } else {
        t!(
            "Your rain fell on {stray}, and not on {dry}.",
            "{dry}에 내려야 할 비가 {stray}에 내렸습니다."
        )
    }
}

fn listed(cells: &[Pos]) -> String {
    let first: Vec<String> = cells.iter().take(CELLS_LISTED).map(Pos::to_string).collect();
    let first = first.join(", ");
    match cells.len().saturating_sub(CELLS_LISTED) {
        0 => first,
        more => t!("{first} and {more} more", "{first} 외 {more}칸"),
    }
}

/// "Moving up, the 5% of 45 should add 2 to (1, 3)."
fn due(Share { dir, sand, percent, amount, to }: Share, is_inside: bool) -> String {
    let dir = say(dir.name());
    let what = match percent {
        Some(percent) => t!("the {percent}% of {sand}", "모래 {sand}의 {percent}%"),
        None => t!("α, what the shares leave of {sand},", "모래 {sand}에서 비율대로 날리고 남은 α"),
    };
    if is_inside {
        t!(
            "Moving {dir}, {what} should add {amount} to {to}.",
            "{dir}으로 이동할 때 {what}만큼({amount}) {to}에 더해야 합니다."
        )
    } else {
        t!(
            "Moving {dir}, {what} should carry {amount} off the grid.",
            "{dir}으로 이동할 때 {what}만큼({amount}) 격자 밖으로 나가야 합니다."
        )
    }
}

pub fn why(line: &Line) -> String {
    match line.cause {
        Cause::ReadsInput => t!("reads the input", "입력을 읽는 곳입니다"),
        Cause::Writes { cell, old, new } if old == new => {
            t!("leaves {cell} at {new}", "{cell}의 값을 바꾸지 않습니다({new} 그대로)")
        }
        Cause::Writes { cell, old, new } => {
            t!("changes {cell} from {old} to {new}", "{cell}의 값을 바꿉니다({old} → {new})")
        }
        Cause::Fraction { cell, value } => t!(
            "writes {value} to {cell}, which is not a whole number",
            "{cell}에 정수가 아닌 값({value})을 씁니다"
        ),
        Cause::Skips(cell) => {
            t!("does not write {cell} here", "여기서 {cell} 칸에는 값을 쓰지 않습니다")
        }
        Cause::Wraps { index, cell } => t!(
            "the index {index} counts from the far end, and reaches {cell}",
            "인덱스 {index}: 음수 인덱스는 끝에서부터 세므로 {cell} 칸에 접근합니다"
        ),
        Cause::Blows(Some(cell)) => t!("reads the sand on {cell}", "{cell}의 모래를 읽습니다"),
        Cause::Blows(None) => t!("does not run for this move", "이번 이동에서는 실행되지 않습니다"),
        Cause::Loses(Some(amount)) => {
            t!("counts {amount} as lost", "밖으로 나간 모래에 {amount}만큼 더합니다")
        }
        Cause::Loses(None) => t!(
            "misses sand that this move blows off the grid",
            "이번 이동에서 밖으로 나간 모래를 다 더하지 않습니다"
        ),
        Cause::GoesOn => t!("goes on after the last step", "끝나야 하는데 한 번 더 실행됩니다"),
        Cause::Marks(cell) => {
            t!("takes {cell} into the search", "탐색 중에 {cell} 칸을 방문합니다")
        }
        Cause::LooksLast(cell) => {
            t!("looks for a group as far as {cell}", "덩어리의 시작 칸을 {cell}까지 찾습니다")
        }
        Cause::Counts(count) => t!("counts up to {count}", "여기서 센 값: {count}"),
        Cause::Answers(number) => t!("ends at {number}", "마지막 값: {number}"),
        Cause::Feed(ref fed) => feed::why(fed),
        Cause::Fault(ref found) => fault::why(found),
    }
}
