//! Hundreds of edits in one build, of which a run switches one on. These are known as mutant schemata.
//!
//! A build takes a second and a run a millisecond. So each statement or expression that some edit changes
//! gets a numbered *switch*, with every version of it beside the original:
//!
//! ```text
//! if (talchul_switch[4]) { if (talchul_switch[4] == 1) { y += dx; } else { x -= dx; } } else x += dx;
//! ```
//!
//! Some versions will not compile. Each is on lines of its own, so the compiler's errors say which.

use std::collections::{BTreeMap, HashSet};

use tree_sitter::Node;

use super::{burn_fuel, helper};
use crate::source::code::Code;
use crate::source::edits::{Change, Edit};
use crate::source::outline::{self, is_any, is_declaration, is_in_block, is_statement};
use crate::source::rewrite::Rewrite;
use crate::source::syntax::{Syntax, ancestors, descendants};

/// What comes before the number of an edit, on each line of its versions.
const TAG: &str = "/*edit ";

pub struct Schemata {
    pub text: String,
    pub switches: usize,
    /// For each edit, the numbers of its switches, each followed by the version to choose.
    pub settings: Vec<String>,
}

/// Where a switch stands, in the order of the text.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Position {
    Before,
    After,
    Instead,
}

/// Whether `edit` can be chosen while the program runs. The size of an array, for one, cannot.
pub fn can_switch(code: &Code, edit: &Edit) -> bool {
    versions(code, edit).is_some()
}

impl Schemata {
    pub fn new(code: &Code, edits: &[&Edit]) -> Self {
        let mut switches: BTreeMap<(Position, usize), (Node, usize, Vec<String>)> = BTreeMap::new();
        let mut settings = Vec::new();
        for (number, edit) in edits.iter().enumerate() {
            let mut setting = String::new();
            for (node, position, text) in versions(code, edit).unwrap_or_default() {
                let next = switches.len();
                let (_, switch, all) =
                    switches.entry((position, node.id())).or_insert((node, next, Vec::new()));
                all.push(format!("\n{text}").replace('\n', &format!("\n{TAG}{number}*/")));
                setting += &format!("{switch} {} ", all.len());
            }
            settings.push(setting);
        }
        let mut rewrite = Rewrite::default();
        if code.syntax == Syntax::Java {
            end_methods(code, &mut rewrite);
        }
        burn_fuel(code, &mut rewrite);
        for (&(position, _), (node, switch, all)) in &switches {
            let switch = format!("{}[{switch}]", helper(code.syntax, "switches"));
            add_switch(&mut rewrite, *node, position, &switch, all);
        }
        if code.syntax == Syntax::Java {
            initialise_locals(code, &mut rewrite);
        }
        Self { text: rewrite.apply(code.text(), 0..code.text().len()), switches: switches.len(), settings }
    }

    /// The edits that have text on these lines, counted from 1.
    pub fn edits_on(&self, lines: &HashSet<usize>) -> HashSet<usize> {
        let tagged = (1..).zip(self.text.lines()).filter(|(number, _)| lines.contains(number));
        tagged.filter_map(|(_, line)| line.strip_prefix(TAG)?.split_once('*')?.0.parse().ok()).collect()
    }
}

fn add_switch(rewrite: &mut Rewrite, node: Node, position: Position, switch: &str, versions: &[String]) {
    let is_expression = !is_statement(node);
    let mut chain = String::new();
    for (number, version) in (1..).zip(versions) {
        // The tag opens the line, so that an error in the glue is also laid at this version's door.
        let (tag, text) = version.split_at(version.find("*/").map_or(0, |end| end + 2));
        chain += &match (is_expression, number == versions.len()) {
            (true, false) => format!("{tag}{switch} == {number} ? ({text}) :"),
            (true, true) => format!("{tag}({text})"),
            (false, false) => format!("{tag}if ({switch} == {number}) {{ {text} }} else"),
            (false, true) => format!("{tag}{{ {text} }}"),
        };
    }
    let (open, close) = if is_in_block(node) { ("", "") } else { ("{ ", " }") };
    match position {
        _ if is_expression => rewrite.wrap(node, format!("({switch} == 0 ? ("), format!(") :{chain}\n)")),
        Position::Before => rewrite.wrap(node, format!("{open}if ({switch} != 0) {{{chain}\n}} "), close),
        Position::After => rewrite.wrap(node, open, format!(" if ({switch} != 0) {{{chain}\n}}{close}")),
        Position::Instead => rewrite.wrap(node, format!("if ({switch} != 0) {{{chain}\n}} else "), ""),
    }
}

