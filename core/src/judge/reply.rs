//! Reads what a program meant to answer, even among debug prints.
//!
//! A line may be an answer when it has the shape of one, which is its text with every number made 0:
//! `#3 12` has the shape of `#1 0`, and `queue: 12` has not. Prints come before the answer or after
//! it, so of several such lines the first and the last count. One in between is never believed: a
//! program that prints each step's number passes through the right answer on its way to a wrong one.

use super::case::{Case, Outcome, Verdict};
use crate::board::Dir;
use crate::outcome::Answer;
use crate::problems::{Flaw, Problem, Style};

/// The most lines in the answer to one board.
const MOST_LINES: usize = 3;

/// The number that stands for an endless wait.
pub(super) const ENDLESS: i64 = 1_000_000_000;

/// An answer, as far as the problem's output shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Said {
    NoEscape,
    Number(i64),
}

impl Said {
    pub fn of(problem: &Problem, answer: Answer) -> Self {
        match answer {
            Answer::EndlessWait => Self::Number(ENDLESS),
            _ => answer.number().map_or(Self::NoEscape, |number| Self::Number(number.into())),
        }
        .shown_by(problem)
    }

    /// What is left of this in the output, which may only say whether there is an escape.
    pub fn shown_by(self, problem: &Problem) -> Self {
        if problem.style == Style::Possible && self != Self::NoEscape { Self::Number(1) } else { self }
    }
}

/// One run, reduced to what shrinking and diagnosis look at.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(super) struct Reply {
    pub verdict: Verdict,
    /// The kind of crash, or nothing.
    pub crash: String,
    /// The board that the rest is about: the first whose answer is wrong.
    pub board: usize,
    pub flaw: Option<Flaw>,
    /// The answer, unless the output has not the form of one.
    pub said: Option<Said>,
    pub route: Option<Vec<Dir>>,
}

impl Reply {
    pub fn of(case: &Case, outcome: &Outcome) -> Self {
        let mut reply = Self { verdict: case.verdict(outcome), ..Self::right(case) };
        match outcome {
            _ if !reply.verdict.is_failure() => {}
            Outcome::Output(output) => {
                let text = without_debug_prints(case, output);
                let rejection = case.judge(&text).err();
                reply.board = rejection.map_or(0, |rejection| rejection.board);
                reply.flaw = rejection.map(|rejection| rejection.flaw);
                let lines: Vec<&str> = text.lines().skip(reply.board).collect();
                reply.said = read_answer(case.problem(), reply.board, &lines);
                reply.route = lines.last().and_then(|line| read_route(line));
            }
            Outcome::Crash(kind) => (reply.crash, reply.said) = (kind.clone(), None),
            _ => reply.said = None,
        }
        reply
    }

    pub fn right(case: &Case) -> Self {
        let said = Some(Said::of(case.problem(), case.answer()));
        Self { verdict: Verdict::Accepted, crash: String::new(), board: 0, flaw: None, said, route: None }
    }

    pub fn failed(&self) -> bool {
        self.verdict.is_failure()
    }
}

fn shape(line: &str) -> String {
    let word = |word: &str| match word.strip_prefix('#').unwrap_or(word).parse::<i64>() {
        Ok(_) if word.starts_with('#') => "#0".to_owned(),
        Ok(_) => "0".to_owned(),
        Err(_) => word.to_owned(),
    };
    line.split_ascii_whitespace().map(word).collect::<Vec<_>>().join(" ")
}

fn written(problem: &Problem, index: usize, answer: Answer) -> String {
    let mut text = String::new();
    problem.write_answer(&mut text, index, answer, &[]);
    text
}

/// The lines of `output` that are its answers: right ones if it has them, or else the likeliest.
pub(super) fn without_debug_prints(case: &Case, output: &str) -> String {
    let problem = case.problem();
    let openings = [Answer::NoEscape, Answer::Steps(1)]
        .map(|answer| shape(written(problem, 0, answer).lines().next().unwrap_or_default()));
    let lines: Vec<&str> = output.lines().map(str::trim).filter(|line| !line.is_empty()).collect();
    let longest = openings.iter().map(String::len).max().unwrap_or(0) + 24;
    let opens = |line: &str| line.len() <= longest && openings.contains(&shape(line));
    let whole = |at: usize| opens(lines[at]).then_some((at, lines[at]));
    // An answer may also follow a label or a prompt on its line.
    let labelled = |at: usize| {
        let line = lines[at];
        let gaps = line.rmatch_indices([' ', '\t', ':', '=']).take(3).map(|(gap, _)| gap + 1);
        gaps.map(|start| &line[start..]).find(|tail| opens(tail)).map(|tail| (at, tail.trim()))
    };
    let mut found: Vec<(usize, &str)> = (0..lines.len()).filter_map(whole).collect();
    if found.len() < case.puzzles().len() {
        found = (0..lines.len()).filter_map(|at| whole(at).or_else(|| labelled(at))).collect();
    }
    if found.len() < case.puzzles().len() {
        return lines.join("\n");
    }
    if case.puzzles().len() > 1 {
        return one_line_each(case, found.iter().map(|&(_, line)| line).collect());
    }
    let block = |(at, opening): (usize, &str), length: usize| {
        let rest = lines[at + 1..].iter().copied().filter(|line| continues_answer(line));
        [opening].into_iter().chain(rest).take(length).collect::<Vec<_>>().join("\n")
    };
    let most_lines = if problem.prints_route() { MOST_LINES } else { 1 };
    let last = found[found.len() - 1];
    let candidates = [Some(last), Some(found[0]), labelled(lines.len() - 1)].into_iter().flatten();
    let mut blocks = candidates.flat_map(|found| (1..=most_lines).map(move |length| block(found, length)));
    blocks.find(|text| case.judge(text).is_ok()).unwrap_or_else(|| block(last, most_lines))
}

