//! Slips in numbers, symbols and words.

use std::collections::BTreeMap;

use tree_sitter::Node;

use super::{Change, EditKind, Edits, Subject};
use crate::source::outline::{self, binary, is_any, is_number, is_quoted, line};
use crate::source::syntax::{ancestors, parts, string_inside};

/// Larger than any answer, and small enough for two of them to be added in 32 bits.
const INFINITY: i64 = 1_000_000_000;
/// A smaller number is a count of directions or the like, and no size.
const LEAST_SIZE: i64 = 8;
/// What the problems print for "no escape", which a solution may have kept from another of them.
const OTHER_WORDS: [&str; 5] = ["impossible", "kaktus", "game over", "no", "-1"];
/// The most letters in which a misspelt word differs.
const MOST_TYPOS: usize = 3;

pub fn propose<'a>(subject: &Subject<'a>, edits: &mut Edits<'a>) {
    let mut sizes: BTreeMap<i64, Vec<Node>> = BTreeMap::new();
    for node in subject.code.nodes() {
        if let Some(value) = subject.text(node).parse::<i64>().ok().filter(|_| is_signed_number(node)) {
            number(node, value, edits);
            sizes.entry(value).or_default().push(node);
        } else if let Some(symbol) = subject.symbol_in(node) {
            self::symbol(subject, node, symbol, edits);
        } else if is_quoted(node) {
            word(subject, node, edits);
        }
    }
    sizes.retain(|value, _| (LEAST_SIZE..INFINITY).contains(value));
    enlarge(subject, &sizes, edits);
    subject.statements.iter().for_each(|&statement| other_coordinate(subject, statement, edits));
}

/// `red[1] < blue[1]` for `red[0] < blue[0]`: where a position is a pair, its index stands for a name.
fn other_coordinate<'a>(subject: &Subject<'a>, statement: Node<'a>, edits: &mut Edits<'a>) {
    let indices = outline::own_nodes(statement).into_iter().filter_map(|node| outline::indexed(node).1.pop());
    let indices: Vec<Node> = indices.collect();
    for (old, new) in [("0", "1"), ("1", "0"), ("2", "3"), ("3", "2")] {
        let alike = indices.iter().filter(|&&index| subject.text(index) == old);
        let changes = Vec::from_iter(alike.map(|&index| Change::Replace(index, new.to_owned())));
        if changes.len() > 1 {
            edits.add(EditKind::Number, 2, changes);
        }
    }
}

/// A number with its minus sign, which only the grammar of C takes as a part of it.
fn is_signed_number(node: Node) -> bool {
    let is_negative = |node: Node| {
        is_any(node, "unary_operator unary_expression") && parts(node).into_iter().all(is_number)
    };
    is_negative(node) || is_number(node) && !node.parent().is_some_and(is_negative)
}

fn number<'a>(node: Node<'a>, value: i64, edits: &mut Edits<'a>) {
    // A table of directions has only numbers. The `0` of `(row, column, 0)` starts a clock.
    let is_in_table = node.parent().is_some_and(|list| {
        is_any(list, "list tuple array initializer_list array_initializer")
            && parts(list).into_iter().all(is_signed_number)
    });
    if is_array_size(node) || value >= INFINITY {
        return;
    }
    for new in [value + 1, value - 1] {
        // A clock that starts at -1 can make up for a missing `+ 1`, but is hardly what was meant.
        let doubt = 2 * u32::from(new < 0 && !is_in_table);
        edits.replace(EditKind::OffByOne, 3 - u32::from(is_in_table) + doubt, node, new.to_string());
    }
    if value.abs() == 1 {
        edits.replace(EditKind::Number, 4 - 2 * u32::from(is_in_table), node, (-value).to_string());
    }
}

pub fn is_array_size(node: Node) -> bool {
    ancestors(node).any(|outer| is_any(outer, "array_declarator dimensions_expr"))
}

