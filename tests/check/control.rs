//! Whatever a program does, it gets its verdict, and nothing of it remains.

use std::fs::{self, File};

use crate::Desk;

/// Each process that lingered held the lock on a file of its own.
#[track_caller]
fn assert_none_lingers(desk: &Desk) {
    let files = fs::read_dir(&desk.folder).unwrap().map(|entry| entry.unwrap().path());
    let locks: Vec<_> =
        files.filter(|path| path.extension().is_some_and(|ending| ending == "lock")).collect();
    assert!(!locks.is_empty());
    for lock in locks {
        let file = File::open(&lock).unwrap();
        let is_free = |_| {
            file.try_lock().inspect_err(|_| std::thread::sleep(std::time::Duration::from_millis(10))).is_ok()
        };
        assert!((0..500).any(is_free), "{} still runs", lock.display());
    }
}

#[test]
fn each_excess_has_its_verdict() {
    for (mood, flags, verdict) in [
        ("loop", "--time-limit 0.1", "time-limit"),
        ("sleep", "--time-limit 0.1", "time-limit"),
        ("grumble", "--time-limit 0.1", "time-limit"),
        ("employer", "--time-limit 0.1", "time-limit"),
        ("flood", "--time-limit 60", "output-limit"),
        ("drip", "--time-limit 0.2", "output-limit"),
        ("hog", "--time-limit 60 --as c", "memory-limit"),
        ("deaf", "", "wrong-answer"),
    ] {
        let object =
            Desk::new().check(&format!("3055 --cases two.txt --json {flags} -- MOODY {mood} .")).is(verdict);
        assert_eq!(object["cases_run"], 1);
        assert!(object.to_string().len() < 100_000);
    }
}

#[test]
fn a_large_input_need_not_be_read() {
    let desk = Desk::new();
    desk.write(
        "large.txt",
        format!("999 999\nJ{}", format!("{}\n.", ".".repeat(998)).repeat(999)).trim_end_matches('.'),
    );
    assert_eq!(
        desk.check("4179 --cases large.txt --json -- MOODY deaf").is("wrong-answer")["expected"],
        "1\n"
    );
}

#[test]
fn a_time_limit_that_does_not_come_again_is_not_held_against_a_program() {
    let desk = Desk::new();
    let object =
        desk.check("3055 --cases two.txt --json --time-limit 0.3 -- MOODY late-once .").is("accepted");
    assert!(desk.path("once").exists());
    assert_eq!(object["cases_run"], 2);
}

#[test]
fn children_end_with_their_parent() {
    // On macOS, one that has left its group and lost its parent cannot be found.
    for mood in
        ["parent", "daemon"].into_iter().filter(|&mood| mood == "parent" || !cfg!(target_os = "macos"))
    {
        let desk = Desk::new();
        desk.check(&format!("3055 --cases two.txt --json -- MOODY {mood} .")).is("accepted");
        assert_none_lingers(&desk);
    }
}

#[test]
#[cfg(unix)]
fn nothing_remains_after_ctrl_c() {
    use std::process::{Command, Stdio};
    for signal in ["INT", "TERM"] {
        let desk = Desk::new();
        let mut command = desk.command("3055 --cases two.txt --time-limit 500 -- MOODY stuck .");
        let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap();
        while !desk.path("started").exists() {
            assert!(child.try_wait().unwrap().is_none());
            std::thread::sleep(std::time::Duration::from_millis(10));
        }
        assert!(
            Command::new("sh")
                .args(["-c", &format!("kill -{signal} {}", child.id())])
                .status()
                .unwrap()
                .success()
        );
        let checked = desk.ended(child.wait_with_output().unwrap());
        assert_eq!((checked.status, checked.out.as_str()), (130, ""));
        assert_none_lingers(&desk);
    }
}

#[test]
#[cfg(unix)]
fn a_check_under_nohup_outlives_its_terminal() {
    let desk = Desk::new();
    // The program itself hangs up on talchul, its parent.
    desk.write("hang-up.sh", "kill -HUP $PPID; sleep 0.2; exec \"$1\" solve");
    let mut nohup = std::process::Command::new("nohup");
    nohup.args([crate::TALCHUL, "check", "3055", "--cases", "two.txt", "--json", "--", "sh"]);
    nohup.arg(desk.path("hang-up.sh")).arg(crate::TALCHUL).current_dir(&desk.folder);
    desk.ended(nohup.output().unwrap()).is("accepted");
}

#[test]
fn control_characters_do_not_reach_the_terminal() {
    let desk = Desk::new();
    // With colours forced, nothing strips the output on its way.
    let checked = desk.ended(
        desk.command("3055 --cases two.txt -- MOODY escape")
            .env("CLICOLOR_FORCE", "1")
            .env_remove("NO_COLOR")
            .output()
            .unwrap(),
    );
    assert!(checked.out.contains(r"\u{1b}[2J") && checked.out.contains(r"\u{1b}]0;title"), "{checked:?}");
    assert!(["\x1b[2J", "\x1b]", "\x07", "\u{9b}"].iter().all(|steering| !checked.out.contains(steering)));

    let checked = desk.check("3055 --cases two.txt --json -- MOODY escape");
    assert_eq!(checked.is("wrong-answer")["actual"], "\x1b[2J\x07\u{9b}no\n");
    assert!(!checked.out.trim_end().contains(char::is_control));
}
