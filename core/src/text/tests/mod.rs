//! Reading against writing: whatever is done to a board's text, it is read as that board or refused.

mod pastes;
mod wrappings;

use std::io::{self, Read};

use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use rand::RngExt;

use super::*;
use crate::problems::Layout;
use crate::testing::{every_puzzle, levels, problem, random_puzzle, rng};
use crate::{Board, Cell, Pos};

/// Hands out at most so many bytes a read.
struct Trickle<'a>(&'a [u8], usize);

impl Read for Trickle<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
        let count = self.1.min(buffer.len());
        self.0.read(&mut buffer[..count])
    }
}

/// The boards before any fault, and the fault.
fn stream(mut reader: Reader<impl Read>) -> (Vec<Entry>, Option<ReadError>) {
    let (mut entries, mut batch) = (Vec::new(), Vec::new());
    loop {
        let outcome = reader.read_batch(&mut batch);
        entries.extend(batch.iter().cloned());
        if !matches!(outcome, Ok(true)) {
            return (entries, outcome.err());
        }
    }
}

fn example(problem: &'static Problem) -> Vec<Puzzle> {
    read(problem.example().as_bytes(), Some(problem)).unwrap().puzzles
}

fn utf16(text: &str, to_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(to_bytes).collect()
}

/// A clean input as people bring it.
fn pasted_forms(text: &str, layout: Layout) -> Vec<(&'static str, Vec<u8>)> {
    let lines =
        |change: &dyn Fn(&str) -> String| text.lines().map(|line| change(line) + "\n").collect::<String>();
    let is_numbers = |line: &str| line.starts_with(|symbol: char| symbol.is_ascii_digit());
    let spaced = |line: &str| line.chars().flat_map(|symbol| [symbol, ' ']).collect();
    let wide = |symbol: char| match symbol {
        ' ' => '\u{3000}',
        '!'..='~' => char::from_u32(symbol as u32 + 0xFEE0).unwrap(),
        _ => symbol,
    };
    let crlf = text.replace('\n', "\r\n");
    let mut forms = vec![
        ("crlf", crlf.clone()),
        ("cr", text.replace('\n', "\r")),
        ("cr cr lf", text.replace('\n', "\r\r\n")),
        ("line separator", text.replace('\n', "\u{2028}")),
        ("no final newline", text.trim_end().to_owned()),
        ("mark", format!("\u{FEFF}{text}")),
        ("blank lines", format!("\n \n{}\n", text.replace('\n', "\n\n"))),
        ("indented", lines(&|line| format!(" \t {line}"))),
        ("trailing", lines(&|line| format!("{line} \u{A0}\u{200B}"))),
        ("spaced", lines(&|line| if is_numbers(line) { line.replace(' ', "\u{A0} ") } else { spaced(line) })),
        ("lower", text.to_lowercase()),
        ("wide", text.chars().map(wide).collect()),
        ("ellipsis", text.replace("...", "…")),
        ("fenced", format!("```text\n{text}```\n")),
        ("ctrl-z", format!("{crlf}\u{1A}")),
    ];
    for title in [
        "예제 입력 1",
        "Sample Input 1",
        "### Input",
        "# BOJ 3055",
        "[백준] 13460번",
        "board",
        "Test #1:",
        "-----",
    ] {
        forms.push((title, format!("{title}\n{text}")));
    }
    if layout.is_json() {
        forms.push(("pretty", text.replace(',', ",\n  ").replace('[', "[\n  ").replace(']', "\n]")));
        forms.push(("assigned", format!("Input: grid = {};", text.trim_end())));
        forms.push(("python", text.replace('"', "'").replace("]\n", ",]\n")));
        forms.push((
            "java",
            format!("int[][] grid = new int[][] {}", text.replace('[', "{").replace(']', "}")),
        ));
    } else if layout != Layout::SideAndSpeed && !text.lines().nth(1).is_some_and(is_numbers) {
        let bare = text.split_once('\n').unwrap().1;
        forms.push(("no header", bare.to_owned()));
        forms.push(("title and no header", format!("Example\n```\n{bare}```\n")));
        forms.push(("double-spaced and no header", bare.replace('\n', "\n\n")));
    }
    let mut forms: Vec<_> = forms.into_iter().map(|(name, text)| (name, text.into_bytes())).collect();
    let korean = format!("예제 입력\r\n{}", crlf.replace("...", "…"));
    forms.push(("cp949", encoding_rs::EUC_KR.encode(&korean).0.into_owned()));
    forms.push(("powershell", utf16(&format!("\u{FEFF}{korean}"), u16::to_le_bytes)));
    forms.push(("big-endian", utf16(&format!("\u{FEFF}{text}"), u16::to_be_bytes)));
    let wide: String = text.chars().map(wide).collect();
    forms.push(("wide cp949", encoding_rs::EUC_KR.encode(&wide).0.into_owned()));
    forms
}

