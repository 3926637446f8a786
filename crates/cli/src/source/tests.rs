use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::*;

const SYNTAXES: [Syntax; 5] =
    [Syntax::C, Syntax::Cpp, Syntax::Java, Syntax::Python, Syntax::JavaScript];

/// The tree of the last thing at the top of `text`.
fn tree(text: &str, syntax: Syntax) -> String {
    format!("{:?}", Source::parse(text, syntax).root().children().last().unwrap())
}

#[test]
fn the_same_statement_has_the_same_tree_in_every_language() {
    let statement = "Statement(Value: Assignment(Target: Subscript(Object: a, Index: i), \
        Value: Field(Object: b, Name: c)))";
    for syntax in [Syntax::C, Syntax::Cpp, Syntax::Java, Syntax::JavaScript] {
        let wanted = format!("If(Condition: Binary(Left: i, Right: 1), Body: {statement})");
        assert_eq!(tree("if (i < 1) /* [ */ a[i] += b.c;", syntax), wanted);
    }
    let wanted = format!("If(Condition: Binary(Left: i, Right: 1), Body: Block({statement}))");
    assert_eq!(tree("if i < 1: a[i] += b.c # [", Syntax::Python), wanted);
}

#[test]
fn loop_macros_and_arrays_of_pointers_are_parsed() {
    let text = "#define R(i,n) for (int i = 0; i < n; i++) // up\nvoid f() { R(r, n + 1) a[r] = new int*[n]; }";
    let source = Source::parse(text, Syntax::Cpp);
    let repeat = source.all(Kind::MacroLoop).next().unwrap();
    assert!(!source.root().has_error());
    assert_eq!(repeat.text(), "R(r, n + 1) a[r] = new int*[n];");
    assert_eq!(repeat.parts(Part::Argument).map(Node::text).collect::<Vec<_>>(), ["r", "n + 1"]);
    assert_eq!(source.all(Kind::New).next().unwrap().sizes()[0].text(), "n");
}

/// Each variable as `name=value`, with the kind of its scope.
fn variables(text: &str, syntax: Syntax) -> String {
    let shown = |it: &Variable<'_>| {
        format!("{}={}:{:?}", it.name.text(), it.value.map_or("", Node::text), it.scope.kind())
    };
    Source::parse(text, syntax).variables().iter().map(shown).collect::<Vec<_>>().join(" ")
}

#[test]
fn variables_are_found_with_their_first_values_and_scopes() {
    let cpp =
        "int g(int no), a[2] = {1}; int f(int &p) { vector<int> v(n); for (auto [x, y] : v); }";
    assert_eq!(
        variables(cpp, Syntax::Cpp),
        "a={1}:File p=:Function v=:Block x=:ForEach y=:ForEach"
    );
    let python =
        "n = 1\nn = 2\ndef f(p, q=3):\n global n\n n = 4\n for x, y in p: z = [k for k in x]";
    assert_eq!(
        variables(python, Syntax::Python),
        "n=1:File p=:Function q=3:Function x=:Function y=:Function z=[k for k in x]:Function k=:Comprehension"
    );
}

#[test]
fn a_name_means_the_innermost_variable_declared_by_then() {
    let source =
        Source::parse("class A { void f() { g(n); int n = 2; g(n); } int n = 1; }", Syntax::Java);
    let variables = source.variables();
    let meant = |call: Node<'_>| Variable::meant_by(call.part(Part::Argument)?, &variables)?.value;
    assert_eq!(
        source.all(Kind::Call).filter_map(meant).map(Node::text).collect::<Vec<_>>(),
        ["1", "2"]
    );
}

#[test]
fn a_brace_that_each_branch_of_an_ifdef_opens_is_opened_once() {
    let text = "#ifdef A\nvoid f(int a) {\n#else\nvoid f(long a) {\n#endif\n}\nint main() {}";
    let source = Source::parse(text, Syntax::C);
    assert!(!source.root().has_error());
    assert_eq!(source.all(Kind::Function).map(Node::line).collect::<Vec<_>>(), [4, 7]);
}

#[test]
fn edits_are_made_in_the_order_of_the_text() {
    let edits = [
        Edit::replace(Span::new(2, 4), "X"),
        Edit::insert(3, "inside"),
        Edit::insert(2, "("),
        Edit::insert(2, "["),
        Edit::insert(0, ">"),
        Edit::insert(9, "outside"),
    ];
    assert_eq!(apply("abcde", &edits), ">ab([Xe");
}

#[test]
fn a_line_ends_before_its_line_break() {
    let lines = Lines::of("가\r\n\nb");
    assert_eq!([0, 4, 5, 6, 7].map(|offset| lines.number(offset)), [1, 1, 2, 3, 3]);
    assert_eq!([0, 1, 4].map(|number| lines.span(number)), [None, Some(Span::new(0, 3)), None]);
}

#[test]
fn what_is_nested_too_deeply_is_an_error() {
    let text = format!("int a = {}1{};", "(".repeat(5000), ")".repeat(5000));
    let source = Source::parse(&text, Syntax::C);
    assert!(source.all(Kind::Error).next().is_some());
    assert!(source.nodes().all(|node| node.ancestors().count() < 200));
}

#[test]
fn a_text_that_would_keep_the_parser_busy_has_no_tree() {
    for (piece, syntax) in [("/* a ", Syntax::C), ("a<", Syntax::Java)] {
        let source = Source::parse(&piece.repeat(20_000), syntax);
        assert!(source.root().has_error() && source.nodes().count() == 1, "{piece}");
    }
}

const PIECES: &str = "(|)|[|]|{|}|;|,|=|*|<|:|.|\n|\n  |\r\n| |a|R|1|가|\"|'|'''|`|/*|//|#|\\|if |\
    for |int |new |def |class |\n#define R(i) for(;;)\n|\n#define a while(1)\n|\n#if a\n|\n#else\n|\
    \n#endif\n";

fn text() -> impl Strategy<Value = String> {
    let piece = prop::sample::select(PIECES.split('|').collect::<Vec<_>>());
    prop::collection::vec(piece, 0..40).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn any_text_gives_spans_inside_each_other(text in text(), syntax in 0..SYNTAXES.len()) {
        let source = Source::parse(&text, SYNTAXES[syntax]);
        for node in source.nodes() {
            prop_assert!(text.get(node.span().range()).is_some());
            prop_assert!(node.parent().is_none_or(|parent| parent.span().contains(node.span())));
            prop_assert!(node.contents().is_none_or(|inside| node.span().contains(inside)));
        }
        for variable in source.variables() {
            prop_assert!(variable.is_visible_at(variable.name));
        }
    }
}
