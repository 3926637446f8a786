//! Which problem a path is about.

use std::ffi::OsStr;
use std::path::Path;

use heck::ToSnakeCase;
use unicode_normalization::UnicodeNormalization;

use crate::read::problems::{self, Identity, PROBLEMS};

/// How many digits the number of a problem has.
const DIGITS: usize = 5;
/// What people put beside a problem's name, apart from short words and their own name.
const PLAIN_WORDS: [&str; 10] = [
    "answer", "baekjoon", "final", "fixed", "java", "main", "samsung", "solution", "solve", "test",
];

pub enum Named {
    Ours(&'static Identity),
    /// The number or the title of some other problem.
    Other,
}

/// What the innermost part of `path` that names a problem names. Of the folders above the path,
/// only the first counts: a home folder may be called anything.
pub fn named_by(path: &Path) -> Option<Named> {
    let whole = std::path::absolute(path).ok()?;
    named_by_innermost(whole.iter().rev().take(path.iter().count() + 1))
}

/// The same for a `path` that was found under `dir`. An unknown number counts only below `dir`, and
/// of a full path to `dir` only the last name does.
pub fn named_under(dir: &Path, path: &Path) -> Option<Named> {
    let below = path.strip_prefix(dir).unwrap_or(path);
    named_by_innermost(below.iter().rev()).or_else(|| {
        let whole = dir.canonicalize().ok()?;
        let typed = if dir.is_relative() { dir } else { Path::new("") };
        let named = named_by_innermost(whole.file_name().into_iter().chain(typed.iter().rev()));
        named.filter(|named| matches!(named, Named::Ours(_)))
    })
}

fn named_by_innermost<'a>(parts: impl Iterator<Item = &'a OsStr>) -> Option<Named> {
    let parts: Vec<_> = parts.map(OsStr::to_string_lossy).collect();
    // Under 21610, `rain_water.py` is ours all the same.
    let has_other_title = || parts.iter().any(|part| is_other_title(&words(part)));
    let named = parts.iter().find_map(|part| named_by_part(part));
    named.or_else(|| has_other_title().then_some(Named::Other))
}

fn named_by_part(part: &str) -> Option<Named> {
    let numbers = || part.split(|c: char| !c.is_ascii_digit()).map(|it| it.trim_start_matches('0'));
    let by_number = numbers().find_map(problems::find);
    let other = numbers().any(|number| number.len() == DIGITS).then_some(Named::Other);
    let by_name = || by_english_name(&words(part)).or_else(|| by_korean_name(part));
    by_number.map(Named::Ours).or(other).or_else(|| by_name().map(Named::Ours))
}

/// Our names are common words. One counts beside the shark, or else not as part of a longer title.
fn by_english_name(words: &[String]) -> Option<&'static Identity> {
    let problem = words.iter().find_map(|word| problems::find(word))?;
    let own = words.iter().filter(|word| word.len() > 3 && !PLAIN_WORDS.contains(&word.as_str()));
    let is_alone = own.filter(|&word| word != problem.name).count() <= 1 && !is_other_title(words);
    (is_alone || words.iter().any(|word| word == "shark")).then_some(problem)
}

fn is_other_title(words: &[String]) -> bool {
    let has = |wanted: &str| words.iter().any(|word| word == wanted);
    PROBLEMS.iter().any(|it| has(it.name) && it.other_title_words.iter().any(|word| has(word)))
}

/// The English words in lower case, so that `SharkRain` holds rain and `train` does not.
fn words(part: &str) -> Vec<String> {
    let mut spaced = part.to_snake_case().replace(|c: char| !c.is_ascii_alphabetic(), " ");
    for problem in PROBLEMS {
        for spelling in problem.spellings {
            spaced = spaced.replace(spelling, problem.name);
        }
    }
    spaced.split_whitespace().map(String::from).collect()
}

fn by_korean_name(part: &str) -> Option<&'static Identity> {
    let part = letters(part);
    PROBLEMS.iter().find(|problem| part.contains(&letters(problem.korean_name)))
}

/// `text` without spaces, and each Hangul syllable as its letters, which is how macOS saves a name.
fn letters(text: &str) -> String {
    text.nfd().filter(|c| !c.is_whitespace()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_or_a_name_in_either_language_tells_the_problem() {
        let as_on_macos = format!("a/{}.py", letters("파이어스톰"));
        for (path, problem) in [
            ("kim/BOJ_21610.java", "rain"),
            ("a/20057/b/Main.java", "tornado"),
            ("rain/20058.py", "firestorm"),
            ("a/SharkRain2.cpp", "rain"),
            ("a/FireStorm.kt", "firestorm"),
            ("a/마법사 상어와 토네이도.py", "tornado"),
            (&as_on_macos, "firestorm"),
            ("tornado/14719_rain.py", "other"),
            ("wizard-shark-and-rainstorm/main.py", "rain"),
            ("a/fire-storm_minsu_final.java", "firestorm"),
            ("0042-trapping-rain-water/a.py", "other"),
            ("21610/rain_water.py", "rain"),
            ("a/avoid-the-heavy-rain.py", ""),
            ("a/train.py", ""),
            ("a/1216100.py", ""),
        ] {
            let named = match named_by(Path::new(path)) {
                Some(Named::Ours(problem)) => problem.name,
                Some(Named::Other) => "other",
                None => "",
            };
            assert_eq!(named, problem, "{path}");
        }
    }
}
