//! Which test catches which mistake, as Markdown.

use talchul_core::judge::Mistake;

use super::{Test, TestSet};
use crate::words::{export as words, mistakes, problems};

pub fn markdown(set: &TestSet) -> String {
    let problem = set.problem;
    let by_mistake = Mistake::of(problem).map(|mistake| {
        let tests = Vec::from_iter(set.catching(mistake));
        vec![
            format!("`{}`", mistake.id()),
            mistakes::sentence(mistake, problem),
            tests.len().to_string(),
            runs(&tests),
        ]
    });
    let by_test = set.tests.iter().map(|test| {
        let size = match test.case.puzzles() {
            [puzzle] => format!("{} x {}", puzzle.board().rows(), puzzle.board().cols()),
            puzzles => words::boards(puzzles.len()),
        };
        vec![test.name.clone(), size, purpose(test), ids(test)]
    });
    [
        format!("# {}: {}\n", problem.id(), problems::title(problem)),
        words::table_intro(set.tests.len(), env!("CARGO_PKG_VERSION"), set.seed) + "\n",
        format!("## {}\n", words::by_mistake()),
        table([words::mistake(), words::what_it_does(), words::caught_by(), words::tests()], by_mistake),
        format!("## {}\n", words::by_test()),
        table([words::test(), words::size(), words::why(), words::catches()], by_test),
    ]
    .join("\n")
}

/// One line on a test, which a judge shows beside a submission that fails it.
pub fn description(test: &Test) -> String {
    if test.catches.is_empty() {
        purpose(test)
    } else {
        format!("{}. {}: {}", purpose(test), words::catches(), ids(test))
    }
}

fn purpose(test: &Test) -> String {
    test.purpose.as_ref().map_or_else(words::from_seed, mistakes::purpose)
}

fn ids(test: &Test) -> String {
    Vec::from_iter(test.catches.iter().map(|mistake| mistake.id())).join(", ")
}

/// The names of the tests, with neighbours run together: `1, 4-7, 9`.
fn runs(tests: &[&Test]) -> String {
    let number = |test: &Test| test.name.parse::<usize>().unwrap_or_default();
    let runs = tests.chunk_by(|one, next| number(one) + 1 == number(next)).map(|run| match run {
        [first, .., last] => format!("{}-{}", first.name, last.name),
        _ => run[0].name.clone(),
    });
    Vec::from_iter(runs).join(", ")
}

fn table(headings: [String; 4], rows: impl Iterator<Item = Vec<String>>) -> String {
    let line = |cells: Vec<String>| {
        let escaped =
            cells.iter().map(|cell| cell.replace('|', "\\|").replace('*', "\\*").replace('<', "\\<"));
        format!("| {} |\n", Vec::from_iter(escaped).join(" | "))
    };
    line(headings.to_vec()) + "|---|---|---|---|\n" + &rows.map(line).collect::<String>()
}