#[test]
fn every_pasted_form_of_every_problem_is_the_clean_board() {
    for problem in Problem::all() {
        let boards: Vec<Board> = example(problem).into_iter().map(|puzzle| puzzle.board).collect();
        for (name, bytes) in pasted_forms(problem.example(), problem.layout()) {
            for (named, at_a_time) in [(Some(problem), usize::MAX), (None, usize::MAX), (None, 1)] {
                let input = Reader::new(Trickle(&bytes, at_a_time), named).read_all();
                let input = input.unwrap_or_else(|error| panic!("{} as {name}: {error}", problem.id));
                assert_eq!(input.problem.format, problem.format, "{} as {name}", problem.id);
                assert!(input.puzzles.iter().map(Puzzle::board).eq(&boards), "{} as {name}", problem.id);
            }
        }
    }
}

#[test]
fn utf16_without_a_mark_is_refused_as_binary() {
    for to_bytes in [u16::to_le_bytes, u16::to_be_bytes] {
        assert!(matches!(read(&utf16("1 3\nS.D\n", to_bytes), None).unwrap_err().cause(), Cause::Binary));
    }
}

#[test]
fn one_character_is_enough_to_tell_cp949() {
    for symbol in ('가'..='힣').chain('！'..='～').chain(['…', '\u{3000}']) {
        let text = format!("S{symbol}D");
        let bytes = encoding_rs::EUC_KR.encode(&text).0;
        // A few pairs of bytes are UTF-8 as well, which wins.
        assert_eq!(decode(&bytes), str::from_utf8(&bytes).unwrap_or(&text));
        assert_eq!(decode(text.as_bytes()), text);
    }
    assert_eq!(decode(b"\xEF\xBB\xBFS.D"), "S.D");
    assert_eq!(decode(&utf16("\u{FEFF}물", u16::to_be_bytes)), "물");
}

#[test]
fn a_row_too_many_is_not_overlooked_inside_the_decoder() {
    for rows in 2..600 {
        let text = format!("\u{FEFF}{rows} 15\nS.............D\n{}", "...............\n".repeat(rows));
        let bytes = utf16(&text, u16::to_le_bytes);
        let (boards, error) = stream(Reader::new(&bytes[..], None).unless_idle(|rest| rest.is_empty()));
        assert!(boards.is_empty() && matches!(error.unwrap().cause(), Cause::ExtraRow { .. }), "{rows}");
    }
}

