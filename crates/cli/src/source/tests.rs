use super::*;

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
