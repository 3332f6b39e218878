//! The evidence about a failure.

use talchul_core::judge::{Clue, Slip, Turn};
use talchul_core::{Cell, Dir, Problem};

use super::subject;
use crate::words::problems::role;
use crate::words::terms::direction;
use crate::words::{Lang, unworded};

/// What was seen, and what that suggests.
#[rustfmt::skip]
pub fn clue(lang: Lang, clue: &Clue, problem: &Problem) -> String {
    let hazard = role(lang, problem, Cell::Hazard);
    let hazard_does = subject(&hazard);
    match *clue {
        Clue::Unrepeatable => tr!(lang,
            "The same input passed when it was run again. Look for a variable that is never set, an index out of range, or an order left to chance.",
            "같은 입력을 다시 실행하니 통과했습니다. 초기화하지 않은 변수, 범위를 벗어난 인덱스, 실행마다 달라지는 순서를 찾아보세요."),
        Clue::RightBoardByBoard => tr!(lang,
            "Each of these boards passes when it is the only one in the input.",
            "각 테스트 케이스를 하나씩 따로 넣으면 모두 통과합니다."),
        Clue::TwoBugs => tr!(lang,
            "Neither of these mistakes explains the failures alone, and together they do.",
            "두 실수 중 하나만으로는 설명되지 않고, 둘을 합치면 틀린 경우가 모두 설명됩니다."),
        Clue::ActsAsIf(slip) => acts_as_if(lang, slip, problem),
        #[expect(deprecated, reason = "a library's caller may still hold one")]
        Clue::Resembles { mistake, alike, failures } => {
            let id = mistake.id();
            tr!(lang, "{alike} of {failures} wrong answers are those of {id}.", "오답 {failures}개 중 {alike}개가 {id}의 오답과 같습니다.")
        }
        Clue::NeverRight => tr!(lang, "No board passed.", "통과한 입력이 하나도 없습니다."),
        Clue::OnlyTheSpelling => tr!(lang,
            "In every failure the number is right, but it is written differently. A judge compares the characters, invisible ones too.",
            "틀린 경우 모두 값은 맞지만 표기가 다릅니다. 채점기는 보이지 않는 문자까지 글자 그대로 비교합니다."),
        Clue::WrongForm => tr!(lang,
            "None of the wrong outputs has the form of an answer.",
            "틀린 출력은 모두 답의 형식부터 맞지 않습니다."),
        Clue::SameAnswer => tr!(lang, "The answer was the same for every board.", "모든 입력에 같은 답을 출력했습니다."),
        Clue::OnlyTheRoute => tr!(lang,
            "In every failure the number is right, and only the route is wrong.",
            "틀린 경우 모두 횟수는 맞고 경로만 틀렸습니다."),
        Clue::RightWhenTurned(turn) => match turn {
            Turn::Transposed => tr!(lang,
                "Most failing boards pass with their rows and columns exchanged, and none when only mirrored: compare your code for the two axes.",
                "틀린 입력은 행과 열을 바꾸면 대부분 통과하고, 좌우나 위아래로 뒤집으면 그대로 틀립니다. 가로와 세로를 처리하는 코드를 비교해 보세요."),
            Turn::Mirrored => tr!(lang,
                "Most failing boards pass with left and right exchanged, and none upside down: compare your code for left and right.",
                "틀린 입력은 좌우로 뒤집으면 대부분 통과하고, 위아래로 뒤집으면 그대로 틀립니다. 왼쪽과 오른쪽을 처리하는 코드를 비교해 보세요."),
            Turn::UpsideDown => tr!(lang,
                "Most failing boards pass upside down, and none with left and right exchanged: compare your code for up and down.",
                "틀린 입력은 위아래로 뒤집으면 대부분 통과하고, 좌우로 뒤집으면 그대로 틀립니다. 위와 아래를 처리하는 코드를 비교해 보세요."),
        },
        Clue::OnlyNotSquare => tr!(lang, "No square board failed.", "정사각형 입력에서는 틀리지 않았습니다."),
        Clue::OnlyThinnest => tr!(lang,
            "Only boards with the fewest rows or columns allowed failed.",
            "행이나 열의 수가 최소인 입력에서만 틀렸습니다."),
        Clue::OnlyWithHazard => tr!(lang,
            "Every board with no {hazard} on it passed.",
            "{hazard_does} 없는 입력은 모두 통과했습니다."),
        Clue::OnlyLarge => tr!(lang,
            "Only large boards failed: look at constants and the sizes of arrays, the depth of recursion, and the work done for each cell.",
            "큰 입력에서만 실패했습니다. 상수와 배열 크기, 재귀 깊이, 칸마다 하는 일의 양을 확인해 보세요."),
        Clue::AlwaysBold => tr!(lang,
            "Every wrong answer claims an escape that is impossible, or one better than the best.",
            "틀린 경우 모두, 탈출할 수 없는데 할 수 있다고 하거나 최선의 방법으로도 나올 수 없는 값을 출력합니다."),
        Clue::AlwaysTimid => tr!(lang,
            "Every wrong answer misses an escape that is possible, or falls short of the best one.",
            "틀린 경우 모두, 탈출할 수 있는데 못 한다고 하거나 최선에 못 미치는 값을 출력합니다."),
        _ => unworded(clue),
    }
}

