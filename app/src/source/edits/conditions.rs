//! A test that was never written, added to a condition or as a guard of its own.
//!
//! The tests of a grid search come from a short list: what is in a cell, whether it is on the board,
//! whether it was seen, and whether the limit is reached. They are made from the source's own arrays and
//! indices. The rest are copied from other conditions, as they are or with one marble's names for the other's.

use std::collections::BTreeMap;

use talchul_core::{Cell, Rules};
use tree_sitter::Node;

use super::names::{families, with_names};
use super::roles::{arrays, counters, index_lists};
use super::{Change, EditKind, Edits, Subject};
use crate::source::outline::{
    self, binary, elements, function_of, is_loop, loops_around, own_nodes, tests_in,
};
use crate::source::syntax::descendants;
use crate::source::variables::is_variable_use;

/// What any added test costs, before its own cost.
const ADDED: u32 = 3;

/// Tests that may be missing at one place, each with its opposite, and their costs.
#[derive(Default)]
struct Tests(BTreeMap<[String; 2], u32>);

impl Tests {
    /// The first of `both` is the one that says to go no further.
    fn add(&mut self, cost: u32, both: [String; 2]) {
        let known = self.0.entry(both).or_insert(cost);
        *known = cost.min(*known);
    }

    fn compare(&mut self, cost: u32, left: &str, tokens: [&str; 2], right: &str) {
        self.add(cost, tokens.map(|token| format!("{left} {token} {right}")));
    }
}

pub fn propose<'a>(subject: &Subject<'a>, edits: &mut Edits<'a>) {
    let families = families(subject);
    for &statement in &subject.statements {
        let is_in_loop = loops_around(statement).next().is_some();
        if !is_in_loop && function_of(statement).parent().is_none() {
            continue;
        }
        let conditions: Vec<Node> = own_nodes(statement).into_iter().filter_map(outline::condition).collect();
        for &condition in conditions.iter().filter(|_| !statement.kind().starts_with("for")) {
            let mut tests = tests_at(subject, condition);
            twins(subject, condition, &families, &mut tests);
            widen(subject, condition, &tests, edits);
        }
        if outline::is_in_block(statement) {
            guards(subject, statement, edits);
        }
    }
}

/// `if (test) continue;` and the like, before what might need one, and at the end of a loop that slides.
fn guards<'a>(subject: &Subject<'a>, statement: Node<'a>, edits: &mut Edits<'a>) {
    let Some(owner) = statement.parent().and_then(|block| block.parent()) else { return };
    let row = outline::siblings(statement);
    let is_early = |count: usize| row.iter().take(count).any(|&early| early == statement);
    let needs_one = is_loop(statement)
        || outline::is_any(statement, "if_statement return_statement")
        || elements(statement).next().is_some()
        || subject.expression_of(statement).and_then(outline::call).is_some();
    let is_while = owner.kind() == "while_statement";
    type Insert<'a> = fn(Node<'a>, String) -> Change<'a>;
    let mut places: Vec<(u32, &str, Insert<'a>)> = Vec::new();
    match () {
        () if !needs_one => {}
        () if is_while => {
            places.extend([(1, "continue", Change::Before as _), (2, "break", Change::Before as _)])
        }
        () if is_loop(owner) => places.push((1, "continue", Change::Before)),
        () if outline::is_function(owner) && is_early(3) => places.push((1, "return", Change::Before)),
        () if loops_around(statement).next().is_some() && is_early(1) => {
            places.push((2 - u32::from(statement.kind() == "return_statement"), "continue", Change::Before))
        }
        () => {}
    }
    if is_while && row.last() == Some(&statement) && !is_loop(statement) && !outline::is_jump(statement) {
        places.push((1, "break", Change::After));
    }
    let tests = if places.is_empty() { Tests::default() } else { tests_at(subject, statement) };
    for ([stop, go], cost) in tests.0 {
        for &(doubt, jump, insert) in &places {
            for (test, more) in [(&stop, 0), (&go, 2)] {
                let guard = insert(statement, subject.guard(test, jump));
                edits.add(EditKind::MissingGuard, ADDED + cost + doubt + more, [guard]);
            }
        }
    }
}

