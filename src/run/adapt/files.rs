//! Sources that open files of their own: `input.txt`, or a path on somebody's desktop.
//!
//! A path may be built in any way, so the whole argument of the call that opens it is replaced. A
//! string that looks like a file's name is replaced too, which covers the calls that are not listed.

use std::ops::Range;

use super::Notice;
use super::code::{Code, regex};
use crate::run::language::Syntax;
use crate::run::program::{INPUT_FILE, OUTPUT_FILE, STDIN_FILE};

/// The calls that open a file, up to their bracket.
fn openers(syntax: Syntax) -> &'static str {
    match syntax {
        Syntax::C | Syntax::Cpp => r"\b(?:freopen|fopen|[io]?fstream(?:\s+\w+)?)\s*[({]|\.open\s*\(",
        Syntax::Java | Syntax::Kotlin => {
            r"\b(?:File(?:InputStream|Reader|OutputStream|Writer)?|Paths\.get|Path\.of)\s*\("
        }
        Syntax::Python => r"\bopen\s*\(",
        Syntax::JavaScript => r"\b(?:(?:read|write)File(?:Sync)?|create(?:Read|Write)Stream|openSync)\s*\(",
        Syntax::Rust => r"\b(?:File::(?:open|create)|fs::(?:read|read_to_string|write))\s*\(",
        Syntax::Go => r"\b(?:os|ioutil)\.(?:Open|Create|ReadFile)\s*\(",
    }
}

/// BOJ ran programs in the root folder, so `dev/stdin` worked too. Windows has no such file at all,
/// and there `file`, which holds the input, takes its place.
pub fn point_at_stdin(code: &mut Code, file: &str) {
    let is_stdin = |text: &str| text.trim_start_matches(['.', '/']) == "dev/stdin" || text == STDIN_FILE;
    let path = if cfg!(windows) { file } else { "/dev/stdin" };
    let strings: Vec<_> =
        code.strings.iter().filter(|&string| is_stdin(&code.text[string.clone()])).cloned().collect();
    code.edit(strings.into_iter().map(|string| (string, path)));
}

/// Makes `code` open talchul's two files in place of its own, and says which those were.
pub fn redirect(code: &mut Code) -> Vec<Notice> {
    let is_file_name = regex(r"(?i)^[^\n]*\.(?:txt|in|inp|input|dat|text|out)$");
    let is_standard = regex(r"^\s*\d*\s*$|(?i)std(?:in|out|err)|FileDescriptor");
    let says_writing =
        regex(r#"ofstream|Output|[wW]rite|[cC]reate\s*\(|,\s*(?:mode\s*=\s*)?["'][wa][bt+]*["']"#);
    let file_names: Vec<_> =
        code.strings.iter().filter(|&string| is_file_name.is_match(&code.text[string.clone()])).collect();
    let last_string_in =
        |range: &Range<usize>| code.strings.iter().rfind(|string| range.contains(&string.start));

    let mut uses: Vec<(Range<usize>, &str, bool)> = Vec::new();
    let is_redefined = code.has(r"\bdef\s+open\b");
    for call in code.find(openers(code.syntax)).into_iter().filter(|_| !is_redefined) {
        let arguments = code.arguments(call.end);
        let (Some(first), Some(last)) = (arguments.first(), arguments.last()) else { continue };
        // Java's `File` and `Path` join all their arguments.
        let joins =
            code.bare[call.clone()].starts_with("Path") || code.bare[call.clone()].starts_with("File(");
        let path = first.start..if joins { last.end } else { first.end };
        let written = last_string_in(&path);
        // Go refuses a variable that is no longer used.
        let name = written.or(file_names.first().copied().filter(|_| code.syntax != Syntax::Go));
        if let Some(name) = name.filter(|_| !is_standard.is_match(&code.text[path.clone()])) {
            let name = &code.text[name.clone()];
            let around = [&code.text[call], &code.text[path.end..last.end]].concat();
            uses.push((
                path,
                name,
                says_writing.is_match(&around) || written.is_some() && sounds_written(name),
            ));
        }
    }
    let mut edits: Vec<_> =
        uses.iter().map(|(path, _, writes)| (path.clone(), format!("{:?}", file(*writes)))).collect();
    for string in file_names {
        if !uses.iter().any(|(path, ..)| path.contains(&string.start)) {
            let name = &code.text[string.clone()];
            uses.push((string.clone(), name, sounds_written(name)));
            edits.push((string.clone(), file(sounds_written(name)).to_owned()));
        }
    }

    let first = |writes: bool| uses.iter().find(|found| found.2 == writes).map(|found| found.1.to_owned());
    let notices =
        first(false).map(Notice::ReadsFile).into_iter().chain(first(true).map(Notice::WritesFile)).collect();
    code.edit(edits);
    code.replace(r"\b[\w$]+\.class\s*\.getResourceAsStream\b", "new java.io.FileInputStream");
    notices
}

fn file(is_written: bool) -> &'static str {
    if is_written { OUTPUT_FILE } else { INPUT_FILE }
}

fn sounds_written(path: &str) -> bool {
    let name = path.rsplit(['/', '\\']).next().unwrap_or(path).to_ascii_lowercase();
    name.contains("output") || name.starts_with("out") || name.ends_with(".out")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_way_to_name_a_file_is_redirected() {
        use Syntax::*;
        for (syntax, before, after) in [
            (Cpp, r#"freopen("C:\\in put", "r", stdin);"#, r#"freopen("input.txt", "r", stdin);"#),
            (Cpp, r#"freopen("a.txt", "w", stdout);"#, r#"freopen("output.txt", "w", stdout);"#),
            (
                Cpp,
                r#"ifstream f{"slikar.in"}; ofstream g("b");"#,
                r#"ifstream f{"input.txt"}; ofstream g("output.txt");"#,
            ),
            (C, r#"freopen_s(&f, "3055.txt", "r", stdin);"#, r#"freopen_s(&f, "input.txt", "r", stdin);"#),
            (Python, "open(os.path.join(here, f'{n}.txt'), 'rt')", "open(\"input.txt\", 'rt')"),
            (Python, "p = here + '/a.txt'; open(p)", "p = here + 'input.txt'; open(\"input.txt\")"),
            (Java, r#"new FileReader(new File("res", "a"))"#, r#"new FileReader("input.txt")"#),
            (Java, r#"new PrintStream(new File("out.txt"))"#, r#"new PrintStream(new File("output.txt"))"#),
            (Java, r#"A.class.getResourceAsStream("a.txt")"#, r#"new java.io.FileInputStream("input.txt")"#),
            (JavaScript, "readFileSync(`${__dirname}/예제`, 'utf8')", "readFileSync(\"input.txt\", 'utf8')"),
            (Go, r#"p := "a.txt"; os.Open(p)"#, r#"p := "input.txt"; os.Open(p)"#),
        ] {
            let mut code = Code::new(before.to_owned(), syntax);
            assert!(!redirect(&mut code).is_empty(), "{before}");
            assert_eq!(code.text, after);
        }
    }

    #[test]
    fn standard_input_is_no_file() {
        for text in
            ["open(0)", "open('/dev/stdin')", "open(sys.stdin.fileno())", "# open('a.txt')", "open(x, y)"]
        {
            assert_eq!(redirect(&mut Code::new(text.to_owned(), Syntax::Python)), [], "{text}");
        }
    }
}