#[test]
fn only_guesses_are_warned_of() {
    let guesses = |text: &str| -> Vec<Guess> {
        read(text.as_bytes(), None).unwrap().warnings.into_iter().map(|warning| warning.guess).collect()
    };
    assert_eq!(guesses("\u{FEFF}```\r\n1 3 \r\n s . Ｄ\r\n```"), []);
    assert_eq!(
        guesses("Input\nS…D\n"),
        [Guess::Title("Input".into()), Guess::Ellipsis, Guess::Size { rows: 1, cols: 5 }]
    );
    assert_eq!(guesses("1 3\nR0B\n1 3\nR0B\n"), [Guess::ZeroForHole]);
    assert_eq!(guesses("1 3\nROR\n"), [Guess::ManyMarbles(problem("boj-15653"))]);
    assert_eq!(guesses("1\n3 1\n@..\nThank you\n"), [Guess::Title("Thank you".into())]);
    assert_eq!(guesses("1\n3 1\n@..\nSample Output\n1\n"), []);
    let mut mixed = Reader::new("1 2\nSD\n1 1\nJ\n".as_bytes(), None);
    while mixed.read_batch(&mut Vec::new()).unwrap() {}
    assert_eq!(mixed.take_warnings(), [Warning { line: 3, guess: Guess::OtherProblem(problem("boj-4179")) }]);
    assert_eq!(guesses("1 2\nSD\n**입력**\n1 2\nSD\n"), [Guess::Title("**입력**".into())]);
    assert_eq!(guesses("[\"RG\"]\t// easy"), [Guess::Title("// easy".into())]);
    assert_eq!(guesses("#O.\n\n#RB\n"), [Guess::Size { rows: 2, cols: 3 }]);
    assert_eq!(guesses("1 1\n@\n"), [Guess::Uncounted]);
}

#[test]
fn each_fault_is_named_with_its_place() {
    for (text, id, expected) in [
        ("", "", "there is no board"),
        ("only a title\n", "", "there is no board"),
        ("\u{7F}ELF\u{2}\u{1}\0\0", "", "this is not text"),
        ("2 3\nS.D\n..\n", "", "3:3: the row has 2 cells, not 3"),
        ("2 3\r\n\r\nS.D\r\n ....\r\n", "", "4:5: the row has 4 cells, not 3"),
        ("S.D\n..\n", "", "2:3: the row has 2 cells, not 3"),
        ("3 3\nS.D\n...\n", "", "1:1: the board ends after 2 of its 3 rows"),
        ("2 3\nS.D\n1 3\nS.D\n", "", "1:1: the board ends after 1 of its 2 rows"),
        ("1 3\nS.D\n***\n", "", "3:1: the board has more than its 1 rows"),
        ("1 3\nS.D\n\n*?*\n", "", "4:1: the board has more than its 1 rows"),
        ("3 2\nS.D\n...\n", "", "1:1: the header fits the 2 rows of 3 cells only when swapped"),
        ("1\n2 3\n@..\n...\n", "", "2:1: the header fits the 2 rows of 3 cells only when swapped"),
        ("2 3\nS.D\n.?.\n", "", "3:2: '?' is not a symbol of the problem"),
        (".q.\nS.D\n", "", "1:2: 'q' is not a symbol of the problem"),
        ("S.D\n*qq\n", "", "2:2: 'q' is not a symbol of the problem"),
        ("S.D\n**. <- water\n", "", "2:5: '<' is not a symbol of the problem"),
        ("Map: **.\nS.D\n", "3055", "1:1: 'M' is not a symbol of the problem"),
        ("# J .\n# . # <- exit\n", "", "2:7: '<' is not a symbol of the problem"),
        (" ,\n\n*\n\n,\n", "", "3:1: the board fits several problems equally"),
        ("S.D\n■■■\n", "", "2:1: '■' is not a symbol of the problem"),
        ("2 3\nS.D\n..S\n", "", "3:3: this is a second Hero"),
        ("1 3\nS..\n", "", "1:1: the board has 0 of Goal, but must have 1..=1"),
        ("1 3\n.#.\n", "", "1:1: the board fits several problems equally"),
        ("1 3 5\nS.D\n", "", "1:1: this line of numbers is not the problem's header"),
        ("-1 3\nS.D\n", "", "1:1: this line of numbers is not the problem's header"),
        ("0 0\n", "", "1:1: this line of numbers is not the problem's header"),
        ("3055\n1 3\nS.D\n", "3055", "1:1: this line of numbers is not the problem's header"),
        ("2\n1 3\nS.D\n", "", "1:1: the input ends after 1 of its 2 boards"),
        ("32769 32768\nS.D\n", "3055", "1:1: the board has more than 2^30 cells"),
        ("99999999999999999999999 1\n", "", "1:1: the board has more than 2^30 cells"),
        ("32768 32768\n", "3055", "1:1: the board ends after 0 of its 32768 rows"),
        ("MD\nHG\n", "", "1:1: the header is missing, and it cannot be guessed"),
        ("1\no\n0, 1\n", "", "3:1: the line `column, row` of a target on the board is missing"),
        ("[[0,0],[0]]", "", "1:10: the row has 1 cells, not 2"),
        ("[[0,0],[0,3]]", "", "1:11: '3' is not a symbol of the problem"),
        ("[[0,0],[0,00]]", "", "1:12: the JSON array is malformed"),
        ("[[[[[[", "", "1:3: the JSON array is malformed"),
        ("[[0,0],\n[0,0]", "", "2:6: the JSON array is malformed"),
        ("[[0,0],[0,1]]", "", "1:9: a corner that must be floor is not"),
        ("[\"RG\"]", "3055", "1:3: 'R' is not a symbol of the problem"),
        ("[[0,0]]", "3055", "1:3: this is a board of leetcode-2258, not of boj-3055"),
    ] {
        let (entries, error) = stream(Reader::new(text.as_bytes(), Problem::find(id)));
        assert_eq!(error.map(|error| error.to_string()).as_deref(), Some(expected), "{text:?}");
        assert_eq!(entries.len(), usize::from(expected.contains("boards")), "{text:?}");
    }
}

