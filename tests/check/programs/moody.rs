//! A solution of boj-3055 that misbehaves as its first argument says. The second is a folder for its marks.

use std::collections::VecDeque;
use std::io::{Read, Write};
use std::process::{Command, Stdio};
use std::time::Duration;

fn main() {
    let arguments: Vec<String> = std::env::args().collect();
    let mood = arguments.get(1).map_or("", String::as_str);
    let mark = |name: &str| std::path::Path::new(&arguments[2]).join(name);
    match mood {
        "loop" => loop {},
        "sleep" => std::thread::sleep(Duration::from_secs(600)),
        "flood" => loop {
            print!("{}", "spam\n".repeat(1000));
        },
        "drip" => loop {
            println!("one line, which is flushed at once, and then another");
        },
        "grumble" => loop {
            eprint!("{}", "spam\n".repeat(1000));
        },
        "hog" => {
            let mut kept = Vec::new();
            while kept.len() < 200 {
                kept.push(std::hint::black_box(vec![1u8; 16 << 20]));
            }
        }
        "deaf" => return println!("0"),
        "escape" => {
            eprintln!("\x1b]0;title\x07");
            return println!("\x1b[2J\x07\u{9b}no");
        }
        "linger" => {
            // The lock lasts as long as the process, on every system.
            let file = std::fs::File::create(mark(&format!("{}.lock", std::process::id()))).unwrap();
            file.lock().unwrap();
            std::fs::write(std::env::temp_dir().join("litter"), "").unwrap();
            println!("ready");
            std::thread::sleep(Duration::from_secs(600));
        }
        "parent" | "daemon" | "stuck" | "employer" => {
            let mut child = Command::new(&arguments[0]);
            child.args([if mood == "employer" { "loop" } else { "linger" }, &arguments[2]]).stdout(Stdio::piped());
            #[cfg(unix)]
            if mood == "daemon" {
                std::os::unix::process::CommandExt::process_group(&mut child, 0);
            }
            child.spawn().unwrap().stdout.unwrap().read_exact(&mut [0; 6]).unwrap();
            if mood == "stuck" {
                std::fs::write(mark("started"), "").unwrap();
                std::thread::sleep(Duration::from_secs(600));
            }
        }
        "late-once" if std::fs::File::create_new(mark("once")).is_ok() => loop {},
        _ => {}
    }

    let input = std::io::read_to_string(std::io::stdin()).unwrap();
    let mut grid: Vec<Vec<u8>> = input.lines().skip(1).map(Vec::from).collect();
    let (rows, cols) = (grid.len(), grid[0].len());
    let order = if mood.ends_with("hero-first") { b"S*" } else { b"*S" };
    let cells = |&kind| (0..rows * cols).map(move |at| (at / cols, at % cols, kind, 0));
    let mut queue: VecDeque<_> = order.iter().flat_map(cells).filter(|&(r, c, kind, _)| grid[r][c] == kind).collect();
    let mut answer = None;
    while let (None, Some((r, c, kind, time))) = (answer, queue.pop_front()) {
        match mood {
            "chatty" | "chatty-hero-first" => println!("at {r} {c}"),
            "verbose" if rows * cols > 1000 => std::io::stdout().write_all(&b"the whole board\n".repeat(1 << 16)).unwrap(),
            "verbose" => println!("the whole board"),
            _ => {}
        }
        for (r, c) in [(r.wrapping_sub(1), c), (r + 1, c), (r, c.wrapping_sub(1)), (r, c + 1)] {
            match grid.get_mut(r).and_then(|row| row.get_mut(c)) {
                Some(b'D') if kind == b'S' => answer = Some(time + 1),
                Some(cell @ b'.') => {
                    *cell = kind;
                    queue.push_back((r, c, kind, time + 1));
                }
                _ => {}
            }
        }
    }
    assert!(mood != "fragile" || answer.is_some(), "there is no way out");
    println!("{}", answer.map_or("KAKTUS".to_owned(), |steps: u32| steps.to_string()));
}
