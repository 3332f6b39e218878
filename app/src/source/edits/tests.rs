//! Each sort of slip, with the edit that must be among those proposed for it.

use talchul_core::Problem;

use super::EditKind::{self, *};
use super::propose;
use crate::source::{Code, Syntax};

const PYTHON: &str = include_str!("../../../../tests/slips/programs/boj-3055-levels.py");

const CPP: &str = "\
int n, m, dist[51][51];
char grid[51][51];
void roll(int& rx, int& ry, int& bx, int& by, int dx, int dy) {
    while (grid[rx + dx][ry + dy] != '#') {
        rx += dx;
        ry += dy;
    }
    while (grid[bx + dx][by + dy] != '#') {
        bx += dx;
        by += dy;
        if (grid[bx][by] == 'O') {
            n = 0;
            break;
        }
    }
}
int best() {
    int least = 1000000000;
    while (!q.empty()) {
        auto top = q.front();
        q.pop();
        if (top < least) least = top;
    }
    return least == 1000000000 ? -1 : least;
}
";

fn squeezed(text: &str) -> Vec<&str> {
    text.lines().filter(|line| !line.trim().is_empty()).map(str::trim_end).collect()
}

/// With `new` in place of `old`, an edit of `kind` at `line` gives `right` back.
#[track_caller]
fn undoes(right: &str, syntax: Syntax, (old, new): (&str, &str), kind: EditKind, line: usize) {
    let right = right.replace('\r', "");
    assert!(right.contains(old), "{old}");
    let problem = Problem::find(if syntax == Syntax::Python { "3055" } else { "13460" }).unwrap();
    let code = Code::new(right.replace(old, new), syntax);
    let edits = propose(&code, usize::MAX, problem);
    let mut near = edits.iter().filter(|edit| edit.kind == kind && edit.lines()[0] == line);
    assert!(near.any(|edit| squeezed(edit.apply(&code).text()) == squeezed(&right)), "{new}");
}

#[test]
fn undoes_slips_in_python() {
    for (slip, kind, line) in [
        (("ny < c and", "ny < r and"), Name, 32),
        (("water.append((nx, ny))", "water.append((ny, nx))"), ExchangedNames, 34),
        (("nx >= r", "nx > r"), Operator, 47),
        (("graph[nx][ny] = '*'", "graph[nx][ny] == '*'"), Operator, 33),
        (("return time", "return time - 1"), OffByOne, 50),
        (("[-1, 1, 0, 0]", "[1, 1, 0, 0]"), Number, 6),
        (("== 'D'", "== 'd'"), Symbol, 49),
        (("KAKTUS", "CACTUS"), Word, 59),
        ((" and not visited[nx][ny]", ""), Condition, 51),
        (("q.popleft()", "q.pop()"), Keyword, 43),
        (("q.popleft()", "q[0]"), MissingStep, 43),
        (("                    visited[nx][ny] = True\n", ""), MissingMark, 52),
    ] {
        undoes(PYTHON, Syntax::Python, slip, kind, line);
    }
}

#[test]
fn moves_a_statement_to_another_depth() {
    let slip = (
        "        time += 1\n        spread()\n        for _ in range(len(q)):\n",
        "        time += 1\n        for _ in range(len(q)):\n            spread()\n",
    );
    undoes(PYTHON, Syntax::Python, slip, Misplaced, 42);
}

#[test]
fn moves_no_statement_away_from_its_variables() {
    let text = "int main() {\n  int a = 0;\n  for (int i = 0; i < 4; i++) {\n    int b = i;\n    a += b;\n    a++;\n  }\n}\n";
    let code = Code::new(text.to_owned(), Syntax::C);
    let edits = propose(&code, usize::MAX, Problem::find("3055").unwrap());
    let moved = edits.iter().filter(|edit| edit.kind == Misplaced && edit.lines() == [5]);
    let arrivals: Vec<usize> = moved.map(|edit| edit.changes.last().unwrap().line()).collect();
    assert_eq!(arrivals, [6]);
}

#[test]
fn declares_a_global_and_points_at_the_assignment() {
    let right = "found = False\ndef search():\n    global found\n    print(1)\n    found = True\n";
    undoes(right, Syntax::Python, ("    global found\n", ""), MissingGlobal, 4);
}

#[test]
fn reorders_the_symbols_of_a_string_or_a_tuple() {
    undoes("for kind in '*S':\n    start(kind)\n", Syntax::Python, ("*S", "S*"), ExchangedNames, 1);
    let right = "for kind in ('*', 'S'):\n    start(kind)\n";
    undoes(right, Syntax::Python, ("'*', 'S'", "'S', '*'"), ExchangedNames, 1);
}

#[test]
fn undoes_slips_of_the_cell_and_of_the_hole() {
    let painted = include_str!("../../../../tests/slips/programs/boj-3055-painted.py");
    undoes(painted, Syntax::Python, ("dist[y][x] + 1", "dist[ny][nx] + 1"), Name, 31);
    let pasted = include_str!("../../../../tests/slips/programs/boj-13460-pasted.js");
    let exit = "        if (graph[nrx][nry] === \"O\") break;\n";
    undoes(pasted, Syntax::JavaScript, (exit, ""), MissingJump, 36);
}

#[test]
fn spares_the_cells_that_the_hazard_never_reaches() {
    let times = include_str!("../../../../tests/slips/programs/boj-4179-times.py");
    undoes(times, Syntax::Python, ("fire[nr][nc] == -1 or fire", "fire"), Condition, 26);
}

#[test]
fn changes_the_coordinate_of_both_marbles() {
    let dfs = include_str!("../../../../tests/slips/programs/boj-13460-dfs.py");
    undoes(dfs, Syntax::Python, ("red[1] < blue[1]", "red[0] < blue[0]"), Number, 33);
}

#[test]
fn undoes_slips_in_cpp() {
    for (slip, kind, line) in [
        (("bx += dx;\n        by += dy;", "rx += dx;\n        ry += dy;"), PastedNames, 9),
        (("            break;\n", ""), MissingJump, 12),
        (("1000000000", "9999"), TooSmall, 18),
        (("!q.empty()", "q.empty()"), Condition, 19),
        (("        q.pop();\n", ""), MissingStep, 20),
    ] {
        undoes(CPP, Syntax::Cpp, slip, kind, line);
    }
}

#[test]
fn leaves_the_lines_that_talchul_added_alone() {
    let code = Code::new(PYTHON.to_owned(), Syntax::Python);
    let edits = propose(&code, 20, Problem::find("3055").unwrap());
    assert!(
        edits.len() > 20 && edits.iter().flat_map(|edit| &edit.changes).all(|change| change.line() <= 20)
    );
    assert!(edits.is_sorted_by_key(|edit| edit.cost));
}
