//! Slips of one token or one operand: `<` for `<=`, a lost `not` or `+ 1`, `break` for `continue`.

use tree_sitter::Node;

use super::phrases::opposite;
use super::{Change, EditKind, Edits, Subject};
use crate::source::outline::{self, binary, indexed, is_any, is_connective, is_number, is_quoted, own_nodes};
use crate::source::syntax::{Syntax, descendants, parts};

/// A token, what is put in its place, and at what cost.
const TOKENS: [(&str, &[(&str, u32)]); 23] = [
    ("<", &[("<=", 2), (">", 3), (">=", 4)]),
    ("<=", &[("<", 2), (">=", 4), (">", 4), ("==", 5)]),
    (">", &[(">=", 2), ("<", 3), ("<=", 4)]),
    (">=", &[(">", 2), ("<=", 4), ("<", 4), ("==", 5)]),
    ("==", &[(">=", 6), ("<=", 6)]),
    ("+", &[("-", 3)]),
    ("-", &[("+", 3)]),
    ("/", &[("%", 4)]),
    ("//", &[("%", 4)]),
    ("%", &[("/", 4), ("//", 4)]),
    ("+=", &[("-=", 3), ("=", 4)]),
    ("-=", &[("+=", 3), ("=", 5)]),
    ("=", &[("+=", 6)]),
    ("++", &[("--", 3)]),
    ("--", &[("++", 3)]),
    ("&&", &[("||", 3)]),
    ("||", &[("&&", 3)]),
    ("and", &[("or", 3)]),
    ("or", &[("and", 3)]),
    ("true", &[("false", 3)]),
    ("false", &[("true", 3)]),
    ("True", &[("False", 3)]),
    ("False", &[("True", 3)]),
];

/// Functions and methods that are taken for each other.
fn confusable_calls(syntax: Syntax) -> &'static [(&'static str, &'static str)] {
    match syntax {
        Syntax::Python => &[("min", "max"), ("pop", "popleft"), ("append", "appendleft")],
        Syntax::JavaScript => &[("min", "max"), ("pop", "shift"), ("push", "unshift")],
        Syntax::Java => &[("min", "max"), ("peek", "poll"), ("pollLast", "pollFirst"), ("push", "add")],
        _ => &[("min", "max"), ("front", "back"), ("push_front", "push_back")],
    }
}

pub fn propose<'a>(subject: &Subject<'a>, edits: &mut Edits<'a>) {
    for &statement in &subject.statements {
        for node in own_nodes(statement) {
            token(subject, node, edits);
            operands(subject, node, edits);
            off_by_one(subject, node, edits);
            front(subject, node, edits);
        }
        keywords(subject, statement, edits);
    }
}

fn token<'a>(subject: &Subject<'a>, node: Node<'a>, edits: &mut Edits<'a>) {
    let (text, Some(parent)) = (subject.text(node), node.parent()) else { return };
    let is_operator = is_any(
        parent,
        "binary_expression binary_operator boolean_operator comparison_operator update_expression \
         assignment_expression augmented_assignment augmented_assignment_expression",
    );
    if is_operator && !node.is_named() || is_any(node, "true false") && !is_loop_condition(node) {
        let others =
            TOKENS.iter().filter(|(old, _)| *old == text).flat_map(|(_, others)| others.iter().copied());
        // A comparison that is a whole statement was meant to be an assignment, and the other way round.
        let is_statement = parent.parent().is_some_and(|outer| outer.kind() == "expression_statement");
        let is_tested = outline::statement_of(node)
            .and_then(outline::condition)
            .is_some_and(|all| outline::contains(all, node));
        let mixed_up = match text {
            "==" | "===" if is_statement => Some(("=", 0)),
            "=" if is_tested => Some(("==", 0)),
            _ => None,
        };
        // Elsewhere than in Python, `//` opens a comment.
        let others = others.filter(|&(new, _)| new != "//" || subject.is_python());
        for (new, cost) in others.chain(opposite(text).map(|new| (new, 3))).chain(mixed_up) {
            edits.replace(EditKind::Operator, cost, node, new);
        }
    }
    if let Some(call) = outline::call(node) {
        let name = subject.text(call.name);
        for (old, new) in confusable_calls(subject.code.syntax)
            .iter()
            .flat_map(|&(one, other)| [(one, other), (other, one)])
        {
            if old == name {
                edits.replace(EditKind::Keyword, 3, call.name, new);
            }
        }
        if let Some(queue) =
            call.receiver.filter(|_| subject.is_python() && name == "pop" && call.arguments.is_empty())
        {
            edits.replace(EditKind::Keyword, 3, node, format!("{}.pop(0)", subject.text(queue)));
        }
    }
}

