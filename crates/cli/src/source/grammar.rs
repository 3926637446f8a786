//! Each language's facts, and how its parser names our kinds and parts. The five parsers use most
//! names alike, so one table serves them all.

use super::{Kind, Part};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Syntax {
    C,
    Cpp,
    Java,
    Python,
    JavaScript,
}

/// How a language writes logic.
pub struct Words {
    pub and: &'static str,
    pub or: &'static str,
    /// With the space that must follow it.
    pub not: &'static str,
    pub yes: &'static str,
    pub no: &'static str,
}

impl Syntax {
    pub fn is_c(self) -> bool {
        matches!(self, Self::C | Self::Cpp)
    }

    pub fn words(self) -> Words {
        match self {
            Self::C => Words { and: "&&", or: "||", not: "!", yes: "1", no: "0" },
            Self::Python => Words { and: "and", or: "or", not: "not ", yes: "True", no: "False" },
            _ => Words { and: "&&", or: "||", not: "!", yes: "true", no: "false" },
        }
    }

    pub(super) fn parser(self) -> tree_sitter::Language {
        match self {
            Self::C => tree_sitter_c::LANGUAGE.into(),
            Self::Cpp => tree_sitter_cpp::LANGUAGE.into(),
            Self::Java => tree_sitter_java::LANGUAGE.into(),
            Self::Python => tree_sitter_python::LANGUAGE.into(),
            Self::JavaScript => tree_sitter_javascript::LANGUAGE.into(),
        }
    }
}

/// The parsers' names for a kind, and for the fields that hold its parts. `_` stands for every
/// child in no field, and a digit for the child at that position, tokens not counted.
pub(super) struct Row {
    pub kind: Kind,
    pub names: &'static str,
    pub parts: &'static [(Part, &'static str)],
}