/// Whether `line` could be the second or third of an answer with a route.
fn continues_answer(line: &str) -> bool {
    let is_letters = line.split_ascii_whitespace().all(|word| word.chars().all(|c| "UDLR".contains(c)));
    is_letters || line.parse::<i64>().is_ok() || line.contains("moves:")
}

/// The answers to several boards. With lines to spare, the right ones in their order are believed.
fn one_line_each(case: &Case, lines: Vec<&str>) -> String {
    let expected = case.expected();
    let mut rest = lines.iter();
    let same = |one: &str, other: &str| one.split_ascii_whitespace().eq(other.split_ascii_whitespace());
    let all_there = expected.lines().all(|right| rest.any(|line| same(line, right)));
    if all_there { expected } else { lines.join("\n") }
}

fn read_answer(problem: &Problem, index: usize, lines: &[&str]) -> Option<Said> {
    let lines = &lines[..lines.len().min(if problem.prints_route() { MOST_LINES } else { 1 })];
    let words: Vec<&str> = lines.iter().flat_map(|line| line.split_ascii_whitespace()).collect();
    if written(problem, index, Answer::NoEscape).split_ascii_whitespace().eq(words.iter().copied()) {
        return Some(Said::NoEscape);
    }
    let number: i64 = words.iter().find_map(|word| word.parse().ok())?;
    // All that comes before the number must be as the problem has it.
    let sample = written(problem, index, Answer::Steps(1));
    let lead = sample.split_ascii_whitespace().take_while(|&word| word != "1");
    lead.eq(words.iter().copied().take_while(|word| word.parse::<i64>().is_err()))
        .then_some(Said::Number(number))
}

fn read_route(line: &str) -> Option<Vec<Dir>> {
    match line.split_once("moves:") {
        Some((_, names)) => {
            let names = names.split([',', ' ']).filter_map(|name| name.chars().next());
            names.map(|initial| Dir::from_letter(initial.to_ascii_uppercase())).collect()
        }
        None => line.chars().map(Dir::from_letter).collect(),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn case(problem: &str, sketches: &[&str]) -> Case {
        let problem = Problem::find(problem).unwrap();
        Case::new(problem, sketches.iter().map(|sketch| problem.sketch(sketch)).collect()).unwrap()
    }

    fn verdicts(case: &Case, expected: Verdict, outputs: &[&str]) {
        for output in outputs {
            assert_eq!(case.verdict(&Outcome::Output((*output).into())), expected, "{output:?}");
        }
    }

    #[test]
    fn finds_one_answer_among_prints() {
        let case = case("3055", &["S..D"]);
        verdicts(&case, Verdict::Accepted, &["3", "3 \r\n\n"]);
        let extra = ["at 0 1\n3\n", "1\n2\n3\n", "3\n0\n1\n", "go\n3\ndone", "answer: 3", "0\nans=3", "답 3"];
        verdicts(&case, Verdict::ExtraOutput, &extra);
        let wrong = ["", "4", "1\n2\n3\n4\n", "at 0 3\nKAKTUS", "33", "-3", "3.0", "depth 3\n4\n"];
        verdicts(&case, Verdict::WrongAnswer, &wrong);
    }

    #[test]
    fn finds_routes_among_prints() {
        let case = case("1194", &["###/#A./###"]);
        verdicts(&case, Verdict::ExtraOutput, &["1 1\nYES\n1\nR\n", "YES\nfrom 1 2\n1\nR\nbye"]);
        verdicts(&case, Verdict::WrongAnswer, &["1 1\nYES\n1\nL\n", "YES\n", "R\nNO"]);
    }

    #[test]
    fn finds_several_answers_among_prints() {
        let case = case("7793", &["SD/..", "SX/XD"]);
        verdicts(&case, Verdict::ExtraOutput, &["2 2\n#1 1\n2 2\n#2 GAME OVER\n"]);
        verdicts(&case, Verdict::WrongAnswer, &["#1 1\n#1 GAME OVER", "1\nGAME OVER", "#1 1\n"]);
        let reply = Reply::of(&case, &Outcome::Output("2 2\n#1 1\n2 2\n#2 7\n".into()));
        assert_eq!((reply.board, reply.said), (1, Some(Said::Number(7))));
    }

    #[test]
    fn reads_what_was_said() {
        let read = |case: &Case, output: &str| {
            let reply = Reply::of(case, &Outcome::Output(output.into()));
            (reply.said, reply.route.map(|route| Dir::spell(&route)))
        };
        let tilt = case("15644", &["R.O/B##"]);
        assert_eq!(read(&tilt, "2\nLU\n"), (Some(Said::Number(2)), Some("LU".into())));
        assert_eq!(read(&tilt, "debug\n-1\n"), (Some(Said::NoEscape), None));
        assert_eq!(read(&tilt, "none").0, None);
        let occupancy = case("tilt-occupancy", &["oD/.."]);
        let output = "Solvable\nMin number of moves: 2\nSequence of moves: down, left, \n";
        assert_eq!(read(&occupancy, output), (Some(Said::Number(2)), Some("DL".into())));
    }
}
