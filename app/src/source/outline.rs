//! What the grammars have in common: statements, loops, conditions, indices and calls.
//!
//! Each grammar has its own names for these. `grid[r]` is a `subscript` in Python, an `array_access` in
//! Java and a `subscript_expression` elsewhere. This file knows the names, so that edits and
//! instrumentation are each written once for all languages.

use tree_sitter::Node;

use super::syntax::{ancestors, descendants, parts};

const BLOCKS: &str = "module block compound_statement case_statement constructor_body \
                      switch_block_statement_group program statement_block switch_case switch_default";
const LOOPS: &str =
    "while_statement for_statement do_statement for_range_loop enhanced_for_statement for_in_statement";
const FUNCTIONS: &str = "function_definition method_declaration constructor_declaration function_declaration \
                         arrow_function function_expression method_definition lambda_expression";
const DECLARATIONS: &str = "declaration local_variable_declaration lexical_declaration variable_declaration";
/// These stand among statements, but are not run in their turn.
const INERT: &str = "import_statement import_from_statement future_import_statement export_statement \
                     empty_statement class_definition labeled_statement";

/// Whether `node` is of one of `kinds`, which have spaces between them.
pub fn is_any(node: Node, kinds: &str) -> bool {
    let own = node.kind();
    node.is_named() && kinds.as_bytes().split(|&byte| byte == b' ').any(|kind| kind == own.as_bytes())
}

