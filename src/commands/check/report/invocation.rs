//! The commands that a report suggests, ready to paste.

use std::path::Path;

use super::super::Args;
use super::super::entrant::{Entrant, Form};
use super::super::plan::Plan;
use crate::run::Language;
use crate::terminal::quoted;

/// How one entrant is checked.
pub struct Invocation<'a> {
    entrant: &'a Entrant,
    args: &'a Args,
    plan: &'a Plan,
    language: Option<&'static Language>,
}

impl<'a> Invocation<'a> {
    pub fn new(entrant: &'a Entrant, args: &'a Args, plan: &'a Plan) -> Self {
        Self { entrant, args, plan, language: args.language }
    }

    /// The same call with `--as` this language.
    pub fn run_as(&self, id: &str) -> Self {
        Self { language: Language::find(id), ..*self }
    }

    /// The same inputs once more.
    pub fn again(&self) -> String {
        self.again_with("")
    }

    pub fn again_with(&self, flag: &str) -> String {
        let inputs = match (&self.args.cases, self.args.budget) {
            (Some(path), _) => format!("--cases {}", path_word(path)),
            (None, Some(budget)) => format!("--seed {} --budget {}", self.plan.seed, budget.as_secs_f64()),
            (None, None) => format!("--seed {}", self.plan.seed),
        };
        self.with(&[inputs, flag.to_owned()])
    }

    /// The designed suite and fresh random inputs.
    pub fn in_full(&self) -> String {
        self.with(&[])
    }

    pub fn only(&self, file: &Path) -> String {
        self.with(&[format!("--cases {}", path_word(file))])
    }

    pub fn play(&self, file: &Path) -> String {
        format!("talchul play {} --problem {}", path_word(file), self.plan.problem.id())
    }

    fn with(&self, flags: &[String]) -> String {
        let (source, command) = match &self.entrant.form {
            Form::Source(path) => (path_word(path), String::new()),
            Form::Command(_) => (String::new(), format!("-- {}", self.entrant.name)),
        };
        let language = self.language.map(|language| format!("--as {}", language.id));
        let time_limit = self.args.time_limit.map(|time| format!("--time-limit {}", time.as_secs_f64()));
        let start = [format!("talchul check {}", self.plan.problem.id()), source];
        let parts =
            start.into_iter().chain(language).chain(time_limit).chain(flags.iter().cloned()).chain([command]);
        parts.filter(|part| !part.is_empty()).collect::<Vec<_>>().join(" ")
    }
}

fn path_word(path: &Path) -> String {
    quoted(&path.to_string_lossy())
}