/// The switches that `edit` needs, each with its version.
fn versions<'a>(code: &Code, edit: &Edit<'a>) -> Option<Vec<(Node<'a>, Position, String)>> {
    let mut all = Vec::new();
    let mut changed: Vec<(Node, &Change)> = Vec::new();
    for change in &edit.changes {
        match change {
            Change::Before(statement, new) => all.push((*statement, Position::Before, new.clone())),
            // Java refuses a statement that nothing leads to.
            Change::After(statement, _) if outline::is_jump(*statement) => return None,
            Change::After(statement, new) => all.push((*statement, Position::After, new.clone())),
            Change::Remove(statement) if is_declaration(*statement) && edit.changes.len() == 2 => {
                return None;
            }
            // It moves with its user, inside whose new braces it hides the one that stays behind.
            Change::Remove(statement) if is_declaration(*statement) => {}
            Change::Remove(statement) => all.push((*statement, Position::Instead, String::new())),
            Change::Replace(node, _) => changed.push((switchable(code, *node)?, change)),
        }
    }
    let is_outermost =
        |unit: Node| !changed.iter().any(|&(other, _)| other != unit && outline::contains(other, unit));
    let mut seen = HashSet::new();
    for &(unit, _) in changed.iter().filter(|&&(unit, _)| is_outermost(unit) && seen.insert(unit.id())) {
        let mut rewrite = Rewrite::default();
        changed
            .iter()
            .filter(|(own, _)| outline::contains(unit, *own))
            .for_each(|(_, change)| change.add_to(&mut rewrite, code));
        let mut version = rewrite.apply(code.text(), unit.byte_range());
        // An `else` cannot stand alone, so it joins the `if` before it.
        if version.starts_with("else ") {
            let before = outline::previous(unit)?;
            let joined = format!("{} {}", code.text_of(before), std::mem::take(&mut version));
            all.push((before, Position::Instead, joined));
        }
        all.push((unit, Position::Instead, typed(code, unit, version)));
    }
    Some(all)
}

/// A `version` of `unit` that fails to compile on its own line if it has another type. Left to the chain of
/// `?:`, that error would be on a line of another edit's, or of none.
fn typed(code: &Code, unit: Node, version: String) -> String {
    let is_tested = |owner: Node| outline::condition(owner) == Some(unit) && !owner.kind().contains("switch");
    match code.syntax {
        _ if is_statement(unit) => version,
        _ if ancestors(unit).take(2).any(is_tested) => format!("!!({version})"),
        Syntax::Java => version,
        _ => format!("1 ? ({version}) : ({})", code.text_of(unit)),
    }
}

/// The smallest statement, condition or initial value around `node` that a switch can stand in for.
fn switchable<'a>(code: &Code, node: Node<'a>) -> Option<Node<'a>> {
    let is_global = outline::statement_of(node).is_none();
    let declaration =
        ancestors(node).find(|&outer| is_declaration(outer) || outer.kind() == "field_declaration");
    let is_constant = declaration.is_some_and(|own| {
        let text = code.text_of(own);
        let is_scalar = !text.contains('{');
        text.contains("constexpr")
            || is_global && is_scalar && (text.contains("const") || text.contains("final"))
            || code.syntax == Syntax::C && (is_global || text.contains("static"))
    });
    for unit in [node].into_iter().chain(ancestors(node)).filter(|_| !is_constant) {
        let parent = unit.parent()?;
        let is_list = is_any(unit, "initializer_list array_initializer argument_list");
        let is_value = is_any(parent, "init_declarator variable_declarator")
            && outline::is_field(unit, "value")
            || is_any(parent, "initializer_list array_initializer")
                && declaration.is_some()
                && unit.is_named();
        let is_condition = ancestors(unit).take(2).any(|owner| outline::condition(owner) == Some(unit));
        if is_declaration(unit) && is_statement(unit)
            || is_any(unit, "array_declarator")
            || outline::is_function(unit)
        {
            return None;
        } else if is_statement(unit) || !is_list && (is_value || is_condition) {
            return Some(unit);
        }
    }
    None
}

/// An edit may take away a method's last `return`, and Java then blames its closing brace.
fn end_methods(code: &Code, rewrite: &mut Rewrite) {
    let methods = code.of_kinds(&["method_declaration"]).filter(|&own| code.field(own, "type") != "void");
    for body in methods.filter_map(|method| method.child_by_field_name("body")) {
        rewrite.wrap(body, "{ if (true) ", " throw new Error(); }");
    }
}

/// An edit may take away a variable's only assignment, and Java then blames the line that reads it.
fn initialise_locals(code: &Code, rewrite: &mut Rewrite) {
    let locals = code
        .of_kinds(&["local_variable_declaration"])
        .filter(|&local| !code.text_of(local).starts_with("final"));
    for local in locals {
        let zero = match code.field(local, "type") {
            "int" | "long" | "char" | "short" | "byte" => " = 0",
            "boolean" => " = false",
            _ => " = null",
        };
        let is_bare = |&name: &Node| {
            name.kind() == "variable_declarator"
                && name.named_child_count() == 1
                && name.parent() == Some(local)
        };
        descendants(local).filter(is_bare).for_each(|name| rewrite.wrap(name, "", zero));
    }
}

#[cfg(test)]
mod tests {
    use talchul_core::Problem;

    use super::*;
    use crate::source::edits::propose;

    /// A version that cannot be parsed may close a block early, and then the later ones are refused too.
    #[test]
    fn every_version_can_be_parsed() {
        for (text, syntax, problem) in [
            (include_str!("../../../../tests/slips/programs/boj-13460-recursive.cpp"), Syntax::Cpp, "13460"),
            (include_str!("../../../../tests/slips/programs/boj-3055-array-queue.c"), Syntax::C, "3055"),
            (include_str!("../../../../tests/slips/programs/boj-3055-two-queues.java"), Syntax::Java, "3055"),
        ] {
            let code = Code::new(text.to_owned(), syntax);
            let edits = propose(&code, usize::MAX, Problem::find(problem).unwrap());
            let versions = Vec::from_iter(edits.iter().filter_map(|edit| versions(&code, edit)).flatten());
            assert!(versions.iter().any(|(.., version)| version.contains("} else if")));
            for (node, _, version) in versions {
                let statement = if is_statement(node) { version } else { format!("f({version});") };
                let wrapped = Code::new(format!("void f() {{ {statement}\n}}"), syntax);
                assert!(wrapped.errors() == 0 && !statement.starts_with("else"), "{statement}");
            }
        }
    }
}
