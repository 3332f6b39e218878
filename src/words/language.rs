//! Choosing a language, and the macros that hold a message in both.

use std::sync::OnceLock;

/// A `String` in the chosen language. Both texts are format strings, and capture variables by name.
macro_rules! tr {
    ($english:literal, $korean:literal $(,)?) => {{
        const { $crate::words::assert_translated($english, $korean) };
        match $crate::words::lang() {
            $crate::words::Lang::En => format!($english),
            $crate::words::Lang::Ko => format!($korean),
        }
    }};
}

/// Defines a function for each message: `name(arguments) => "English", "한국어";`.
macro_rules! messages {
    ($($name:ident($($argument:ident: $kind:ty),*) => $english:literal, $korean:literal;)*) => {
        $(pub fn $name($($argument: $kind),*) -> String {
            tr!($english, $korean)
        })*
    };
}

/// A language that talchul speaks.
#[derive(Clone, Copy, Debug, PartialEq, Eq, clap::ValueEnum)]
pub enum Lang {
    En,
    Ko,
}

static CHOSEN: OnceLock<Lang> = OnceLock::new();

/// Fixes the language for the rest of the run. Only the first call counts.
pub fn choose(lang: Lang) {
    CHOSEN.get_or_init(|| lang);
}

/// The chosen language, which is English until one is chosen.
pub fn lang() -> Lang {
    CHOSEN.get().copied().unwrap_or(Lang::En)
}

/// The English ending for so many things.
pub fn plural(count: u64) -> &'static str {
    if count == 1 { "" } else { "s" }
}

/// The word with the particle that suits its last sound: `particle("물", "이", "가")` is `물이`.
/// What follows in brackets is not spoken.
pub fn particle(word: &str, after_consonant: &str, after_vowel: &str) -> String {
    let ends_in_consonant = match word.split('(').next().and_then(|spoken| spoken.chars().next_back()) {
        Some(syllable @ '가'..='힣') => !(syllable as u32 - '가' as u32).is_multiple_of(28),
        Some(digit) => "013678".contains(digit),
        None => false,
    };
    format!("{word}{}", if ends_in_consonant { after_consonant } else { after_vowel })
}

/// The language of the user's locale. The variables come first, also where the system ignores them.
pub fn of_locale() -> Lang {
    let variable = |name: &str| std::env::var(name).ok().filter(|value| !value.is_empty());
    let locale =
        ["LC_ALL", "LC_MESSAGES", "LANG"].into_iter().find_map(variable).or_else(sys_locale::get_locale);
    let is_korean = locale.is_some_and(|locale| locale.split(['_', '-', '.']).next() == Some("ko"));
    if is_korean { Lang::Ko } else { Lang::En }
}

/// Stops the build where a message is missing in one language or stands in the other's place.
pub const fn assert_translated(english: &str, korean: &str) {
    assert!(!english.is_empty() && !has_hangul(english), "the first text must be English");
    assert!(has_hangul(korean), "the second text must be Korean");
}

const fn has_hangul(text: &str) -> bool {
    let mut bytes = text.as_bytes();
    while let [first, rest @ ..] = bytes {
        // These bytes open the Hangul syllables in UTF-8.
        if matches!(first, 0xEA..=0xED) {
            return true;
        }
        bytes = rest;
    }
    false
}
