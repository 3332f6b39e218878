//! Source text that can be searched without being fooled by comments and strings.
//!
//! Beside the text stands a *bare* copy of the same length, in which comments and the insides of
//! strings are spaces. Patterns run on that, and their ranges fit the text. Edits keep every line
//! where it is, so that line numbers in messages are still the user's.

use std::ops::Range;

use regex_lite::Regex;

use crate::run::language::Syntax;

#[derive(Clone)]
pub struct Code {
    pub syntax: Syntax,
    pub text: String,
    pub bare: String,
    /// The insides of the strings.
    pub strings: Vec<Range<usize>>,
}

pub fn regex(pattern: &str) -> Regex {
    Regex::new(pattern).expect("the pattern is valid")
}

impl Code {
    pub fn new(text: String, syntax: Syntax) -> Self {
        let comment = if syntax == Syntax::Python { "#[^\n]*" } else { r"//[^\n]*|/\*(?s:.*?)\*/" };
        // Elsewhere an apostrophe may also be a lifetime, or part of a number.
        let apostrophes = match syntax {
            Syntax::Python | Syntax::JavaScript => r"'''((?s:.*?))'''|'((?:\\.|[^'\\\n])*)'",
            _ => r"'(\\.[^'\n]{0,8}|[^'\\\n])'",
        };
        let tokens =
            regex(&format!(r#"{comment}|"""((?s:.*?))"""|"((?:\\.|[^"\\\n])*)"|`([^`]*)`|{apostrophes}"#));
        let (mut bare, mut strings) = (text.clone().into_bytes(), Vec::new());
        for token in tokens.captures_iter(&text) {
            let inside = token.iter().skip(1).flatten().next().map(|inside| inside.range());
            let hidden = inside.clone().or(token.get(0).map(|comment| comment.range())).unwrap_or_default();
            bare[hidden].iter_mut().filter(|byte| **byte != b'\n').for_each(|byte| *byte = b' ');
            strings.extend(inside);
        }
        Self { syntax, bare: String::from_utf8(bare).expect("whole characters were blanked"), text, strings }
    }

    pub fn has(&self, pattern: &str) -> bool {
        regex(pattern).is_match(&self.bare)
    }

    /// Where `pattern` matches outside comments and strings: its first group, if it has one.
    pub fn find(&self, pattern: &str) -> Vec<Range<usize>> {
        let part = |found: regex_lite::Captures| found.get(1).or(found.get(0)).map(|part| part.range());
        regex(pattern).captures_iter(&self.bare).filter_map(part).collect()
    }

    /// Makes the `edits`, but none that overlaps an earlier one. Says whether there were any.
    pub fn edit<S: AsRef<str>>(&mut self, edits: impl IntoIterator<Item = (Range<usize>, S)>) -> bool {
        let mut edits: Vec<_> = edits.into_iter().collect();
        if edits.is_empty() {
            return false;
        }
        edits.sort_by_key(|(range, _)| range.start);
        let (mut text, mut done) = (String::new(), 0);
        for (range, new) in edits {
            if range.start >= done {
                text.extend([&self.text[done..range.start], new.as_ref()]);
                text.extend(self.text[range.clone()].matches('\n'));
                done = range.end;
            }
        }
        *self = Self::new(text + &self.text[done..], self.syntax);
        true
    }

    /// Puts `new` wherever [`Code::find`] finds `pattern`, and says whether it did.
    pub fn replace(&mut self, pattern: &str, new: &str) -> bool {
        self.edit(self.find(pattern).into_iter().map(|range| (range, new)))
    }

    /// The arguments of the call whose bracket opens just before `start`.
    pub fn arguments(&self, start: usize) -> Vec<Range<usize>> {
        let (mut arguments, mut from, mut depth) = (Vec::new(), start, 0);
        for (at, byte) in self.bare.bytes().enumerate().skip(start) {
            match byte {
                b'(' | b'[' | b'{' => depth += 1,
                b')' | b']' | b'}' if depth > 0 => depth -= 1,
                b',' if depth == 0 => arguments.push(std::mem::replace(&mut from, at + 1)..at),
                b')' | b']' | b'}' => {
                    return arguments.into_iter().chain(std::iter::once(from..at)).collect();
                }
                _ => {}
            }
        }
        Vec::new()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn comments_and_strings_are_blank() {
        for (syntax, text, bare) in [
            (Syntax::Cpp, "a('\"'); // 물\nb(\"//\\\"\") /*x\n*/", "a(' ');       \nb(\"    \")    \n  "),
            (Syntax::Python, "a = '#' # it's\n'''x\n'y''' // 2", "a = ' '       \n''' \n  ''' // 2"),
            (Syntax::Rust, "fn f<'a>(x: &'a u8) { '\\'' }", "fn f<'a>(x: &'a u8) { '  ' }"),
        ] {
            assert_eq!(Code::new(text.to_owned(), syntax).bare, bare);
        }
    }

    #[test]
    fn edits_keep_the_lines() {
        let mut code = Code::new("f(a,\n g(b, c)) // f(\nend".to_owned(), Syntax::Java);
        assert_eq!(code.arguments(2), [2..3, 4..13]);
        assert!(code.replace(r"f\([^/]*\)", "h()"));
        assert_eq!(code.text, "h()\n // f(\nend");
    }
}