#[test]
fn a_stream_may_mix_problems_and_keeps_the_boards_before_a_fault() {
    let text = "1 2\nSD\n1 3\nROB\n1 3\nROR\n1 3\nROB\n2\n1 1\nJ\n1 1\nJ\n1\n1 1\nJ\nS.D\n\nA.\n\n1 2\nSS\n";
    let (entries, error) = stream(Reader::new(text.as_bytes(), None));
    let seen: Vec<_> = entries.iter().map(|entry| (entry.problem.id, entry.index, entry.line)).collect();
    let tilts = [("boj-13460", 0, 3), ("boj-15653", 0, 5), ("boj-13460", 0, 7)];
    let counted = [("uva-11624", 0, 10), ("uva-11624", 1, 12), ("uva-11624", 0, 15)];
    assert_eq!(
        seen,
        [&[("boj-3055", 0, 1)][..], &tilts, &counted, &[("boj-3055", 0, 17), ("cses-1194", 0, 19)]].concat()
    );
    assert_eq!(error.unwrap().to_string(), "22:2: this is a second Hero");
}

#[test]
fn vectors_read_what_the_writer_wrote_at_every_width() {
    let mut rng = rng(1);
    for id in ["boj-3055", "boj-5427", "boj-13460", "ioi-mecho", "tilt-occupancy"] {
        let problem = problem(id);
        let mut puzzles: Vec<Puzzle> = every_puzzle(problem, 2, 2).collect();
        for cols in (2..=10).chain(30..=34).chain(62..=66).chain([127, 128, 511, 512, 513]) {
            let rows = if problem.layout().is_square() { cols.min(130) } else { rng.random_range(2..=9) };
            puzzles
                .extend([1, 9].map(|most_pieces| random_puzzle(&mut rng, problem, rows, cols, most_pieces)));
        }
        let text = problem.input_text(&puzzles);
        for (level, at_a_time) in levels().into_iter().flat_map(|level| [(level, usize::MAX), (level, 101)]) {
            let mut reader = Reader::new(Trickle(text.as_bytes(), at_a_time), Some(problem));
            reader.level = level;
            assert!(reader.read_all().unwrap().puzzles == puzzles, "{id} with {level:?}");
        }
    }
}

