//! Java as people write it: in a package, in a class of any name, in a file of another.

use std::collections::BTreeSet;

use super::java_code::Outline;
use super::{Layout, Sources};
use crate::runner::companions::{Candidate, Gathered, read_small};
use crate::runner::syntax::{Kind, Syntax, tokenize};
use crate::runner::{ascii, paths};

pub const SOURCES: Sources = Sources { needs, lay_out, warm_server: &WARM_SERVER };

/// Compiled with the solution, which costs less than starting the compiler again.
const WARM_SERVER: [(&str, &str); 2] = [
    ("shark_warm/Server.java", include_str!("../../../assets/shark_warm/Server.java")),
    ("shark_warm/Loader.java", include_str!("../../../assets/shark_warm/Loader.java")),
];

fn needs(gathered: &Gathered, index: usize) -> Vec<Candidate> {
    let source = gathered.text(index);
    let outline = Outline::of(source);
    let root = "../".repeat(outline.package.len());
    let class_in = |package: &[&str], class: &str| {
        let folder = if package == outline.package {
            String::new()
        } else {
            format!("{root}{}/", package.join("/"))
        };
        let candidate = gathered.beside(index, &format!("{folder}{class}.java"));
        // On Windows and macOS, the word `main` would find Main.java.
        let file = read_small(&candidate.origin, String::new())?;
        let other = Outline::of(&file.text);
        let is_meant = other.package == package && other.classes.contains(&class);
        (is_meant && !is_gathered(gathered, package, class)).then_some(candidate)
    };

    let mut candidates = Vec::new();
    let mut open_packages = vec![&outline.package[..]];
    let mut names = possible_classes(source);
    for import in &outline.imports {
        // The class may be followed by one of its members.
        candidates.extend((1..import.len()).find_map(|end| class_in(&import[..end], import[end])));
        match &import[..] {
            [package @ .., "*"] => open_packages.push(package),
            [.., name] => drop(names.remove(name)),
            [] => {}
        }
    }
    for name in names.into_iter().filter(|name| !outline.classes.contains(name)) {
        candidates.extend(open_packages.iter().find_map(|package| class_in(package, name)));
    }
    candidates
}

fn is_gathered(gathered: &Gathered, package: &[&str], class: &str) -> bool {
    let mut outlines = gathered.solution.files.iter().map(|file| Outline::of(&file.text));
    outlines.any(|outline| outline.package == package && outline.classes.contains(&class))
}

/// The words of `source` but those before `=` or `==`: `N` is a variable even beside an N.java.
fn possible_classes(source: &str) -> BTreeSet<&str> {
    let tokens = tokenize(source, Syntax::Java);
    let names = tokens.iter().filter(|token| token.kind == Kind::Name);
    let mut names: BTreeSet<&str> = names.map(|token| token.text).collect();
    for pair in tokens.windows(2).filter(|pair| pair[1].text.starts_with('=')) {
        names.remove(pair[0].text);
    }
    names
}

fn lay_out(layout: &mut Layout) {
    let class = main_class(&layout.main().text);
    layout.class = ascii::escape(&class);
    if class != "Main" {
        layout.notes.push(t!(
            "The main class is {class}. An online judge would want it named Main, with no package line.",
            "메인 클래스가 {class}입니다. 온라인 저지에 낼 때는 이름을 Main으로 바꾸고, package 줄이 있으면 지워야 합니다."
        ));
    }
    for (index, file) in layout.files.iter_mut().enumerate() {
        let public_class = Outline::of(&file.text).public_class;
        file.path = if index == 0 {
            format!("{}.java", public_class.unwrap_or("Main"))
        } else {
            let name = public_class.map(|class| format!("{class}.java"));
            format!("{index}/{}", name.as_deref().unwrap_or(paths::file_name(&file.path)))
        };
    }
    // Class files are named after their classes, and under LC_ALL=C a name must be ASCII.
    let files = layout.files.iter_mut().chain(&mut layout.support);
    for file in files.filter(|file| file.path.ends_with(".java")) {
        file.path = ascii::escape(&file.path);
        file.text = with_ascii_names(&file.text);
    }
    let others = layout.paths().skip(1).filter(|path| path.ends_with(".java"));
    layout.also_compiled = others.map(String::from).collect();
}

/// The class to run, with its package.
fn main_class(source: &str) -> String {
    let outline = Outline::of(source);
    let class = outline.main_class.as_deref().or(outline.public_class).unwrap_or("Main");
    [&outline.package[..], &[class]].concat().join(".")
}

fn with_ascii_names(source: &str) -> String {
    let mut escaped = String::new();
    let mut copied = 0;
    for token in tokenize(source, Syntax::Java).iter().filter(|token| token.kind == Kind::Name) {
        escaped += &source[copied..token.start];
        escaped += &ascii::escape(token.text);
        copied = token.start + token.text.len();
    }
    escaped + &source[copied..]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::companions::tests::{companions, gather};

    #[test]
    fn what_is_assigned_or_compared_is_no_class() {
        assert_eq!(possible_classes("Pos p = N == 1"), BTreeSet::from(["Pos"]));
    }

    #[test]
    fn finds_the_file_name_and_the_main_class() {
        for (source, file, class) in [
            ("class Pos {} class Solver { MAIN }", "Main.java", "Solver"),
            (
                "package a.b; class P<T> { public class Q {} } public final class S { MAIN }",
                "S.java",
                "a.b.S",
            ),
            (
                "// class X {\npublic class A { char c = '{'; String s = \"\\\"}\"; static class B { MAIN } }",
                "A.java",
                "A$B",
            ),
            ("class Old { MAIN } public class New { MAIN }", "New.java", "New"),
            ("/* 주석 */ public class 비 { MAIN }", "_uBE44.java", "_uBE44"),
        ] {
            let source = source.replace("MAIN", "public static void main(String[] a) {}");
            let layout = Layout::of(&gather(&[("a.java", &source)]));
            assert_eq!(layout.main().path, file);
            assert_eq!(layout.class, class);
        }
    }

    #[test]
    fn names_are_escaped_but_comments_and_literals_are_not() {
        assert_eq!(with_ascii_names("/* 비 */ 비 = \"비\";"), "/* 비 */ _uBE44 = \"비\";");
    }

    #[test]
    fn named_classes_are_gathered_from_the_package_tree() {
        let main = "package p.q; import lib.*; import static io.In.read; import java.util.Queue;
            class A { int N = 0; 칸 a; Grid b; Queue c; Own d; class Own {} } // Old";
        let files = [
            ("src/p/q/A.java", main),
            ("src/p/q/칸.java", "package p.q; class 칸 { A back; }"),
            ("src/p/q/N.java", "package p.q; class N {}"),
            ("src/p/q/Queue.java", "package p.q; class Queue {}"),
            ("src/p/q/Own.java", "package p.q; class Own {}"),
            ("src/p/q/Old.java", "package p.q; class Old {}"),
            ("src/lib/Grid.java", "package lib; public class Grid {}"),
            ("src/io/In.java", "package io; public class In {}"),
        ];
        assert_eq!(companions(&files), ["../../io/In.java", "../../lib/Grid.java", "칸.java"]);
    }
}