const fn row(kind: Kind, names: &'static str, parts: &'static [(Part, &'static str)]) -> Row {
    Row { kind, names, parts }
}

/// Nodes that only group or bracket their children, which take their place and their part.
pub(super) const WRAPPERS: &str = "argument_list arguments subscript_argument_list parameter_list \
    formal_parameters parameters lambda_parameters inferred_parameters preproc_params \
    condition_clause else_clause dimensions_expr";

#[rustfmt::skip]
pub(super) const ROWS: &[Row] = {
    use Part::*;
    &[
        row(Kind::Import, "preproc_include import_declaration import_statement", &[(Name, "path name source _")]),
        row(Kind::Import, "import_from_statement future_import_statement", &[(Name, "module_name"), (Value, "name _")]),
        row(Kind::Package, "package_declaration", &[(Name, "_")]),
        row(Kind::Macro, "preproc_def preproc_function_def", &[(Name, "name"), (Parameter, "parameters"), (Value, "value")]),
        row(Kind::Directive, "preproc_if preproc_ifdef preproc_elif preproc_elifdef preproc_else",
            &[(Condition, "condition name"), (Else, "alternative")]),
        row(Kind::Class, "class_specifier struct_specifier union_specifier class_declaration record_declaration \
            enum_declaration interface_declaration class_definition", &[(Name, "name"), (Parameter, "parameters"), (Body, "body")]),
        row(Kind::Function, "function_definition method_declaration constructor_declaration function_declaration \
            function_expression generator_function generator_function_declaration method_definition arrow_function lambda \
            lambda_expression",
            &[(Type, "type"), (Name, "name"), (Target, "declarator"), (Parameter, "parameters parameter"), (Body, "body")]),
        row(Kind::Declaration, "declaration field_declaration local_variable_declaration constant_declaration \
            parameter_declaration optional_parameter_declaration formal_parameter default_parameter typed_default_parameter",
            &[(Type, "type"), (Target, "declarator name"), (Value, "value default_value")]),
        row(Kind::Declaration, "lexical_declaration variable_declaration typed_parameter", &[(Type, "type"), (Target, "_")]),
        row(Kind::Declarator, "init_declarator array_declarator pointer_declarator function_declarator \
            abstract_function_declarator variable_declarator field_definition",
            &[(Target, "declarator name property"), (Size, "size"), (Parameter, "parameters"), (Value, "value")]),
        row(Kind::Declarator, "reference_declarator parenthesized_declarator", &[(Target, "_")]),
        row(Kind::Declarator, "new_declarator", &[(Size, "length"), (Target, "_")]),

        row(Kind::Block, "compound_statement block statement_block constructor_body class_body field_declaration_list \
            declaration_list", &[]),
        row(Kind::Statement, "expression_statement", &[(Value, "_")]),
        row(Kind::If, "if_statement elif_clause", &[(Condition, "condition"), (Body, "consequence"), (Else, "alternative")]),
        row(Kind::Switch, "switch_statement switch_expression", &[(Condition, "condition value"), (Body, "body")]),
        row(Kind::For, "for_statement",
            &[(Start, "initializer init"), (Condition, "condition"), (Step, "update increment"), (Body, "body")]),
        row(Kind::ForEach, "for_range_loop enhanced_for_statement for_in_statement",
            &[(Type, "type"), (Target, "declarator name left"), (Value, "right value"), (Body, "body"), (Else, "alternative")]),
        row(Kind::While, "while_statement do_statement", &[(Condition, "condition"), (Body, "body"), (Else, "alternative")]),
        row(Kind::MacroLoop, "macro_loop", &[(Argument, "condition"), (Body, "body")]),
        row(Kind::Return, "return_statement", &[(Value, "_")]),
        row(Kind::Break, "break_statement", &[]),
        row(Kind::Continue, "continue_statement", &[]),

        row(Kind::Assignment, "assignment_expression augmented_assignment_expression assignment augmented_assignment \
            named_expression", &[(Target, "left name"), (Type, "type"), (Value, "right value")]),
        row(Kind::Update, "update_expression", &[(Target, "0")]),
        row(Kind::Binary, "binary_expression binary_operator boolean_operator comparison_operator", &[(Left, "0"), (Right, "right _")]),
        row(Kind::Unary, "unary_expression pointer_expression unary_operator not_operator", &[(Value, "0")]),
        row(Kind::Conditional, "conditional_expression ternary_expression",
            &[(Condition, "condition"), (Body, "consequence"), (Else, "alternative")]),
        row(Kind::Conditional, "value_if_condition", &[(Body, "0"), (Condition, "1"), (Else, "2")]),
        row(Kind::Call, "call_expression call method_invocation", &[(Callee, "function name"), (Object, "object"), (Argument, "arguments")]),
        row(Kind::New, "new_expression object_creation_expression", &[(Type, "type constructor"), (Target, "declarator"), (Argument, "arguments")]),
        row(Kind::New, "array_creation_expression", &[(Type, "type"), (Size, "dimensions"), (Value, "value")]),
        row(Kind::Subscript, "subscript_expression array_access subscript",
            &[(Object, "argument array object value"), (Index, "index indices subscript")]),
        row(Kind::Slice, "slice", &[]),
        row(Kind::Field, "field_expression qualified_identifier field_access scoped_identifier attribute member_expression",
            &[(Object, "argument scope object"), (Name, "field name attribute property")]),
        row(Kind::Cast, "cast_expression", &[(Type, "type"), (Value, "value")]),
        row(Kind::Parentheses, "parenthesized_expression", &[(Value, "_")]),
        row(Kind::List, "initializer_list array_initializer list set array", &[]),
        row(Kind::Tuple, "comma_expression structured_binding_declarator tuple expression_list pattern_list tuple_pattern \
            list_pattern array_pattern sequence_expression", &[]),
        row(Kind::Dictionary, "dictionary object", &[]),
        row(Kind::Pair, "pair keyword_argument", &[(Name, "key name"), (Value, "value")]),
        row(Kind::Comprehension, "list_comprehension set_comprehension dictionary_comprehension generator_expression", &[(Body, "body")]),
        row(Kind::ForClause, "for_in_clause", &[(Target, "left"), (Value, "right")]),
        row(Kind::IfClause, "if_clause", &[(Condition, "_")]),
        row(Kind::Name, "identifier field_identifier property_identifier private_property_identifier type_identifier \
            namespace_identifier shorthand_property_identifier shorthand_property_identifier_pattern", &[]),
        row(Kind::Number, "number_literal decimal_integer_literal hex_integer_literal octal_integer_literal \
            binary_integer_literal decimal_floating_point_literal integer float number", &[]),
        row(Kind::Boolean, "true false", &[]),
        row(Kind::String, "string_literal raw_string_literal char_literal system_lib_string character_literal string \
            template_string", &[]),
        row(Kind::Error, "ERROR", &[]),
        row(Kind::Other, "template_function template_method template_type aliased_import", &[(Name, "name")]),
    ]
};

/// The name in [`ROWS`] for a parser's name, which differs where two parsers mean two things by it.
pub(super) fn row_name(syntax: Syntax, name: &str) -> &str {
    match (syntax, name) {
        (Syntax::Python, "for_statement") => "for_in_statement",
        (Syntax::Python, "conditional_expression") => "value_if_condition",
        (Syntax::C | Syntax::Cpp, "attribute") => "",
        _ => name,
    }
}

pub(super) fn lists(names: &str, name: &str) -> bool {
    names.split_ascii_whitespace().any(|listed| listed == name)
}
