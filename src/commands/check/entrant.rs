//! The programs that the command line names.

use std::ffi::OsString;
use std::fs;
use std::io::{self, Read};
use std::path::{Path, PathBuf};

use super::Args;
use crate::exit::{Error, Result};
use crate::run::Language;
use crate::words::check as words;

/// Judges take half a megabyte at most.
const MOST_SOURCE_BYTES: u64 = 2 << 20;
/// How deep a folder is searched. It is a bound for links that lead in a circle.
const MOST_DEPTH: usize = 8;

/// One program to judge.
pub struct Entrant {
    /// As the user wrote it.
    pub name: String,
    pub form: Form,
}

pub enum Form {
    Source(PathBuf),
    Command(Vec<OsString>),
}

/// A folder stands for the sources in it, since no shell of Windows expands `*.py`.
pub fn gather(args: &Args) -> Result<Vec<Entrant>> {
    match (args.sources.is_empty(), args.command.is_empty()) {
        (true, true) => {
            return Err(
                Error::unusable(words::no_program()).with_help(words::name_a_program(args.problem.id()))
            );
        }
        (false, false) => {
            return Err(
                Error::unusable(words::both_kinds()).with_help(words::name_a_program(args.problem.id()))
            );
        }
        (true, false) => {
            let name =
                args.command.iter().map(|word| quoted(&word.to_string_lossy())).collect::<Vec<_>>().join(" ");
            return Ok(vec![Entrant { name, form: Form::Command(args.command.clone()) }]);
        }
        (false, true) => {}
    }
    let mut paths = Vec::new();
    for source in &args.sources {
        if source.is_dir() {
            let mut inside = files_in(source)?;
            inside.retain(|file| Language::of_file(file).is_some());
            if inside.is_empty() {
                return Err(Error::unusable(words::no_sources_in(&source.display().to_string()))
                    .with_help(words::known_endings()));
            }
            paths.extend(inside);
        } else {
            paths.push(source.clone());
        }
    }
    Ok(paths
        .into_iter()
        .map(|path| Entrant { name: path.display().to_string(), form: Form::Source(path) })
        .collect())
}

/// The files under `folder` that are not hidden, with `2.in` before `10.in`.
pub fn files_in(folder: &Path) -> Result<Vec<PathBuf>> {
    fn walk(folder: &Path, depth: usize, files: &mut Vec<PathBuf>) -> Result<()> {
        let entries = fs::read_dir(folder).and_then(|entries| entries.collect::<io::Result<Vec<_>>>());
        let mut entries = entries.map_err(|error| Error::cannot_read(folder.display(), &error))?;
        entries.sort_by_cached_key(|entry| natural_order(&entry.file_name().to_string_lossy()));
        for entry in entries {
            let (path, name) = (entry.path(), entry.file_name().to_string_lossy().into_owned());
            if name.starts_with('.') || ["__MACOSX", "node_modules"].contains(&name.as_str()) {
                continue;
            } else if path.is_file() {
                files.push(path);
            } else if path.is_dir() && depth < MOST_DEPTH {
                walk(&path, depth + 1, files)?;
            }
        }
        Ok(())
    }
    let mut files = Vec::new();
    walk(folder, 0, &mut files)?;
    Ok(files)
}

fn natural_order(name: &str) -> Vec<(usize, Vec<u8>)> {
    let runs = name.as_bytes().chunk_by(|left, right| left.is_ascii_digit() == right.is_ascii_digit());
    runs.map(|run| (if run[0].is_ascii_digit() { run.len() } else { usize::MAX }, run.to_vec())).collect()
}

/// The language and the bytes of a source.
pub fn read_source(path: &Path, stated: Option<&'static Language>) -> Result<(&'static Language, Vec<u8>)> {
    let name = path.display().to_string();
    let mut bytes = Vec::new();
    let length =
        fs::File::open(path).and_then(|file| file.take(MOST_SOURCE_BYTES + 1).read_to_end(&mut bytes));
    let length = length.map_err(|error| Error::cannot_read(&name, &error))?;
    let language = stated.or_else(|| Language::of_file(path));
    let language = language
        .ok_or_else(|| Error::unusable(words::unknown_ending(&name)).with_help(words::known_endings()))?;
    if length as u64 > MOST_SOURCE_BYTES {
        return Err(Error::unusable(words::source_too_large(&name, MOST_SOURCE_BYTES >> 20)));
    }
    Ok((language, bytes))
}

/// `word` as this system's shell takes it.
pub fn quoted(word: &str) -> String {
    let is_plain = |symbol: char| {
        symbol.is_alphanumeric() || "_-./:+=".contains(symbol) || cfg!(windows) && symbol == '\\'
    };
    if !word.is_empty() && word.chars().all(is_plain) {
        word.to_owned()
    } else if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\\\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn numbers_sort_by_value() {
        let mut names = ["b10.in", "10.in", "b9.in", "2.in", "a.in"];
        names.sort_by_key(|name| natural_order(name));
        assert_eq!(names, ["2.in", "10.in", "a.in", "b9.in", "b10.in"]);
    }
}
