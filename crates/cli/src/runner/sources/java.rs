//! Java as people write it: in a package, in a class of any name, in a file of another.

use std::collections::BTreeSet;

use super::gathered::{Candidate, Gathered, read_small};
use super::layout::Layout;
use crate::runner::{SourceFile, ascii, paths};
use crate::source::{self, Edit, Kind, Node, Part, Source, Syntax};

/// Compiled with the solution.
const WARM_SERVER: [(&str, &str); 2] = [
    ("shark_warm/Server.java", include_str!("../../../assets/shark_warm/Server.java")),
    ("shark_warm/Loader.java", include_str!("../../../assets/shark_warm/Loader.java")),
];

pub fn needs(gathered: &Gathered, index: usize) -> Vec<Candidate> {
    let source = parse(gathered.text(index));
    let own_package = package(&source);
    let root = "../".repeat(own_package.len());
    let class_in = |wanted: &[&str], class: &str| {
        let folder = if wanted == own_package {
            String::new()
        } else {
            format!("{root}{}/", wanted.join("/"))
        };
        let candidate = gathered.beside(index, &format!("{folder}{class}.java"));
        let has_it = |text: &str| {
            let other = parse(text);
            package(&other) == wanted && other.all(Kind::Class).any(|it| it.is_named(class))
        };
        // On Windows and macOS, the word `main` would find Main.java.
        let is_meant = has_it(&read_small(&candidate.origin, String::new())?.text);
        let is_gathered = gathered.solution.files.iter().any(|file| has_it(&file.text));
        (is_meant && !is_gathered).then_some(candidate)
    };

    let mut candidates = Vec::new();
    let imports: Vec<Vec<&str>> = source.all(Kind::Import).map(dotted_name).collect();
    let mut open_packages = vec![&own_package[..]];
    let mut names = possible_classes(&source);
    for import in &imports {
        // The class may be followed by one of its members.
        candidates.extend((1..import.len()).find_map(|end| class_in(&import[..end], import[end])));
        match &import[..] {
            [package @ .., "*"] => open_packages.push(package),
            [.., name] => drop(names.remove(name)),
            [] => {}
        }
    }
    for name in names {
        candidates.extend(open_packages.iter().find_map(|package| class_in(package, name)));
    }
    candidates
}

fn parse(text: &str) -> Source {
    Source::parse(text, Syntax::Java)
}

/// The words between the dots of a package or an import, down to a class, a member or `*`.
fn dotted_name(node: Node<'_>) -> Vec<&str> {
    node.descendants().filter(|it| it.children().next().is_none()).map(Node::text).collect()
}

fn package(source: &Source) -> Vec<&str> {
    source.all(Kind::Package).next().map(dotted_name).unwrap_or_default()
}

/// The names in `source` but those that it declares: `N` is a variable even beside an N.java.
fn possible_classes(source: &Source) -> BTreeSet<&str> {
    let mut names: BTreeSet<&str> = source.all(Kind::Name).map(Node::text).collect();
    let variables = source.variables().into_iter().map(|variable| variable.name);
    for declared in variables.chain(source.all(Kind::Class).filter_map(Node::name)) {
        names.remove(declared.text());
    }
    names
}

pub fn lay_out(layout: &mut Layout, warm: bool) {
    if warm {
        layout.support.extend(WARM_SERVER.map(|(path, text)| SourceFile::support(path, text)));
    }
    let class = main_class(&parse(&layout.main().text));
    layout.class = ascii::escape(&class);
    if class != "Main" {
        layout.notes.push(t!(
            "The main class is {class}. An online judge would want it named Main, with no package line.",
            "메인 클래스가 {class}입니다. 온라인 저지에 낼 때는 이름을 Main으로 바꾸고, package 줄이 있으면 지워야 합니다."
        ));
    }
    for (index, file) in layout.files.iter_mut().enumerate() {
        let source = parse(&file.text);
        let public_class = public_class(&source).and_then(Node::name).map(Node::text);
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

/// The class after which the file must be named. A file with a method outside any class has none:
/// from Java 25 on, it is itself a class.
fn public_class(source: &Source) -> Option<Node<'_>> {
    let is_public = |class: &Node<'_>| {
        class.children().flat_map(Node::tokens).any(|modifier| modifier.text() == "public")
    };
    let mut classes = source.root().children().filter(|node| node.kind() == Kind::Class);
    if is_itself_a_class(source) { None } else { classes.find(is_public) }
}

fn is_itself_a_class(source: &Source) -> bool {
    source.root().children().any(|node| node.kind() == Kind::Function && node.is_named("main"))
}

/// The class to run, after its package and with `$` after each class that encloses it.
fn main_class(source: &Source) -> String {
    if is_itself_a_class(source) {
        return "Main".into();
    }
    let mains = source.all(Kind::Function).filter(|function| function.is_named("main"));
    let owners: Vec<_> = mains.filter_map(|main| main.enclosing(Kind::Class)).collect();
    // Of several, the public class's is the one that its author runs.
    let public = public_class(source);
    let class = public.filter(|it| owners.contains(it)).or(owners.first().copied()).or(public);
    let Some(class) = class else { return "Main".into() };

    let nest = [class].into_iter().chain(class.ancestors()).filter(|it| it.kind() == Kind::Class);
    let mut names: Vec<&str> = nest.filter_map(|it| it.part(Part::Name)).map(Node::text).collect();
    names.reverse();
    [&package(source)[..], &[&names.join("$")]].concat().join(".")
}

fn with_ascii_names(text: &str) -> String {
    if text.is_ascii() {
        return text.into();
    }
    let escaped = |name: Node<'_>| Edit::replace(name.span(), ascii::escape(name.text()));
    source::apply(text, &parse(text).all(Kind::Name).map(escaped).collect::<Vec<_>>())
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::runner::sources;
    use crate::runner::sources::gathered::tests::{companions, gather};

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
            ("public record P(int r) {} void main() {}", "Main.java", "Main"),
            ("/* 주석 */ public class 비 { MAIN }", "_uBE44.java", "_uBE44"),
        ] {
            let source = source.replace("MAIN", "public static void main(String[] a) {}");
            let layout = sources::lay_out(&gather(&[("a.java", &source)]));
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
