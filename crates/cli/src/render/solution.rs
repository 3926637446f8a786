//! A model solution, whole or a part of it, with its comments in one language.
//! [`shark_core_grid::ModelSolutions`] says how the sources are written.

use shark_core_grid::Lang;

/// The functions of the part `id`, with the tables and variables that they use.
pub fn part(source: &str, id: &str, lang: Lang) -> String {
    let mut paragraphs = Vec::new();
    let mut lines = source.lines();
    while let Some(line) = lines.next() {
        if marked_parts(line).any(|part| part == id) {
            let paragraph = Vec::from_iter(lines.by_ref().take_while(|line| !line.is_empty()));
            paragraphs.push(textwrap::dedent(&paragraph.join("\n")) + "\n");
        }
    }
    localized(&paragraphs.join("\n"), lang)
}

/// `code` without the marks of its parts, or the comments that are not in `lang`.
pub fn localized(code: &str, lang: Lang) -> String {
    let is_kept = |line: &&str| match comment(line) {
        Some(comment) if comment.starts_with("part:") => false,
        Some(comment) => comment.is_ascii() == (lang == Lang::En),
        None => true,
    };
    code.split_inclusive('\n').filter(is_kept).collect()
}

/// The ids on a line such as `// part: melt largest`. Any other line has none.
fn marked_parts(line: &str) -> impl Iterator<Item = &str> {
    comment(line).and_then(|it| it.strip_prefix("part:")).unwrap_or("").split_whitespace()
}

fn comment(line: &str) -> Option<&str> {
    let line = line.trim_start();
    line.strip_prefix("# ").or_else(|| line.strip_prefix("// "))
}