/// The statement before `statement` in its block.
pub fn previous(statement: Node<'_>) -> Option<Node<'_>> {
    siblings(statement).into_iter().take_while(|&other| other != statement).last()
}

/// Its first line, counted from 1.
pub fn line(node: Node) -> usize {
    node.start_position().row + 1
}

pub fn contains(outer: Node, inner: Node) -> bool {
    outer.start_byte() <= inner.start_byte() && inner.end_byte() <= outer.end_byte()
}

pub fn is_field(node: Node, name: &str) -> bool {
    node.parent().and_then(|parent| parent.child_by_field_name(name)) == Some(node)
}

/// A list of statements.
pub fn is_block(node: Node) -> bool {
    is_any(node, BLOCKS)
}

pub fn is_loop(node: Node) -> bool {
    is_any(node, LOOPS)
}

pub fn is_function(node: Node) -> bool {
    is_any(node, FUNCTIONS)
}

pub fn is_declaration(node: Node) -> bool {
    is_any(node, DECLARATIONS)
}

pub fn is_jump(node: Node) -> bool {
    is_any(node, "break_statement continue_statement return_statement")
}

pub fn is_number(node: Node) -> bool {
    is_any(node, "integer float number number_literal decimal_integer_literal")
}

pub fn is_quoted(node: Node) -> bool {
    is_any(node, "string string_literal char_literal character_literal")
}

/// Whether other statements could stand in its place. The `int i = 0` of a `for` is no statement here.
pub fn is_statement(node: Node) -> bool {
    let has_form = node.kind().ends_with("_statement")
        || is_declaration(node)
        || is_any(node, "for_range_loop switch_expression");
    has_form
        && !is_block(node)
        && !is_any(node, INERT)
        && node.parent().is_some_and(|parent| {
            is_block(parent)
                || parent.kind() == "else_clause"
                || ["body", "consequence", "alternative"].iter().any(|field| is_field(node, field))
        })
}

/// Whether a statement has braces or an indent of its own around it, and is not the bare body of an `if`.
pub fn is_in_block(statement: Node) -> bool {
    statement.parent().is_some_and(is_block)
}

/// The innermost statement that is or holds `node`.
pub fn statement_of(node: Node) -> Option<Node> {
    [node].into_iter().chain(ancestors(node)).find(|&outer| is_statement(outer))
}

/// The loops around `node` within its function, innermost first.
pub fn loops_around(node: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    ancestors(node).take_while(|&outer| !is_function(outer)).filter(|&outer| is_loop(outer))
}

/// The function around `node`, or else the whole file.
pub fn function_of(node: Node) -> Node {
    ancestors(node).find(|&outer| is_function(outer) || outer.parent().is_none()).unwrap_or(node)
}

/// The statements of a block, or `body` itself if it is a bare one.
pub fn statements_of(body: Node) -> Vec<Node> {
    let mut all = if is_block(body) { parts(body) } else { vec![body] };
    all.retain(|&node| is_statement(node));
    all
}

/// `statement` and those beside it.
pub fn siblings(statement: Node) -> Vec<Node> {
    statements_of(statement.parent().filter(|&block| is_block(block)).unwrap_or(statement))
}

/// The statements of a loop or a function.
pub fn body(node: Node) -> Vec<Node> {
    node.child_by_field_name("body").map(statements_of).unwrap_or_default()
}

/// The nodes of `statement` that belong to no statement within it: for an `if`, its conditions.
pub fn own_nodes(statement: Node<'_>) -> Vec<Node<'_>> {
    let mut nodes = vec![statement];
    for child in statement.children(&mut statement.walk()) {
        if !is_statement(child) && !is_block(child) && !child.is_extra() {
            nodes.extend(own_nodes(child));
        }
    }
    nodes
}

/// The condition of an `if`, an `elif` or a loop, without the brackets that the language requires.
pub fn condition(node: Node) -> Option<Node> {
    let whole = (is_loop(node) || is_any(node, "if_statement elif_clause"))
        .then(|| node.child_by_field_name("condition"))??;
    match whole.kind() {
        "condition_clause" => whole.child_by_field_name("value").filter(|&value| !is_declaration(value)),
        "parenthesized_expression" => parts(whole).pop(),
        ";" | "empty_statement" => None,
        _ => Some(whole),
    }
}

/// The two operands of an operator, and between them its token.
pub fn binary(node: Node) -> Option<[Node; 3]> {
    let kinds = "binary_expression binary_operator boolean_operator comparison_operator";
    let children = is_any(node, kinds).then(|| node.children(&mut node.walk()).collect::<Vec<_>>())?;
    children.into_iter().filter(|child| !child.is_extra()).collect::<Vec<_>>().try_into().ok()
}

pub fn is_connective(token: Node) -> bool {
    matches!(token.kind(), "&&" | "||" | "and" | "or")
}

/// What `!` or `not` is applied to.
pub fn negated(node: Node) -> Option<Node> {
    let is_not =
        is_any(node, "not_operator unary_expression") && matches!(node.child(0)?.kind(), "!" | "not");
    is_not.then(|| parts(node).pop())?
}

/// The tests that `and`, `or` and brackets join into `condition`.
pub fn tests_in(condition: Node) -> Vec<Node> {
    match (binary(condition), &parts(condition)[..]) {
        (Some([left, token, right]), _) if is_connective(token) => [tests_in(left), tests_in(right)].concat(),
        (_, &[inner]) if condition.kind() == "parenthesized_expression" => tests_in(inner),
        _ => vec![condition],
    }
}

/// The target and the value of `=`, `+=` and the like, or of a declaration with a value.
pub fn assignment(node: Node) -> Option<(Node, Node)> {
    let (target, value) = match node.kind() {
        "init_declarator" => ("declarator", "value"),
        "variable_declarator" => ("name", "value"),
        kind if kind.contains("assignment") => ("left", "right"),
        _ => return None,
    };
    node.child_by_field_name(target).zip(node.child_by_field_name(value))
}

/// Each target with its value. `a, b = 1, 2` has two.
pub fn assignments(node: Node) -> Vec<(Node, Node)> {
    match assignment(node) {
        Some((targets, values)) if targets.kind() == "pattern_list" && values.kind() == "expression_list" => {
            parts(targets).into_iter().zip(parts(values)).collect()
        }
        other => other.into_iter().collect(),
    }
}

/// For `grid[r][c]`: `grid`, and then `r` and `c`. For what has no index: itself.
pub fn indexed(node: Node) -> (Node, Vec<Node>) {
    let inner = is_any(node, "subscript subscript_expression array_access").then(|| parts(node));
    let Some(&[array, index]) = inner.as_deref() else { return (node, Vec::new()) };
    let (base, mut indices) = indexed(array);
    let is_list = index.kind() == "subscript_argument_list";
    indices.extend(if is_list { parts(index) } else { vec![index] });
    (base, indices)
}

/// Each `grid[r][c]` under `top`, but not the `grid[r]` within it.
pub fn elements(top: Node<'_>) -> impl Iterator<Item = Node<'_>> {
    descendants(top).filter(|&node| {
        let (base, indices) = indexed(node);
        !indices.is_empty() && node.parent().is_none_or(|outer| indexed(outer).0 != base)
    })
}

/// For `ball.row`: `ball` and `row`.
pub fn member(node: Node) -> Option<(Node, Node)> {
    let both =
        is_any(node, "attribute field_expression field_access member_expression").then(|| parts(node))?;
    both.first().copied().zip(both.last().copied())
}

/// A call, such as `queue.append(state)`.
pub struct CallParts<'a> {
    pub receiver: Option<Node<'a>>,
    pub name: Node<'a>,
    pub arguments: Vec<Node<'a>>,
}

pub fn call(node: Node) -> Option<CallParts> {
    let list = is_any(node, "call call_expression method_invocation")
        .then(|| node.child_by_field_name("arguments"))??;
    let arguments = if list.kind() == "generator_expression" { vec![list] } else { parts(list) };
    let (receiver, name) = match node.child_by_field_name("function") {
        Some(callee) => member(callee).map_or((None, callee), |(object, name)| (Some(object), name)),
        None => (node.child_by_field_name("object"), node.child_by_field_name("name")?),
    };
    Some(CallParts { receiver, name, arguments })
}

/// The name of a function, also of one that is assigned to a variable, and the list of its parameters.
pub fn signature(function: Node) -> Option<(Node, Node)> {
    let declarator = function.child_by_field_name("declarator").into_iter().flat_map(descendants);
    let head = declarator.into_iter().find(|node| node.kind() == "function_declarator").unwrap_or(function);
    let name = ["name", "declarator"].iter().find_map(|field| head.child_by_field_name(field));
    let name = name.or_else(|| Some(assignment(function.parent()?)?.0));
    name.zip(head.child_by_field_name("parameters"))
}
