//! The sources of a folder that were not judged.

use crate::judge::discover::{LeftOut, Reason};
use crate::term::lang::counted;
use crate::term::layout::shown;

const MOST_NAMED: usize = 10;

/// A line that counts them, and an item for each that may be a solution, with its path `escaped`.
pub fn text(left_out: &[LeftOut], escaped: fn(&str) -> String) -> String {
    let count = left_out.len();
    let sources = counted(count, "source");
    let mut text = t!("{sources} left out", "채점하지 않은 소스 {count}개");
    let item =
        |it: &LeftOut| Some(format!("- {}: {}\n", escaped(&shown(&it.path)), why(it.reason)?));
    let items: Vec<String> = left_out.iter().filter_map(item).collect();
    if items.is_empty() {
        return text + "\n";
    }
    text += &t!("; these may be solutions:\n", ". 다음 파일은 풀이일 수 있습니다:\n");
    text.extend(items.iter().take(MOST_NAMED).cloned());
    if let more @ 1.. = items.len().saturating_sub(MOST_NAMED) {
        text += &t!("- and {more} more\n", "- 외 {more}개\n");
    }
    text
}

fn why(reason: Reason) -> Option<String> {
    Some(match reason {
        Reason::Link => t!(
            "it is a link, and leads to no source inside the folder",
            "폴더 밖이나 소스가 아닌 파일을 가리키는 링크입니다"
        ),
        Reason::Notebook => t!(
            "notebooks are not read; save its code as a .py file",
            "노트북은 읽지 않습니다. 코드를 .py 파일로 저장하세요"
        ),
        Reason::Language => t!(
            "its language is not built here; put its command after --",
            "지원하지 않는 언어입니다. -- 뒤에 실행할 명령을 쓰세요"
        ),
        Reason::BuildOutput => {
            t!("it is in a folder of build output", "빌드 결과물 폴더에 있습니다")
        }
        Reason::Unreadable => t!("it cannot be read", "읽을 수 없습니다"),
        Reason::Unnamed => t!(
            "its path names no problem; judge it alone",
            "경로에 문제 번호나 이름이 없습니다. 이 파일만 따로 채점해 보세요"
        ),
        Reason::Unrelated => return None,
    })
}