/// The variables and fields at `place` that say yes or no.
fn flags(subject: &Subject, place: Node) -> Vec<String> {
    let (variables, mut flags) = (&subject.variables, Vec::new());
    for name in variables.visible(place).into_iter().map(|variable| variable.name) {
        if variables.objects.contains(name) {
            flags.extend(
                variables
                    .flags
                    .iter()
                    .filter(|flag| variables.fields.contains(*flag))
                    .map(|field| format!("{name}.{field}")),
            );
        } else if variables.flags.contains(name) && variables.shape(name) == Default::default() {
            flags.push(name.to_owned());
        }
    }
    flags
}

fn widen<'a>(subject: &Subject<'a>, condition: Node<'a>, tests: &Tests, edits: &mut Edits<'a>) {
    let (text, own_joiner) = (
        subject.text(condition),
        binary(condition).map(|[_, token, _]| token).filter(|&token| outline::is_connective(token)),
    );
    for (both, cost) in
        tests.0.iter().filter(|(both, _)| !both.iter().any(|test| text.contains(test.as_str())))
    {
        // A reason to stop is joined with "or", and a reason to go on with "and". The other two are rarer.
        let [stop, go] = both;
        for (joiner, test, doubt) in
            [(subject.or(), stop, 0), (subject.and(), go, 0), (subject.or(), go, 2), (subject.and(), stop, 2)]
        {
            let is_mixed = own_joiner.is_some_and(|token| token.kind() != joiner);
            let bracketed = |text: &str| {
                if joiner == subject.and() && text.contains(&format!(" {} ", subject.or())) {
                    format!("({text})")
                } else {
                    text.to_owned()
                }
            };
            // A test of an index goes before what uses the index.
            let (old, test) = (bracketed(text), bracketed(test));
            let new = if test.contains('[') || !text.contains('[') {
                format!("{old} {joiner} {test}")
            } else {
                format!("{test} {joiner} {old}")
            };
            edits.replace(EditKind::Condition, ADDED + cost + doubt + u32::from(is_mixed), condition, new);
        }
    }
    tests_in(condition).into_iter().for_each(|test| unreached_cell(subject, test, edits));
    // One more symbol beside one that is tested already, wherever in the condition that is.
    for test in tests_in(condition) {
        let Some([cell, token, symbol]) =
            binary(test).filter(|&[.., symbol]| subject.symbol_in(symbol).is_some())
        else {
            continue;
        };
        let joiner = if token.kind().starts_with('!') { subject.and() } else { subject.or() };
        for other in
            subject.symbols().iter().filter(|other| other.chars().nth(1) != subject.symbol_in(symbol))
        {
            let both =
                format!("{} {joiner} {} {} {other}", subject.text(test), subject.text(cell), token.kind());
            replace_by_two(test, both, joiner, edits);
        }
    }
}

/// Puts `both`, two tests with `joiner` between them, in place of `test`, in brackets if it is joined otherwise.
fn replace_by_two<'a>(test: Node<'a>, both: String, joiner: &str, edits: &mut Edits<'a>) {
    let is_mixed = test.parent().and_then(binary).is_some_and(|[_, around, _]| around.kind() != joiner);
    edits.replace(EditKind::Condition, ADDED, test, if is_mixed { format!("({both})") } else { both });
}

/// A cell that the hazard never reaches keeps its first value, which is no minute to compare with.
fn unreached_cell<'a>(subject: &Subject<'a>, test: Node<'a>, edits: &mut Edits<'a>) {
    let Some([left, _, right]) = binary(test).filter(|[_, token, _]| token.kind().starts_with(['<', '>']))
    else {
        return;
    };
    let ([equal, unequal], text) = (subject.equalities(), subject.text(test));
    let cells = [left, right].into_iter().filter(|&side| outline::indexed(side).1.len() == 2);
    for (cell, unreached) in cells.flat_map(|cell| ["-1", "0"].map(|value| (subject.text(cell), value))) {
        for (token, joiner) in [(equal, subject.or()), (unequal, subject.and())] {
            let both = format!("{cell} {token} {unreached} {joiner} {text}");
            replace_by_two(test, both, joiner, edits);
        }
    }
}

