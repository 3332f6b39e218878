//! The JSON fields that `solve` and `explain` share.

use serde_json::{Map, Value};
use talchul_core::{Answer, Dir, Problem, Solution};

/// The object for the board that has `index` boards before it in its input.
pub fn solution(problem: &Problem, index: usize, solution: &Solution) -> Map<String, Value> {
    let route = solution.route.as_deref();
    let mut output = String::new();
    problem.write_answer(&mut output, index, solution.answer, route.unwrap_or_default());
    output.pop();
    let mut fields = Map::new();
    fields.insert("problem".into(), problem.id().into());
    fields.insert("output".into(), output.into());
    fields.insert("steps".into(), route.map(<[Dir]>::len).into());
    fields.insert("moves".into(), route.map(Dir::spell).into());
    if problem.rules().asks_for_wait() {
        fields.insert("wait".into(), solution.answer.number().into());
        fields.insert("endless".into(), (solution.answer == Answer::EndlessWait).into());
    }
    fields
}
