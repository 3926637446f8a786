//! Java as people write it: in a package, in a class of any name, in a file of another.

/// A source that `javac` and `java` take in any locale.
pub struct Prepared {
    pub source: String,
    /// The name, without `.java`, that the file must have.
    pub file: String,
    /// The class to run, with its package.
    pub class: String,
}

pub fn prepare(original: &str) -> Prepared {
    // Class files are named after their classes, and under LC_ALL=C a name must be ASCII.
    let (mut source, mut code) = (String::new(), String::new());
    for (c, is_code) in classified(original) {
        let spelled =
            if is_code && !c.is_ascii() && c.is_alphanumeric() { escape(c) } else { c.into() };
        source += &spelled;
        code += if is_code { &spelled } else { " " };
    }
    for mark in ["{", "}", "(", ";"] {
        code = code.replace(mark, &format!(" {mark} "));
    }
    let words: Vec<&str> = code
        .split(|c: char| c.is_whitespace() || c == '<')
        .filter(|word| !word.is_empty())
        .collect();

    let (mut package, mut file, mut main) = (String::new(), None, None);
    // The class, if it is one, that each open brace belongs to.
    let (mut open, mut declared, mut public) = (Vec::<Option<&str>>::new(), None, false);
    for (index, &word) in words.iter().enumerate() {
        match (word, &words[index + 1..]) {
            ("package", rest) if open.is_empty() => {
                package =
                    rest.iter().take_while(|&&word| word != ";").copied().chain(["."]).collect();
            }
            ("public", _) => public = open.is_empty(),
            ("class" | "enum" | "interface" | "record", [name, ..]) => {
                declared = Some(*name);
                file = file.or(declared.filter(|_| public));
            }
            ("void", ["main", "(", ..]) => {
                let class = open.iter().flatten().copied().collect::<Vec<_>>().join("$");
                // Of several, the public class's is the one that its author runs.
                main = if file == Some(&class) { Some(class) } else { main.or(Some(class)) };
            }
            ("{", _) => open.push(declared.take()),
            ("}", _) => drop(open.pop()),
            (";", _) => declared = None,
            _ => {}
        }
        public &= open.is_empty();
    }
    let is_name = |name: &&str| name.chars().all(|c| c.is_ascii_alphanumeric() || "_$".contains(c));
    let file = file.filter(is_name).unwrap_or("Main").to_owned();
    let class = package + &main.filter(|class| !class.is_empty()).unwrap_or(file.clone());
    Prepared { source, file, class }
}

fn escape(c: char) -> String {
    format!("_u{:04X}", c as u32)
}

/// A message about the prepared source, in the letters of the `original`.
pub fn restore(message: &str, original: &str) -> String {
    if !message.contains("_u") {
        return message.into();
    }
    let letters: std::collections::BTreeSet<char> =
        original.chars().filter(|c| !c.is_ascii()).collect();
    letters
        .into_iter()
        .fold(message.into(), |message, c| message.replace(&escape(c), &c.to_string()))
}

/// Each character, and whether it is code rather than part of a comment or a literal.
fn classified(source: &str) -> impl Iterator<Item = (char, bool)> {
    const ENCLOSURES: [(&str, &str); 5] =
        [("//", "\n"), ("/*", "*/"), ("\"\"\"", "\"\"\""), ("\"", "\""), ("'", "'")];
    let mut until = 0;
    source.char_indices().map(move |(at, c)| {
        if at >= until
            && let Some((open, close)) =
                ENCLOSURES.iter().find(|(open, _)| source[at..].starts_with(open))
        {
            let (mut rest, mut escaped) = (source[at + open.len()..].char_indices(), false);
            let end = rest.find(|&(offset, c)| {
                let closes = !escaped && source[at + open.len() + offset..].starts_with(close);
                escaped = !escaped && c == '\\' && !open.starts_with('/');
                closes
            });
            until = end.map_or(source.len(), |(offset, _)| at + open.len() + offset + close.len());
        }
        (c, at >= until)
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn finds_the_file_name_and_the_main_class() {
        let main = "public static void main(String[] a) {}";
        for (source, file, class) in [
            (format!("class Pos {{}} class Solver {{ {main} }}"), "Main", "Solver"),
            (
                format!(
                    "package a.b; class P<T> {{ public class Q {{}} }} public final class S {{ {main} }}"
                ),
                "S",
                "a.b.S",
            ),
            (
                format!(
                    "// class X {{\npublic class A {{ char c = '{{'; String s = \"\\\"}}\"; static class B {{ {main} }} }}"
                ),
                "A",
                "A$B",
            ),
            (format!("class Old {{ {main} }} public class New {{ {main} }}"), "New", "New"),
            (format!("/* 주석 */ public class 비 {{ {main} }}"), "_uBE44", "_uBE44"),
        ] {
            let prepared = prepare(&source);
            assert_eq!((&prepared.file[..], &prepared.class[..]), (file, class), "{source}");
            assert_eq!(restore(&prepared.source, &source), source);
        }
    }
}