/// A size or an "infinity" made large enough: wherever that number stands, in one line, or in all arrays.
fn enlarge<'a>(subject: &Subject<'a>, sizes: &BTreeMap<i64, Vec<Node<'a>>>, edits: &mut Edits<'a>) {
    let side = *subject.problem.test_bounds().side.end() as i64;
    let states = if subject.problem.rules().is_flood() { 2 * side * side } else { side.pow(4) };
    let all_to = |nodes: &[Node<'a>], new: i64| {
        nodes.iter().map(move |&node| Change::Replace(node, new.to_string())).collect::<Vec<_>>()
    };
    for (&value, nodes) in sizes {
        let arrays: Vec<Node> = nodes.iter().copied().filter(|&node| is_array_size(node)).collect();
        let is_side = value <= side + 2;
        let larger =
            [(is_side, side + 5), (!is_side && value < states, states + 10), (arrays.is_empty(), INFINITY)];
        // A variable that starts at "infinity" is later compared with the same number.
        let partner = |&node: &Node<'a>| {
            let outer = node.parent()?;
            let (other, _) =
                binary(outer).map(|[left, _, right]| (left, right)).or(outline::assignment(outer))?;
            Some(subject.text(outline::indexed(other).0))
        };
        for name in nodes.iter().filter_map(partner) {
            let same: Vec<Node> = nodes.iter().copied().filter(|node| partner(node) == Some(name)).collect();
            edits.add(EditKind::TooSmall, 4, all_to(&same, INFINITY));
        }
        for (_, new) in larger.into_iter().filter(|&(is_apt, _)| is_apt) {
            for same_line in nodes.chunk_by(|&one, &other| line(one) == line(other)) {
                edits.add(EditKind::TooSmall, 4, all_to(same_line, new));
            }
            edits.add(EditKind::TooSmall, 4, all_to(nodes, new));
            edits.add(EditKind::TooSmall, 5, all_to(&arrays, new));
        }
    }
}

fn symbol<'a>(subject: &Subject<'a>, node: Node<'a>, old: char, edits: &mut Edits<'a>) {
    let is_known = subject.symbols().contains(&format!("'{old}'"));
    let others: Vec<String> =
        subject.symbols().into_iter().filter(|other| *other != format!("'{old}'")).collect();
    for other in &others {
        edits.replace(EditKind::Symbol, if is_known { 4 } else { 1 }, node, other);
    }
    let Some(parent) = node.parent() else { return };
    if is_any(parent, "list tuple set array") && parts(parent).last() == Some(&node) {
        others.iter().for_each(|other| {
            edits.replace(EditKind::Condition, 3, node, format!("{}, {other}", subject.text(node)))
        });
    }
    // A test for the one symbol that is allowed, as one for those that are not; and the other way round.
    let Some([cell, token, _]) = binary(parent).filter(|&[.., right]| right == node) else { return };
    let (cell, [equal, unequal]) = (subject.text(cell), subject.equalities());
    let (new, joiner) =
        if token.kind().starts_with('!') { (equal, subject.or()) } else { (unequal, subject.and()) };
    for (index, one) in others.iter().enumerate() {
        edits.replace(EditKind::Condition, 4, parent, format!("{cell} {new} {one}"));
        for other in &others[index + 1..] {
            let both = format!("{cell} {new} {one} {joiner} {cell} {new} {other}");
            let is_alone = outline::statement_of(node).and_then(outline::condition) == Some(parent);
            edits.replace(EditKind::Condition, 5, parent, if is_alone { both } else { format!("({both})") });
        }
    }
}

fn word<'a>(subject: &Subject<'a>, node: Node<'a>, edits: &mut Edits<'a>) {
    let Some(inside) = string_inside(node).map(|inside| &subject.code.text()[inside]) else { return };
    let (old, wanted) = (inside.trim_end_matches("\\n").trim(), subject.word_for_none());
    let typos = strsim::levenshtein(&old.to_uppercase(), &wanted.to_uppercase());
    if old != wanted
        && (typos <= MOST_TYPOS.min(wanted.len() / 2) || OTHER_WORDS.contains(&old.to_lowercase().as_str()))
    {
        edits.replace(EditKind::Word, 0, node, subject.text(node).replacen(old, &wanted, 1));
    }
    // A string of symbols, as in `cell in ".S"`.
    let symbols = subject.symbols().concat();
    if !old.is_empty() && old.chars().all(|symbol| symbols.contains(symbol)) {
        for other in symbols.chars().filter(|&other| other != '\'') {
            let new = if old.contains(other) { old.replace(other, "") } else { format!("{old}{other}") };
            edits.replace(EditKind::Condition, 3, node, subject.text(node).replacen(old, &new, 1));
        }
        // In `for kind in "*S"` the order decides who moves first.
        let reversed: String = old.chars().rev().collect();
        if reversed != old {
            edits.replace(EditKind::ExchangedNames, 2, node, subject.text(node).replacen(old, &reversed, 1));
        }
    }
}
