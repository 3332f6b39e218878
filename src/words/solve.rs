//! The words of `solve` and `validate`.

use indicatif::{HumanBytes, HumanCount};

messages! {
    about() => "Print the judge's answer for each board", "각 보드의 정답을 채점 형식 그대로 출력합니다";
    examples() => "\
Examples:
  talchul solve < board.txt                  The problem is told from the board
  talchul solve --json board.txt             With a shortest route
  talchul solve --problem 15653 a.txt b.txt  By another problem's rules", "\
예시:
  talchul solve < board.txt                  보드를 보고 어떤 문제인지 알아냅니다
  talchul solve --json board.txt             최단 경로도 함께 출력합니다
  talchul solve --problem 15653 a.txt b.txt  다른 문제의 규칙으로 풉니다";
    help_files() => "Files of boards; none, or -, is standard input", "보드 파일. 생략하거나 -를 쓰면 표준 입력을 읽습니다";
    help_problem() => "The problem, such as boj-3055 or just 3055 (default: told from the input)",
        "문제 ID. boj-3055 또는 3055처럼 씁니다 (기본값: 입력을 보고 판단)";
    help_max_memory() => "Stop a search at this much memory, such as 512M or 4G (default: half of the machine's)",
        "탐색에 쓸 메모리 한도. 512M, 4G처럼 씁니다 (기본값: 전체 메모리의 절반)";
    no_thread(cause: &str) => "cannot start a thread: {cause}", "스레드를 만들 수 없습니다: {cause}";
    bad_size() => "a size looks like 512M or 4G", "크기는 512M, 4G처럼 씁니다";
    progress(depth: u32, states: HumanCount, bytes: HumanBytes) =>
        "searching: no escape in {depth} moves; {states} states in {bytes}",
        "탐색 중: {depth}번까지는 탈출 불가, 상태 {states}개 ({bytes})";

    about_validate() => "Check that files keep to a problem's statement to the letter",
        "파일이 문제의 입력 형식과 제한을 정확히 지키는지 검사합니다";
    examples_validate() => "Example:\n  talchul validate --problem 3055 tests/1.in tests/2.in",
        "예시:\n  talchul validate --problem 3055 tests/1.in tests/2.in";
    valid(id: &str) => "valid for {id}", "{id}의 올바른 입력입니다";
}