#[test]
fn rows_with_commas_read_the_same_whether_or_not_they_are_clean() {
    let problem = problem("tilt-occupancy");
    let puzzles = [random_puzzle(&mut rng(2), problem, 20, 20, 9)];
    let text = problem.input_text(&puzzles);
    for text in [text.replace('\n', "\r\n"), text.replace(", ", " ,"), text.replacen(", ", ",  ", 30)] {
        assert!(read(text.as_bytes(), Some(problem)).unwrap().puzzles == puzzles, "{text}");
    }
    // Each of these leaves the row as long as a clean one.
    for (old, new) in [("., .", ".,.."), ("., .", "x, .")] {
        assert!(read(text.replacen(old, new, 1).as_bytes(), Some(problem)).is_err(), "{new}");
    }
}

#[test]
fn a_large_board_is_told_by_its_last_rows() {
    for id in ["boj-3055", "boj-4179", "boj-5427", "cses-1194", "boj-13460"] {
        for (rows, cols) in [(300, 200), (200, 200), (2, 300_000), (40_000, 3)] {
            let mut board = Board::new(rows, cols);
            let pieces = [Cell::Hazard, Cell::Goal, Cell::Hero]
                .into_iter()
                .filter(|&cell| problem(id).symbol(cell).is_some());
            pieces
                .enumerate()
                .for_each(|(index, cell)| board.set(Pos::new(rows - 1, cols - 1 - index), cell));
            let puzzles = [problem(id).puzzle(board).unwrap()];
            let text = problem(id).input_text(&puzzles);
            for text in [text.clone(), text.replace('\n', " \r\n")] {
                let input = read(text.as_bytes(), None)
                    .unwrap_or_else(|error| panic!("{id}, {rows} x {cols}: {error}"));
                assert!(input.problem.id == id && input.puzzles == puzzles, "{id}, {rows} x {cols}");
            }
        }
    }
}

#[test]
fn a_large_board_is_not_taken_for_a_problem_whose_hero_its_first_rows_show() {
    let bear = format!("130 1\n{}HGGMD{}\n", ("G".repeat(130) + "\n").repeat(129), "G".repeat(125));
    let hole = format!(
        "200 200\nO{0}\n{1}RB{2}\n",
        ".".repeat(199),
        (".".repeat(200) + "\n").repeat(198),
        ".".repeat(198)
    );
    for (text, id) in [(bear, "ioi-mecho"), (hole, "boj-13460")] {
        assert_eq!(read(text.as_bytes(), None).unwrap().problem.id, id);
    }
}

#[test]
fn numbered_answers_come_from_one_input() {
    let error = read(b"1\n1 2\nSD\n1\n1 2\nSD\n", None).unwrap_err();
    assert!(matches!(error.cause(), Cause::SecondInput) && error.place().unwrap().line == 5);
}

#[test]
fn a_fault_in_a_row_wider_than_the_window_has_its_column() {
    let text = format!("1 600000\nS{}?{}D\n", ".".repeat(499_998), ".".repeat(99_999));
    assert_eq!(
        read(text.as_bytes(), None).unwrap_err().to_string(),
        "2:500000: '?' is not a symbol of the problem"
    );
}