/// `x, y = queue[0]`, which leaves the state in the queue.
fn front<'a>(subject: &Subject<'a>, node: Node<'a>, edits: &mut Edits<'a>) {
    let takings: &[&str] = match subject.code.syntax {
        Syntax::Python => &["popleft()", "pop(0)"],
        Syntax::JavaScript => &["shift()"],
        _ => return,
    };
    let (queue, indices) = indexed(node);
    let is_assigned = node.parent().is_some_and(|outer| is_any(outer, "assignment variable_declarator"))
        && node.next_named_sibling().is_none();
    if is_assigned && matches!(indices[..], [index] if subject.text(index) == "0") {
        for taking in takings {
            edits.replace(EditKind::MissingStep, 3, node, format!("{}.{taking}", subject.text(queue)));
        }
    }
}

/// Java refuses code after a loop that no longer is `while (true)`, or that now is.
fn is_loop_condition(node: Node) -> bool {
    outline::statement_of(node)
        .is_some_and(|own| outline::is_loop(own) && outline::condition(own) == Some(node))
}

/// A test negated, or an operator with one of its operands left out.
fn operands<'a>(subject: &Subject<'a>, node: Node<'a>, edits: &mut Edits<'a>) {
    let tests = outline::condition(node).map(outline::tests_in).unwrap_or_default();
    for test in tests
        .into_iter()
        .filter(|&test| binary(test).is_none() && !is_any(test, "true integer number_literal"))
    {
        edits.replace(EditKind::Condition, 2, test, subject.opposite_of(test));
    }
    if let Some(inner) = outline::negated(node) {
        edits.replace(EditKind::Condition, 2, node, subject.text(inner));
    }
    let Some([left, token, right]) = binary(node) else { return };
    match token.kind() {
        _ if is_connective(token) => {
            for (kept, dropped) in [(left, right), (right, left)] {
                edits.replace(
                    EditKind::Surplus,
                    2 + outline::tests_in(dropped).len().min(3) as u32,
                    node,
                    subject.text(kept),
                );
            }
            // A test that guards an index must come before it.
            let turned = [(left, right), (right, left)]
                .map(|(old, new)| Change::Replace(old, subject.text(new).into()));
            if outline::elements(left).next().is_some() {
                edits.add(EditKind::Condition, 4, turned);
            }
        }
        "+" | "-" if is_number(right) => edits.replace(EditKind::OffByOne, 2, node, subject.text(left)),
        "+" | "-" | "*" => {
            edits.replace(EditKind::Surplus, 4, node, subject.text(left));
            edits.replace(EditKind::Surplus, 5, node, subject.text(right));
        }
        _ => {}
    }
}

