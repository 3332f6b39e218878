//! Boards as talchul's own source writes them: rows with `/` between them, such as `*S./..D`.

use super::{Board, Cell};

impl Board {
    /// The symbols are those of either founding problem. A border of walls is added if `is_bordered`.
    pub(crate) fn sketch(sketch: &str, is_bordered: bool) -> Self {
        let rows: Vec<&[u8]> = sketch.split('/').map(str::as_bytes).collect();
        let margin = usize::from(is_bordered);
        Self::from_fn(rows.len() + 2 * margin, rows[0].len() + 2 * margin, |pos| {
            let row = rows.get(pos.row.wrapping_sub(margin));
            match row.and_then(|row| row.get(pos.col.wrapping_sub(margin))) {
                Some(b'X' | b'#') | None => Cell::Wall,
                Some(b'*' | b'B') => Cell::Hazard,
                Some(b'D' | b'O') => Cell::Goal,
                Some(b'S' | b'R') => Cell::Hero,
                Some(_) => Cell::Floor,
            }
        })
    }
}
