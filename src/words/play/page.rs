//! The fixed words of the page, by the keys that its files use.

use talchul_core::Dir;

use crate::words::explain;

pub fn page(most_side: usize) -> Vec<(&'static str, String)> {
    vec![
        ("problem", tr!("Problem", "문제")),
        ("new_puzzle", tr!("New puzzle", "새 퍼즐")),
        ("gallery", tr!("Gallery", "갤러리")),
        ("dark", tr!("Dark colours", "어두운 화면")),
        ("draw", tr!("Draw", "그리기")),
        ("play", tr!("Play", "직접 풀기")),
        ("watch", tr!("Watch", "풀이 보기")),
        ("board", tr!("Board", "보드")),
        ("answer", tr!("Answer", "정답")),
        ("rules", tr!("Rules", "규칙")),
        (
            "offline",
            tr!(
                "talchul does not answer. Start `talchul play` again; the board is safe in this page's address.",
                "talchul이 응답하지 않습니다. `talchul play`를 다시 실행해 주세요. 보드는 이 페이지의 주소에 남아 있습니다."
            ),
        ),
        (
            "damaged_link",
            tr!(
                "The board in this link is damaged, so another is shown.",
                "링크에 담긴 보드가 손상되어 다른 보드를 보여 줍니다."
            ),
        ),
        // Draw
        ("rows", tr!("Rows", "행")),
        ("cols", tr!("Columns", "열")),
        ("speed", tr!("Speed", "속도")),
        ("many_marbles", tr!("Allow many marbles and holes", "구슬과 구멍을 여러 개 놓기")),
        ("undo", tr!("Undo", "되돌리기")),
        ("redo", tr!("Redo", "다시 실행")),
        ("clear", tr!("Clear", "비우기")),
        ("paste", tr!("Paste text", "붙여넣기")),
        ("copy", tr!("Copy text", "복사하기")),
        (
            "copied",
            tr!("The board is copied, in the judge's format.", "보드를 문제의 입력 형식으로 복사했습니다."),
        ),
        (
            "keys_draw",
            tr!(
                "Keys: 1 to 5 choose a brush, arrows move on the board, Space paints, Delete rubs out, Ctrl-Z undoes.",
                "키보드: 1~5 칸 종류, 방향키 이동, Space 칠하기, Delete 지우기, Ctrl-Z 되돌리기"
            ),
        ),
        // Play
        ("up", explain::direction(Dir::Up)),
        ("down", explain::direction(Dir::Down)),
        ("left", explain::direction(Dir::Left)),
        ("right", explain::direction(Dir::Right)),
        ("wait", tr!("Wait", "대기")),
        ("restart", tr!("Restart", "처음부터")),
        ("hint", tr!("Hint", "힌트")),
        ("open", tr!("Can still be won", "아직 성공 가능")),
        ("hopeless", tr!("Cannot be won", "성공 불가능")),
        ("unknown", tr!("Too hard to tell", "판단 불가")),
        ("won", tr!("You won", "성공!")),
        ("lost", tr!("You lost", "실패")),
        (
            "keys_play",
            tr!(
                "Move with the arrow keys, or swipe. Z undoes, R restarts, H gives a hint, and W waits where that is the aim.",
                "방향키나 스와이프로 움직입니다. Z 되돌리기, R 처음부터, H 힌트, W 대기(기다리는 문제)"
            ),
        ),
        // Watch
        ("position", tr!("Position in the replay", "재생 위치")),
        ("run", explain::play()),
        ("pause", explain::pause()),
        ("back", explain::back()),
        ("forward", explain::forward()),
        ("fill_times", tr!("Show when each cell fills", "각 칸에 퍼지는 시각 보기")),
        ("save_svg", tr!("Save SVG", "SVG 저장")),
        ("save_gif", tr!("Save GIF", "GIF 저장")),
        ("saving", tr!("Drawing the picture…", "그림을 만드는 중…")),
        (
            "keys_watch",
            tr!(
                "Keys: Space plays and pauses, and the left and right arrows step.",
                "키보드: Space 재생과 일시 정지, 좌우 방향키 한 단계씩"
            ),
        ),
        // Dialogs
        ("board_text", tr!("The board as text", "텍스트로 보드 입력")),
        ("too_much_text", super::too_much_text(most_side)),
        ("use_board", tr!("Use this board", "이 보드 열기")),
        ("close", tr!("Close", "닫기")),
        ("length_moves", tr!("The fewest moves that win", "최소 이동 횟수")),
        ("length_wait", tr!("The longest wait, in minutes", "최대 대기 시간(분)")),
        ("make", tr!("Make it", "만들기")),
        ("making", tr!("Searching…", "찾는 중…")),
        ("your_boards", tr!("Your boards", "불러온 보드")),
    ]
}
