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
