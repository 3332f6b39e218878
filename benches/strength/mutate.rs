//! Mechanical changes to a C++ program, one at a time. Nothing here knows what the program does.

use std::collections::BTreeSet;
use std::ops::Range;

use regex_lite::Regex;

/// Each token, and what may stand in its place. Spaces keep a comparison from a template's brackets.
const OPERATORS: &[(&str, &[&str])] = &[
    (" < ", &[" <= ", " > "]),
    (" <= ", &[" < ", " == "]),
    (" > ", &[" >= ", " < "]),
    (" >= ", &[" > ", " == "]),
    (" == ", &[" != ", " >= ", " <= "]),
    (" != ", &[" == ", " > ", " < "]),
    (" + ", &[" - ", " * "]),
    (" - ", &[" + "]),
    (" * ", &[" + "]),
    (" / ", &[" % ", " * "]),
    (" % ", &[" / "]),
    (" += ", &[" -= ", " = "]),
    (" -= ", &[" += "]),
    (" && ", &[" || "]),
    (" || ", &[" && "]),
    ("++", &["--"]),
    ("--", &["++"]),
    ("!", &[""]),
    ("break", &["continue"]),
    ("continue", &["break"]),
    ("true", &["false"]),
    ("false", &["true"]),
    ("front", &["back"]),
    ("min", &["max"]),
];

const NOT_VARIABLES: &str = "auto bool char cin class const cout else for if int pair private public queue \
                             return set string struct vector void while";

/// One changed line.
pub struct Mutant {
    pub kind: &'static str,
    /// From 0.
    pub line: usize,
    pub text: String,
}

impl Mutant {
    /// The whole program, without the lines that belong outside a namespace.
    pub fn apply(&self, source: &str) -> String {
        let lines =
            source.lines().enumerate().map(|(at, line)| if at == self.line { &self.text } else { line });
        lines.filter(|line| is_code(line)).collect::<Vec<_>>().join("\n")
    }
}

fn is_code(line: &str) -> bool {
    !["#", "//", "using "].iter().any(|start| line.trim_start().starts_with(start))
}

/// Every mutant of `source`, whether or not it compiles.
pub fn mutants(source: &str) -> Vec<Mutant> {
    let token = Regex::new(r#""[^"]*"|'.'|\w+| [-+*/%<>=!&|]{1,2} |\+\+|--|!"#).expect("a valid pattern");
    let indices = Regex::new(r"\[([^\[\]]+)\](?:\[([^\[\]]+)\])?").expect("a valid pattern");
    let code = || source.lines().enumerate().filter(|(_, line)| is_code(line));
    let words = |wanted: fn(&str, &str, &str) -> bool| -> BTreeSet<&str> {
        let all = code().flat_map(|(_, line)| token.find_iter(line).map(move |found| (line, found)));
        let all =
            all.filter(|(line, found)| wanted(&line[..found.start()], found.as_str(), &line[found.end()..]));
        all.map(|(_, found)| found.as_str()).collect()
    };
    let symbols = words(|_, word, _| word.starts_with('\''));
    let variables = words(|_, word, after| is_name(word) && !after.starts_with('('));

    let mut all = Vec::new();
    for (line, text) in code() {
        let mut change = |kind, place: Range<usize>, new: &str| {
            all.push(Mutant { kind, line, text: [&text[..place.start], new, &text[place.end..]].concat() });
        };
        for found in token.find_iter(text) {
            let (word, place) = (found.as_str(), found.range());
            if let Some((_, others)) = OPERATORS.iter().find(|(operator, _)| *operator == word) {
                others.iter().for_each(|other| change("operator", place.clone(), other));
            } else if let Ok(number) = word.parse::<i64>() {
                let smaller =
                    [10, 1_000, 10_000].map(|factor| number / factor).into_iter().filter(|&n| n > 9);
                for other in [number + 1, number - 1].into_iter().chain(smaller) {
                    change("constant", place.clone(), &format!("({other})"));
                }
            } else if symbols.contains(word) {
                symbols
                    .iter()
                    .filter(|&&other| other != word)
                    .for_each(|other| change("constant", place.clone(), other));
            } else if variables.contains(word) {
                look_alikes(word, &variables).for_each(|other| change("variable", place.clone(), other));
            }
        }
        for found in indices.captures_iter(text) {
            let (place, first) = (found.get(0).map_or(0..0, |whole| whole.range()), &found[1]);
            match found.get(2).map(|second| second.as_str()) {
                Some(second) => change("index", place, &format!("[{second}][{first}]")),
                None => change("index", place, &format!("[{first} ^ 1]")),
            }
        }
        // `main` may leave out its last line, but its copy in a namespace may not.
        if text.ends_with(';') && text.starts_with(' ') && text != "    return 0;" {
            change("deleted line", 0..text.len(), "");
        }
    }
    all.retain(|mutant| source.lines().nth(mutant.line) != Some(&mutant.text));
    all
}

fn is_name(word: &str) -> bool {
    word.starts_with(char::is_alphabetic) && !NOT_VARIABLES.split_whitespace().any(|keyword| keyword == word)
}

/// The two names that a slip of the hand is likeliest to give: alike in length and at either end.
fn look_alikes<'a>(name: &str, all: &BTreeSet<&'a str>) -> impl Iterator<Item = &'a str> {
    let difference = |other: &str| {
        let front = name.bytes().zip(other.bytes()).take_while(|(one, two)| one == two).count();
        let back = name.bytes().rev().zip(other.bytes().rev()).take_while(|(one, two)| one == two).count();
        2 * name.len().abs_diff(other.len()) as i64 - 3 * (front + back) as i64
    };
    let mut others: Vec<&str> = all.iter().copied().filter(|&other| other != name).collect();
    others.sort_by_key(|other| difference(other));
    others.into_iter().take(2)
}
