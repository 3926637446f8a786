//! Fits a switched source to the driver that runs it. Each turn of a loop counts as a step, so that
//! a candidate that never ends is stopped at the same point on any machine.

use crate::runner::{Solution, SourceFile, language};
use crate::source::{Edit, Kind, Node, Part, Source, Syntax, apply};

/// What messages about the switched source call it.
pub const NAME: &str = "shark_switched";

const C_START: &str = "extern unsigned shark_edit; void shark_step(); bool shark_serve(); \
    static bool shark_served = shark_serve();\n";
const JAVA_START: &str = "import static shark_fix.Driver.*;\n";

/// `solution` with the `switched` text for its main file, and a driver in charge.
pub fn driven(solution: &Solution, switched: &str, syntax: Syntax) -> Solution {
    let mut driven = Solution {
        warm: false,
        output_file: None,
        input_prefix: String::new(),
        ..solution.clone()
    };
    let text = switched.replace("System.exit(", "shark_exit(");
    driven.files[0] = SourceFile { name: NAME.into(), text, ..solution.main().clone() };
    let (path, driver) = match syntax {
        Syntax::C | Syntax::Cpp => {
            ("shark_driver.cpp", include_str!("../../assets/fix/driver.cpp"))
        }
        Syntax::Java => ("Driver.java", include_str!("../../assets/fix/Driver.java")),
        Syntax::Python => ("shark_driver.py", include_str!("../../assets/fix/driver.py")),
        Syntax::JavaScript => ("shark_driver.cjs", include_str!("../../assets/fix/driver.cjs")),
    };
    let driver = SourceFile::support(path, driver);
    match syntax {
        Syntax::Java => driven.flags.extend(["-Xmaxerrs", "9999"].map(String::from)),
        Syntax::Python => driven.files[0].path = format!("{NAME}.py"),
        Syntax::JavaScript => driven.files[0].path = format!("{NAME}.js"),
        // Only C++ lets a switch into the table of a global.
        Syntax::C => driven.language = language::by_id("cpp").unwrap_or(driven.language),
        Syntax::Cpp => {}
    }
    if syntax.is_c() {
        driven.flags.extend(["-O0", "-fpermissive", "-Wno-narrowing"].map(String::from));
        driven.support.push(driver);
    } else {
        driven.files.insert(0, driver);
    }
    driven
}

/// Text to put before and after a node.
pub struct Wrap<'a> {
    pub node: Node<'a>,
    pub before: &'static str,
    pub after: &'static str,
}

/// What the driver needs in `source`.
pub fn wraps(source: &Source) -> impl Iterator<Item = Wrap<'_>> {
    let is_heading = |node: &Node| {
        matches!(node.kind(), Kind::Import | Kind::Package | Kind::Macro | Kind::Directive)
    };
    let first = source.root().children().find(|node| !is_heading(node));
    let start = first.and_then(|node| match source.syntax {
        Syntax::C | Syntax::Cpp => Some(Wrap { node, before: C_START, after: "" }),
        Syntax::Java => Some(Wrap { node, before: JAVA_START, after: "" }),
        _ => None,
    });
    source.nodes().filter_map(|node| step(node).or_else(|| first_value(node))).chain(start)
}

/// The code of a candidate, with the steps of its own loops counted.
pub fn counting_steps(code: &str, syntax: Syntax) -> String {
    if !code.contains("for") && !code.contains("while") {
        return code.into();
    }
    let source = Source::parse(code, syntax);
    let edits = |Wrap { node, before, after }| {
        [Edit::insert(node.span().start, before), Edit::insert(node.span().end, after)]
    };
    apply(code, &Vec::from_iter(source.nodes().filter_map(step).flat_map(edits)))
}

/// Counts a step for each turn of a loop, and each call where the stack has no bound of its own.
fn step(node: Node) -> Option<Wrap> {
    let (part, before, after) = match (node.source().syntax, node.kind()) {
        (Syntax::Python, Kind::While) => (Part::Condition, " shark_step() and (", ")"),
        (Syntax::Python, Kind::ForEach | Kind::ForClause) => (Part::Value, " shark_each((", "))"),
        (Syntax::Python, _) => return None,
        (_, kind) if kind.is_loop() || kind == Kind::Function => {
            (Part::Body, "{ shark_step(); ", " }")
        }
        _ => return None,
    };
    let is_plain =
        |body: &Node| body.kind() == Kind::Block && body.grammar_name() != "constructor_body";
    let node = node.part(part).filter(|it| node.kind() != Kind::Function || is_plain(it))?;
    Some(Wrap { node, before, after })
}

/// Java refuses a local that may be read before it is set, as any may be with a switch.
fn first_value(node: Node) -> Option<Wrap> {
    let declaration =
        node.parent().filter(|it| it.grammar_name() == "local_variable_declaration")?;
    let after = match declaration.part(Part::Type)?.text() {
        _ if node.text().contains('[') => " = null",
        "boolean" => " = false",
        "int" | "long" | "short" | "byte" | "char" | "double" | "float" => " = 0",
        _ => " = null",
    };
    let has_none = node.kind() == Kind::Declarator && node.part(Part::Value).is_none();
    has_none.then_some(Wrap { node, before: "", after })
}