#[rustfmt::skip]
fn acts_as_if(lang: Lang, slip: Slip, problem: &Problem) -> String {
    let who = |piece: Option<Cell>| match (piece.map(|piece| role(lang, problem, piece)), lang) {
        (Some(name), Lang::En) => format!("the {name} never"),
        (Some(name), Lang::Ko) => subject(&name),
        (None, _) => tr!(lang, "nothing ever", "어떤 것도"),
    };
    match slip {
        Slip::NeverMoves(piece, dir) => {
            let (who, way) = (who(piece), direction(lang, dir));
            tr!(lang, "The program answers as if {who} moved {way}. Check the directions and their bounds.",
                "{who} '{way}' 방향으로 전혀 움직이지 않는 것처럼 답합니다. 방향 배열과 범위 검사를 확인해 보세요.")
        }
        Slip::AvoidsEdge(piece, side) => {
            let (who, line) = (who(piece), line(lang, side));
            tr!(lang, "The program answers as if {who} entered the {line}. Check the bounds.",
                "{who} {line}에 전혀 들어가지 않는 것처럼 답합니다. 범위 검사를 확인해 보세요.")
        }
        Slip::NoExit(side) => {
            let line = line(lang, side);
            tr!(lang, "The program answers as if the {line} were no way out.",
                "{line}에서는 탈출할 수 없는 것처럼 답합니다.")
        }
        Slip::IgnoresHazard => {
            let hazard = role(lang, problem, Cell::Hazard);
            let hazard_does = subject(&hazard);
            tr!(lang, "The program answers as if there were no {hazard} on the board.",
                "{hazard_does} 아예 없는 것처럼 답합니다.")
        }
        Slip::OffBy(by) => {
            let size = by.abs();
            let difference = match by > 0 {
                true => tr!(lang, "Every number is {size} too large.", "항상 정답보다 {size} 큽니다."),
                false => tr!(lang, "Every number is {size} too small.", "항상 정답보다 {size} 작습니다."),
            };
            tr!(lang, "{difference} Check where the count starts and when it is printed.",
                "{difference} 횟수를 어디서부터 세고 언제 출력하는지 확인해 보세요.")
        }
        Slip::OneTiltOnly => {
            tr!(lang, "The program answers as if its search ended after the first move. Check what it queues.",
                "첫 번째 이동까지만 탐색하는 것처럼 답합니다. 어떤 상태를 큐에 넣는지 확인해 보세요.")
        }
        _ => unworded(slip),
    }
}

fn line(lang: Lang, side: Dir) -> String {
    match side {
        Dir::Up => tr!(lang, "first row", "첫 행"),
        Dir::Down => tr!(lang, "last row", "마지막 행"),
        Dir::Left => tr!(lang, "first column", "첫 열"),
        Dir::Right => tr!(lang, "last column", "마지막 열"),
    }
}
