//! Java from an IDE's project: any class name, a package, and imports that the IDE added.
//!
//! No top-level class stays `public`, so the file may have any name, and the one with `main` is run.

use talchul_core::Problem;

use super::code::{Code, regex};
use super::{Draft, Notice};

const NAME: &str = r"(?:[\w$]|[^\x00-\x7F])+";

pub fn adapt(draft: &mut Draft, problem: &Problem, is_whole: bool) {
    let code = &mut draft.code;
    if let Some(name) = code.find(r"(?m)^\s*package\s+([^;\s]+)\s*;").pop() {
        draft.notices.push(Notice::Package(code.text[name].to_owned()));
        code.replace(r"(?m)^\s*(package\s[^;]*;)", "");
    }

    let mut imports = code.find(r"\bimport\s[^;]*;");
    let is_standard = regex(r"^import\s+(?:static\s+)?javax?\.");
    imports.retain(|import| !is_standard.is_match(&code.text[import.clone()]));
    if is_whole {
        draft
            .notices
            .extend(imports.iter().map(|import| Notice::Import(code.text[import.clone()].to_owned())));
    }
    code.edit(imports.into_iter().map(|import| (import, "")));

    let mut publics =
        code.find(r"\b(public)\s+(?:(?:final|abstract|strictfp)\s+)*(?:class|interface|enum|record)\b");
    publics.retain(|public| enclosing(code, public.start).is_empty());
    code.edit(publics.into_iter().map(|public| (public, "")));

    // SWEA is the one judge that asks for another name.
    let wanted = if problem.id().starts_with("swea") { "Solution" } else { "Main" };
    draft.notices.extend(
        main_class(code)
            .filter(|class| is_whole && class != wanted)
            .map(|found| Notice::ClassName { found, wanted }),
    );

    // A class is a file, and not every system can pass a file name with Hangul to Java.
    let declared = code.find(&format!(r"\b(?:class|interface|enum|record)\s+({NAME})"));
    let foreign: Vec<&str> =
        declared.into_iter().map(|name| &code.bare[name]).filter(|name| !name.is_ascii()).collect();
    let renamed = |word: std::ops::Range<usize>| {
        let number = foreign.iter().position(|name| **name == code.bare[word.clone()])?;
        Some((word, format!("Renamed{number}")))
    };
    let edits: Vec<_> = code.find(NAME).into_iter().filter_map(renamed).collect();
    code.edit(edits);
    if let Some(class) = main_class(code) {
        draft.class = class;
    }
}

/// The class to run, as `java` spells it. A file that holds several attempts is run by its `Main`.
fn main_class(code: &Code) -> Option<String> {
    let mains =
        code.find(r"\bvoid\s+main\s*\(").into_iter().map(|main| enclosing(code, main.start).join("$"));
    mains.filter(|class| !class.is_empty()).min_by_key(|class| class != "Main")
}

/// The names of the classes around the place `at`, outermost first.
pub fn enclosing(code: &Code, at: usize) -> Vec<&str> {
    let tokens = regex(&format!(r"[^.\w](?:class|interface|enum)\s+({NAME})|^(?:class)\s+({NAME})|[{{}}]"));
    let (mut blocks, mut declared) = (Vec::new(), None);
    for token in tokens.captures_iter(&code.bare[..at]) {
        let whole = &token[0];
        if whole.starts_with('{') {
            blocks.push(declared.take());
        } else if whole.starts_with('}') {
            blocks.pop();
        }
        declared = token.get(1).or(token.get(2)).map(|name| name.as_str()).or(declared);
    }
    blocks.into_iter().flatten().collect()
}

#[cfg(test)]
mod tests {
    use super::super::tests::adapted;
    use super::*;
    use crate::run::language::Syntax;

    #[test]
    fn finds_the_class_with_main() {
        let main = "public static void main(String[] a) {}";
        for (source, class) in [
            (
                format!(
                    "class Point {{ char c = '}}'; }} public class Boj_3055 {{ class Inner {{}} {main} }}"
                ),
                "Boj_3055",
            ),
            (
                format!("// class Old {{\nclass A {{}}class Outer {{ static class In {{ {main} }} }}"),
                "Outer$In",
            ),
            (format!("class First {{ {main} }}\npublic final class Main {{ {main} }}"), "Main"),
            (format!("public class 탈출_3055 {{ {main} }}"), "Renamed0"),
        ] {
            let draft = adapted(&source, Syntax::Java);
            assert_eq!(draft.class, class);
            assert_eq!(draft.notices.is_empty(), class == "Main");
            assert!(!draft.code.has(r"public\s+(final )?class"));
        }
    }

    #[test]
    fn leaves_the_project_behind() {
        let draft = adapted(
            "package 백준;\nimport java.util.*;\nimport day1.Main.Point;\nclass Main {}",
            Syntax::Java,
        );
        assert_eq!(draft.code.text, "\nimport java.util.*;\n\nclass Main {}");
        assert_eq!(
            draft.notices,
            [Notice::Package("백준".into()), Notice::Import("import day1.Main.Point;".into())]
        );
    }
}