#[test]
fn endless_text_ends_in_an_error() {
    struct Endless(&'static [u8], usize);
    impl Read for Endless {
        fn read(&mut self, buffer: &mut [u8]) -> io::Result<usize> {
            buffer
                .iter_mut()
                .zip(self.0.iter().cycle().skip(self.1 % self.0.len()))
                .for_each(|(slot, &byte)| *slot = byte);
            self.1 += buffer.len();
            assert!(self.1 < 300 << 20, "the reader does not stop");
            Ok(buffer.len())
        }
    }
    for pattern in [&b"."[..], b"\n", b"y\n", b"\0", b"[", b"1\n", b"S\n"] {
        assert!(stream(Reader::new(Endless(pattern, 0), None)).1.is_some());
    }
}

#[test]
fn validation_is_to_the_letter() {
    let verdict =
        |id: &str, text: &str| validate(text.as_bytes(), problem(id)).map_err(|error| error.to_string());
    for problem in Problem::all() {
        assert_eq!(verdict(problem.id, problem.example()), Ok(example(problem).len()));
        assert_eq!(problem.input_text(&example(problem)), problem.example());
        for (name, bytes) in pasted_forms(problem.example(), problem.layout())
            .into_iter()
            .filter(|_| !problem.layout().is_json())
        {
            assert_eq!(
                validate(&bytes[..], problem).is_ok(),
                bytes == problem.example().as_bytes(),
                "{} as {name}",
                problem.id
            );
        }
    }
    assert_eq!(verdict("2258", "[[0, 0],\n [0, 0]]"), Ok(1));
    let wide = format!("1 51\nS{}D\n", ".".repeat(49));
    let many = format!("101\n{}", "1 1\n@\n".repeat(101));
    for (id, text, expected) in [
        ("3055", "1 2\nSD \n", "2:3: the format has Some('\\n') here, not Some(' ')"),
        ("3055", "1 2\nSD\n1 2\nSD\n", "3:1: the format has None here, not Some('1')"),
        ("3055", &wide, "1:1: the board is 1 x 51, but each side must be in 1..=50"),
        ("13460", "3 5\n#####\n#RBO.\n#####\n", "3:5: the border has a gap at Pos { row: 1, col: 4 }"),
        ("13460", "3 6\n######\n#RRBO#\n######\n", "1:1: the board has 2 of Hero, but must have 1..=1"),
        ("5427", &many, "1:1: the input has 101 boards, and at most 100 are allowed"),
        ("mecho", "2 1\nMD\nTH\n", "1:1: the hazard never reaches the hero"),
        ("mecho", "2 1\nMH\nTD\n", "1:1: there is no way from the hero to the goal"),
    ] {
        assert_eq!(verdict(id, text), Err(expected.to_owned()));
    }
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 4000, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    /// One slip must never give a board of another shape: that would be a misreading, not a typo.
    #[test]
    fn a_slip_is_refused_or_changes_one_cell(index in 0..Problem::all().len(), at: usize, symbol in "[ -~\n가…]?", replaces: bool) {
        let problem = &Problem::all()[index];
        let mut text = problem.example().to_owned();
        let at = at % text.len();
        text.replace_range(at..at + usize::from(replaces), &symbol);
        let (entries, _) = stream(Reader::new(text.as_bytes(), Some(problem)));
        for (entry, clean) in entries.iter().zip(example(problem)) {
            let (read, clean) = (entry.puzzle.board(), clean.board());
            prop_assert_eq!((read.rows(), read.cols()), (clean.rows(), clean.cols()), "{:?}", text);
            prop_assert!(clean.positions().filter(|&pos| read.get(pos) != clean.get(pos)).count() <= 2, "{:?}", text);
        }
    }

    #[test]
    fn the_size_of_a_read_changes_nothing(text in "([1-3] [1-3]\r?\n|[.SDX*…]{1,3}\r?\n|[\n ROB#\\[\\]0,\"가2]){0,12}", at_a_time in 1..5usize) {
        let outcome = |at_a_time: usize| {
            let (entries, error) = stream(Reader::new(Trickle(text.as_bytes(), at_a_time), None));
            (entries.into_iter().map(|entry| (entry.line, entry.puzzle)).collect::<Vec<_>>(), error.map(|error| error.to_string()))
        };
        prop_assert_eq!(outcome(at_a_time), outcome(usize::MAX));
    }
}
