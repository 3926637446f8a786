//! Fits a mutant schema to the driver that runs it. Each turn of a loop counts as a step, so that a
//! candidate that never ends is stopped at the same point on any machine.

use super::choice::{Reach, is_constant};
use crate::runner::instrument::{Instrumented, Purpose, Wrap, add_runtime, splice};
use crate::runner::{Solution, language};
use crate::source::{Edit, Kind, Node, Part, Place, Source, Syntax, apply};

/// What messages about the schema call it.
const NAME: &str = "shark_schema";

const C_START: &str = "extern unsigned shark_edit; void shark_step(void); int shark_serve(void); \
    __attribute__((constructor)) static void shark_start(void) { shark_serve(); }\n";
const CPP_START: &str = "extern unsigned shark_edit; void shark_step(); int shark_serve(); \
    static int shark_served = shark_serve();\n";
const JAVA_START: &str = "import static shark_fix.Driver.*;\n";

/// `solution` with `source` for its main file, the `schema` spliced in, and a driver in charge.
pub fn driven(
    solution: &Solution,
    source: &Source,
    schema: Vec<Wrap>,
    reach: Reach,
) -> Instrumented {
    let mut solution =
        Solution { output_file: None, input_prefix: String::new(), ..solution.clone() };
    solution.files[0].name = NAME.into();
    solution.files[0].text = source.text().into();
    // Only C++ lets a choice into the table of a global.
    if source.syntax == Syntax::C && reach == Reach::Everywhere {
        solution.language = language::by_id("cpp").unwrap_or(solution.language);
    }
    let mut wraps = Vec::from_iter(start(source, &solution));
    for node in source.nodes() {
        match reach {
            Reach::Everywhere => wraps.extend(step(node).or_else(|| first_value(node))),
            Reach::PlainExpressions if is_constant(node) => {}
            Reach::PlainExpressions => wraps.extend(step(node)),
        }
    }
    wraps.extend(schema);

    let mut copy = splice(&solution, &wraps);
    let solution = &mut copy.solution;
    add_runtime(solution, Purpose::Fix);
    let main = &mut solution.files[0];
    match source.syntax {
        Syntax::Cpp if reach == Reach::Everywhere => {
            main.text = main.text.replace("constexpr ", "const ");
        }
        Syntax::C | Syntax::Cpp => {}
        Syntax::Java => main.text = main.text.replace("System.exit(", "shark_exit("),
        Syntax::Python => main.path = format!("{NAME}.py"),
        Syntax::JavaScript => main.path = format!("{NAME}.js"),
    }
    if !source.syntax.is_c() {
        solution.files.splice(..0, solution.support.pop());
    }
    copy
}

/// Text before and after a node of the main file.
pub fn wrap(node: Node, before: impl Into<String>, after: impl Into<String>) -> Wrap {
    Wrap::new(Place { file: 0, span: node.span() }, before, after)
}

/// Declares the driver's names, below the imports.
fn start(source: &Source, solution: &Solution) -> Option<Wrap> {
    let is_heading = |node: &Node| {
        matches!(node.kind(), Kind::Import | Kind::Package | Kind::Macro | Kind::Directive)
    };
    let text = match solution.language.syntax? {
        Syntax::C => C_START,
        Syntax::Cpp => CPP_START,
        Syntax::Java => JAVA_START,
        Syntax::Python | Syntax::JavaScript => return None,
    };
    Some(wrap(source.root().children().find(|node| !is_heading(node))?, text, ""))
}

/// The code of a candidate, with the steps of its own loops counted.
pub fn counting_steps(code: &str, syntax: Syntax) -> String {
    if !code.contains("for") && !code.contains("while") {
        return code.into();
    }
    let source = Source::parse(code, syntax);
    let edits = |Wrap { place, before, after, .. }| {
        [Edit::insert(place.span.start, before), Edit::insert(place.span.end, after)]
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
    let counted = node.part(part)?;
    let is_plain = counted.kind() == Kind::Block && counted.grammar_name() != "constructor_body";
    if node.kind() == Kind::Function && !is_plain {
        return None;
    }
    Some(wrap(counted, before, after))
}

/// Java refuses a local that may be read before it is set, as any may be in a schema.
fn first_value(node: Node) -> Option<Wrap> {
    let declaration = node.parent()?;
    let is_local = declaration.grammar_name() == "local_variable_declaration";
    if !is_local || node.kind() != Kind::Declarator || node.part(Part::Value).is_some() {
        return None;
    }
    let value = match declaration.part(Part::Type)?.text() {
        _ if node.text().contains('[') => " = null",
        "boolean" => " = false",
        "int" | "long" | "short" | "byte" | "char" | "double" | "float" => " = 0",
        _ => " = null",
    };
    Some(wrap(node, "", value))
}
