//! C and C++ as Visual Studio lets people write them.

use super::code::regex;
use super::{Draft, Notice};

/// Headers that solutions include out of habit, and take nothing from.
const HABITS: [&str; 7] =
    ["pch.h", "stdafx.h", "framework.h", "targetver.h", "tchar.h", "conio.h", "windows.h"];

/// The folder `include` is searched last, so a compiler's own header always wins.
pub fn adapt(draft: &mut Draft, is_whole: bool) {
    draft.add("include/bits/stdc++.h", include_str!("../support/stdc++.h"));
    draft.add("include/lenient.h", include_str!("../support/lenient.h"));
    // macOS lacks this one, which judges have.
    draft.add("include/malloc.h", "#include <stdlib.h>\n");
    if draft.code.replace(r"<bits\\+stdc\+\+\.h>", "<bits/stdc++.h>") {
        draft.notices.push(Notice::Header(r"bits\stdc++.h".to_owned()));
    }
    let header = regex(r#"^[<"]([^>"]+)"#);
    for line in draft.code.find(r#"(?m)^\s*#\s*include\s*(["<].*)"#) {
        let Some(name) = header.captures(&draft.code.text[line]).map(|found| found[1].to_owned()) else {
            continue;
        };
        if HABITS.contains(&name.to_ascii_lowercase().as_str()) {
            draft.add(&format!("include/{name}"), include_str!("../support/habit.h"));
            draft.notices.push(Notice::Header(name));
        }
    }

    let code = &mut draft.code;
    let mut pauses = code.find(r#"(?:std::|\b)system\s*\(\s*" +"\s*\)"#);
    pauses.retain(|call| code.text[call.clone()].to_ascii_lowercase().contains("pause"));
    if code.edit(pauses.into_iter().map(|call| (call, "0"))) {
        draft.notices.push(Notice::Pause);
    }
    // C takes `void main`, but then the exit status is whatever was in a register.
    if is_whole && code.replace(r"\bvoid\s+(main\s*\([^)]*\))", "void_main()") {
        code.edit([(code.text.len()..code.text.len(), "\nint main() { void_main(); return 0; }\n")]);
        draft.notices.push(Notice::VoidMain);
    }
}
