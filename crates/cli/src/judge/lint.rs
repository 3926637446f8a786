//! What a solution's source and path give away before it is run.

use std::path::Path;

use shark_core_grid::Problem;

use crate::read::problems;

/// The first line, with its number, that names an input file whatever the circumstances.
pub fn opens_a_file(text: &str) -> Option<(usize, &str)> {
    let names_a_file = |line: &str| {
        let code = line.split("//").next().unwrap_or(line).split('#').next().unwrap_or(line);
        let opens = ["open", "File", "stream", "Path"].iter().any(|call| code.contains(call));
        let mut literals = code.split(['"', '\'']).skip(1).step_by(2);
        let is_input =
            |name: &str| name.ends_with(".txt") || name.ends_with(".in") || name.ends_with("input");
        literals.any(|name| is_input(name) && !name.contains("out"))
            && (opens || code.contains('='))
    };
    let guarded = ["ONLINE_JUDGE", "/dev/stdin", "#ifdef"].iter().any(|guard| {
        text.lines().any(|line| line.contains(guard) && !line.trim_start().starts_with("//"))
    });
    (1..).zip(text.lines()).find(|(_, line)| !guarded && names_a_file(line))
}

/// Points out a problem's number in the path, if it is not the one being judged.
pub fn other_problem<P: Problem>(path: &Path) -> Option<String> {
    let whole = std::path::absolute(path).ok()?;
    let number = whole.iter().rev().enumerate().find_map(|(depth, part)| {
        let part = part.to_string_lossy();
        // In a folder's name, a number that we do not know could be anything.
        let is_problem =
            |number: &&str| number.len() == 5 && (depth == 0 || problems::find(number).is_some());
        let numbers = part.split(|c: char| !c.is_ascii_digit()).filter(is_problem);
        numbers.max_by_key(|&number| number == P::NUMBER).map(String::from)
    })?;
    let (name, own) = (P::NAME, P::NUMBER);
    let which =
        problems::find(&number).map(|other| format!(" ({})", other.name)).unwrap_or_default();
    (number != own).then(|| {
        t!(
            "The path says {number}{which}, but this is judged as {own} ({name}).",
            "경로의 문제 번호는 {number}{which}인데 {own} ({name}) 문제로 채점했습니다."
        )
    })
}