/// The tests of `condition` itself, with `y` for `x` or blue for red.
fn twins(subject: &Subject, condition: Node, families: &[(&str, &str)], tests: &mut Tests) {
    for (test, &family) in
        tests_in(condition).into_iter().flat_map(|test| families.iter().map(move |family| (test, family)))
    {
        let twin = with_names(subject, test, family);
        if twin != subject.text(test) {
            tests.add(1, [twin.clone(), twin.clone()]);
            tests.add(2, [subject.not(&format!("({twin})")), subject.not(&format!("({twin})"))]);
        }
    }
}

fn tests_at(subject: &Subject, place: Node) -> Tests {
    let (mut tests, variables, equalities) = (Tests::default(), &subject.variables, subject.equalities());
    let function = function_of(place);
    let all_tests = descendants(function).filter_map(outline::condition).flat_map(tests_in);
    for test in all_tests.filter(|&test| variables.can_read(test, place) && !outline::contains(place, test)) {
        let is_counter = outline::statement_of(test).is_some_and(|own| own.kind().starts_with("for"));
        if !is_counter && descendants(test).any(is_variable_use) {
            tests.add(3, [subject.text(test).to_owned(), subject.opposite_of(test)]);
        }
    }
    for flag in flags(subject, place) {
        tests.add(1, [flag.clone(), subject.not(&flag)]);
        tests.add(1, [subject.not(&flag), flag]);
    }
    let near = loops_around(place).next().unwrap_or(function);
    for [cell, _, symbol] in descendants(near).filter_map(binary) {
        if subject.symbol_in(symbol).is_some() && variables.can_read(cell, place) {
            subject
                .symbols()
                .iter()
                .for_each(|symbol| tests.compare(1, subject.text(cell), equalities, symbol));
        }
    }
    for indices in index_lists(subject, near, place) {
        for (array, holds_symbols) in arrays(subject, place, indices.len()) {
            let cell = format!("{array}[{}]", indices.join("]["));
            if holds_symbols {
                // The goal is the cell that is most often run past.
                let goal = subject.problem.symbol(Cell::Goal);
                for symbol in subject.symbols() {
                    tests.compare(2 - u32::from(symbol.chars().nth(1) == goal), &cell, equalities, &symbol);
                }
            } else {
                tests.add(1, [cell.clone(), subject.not(&cell)]);
                ["0", "-1"]
                    .iter()
                    .for_each(|unseen| tests.compare(2, &cell, [equalities[1], equalities[0]], unseen));
            }
        }
        bounds(subject, &indices, place, &mut tests);
    }
    if let Rules::Tilt(rules) = subject.problem.rules()
        && let Some(most) = rules.most_tilts
    {
        for counter in
            counters(subject, function).into_iter().filter(|&counter| variables.can_read(counter, place))
        {
            for tokens in [[">=", "<"], [">", "<="]] {
                tests.compare(1, subject.text(counter), tokens, &most.to_string());
            }
        }
    }
    tests
}

/// That each index is on the board, and that both are.
fn bounds(subject: &Subject, indices: &[&str], place: Node, tests: &mut Tests) {
    let [row, col] = indices else { return };
    let limits = subject.code.nodes().filter_map(|node| match (binary(node), outline::call(node)) {
        (Some([_, token, limit]), _) if matches!(token.kind(), "<" | ">=") => Some(limit),
        (_, Some(call)) if subject.text(call.name) == "range" => call.arguments.last().copied(),
        _ => None,
    });
    let is_size = |&limit: &Node| {
        let variable = subject.variables.find(subject.text(limit), place);
        variable.is_some_and(|variable| {
            loops_around(variable.declared).count() <= usize::from(subject.problem.is_counted())
        })
    };
    let sizes: std::collections::BTreeSet<&str> =
        limits.filter(is_size).map(|limit| subject.text(limit)).collect();
    for index in [row, col] {
        tests.compare(1, index, ["<", ">="], "0");
        sizes.iter().for_each(|size| tests.compare(1, index, [">=", "<"], size));
    }
    for (rows, cols) in sizes
        .iter()
        .flat_map(|rows| sizes.iter().filter(move |cols| *cols != rows).map(move |cols| (rows, cols)))
    {
        let all = |joiner: &str, [low, high]: [&str; 2]| {
            format!(
                "{row} {low} 0 {joiner} {row} {high} {rows} {joiner} {col} {low} 0 {joiner} {col} {high} {cols}"
            )
        };
        tests.add(2, [all(subject.or(), ["<", ">="]), all(subject.and(), [">=", "<"])]);
    }
}
