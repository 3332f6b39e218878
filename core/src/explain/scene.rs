//! The moments of a replay. They are made as they are asked for, so a route of millions of steps costs
//! no more memory than its letters.

use super::Replay;
use crate::board::{Cell, Dir, Pos};
use crate::outcome::Fault;
use crate::puzzle::Rules;
use crate::tilt::model::{Marbles, Model};

/// One moment of a replay.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Scene {
    /// The scenes before this one.
    pub index: u64,
    /// The cells that fill in this minute or earlier hold the hazard.
    pub minute: u64,
    /// The moves made so far.
    pub moves: usize,
    /// The last of them.
    pub last_move: Option<Dir>,
    /// The hero, or every marble that was on the board before the last move, by id.
    pub pieces: Vec<Piece>,
    /// The cell on which the game is lost in this scene.
    pub trouble: Option<Pos>,
    /// Whether the game is won in this scene.
    pub is_won: bool,
}

/// The hero or a marble, and what the last move did to it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Piece {
    /// The same number in every scene: its place among the pieces at the start, in reading order.
    pub id: usize,
    /// [`Cell::Hero`], or [`Cell::Hazard`] for a blue marble.
    pub kind: Cell,
    /// Where it was.
    pub from: Pos,
    /// Where it is, or the last cell that it was on.
    pub to: Pos,
    /// Whether it dropped into a hole or stepped off the board.
    pub is_gone: bool,
}

impl Replay<'_> {
    /// The number of scenes: at least the start.
    pub fn scene_count(&self) -> u64 {
        1 + u64::from(self.waiting_scenes) + self.moves.len() as u64
    }

    /// Every scene, or if there are more than `most`, that many at even gaps. The last is always among
    /// them, and so is the first unless `most` is 1.
    pub fn scenes(&self, most: usize) -> impl Iterator<Item = Scene> + '_ {
        let last = self.scene_count() - 1;
        let gaps = last.min(most.saturating_sub(1) as u64);
        let mut pieces = self.pieces_at_start();
        let mut made = 0;
        (0..=gaps).map(move |gap| {
            let index =
                (u128::from(gap) * u128::from(last)).checked_div(gaps.into()).map_or(last, |at| at as u64);
            let moves = index.saturating_sub(self.waiting_scenes.into()) as usize;
            for &dir in &self.moves[made..moves] {
                self.advance(&mut pieces, dir);
            }
            made = moves;
            let last_move = self.moves[..moves].last().copied();
            let is_won =
                self.wins() || self.failure().is_some_and(|failure| failure.fault == Fault::AfterWin);
            Scene {
                index,
                minute: if index < self.waiting_scenes.into() { index } else { self.minute(moves) },
                moves,
                last_move,
                trouble: if index == last { self.trouble(&pieces, last_move) } else { None },
                is_won: index == last && is_won,
                pieces: pieces.clone(),
            }
        })
    }

    /// The scene in which the replay ends.
    pub fn last_scene(&self) -> Scene {
        self.scenes(1).next().expect("a replay has a scene")
    }

    fn pieces_at_start(&self) -> Vec<Piece> {
        let marbles = match self.puzzle.rules {
            Rules::Flood(_) => self.walk().take(1).map(|start| (start, Cell::Hero)).collect(),
            Rules::Tilt(rules) => Model::new(&self.puzzle.board, rules).start(),
        };
        let piece = |(id, (pos, kind))| Piece { id, kind, from: pos, to: pos, is_gone: false };
        marbles.into_iter().enumerate().map(piece).collect()
    }

    fn advance(&self, pieces: &mut Vec<Piece>, dir: Dir) {
        let board = &self.puzzle.board;
        let Rules::Tilt(rules) = self.puzzle.rules else {
            let hero = &mut pieces[0];
            let next = board.step(hero.to, dir);
            hero.from = hero.to;
            hero.to = next.filter(|&next| !board.is_wall(next)).unwrap_or(hero.to);
            hero.is_gone = next.is_none() && self.failure().is_none_or(|end| end.fault != Fault::LeavesBoard);
            return;
        };
        pieces.retain(|piece| !piece.is_gone);
        pieces.sort_unstable_by_key(|piece| piece.to);
        let marbles: Marbles = pieces.iter().map(|piece| (piece.to, piece.kind)).collect();
        let mut rolls = Model::new(board, rules).rolls(&marbles, dir);
        rolls.sort_unstable_by_key(|roll| roll.from);
        for (piece, roll) in pieces.iter_mut().zip(rolls) {
            (piece.from, piece.to, piece.is_gone) = (roll.from, roll.to, roll.dropped);
        }
        pieces.sort_unstable_by_key(|piece| piece.id);
    }

    fn trouble(&self, pieces: &[Piece], last_move: Option<Dir>) -> Option<Pos> {
        let hero = pieces.first()?.to;
        match self.failure()?.fault {
            Fault::HitsWall => self.puzzle.board.step(hero, last_move?),
            Fault::LeavesBoard | Fault::Caught | Fault::CaughtWaiting => Some(hero),
            Fault::DropsBlue => {
                pieces.iter().find(|piece| piece.is_gone && piece.kind == Cell::Hazard).map(|blue| blue.to)
            }
            Fault::OverLimit | Fault::AfterWin | Fault::StopsShort => None,
        }
    }
}
