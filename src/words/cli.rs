//! The top of the help, and what is said about a command line that cannot be used.

use std::error::Error;

use clap::error::{ContextKind, ErrorKind};

messages! {
    about() => "An exact solver, explainer and offline judge for grid escape puzzles",
        "격자 탈출 퍼즐을 정확히 풀고, 이유를 설명하고, 풀이 코드를 오프라인에서 채점합니다";
    examples() => "\
Examples:
  talchul check 13460 my_solution.py    Judge a program, and find the board that breaks it
  talchul solve board.txt               Print the answer
  talchul explain board.txt             Show why

Exit status: 0 done, 1 what was judged is wrong, 2 unusable call or input, 3 a limit was reached.", "\
예시:
  talchul check 13460 my_solution.py    코드를 채점하고 반례를 찾습니다
  talchul solve board.txt               정답을 출력합니다
  talchul explain board.txt             왜 그 답인지 보여 줍니다

종료 코드: 0 완료, 1 채점 대상이 틀림, 2 잘못된 명령이나 입력, 3 한도 도달.";
    help_lang() => "The language of messages (default: the locale's)", "메시지 언어 (기본값: 시스템 언어)";

    about_completions() => "Print a shell's completion script", "셸 자동 완성 스크립트를 출력합니다";
    help_shell() => "The shell", "셸 종류";
    examples_completions() => "\
Examples:
  source <(talchul completions bash)
  talchul completions powershell | Out-String | Invoke-Expression", "\
예시:
  source <(talchul completions bash)
  talchul completions powershell | Out-String | Invoke-Expression";
    about_man() => "Print the man page", "man 페이지를 출력합니다";
    examples_man() => "Example:\n  talchul man > talchul.1 && man ./talchul.1", "예시:\n  talchul man > talchul.1 && man ./talchul.1";
}

/// The help with the parser's own fixed phrases in the chosen language.
pub fn translate_frame(help: &str) -> String {
    let phrases = [
        ("Usage:", tr!("Usage:", "사용법:")),
        ("Commands:", tr!("Commands:", "명령:")),
        ("Arguments:", tr!("Arguments:", "인자:")),
        ("Options:", tr!("Options:", "옵션:")),
        ("[default:", tr!("[default:", "[기본값:")),
        ("[possible values:", tr!("[possible values:", "[가능한 값:")),
        ("Possible values:", tr!("Possible values:", "가능한 값:")),
        (
            "Print this message or the help of the given subcommand(s)",
            tr!("Print this help, or that of a command", "이 도움말이나 명령별 도움말을 출력합니다"),
        ),
        (" (see more with '--help')", tr!(" (more with --help)", " (자세히: --help)")),
        (" (see a summary with '-h')", tr!(" (less with -h)", " (간단히: -h)")),
        ("Print help", tr!("Print help", "도움말을 출력합니다")),
        ("Print version", tr!("Print version", "버전을 출력합니다")),
    ];
    phrases.iter().fold(help.to_owned(), |help, (fixed, ours)| help.replace(fixed, ours))
}

/// What is wrong with a command line, and what to try.
pub fn misuse(error: &clap::Error) -> (String, String) {
    let fact = |kind: ContextKind| error.get(kind).map(ToString::to_string).filter(|text| !text.is_empty());
    let [argument, value, earlier, command] = [
        ContextKind::InvalidArg,
        ContextKind::InvalidValue,
        ContextKind::PriorArg,
        ContextKind::InvalidSubcommand,
    ]
    .map(|kind| fact(kind).unwrap_or_default());
    let cause = match error.kind() {
        ErrorKind::InvalidSubcommand => tr!("there is no command '{command}'", "'{command}' 명령은 없습니다"),
        ErrorKind::MissingSubcommand => tr!("a command is missing", "명령이 빠졌습니다"),
        ErrorKind::UnknownArgument => {
            tr!("unexpected argument '{argument}'", "알 수 없는 인자입니다: '{argument}'")
        }
        ErrorKind::MissingRequiredArgument => {
            tr!("{argument} is required", "필수 인자가 빠졌습니다: {argument}")
        }
        ErrorKind::ArgumentConflict if argument == earlier => {
            tr!("{argument} is given more than once", "같은 옵션을 두 번 썼습니다: {argument}")
        }
        ErrorKind::ArgumentConflict => {
            tr!("{argument} cannot be used with {earlier}", "함께 쓸 수 없습니다: {argument}, {earlier}")
        }
        ErrorKind::InvalidValue if value.is_empty() => {
            tr!("{argument} needs a value", "{argument}에 값이 필요합니다")
        }
        ErrorKind::InvalidUtf8 => {
            tr!("an argument is not valid Unicode", "인자에 올바르지 않은 문자가 있습니다")
        }
        _ => {
            let why = error.source().map(|why| format!(": {}", why_refused(why))).unwrap_or_default();
            tr!(
                "invalid value '{value}' for {argument}{why}",
                "{argument}에 쓸 수 없는 값입니다 ('{value}'){why}"
            )
        }
    };
    let similar = [ContextKind::SuggestedSubcommand, ContextKind::SuggestedArg].into_iter().find_map(fact);
    let advice = match (similar, fact(ContextKind::ValidValue), fact(ContextKind::Usage)) {
        (Some(similar), ..) => tr!("did you mean '{similar}'?", "혹시 '{similar}' 아닌가요?"),
        (_, Some(choices), _) => tr!("the choices are {choices}", "가능한 값: {choices}"),
        (.., Some(usage)) => {
            let usage = usage.trim_start_matches("Usage: ");
            tr!(
                "the call is `{usage}`; --help has examples",
                "사용법은 `{usage}`입니다. 예시는 --help에 있습니다"
            )
        }
        _ => tr!("--help has examples", "예시는 --help에 있습니다"),
    };
    (cause, advice)
}

fn why_refused(why: &(dyn Error + 'static)) -> String {
    let text = why.to_string();
    match text.split_once(" is not in ") {
        Some((_, range)) => tr!("it must be in {range}", "{range} 범위여야 합니다"),
        None if why.is::<std::num::ParseIntError>() => {
            tr!("it must be a whole number in range", "허용 범위의 정수여야 합니다")
        }
        None if why.is::<std::num::ParseFloatError>() => tr!("it must be a number", "숫자여야 합니다"),
        None => text,
    }
}