/// One more or less of what is compared, assigned, passed, returned or used as an index.
fn off_by_one<'a>(subject: &Subject<'a>, node: Node<'a>, edits: &mut Edits<'a>) {
    let (values, cost) = match binary(node) {
        Some([left, token, right]) if opposite(token.kind()).is_some() => {
            let is_plain = |side: Node| is_number(side) || is_quoted(side);
            (if is_plain(left) || is_plain(right) { Vec::new() } else { vec![right] }, 3)
        }
        Some([_, token, right]) if token.kind() == "<<" => (vec![right], 3),
        _ if is_any(node, "return_statement") => (parts(node), 3),
        _ if is_any(node, "argument_list arguments tuple list array initializer_list array_initializer") => {
            (parts(node), 4)
        }
        _ if is_any(node, "ternary_expression conditional_expression") => (parts(node), 4),
        _ if is_any(node, "pair dimensions_expr") => (parts(node).pop().into_iter().collect(), 4),
        _ if assigned_value(node).is_some() => (assigned_value(node).into_iter().collect(), 4),
        _ => (indexed(node).1.pop().into_iter().collect(), 6),
    };
    for value in values.into_iter().filter(|&value| could_be_number(subject, value)) {
        edits.replace(EditKind::OffByOne, cost, value, format!("{} + 1", subject.text(value)));
        edits.replace(EditKind::OffByOne, cost + 1, value, format!("{} - 1", subject.text(value)));
    }
}

fn assigned_value(node: Node) -> Option<Node> {
    outline::assignment(node).map(|(_, value)| value)
}

fn could_be_number(subject: &Subject, value: Node) -> bool {
    let (base, indices) = indexed(value);
    let shape = subject.variables.shape(subject.text(base));
    match value.kind() {
        "identifier" => {
            shape == Default::default() && subject.variables.find(subject.text(value), value).is_some()
        }
        _ if !indices.is_empty() => indices.len() == shape.dimensions,
        _ => {
            outline::member(value).is_some()
                || outline::call(value).is_some_and(|call| call.receiver.is_none())
        }
    }
}

/// Whether `statement` is an `if` whose last branch has a condition.
fn can_take_else(statement: Node) -> bool {
    let is_last_else = |word: Node| {
        word.kind() == "else"
            && word.parent().is_some_and(|branch| branch.end_byte() == statement.end_byte())
            && word.next_sibling().is_some_and(|next| next.kind() != "if_statement")
    };
    statement.kind() == "if_statement" && !descendants(statement).any(is_last_else)
}

/// One jump for another, `if` for `while`, and `if` for `elif`, or the other way round.
fn keywords<'a>(subject: &Subject<'a>, statement: Node<'a>, edits: &mut Edits<'a>) {
    if outline::is_jump(statement) && outline::loops_around(statement).next().is_some() {
        for jump in
            ["continue", "break", "return"].into_iter().filter(|jump| !statement.kind().starts_with(jump))
        {
            edits.replace(
                EditKind::Keyword,
                if jump == "return" { 4 } else { 3 },
                statement,
                subject.statement(jump),
            );
        }
    }
    let Some(first) = statement.child(0) else { return };
    let has_else = statement.child_by_field_name("alternative").is_some();
    match first.kind() {
        "while" => edits.replace(EditKind::Keyword, 6, first, "if"),
        "if" if !has_else => edits.replace(EditKind::Keyword, 6, first, "while"),
        _ => {}
    }
    let is_after_if = || outline::previous(statement).is_some_and(can_take_else);
    if first.kind() == "if" && outline::is_in_block(statement) && is_after_if() {
        edits.replace(EditKind::Keyword, 4, first, if subject.is_python() { "elif" } else { "else if" });
    }
    let is_chained = |&word: &Node| {
        let is_own =
            outline::statement_of(word).is_some_and(|own| own == statement || !outline::is_in_block(own));
        is_own
            && (word.kind() == "elif"
                || word.kind() == "else"
                    && word.next_sibling().is_some_and(|next| next.kind() == "if_statement"))
    };
    let unchained =
        |word: Node<'a>| Change::Replace(word, if subject.is_python() { "if" } else { "" }.into());
    let chain: Vec<Node> = descendants(statement).filter(is_chained).collect();
    chain.iter().for_each(|&word| edits.add(EditKind::Keyword, 3, [unchained(word)]));
    edits.add(EditKind::Keyword, 4, chain.into_iter().map(unchained));
}
