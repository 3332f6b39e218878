//! The rows of one board, and where they end.
//!
//! The end matters as much as the rows: an answer for a board that goes on is a wrong answer. So a
//! board is finished only after a look at what follows it.

use std::io::Read;

use fearless_simd::Level;

use super::builder::BoardBuilder;
use super::clean::Scanner;
use super::error::{Cause, Guess, ReadError, Readings, Warnings};
use super::glyph::Glyph;
use super::header::{Numbers, Shape};
use super::identify::{Sample, candidates, is_whole_board, needed_pieces};
use super::line::{Form, Line, Odds, cell_of};
use super::lines::{Lines, MOST_BLANKS};
use super::window::{Extent, FULL_WINDOW};
use crate::problems::{ENDLESS, Layout};
use crate::{Cell, Problem};

/// A row of fewer bytes is read as fast one character at a time.
const SHORT_ROW: usize = 32;

/// One board being read.
pub(super) struct Rows<'a, R> {
    pub lines: &'a mut Lines<R>,
    pub warnings: &'a mut Warnings,
    pub level: Level,
    pub problem: &'static Problem,
    /// Whether the problem was told from a part of the board only, so that a later symbol may change it.
    pub is_provisional: bool,
    /// Whether the caller named the problem, so that nothing may change it.
    pub is_named: bool,
    pub builder: BoardBuilder<'a>,
    /// The first piece that should have been the only one and was not.
    pub doubled: Option<ReadError>,
    /// Whether the board stands in a comment, so that a `#` or `*` before a row is no cell.
    pub is_marked: bool,
    /// Whether a row may have a margin such as `//`. If not, such a row may have been commented out.
    pub is_quoted: bool,
    /// The last row, if it was an item of an array.
    pub last_item: Option<Line>,
}

impl<R: Read> Rows<'_, R> {
    /// Reads the rows that `header` announces, and returns the speed in it.
    pub fn read_under(&mut self, header: &Line, numbers: &Numbers) -> Result<u32, ReadError> {
        let shape_of = |problem: &Problem| {
            numbers.shape(problem.format.layout).map_err(|cause| cause.at(header.whole()))
        };
        let stated = shape_of(self.problem)?;
        (self.is_marked, self.is_quoted) = (header.mark.is_some(), true);
        // Some say the width first in `5 x 3`, and some the height.
        let first_row = if numbers.is_size { self.lines.after(0)? } else { None };
        let shape = match first_row
            .is_some_and(|row| self.aligned(&row).cells(self.problem).count() == stated.rows)
        {
            true => Shape { rows: stated.cols, cols: stated.rows, ..stated },
            false => stated,
        };
        self.builder.board.cols = shape.cols;
        while self.take_clean(shape.rows)? < shape.rows {
            let missing = Cause::MissingRows { found: self.builder.board.rows, wanted: shape.rows };
            let mut ahead = 0;
            let line = if self.builder.col() > 0 {
                let rest = self.lines.peek(&mut ahead)?;
                let mut rest =
                    rest.unwrap_or_else(|| Line::new(self.lines.window.line, String::new())).with_mark();
                rest.skipped = self.builder.col();
                rest
            } else {
                match self.lines.next_filled(&mut ahead)? {
                    Some(line)
                        if self.is_packed_digits(&line) || !self.ends_board(&line, self.builder.len == 0) =>
                    {
                        self.aligned(&line)
                    }
                    _ => return Err(missing.at(header.whole())),
                }
            };
            self.lines.consume(ahead);
            if let Err(error) = self.push_row(&line) {
                return Err(self.swapped(&error, header, shape)?.unwrap_or(error));
            }
        }
        if let Some((line, _)) = self.next_row(false)? {
            return Err(Cause::ExtraRow { wanted: shape.rows }.at(line.whole()));
        }
        // A problem that was told late may read the same header another way.
        match shape_of(self.problem)? {
            late if late == stated || numbers.is_size => Ok(shape.speed),
            _ => Err(Cause::SwappedHeader { rows: shape.rows, cols: shape.cols }.at(header.whole())),
        }
    }

    /// Whether `line` is digits with nothing between them, in a problem whose rows may be just that.
    fn is_packed_digits(&self, line: &Line) -> bool {
        self.has_digits_under_header()
            && line.form == Form::Plain
            && line.meant().bytes().all(|byte| byte.is_ascii_digit())
    }

    fn has_digits_under_header(&self) -> bool {
        self.problem.format.has_digits() && !self.problem.layout().is_json()
    }

    /// `line` with a margin put back that this board does not have.
    pub fn aligned(&self, line: &Line) -> Line {
        let is_own = |glyph: Glyph| cell_of(self.problem, glyph.meant).is_some();
        let is_title = |line: &Line| {
            line.meant().starts_with(char::is_alphanumeric) && !line.cells(self.problem).all(is_own)
        };
        match line.mark {
            _ if line.is_quoted && !self.is_quoted => line.part(0..line.span.end),
            Some(mark) if self.is_marked || mark.odds == Odds::Sure && is_title(line) => line.clone(),
            Some(_) => line.with_mark(),
            None => line.clone(),
        }
    }

    /// Takes clean rows until there are `most_rows`, and returns how many there are.
    pub fn take_clean(&mut self, most_rows: usize) -> Result<usize, ReadError> {
        if self.problem.layout() == Layout::CommasAndTarget {
            while self.builder.board.rows < most_rows && self.take_listed()? {}
        }
        let scanner = Scanner::new(self.level, self.problem, self.builder.board.cols);
        let stride = self.builder.board.stride();
        while self.builder.board.rows < most_rows {
            let Some(bytes) = self.lines.verbatim().filter(|_| !self.is_marked) else { break };
            let (len, rows) = (self.builder.len, self.builder.board.rows);
            let offered = bytes.len().min(most_rows * stride - len);
            self.builder.reserve_within(offered, most_rows * stride)?;
            let is_clean = scanner.scan(&mut self.builder, bytes, offered) == offered;
            // A part of a row is kept only if the window could not hold all of it.
            let kept = if stride > FULL_WINDOW / 2 && is_clean {
                self.builder.len
            } else {
                len.max(self.builder.len / stride * stride)
            };
            self.builder.truncate(kept);
            self.lines.skip(Extent { bytes: kept - len, lines: (self.builder.board.rows - rows) as u64 });
            if !is_clean || self.builder.board.rows == most_rows || !self.lines.window.fill()? {
                break;
            }
        }
        Ok(self.builder.board.rows)
    }

    /// Takes a row that is exactly like `., #, o`, which is the clean form of one layout.
    fn take_listed(&mut self) -> Result<bool, ReadError> {
        let width = (3 * self.builder.board.cols).saturating_sub(2);
        let bytes = self.lines.verbatim().filter(|_| !self.is_marked && width >= SHORT_ROW);
        let (line, line_end) = match bytes.and_then(|bytes| bytes.split_at_checked(width)) {
            Some((line, [b'\n', ..])) => (line, 1),
            Some((line, [b'\r', b'\n', ..])) => (line, 2),
            _ => return Ok(false),
        };
        let is_listed = line[1..].chunks(3).all(|item| item.starts_with(b", "));
        let row = Vec::from_iter(line.iter().step_by(3).copied());
        self.builder.reserve(width)?;
        let is_taken = is_listed && self.push_packed(row);
        if is_taken {
            self.lines.skip(Extent { bytes: width + line_end, lines: 1 });
        }
        Ok(is_taken)
    }

    pub fn push_row(&mut self, line: &Line) -> Result<(), ReadError> {
        let wanted = self.builder.board.cols;
        self.last_item = line.is_item().then(|| line.clone());
        self.builder.reserve(3 * line.span.len())?;
        if self.push_spaced(line) {
            return Ok(());
        }
        if line.cells(self.problem).count() + self.builder.col() < wanted {
            refuse_empty_fields(line)?;
        }
        let mut cells = line.cells(self.problem);
        while let Some(glyph) = cells.next() {
            if self.builder.col() == wanted {
                self.cell_at(line, glyph)?;
                let found = wanted + 1 + cells.count();
                return Err(Cause::RowLength { found, wanted }.at(line.place(glyph.at..line.span.end)));
            }
            self.push_glyph(line, glyph)?;
        }
        if self.builder.col() < wanted {
            return Err(Cause::RowLength { found: self.builder.col(), wanted }.at(line.end()));
        }
        self.builder.end_row();
        Ok(())
    }

    /// Takes a long row that is clean but for what parts its cells, which some formats always have.
    fn push_spaced(&mut self, line: &Line) -> bool {
        line.span.len() >= SHORT_ROW && self.push_packed(line.packed())
    }

    /// Takes `row` if it has just the cells that are due.
    fn push_packed(&mut self, mut row: Vec<u8>) -> bool {
        row.push(b'\n');
        let (len, wanted) = (self.builder.len, self.builder.board.stride() - self.builder.col());
        let scanner = Scanner::new(self.level, self.problem, self.builder.board.cols);
        let is_clean = row.len() == wanted && scanner.scan(&mut self.builder, &row, wanted) == wanted;
        self.builder.truncate(if is_clean { len + wanted } else { len });
        is_clean
    }

    #[inline]
    fn push_glyph(&mut self, line: &Line, glyph: Glyph) -> Result<(), ReadError> {
        let cell = self.cell_at(line, glyph)?;
        if glyph.is_ellipsis() {
            self.warnings.add(line.number, Guess::Ellipsis);
        } else if matches!(cell, Cell::Hero | Cell::Goal) {
            if glyph.meant == '0' && self.problem.has_round_hole() {
                self.warnings.add(line.number, Guess::ZeroForHole);
            }
            if self.doubled.is_none() && self.problem.has_one(cell) && self.builder.has(cell) {
                self.doubled = Some(Cause::Doubled(cell).at(line.place(glyph.at..glyph.end)));
            }
        }
        // A small board is read to its end all the same, so that an editor can show it.
        if let Some(error) = self.doubled.take_if(|_| self.builder.len > 1 << 20) {
            return Err(error);
        }
        self.builder.push(cell);
        Ok(())
    }

    #[inline]
    fn cell_at(&mut self, line: &Line, glyph: Glyph) -> Result<Cell, ReadError> {
        cell_of(self.problem, glyph.meant)
            .or_else(|| self.change_problem(glyph.meant))
            .ok_or_else(|| Cause::UnknownSymbol(glyph.written).at(line.place(glyph.at..glyph.end)))
    }

    /// Turns to a problem that has `symbol`, and by which all that was read means the same.
    #[cold]
    fn change_problem(&mut self, symbol: char) -> Option<Cell> {
        let now = self.problem.format;
        let used: Vec<Cell> = Cell::ALL.into_iter().filter(|&cell| self.builder.has(cell)).collect();
        let agrees = |other: &&Problem| {
            cell_of(other, symbol).is_some()
                && used.iter().all(|&cell| other.format.symbol(cell) == now.symbol(cell))
        };
        let others = candidates(None).filter(|_| self.is_provisional).filter(agrees);
        self.problem = others.min_by_key(|other| other.format.counted != now.counted)?;
        cell_of(self.problem, symbol)
    }

    /// The better error where the first row's length is at fault and the header fits the other way round.
    fn swapped(
        &mut self,
        error: &ReadError,
        header: &Line,
        shape: Shape,
    ) -> Result<Option<ReadError>, ReadError> {
        let (rows, cols) = (shape.cols, shape.rows);
        if self.builder.board.rows > 0
            || !matches!(error.cause(), &Cause::RowLength { found, .. } if found == cols)
        {
            return Ok(None);
        }
        let mut found = 1;
        loop {
            let mut ahead = 0;
            let is_over = found > rows || found == rows && self.lines.waits_at(ahead);
            let next = if is_over { None } else { self.lines.next_filled(&mut ahead)? };
            let is_like_first =
                |line: Line| line.cells(self.problem).count() == cols && line.is_row(self.problem, None);
            if !next.map(|line| self.aligned(&line)).is_some_and(is_like_first) {
                return Ok((found == rows).then(|| Cause::SwappedHeader { rows, cols }.at(header.whole())));
            }
            self.lines.consume(ahead);
            found += 1;
        }
    }

    /// Whether `line` is a fence, the next header or an answer, where a row could stand.
    fn ends_board(&self, line: &Line, may_be_row: bool) -> bool {
        let (row, cols) = (self.aligned(line), self.builder.board.cols);
        let is_own = |glyph: Glyph| cell_of(self.problem, glyph.meant).is_some();
        // Digits are the cells of one problem and the hole of others. Where they `may_be_row`, they are a slip.
        let is_answer = cols == 1 && self.builder.has(Cell::Goal);
        let is_wide = || row.cells(self.problem).count() == cols && !is_answer;
        let is_digits =
            || row.cells(self.problem).all(is_own) || may_be_row && cols > 2 && row.digits().is_some();
        let is_digit_row = || {
            row.meant().starts_with(['[', '{'])
                || row.digits() > Some(2) && row.meant() != ENDLESS.to_string()
        };
        match line.form {
            Form::Item { is_first, .. } if is_first && self.builder.len > 0 => true,
            Form::Item { .. } if self.problem.format.is_digits() => false,
            Form::Item { .. } | Form::Plain if Sample::is_cells(line) => false,
            // A row of digits that has another width or a foreign one is a slip, unless it is an answer or a header.
            Form::Plain if self.problem.layout().is_json_numbers() && is_digit_row() => false,
            Form::Item { .. } | Form::Plain => !(is_wide() && is_digits()),
            Form::Fence | Form::Remark | Form::Broken => true,
        }
    }

    /// The next line if it is one more row of this board, with the lines up to its end.
    pub fn next_row(&mut self, is_bare: bool) -> Result<Option<(Line, usize)>, ReadError> {
        let mut ahead = 0;
        let line = loop {
            if ahead > MOST_BLANKS || !is_bare && self.lines.waits_at(ahead) {
                return Ok(None);
            }
            match self.lines.peek(&mut ahead)? {
                Some(line) if line.is_blank() => {}
                Some(line) => break line,
                None => return Ok(None),
            }
        };
        let (row, problem, cols, is_apart) =
            (self.aligned(&line), self.problem, self.builder.board.cols, ahead > 1);
        if self.builder.len == 0 {
            return Ok(Some((row, ahead)));
        }
        let is_row = |problem: &Problem| {
            row.is_row(problem, Some(cols)) || is_bare && !is_apart && row.is_garbled(problem)
        };
        let is_row = if self.is_provisional { candidates(None).any(is_row) } else { is_row(problem) };
        let is_rule = is_apart && row.is_rule_or_row() && row.symbols().count() != cols;
        // After the last row that a header promised, `10 10` is the next header and not the cells `1010`.
        let is_header = |numbers: Numbers| !numbers.is_size && numbers.shape(problem.layout()).is_ok();
        let ends = self.ends_board(&line, is_bare && !is_apart)
            || !is_bare && self.has_digits_under_header() && line.numbers().is_some_and(is_header)
            || !is_row
            || is_rule
            || is_apart && self.is_second_board(ahead - 1)?;
        Ok((!ends).then_some((row, ahead)))
    }

    /// A blank line parts two boards if each side has its pieces. Otherwise the rows are double-spaced.
    fn is_second_board(&mut self, start: usize) -> Result<bool, ReadError> {
        let problem = self.problem;
        if problem.format.layout == Layout::CommasAndTarget
            || !needed_pieces(problem).all(|cell| self.builder.has(cell))
        {
            return Ok(false);
        }
        let is_row = |line: &Line| match problem.format.is_digits() {
            true => line.digits().is_some() && !line.is_item(),
            false => {
                Sample::is_cells(line) && candidates(line.variant).any(|problem| line.is_row(problem, None))
            }
        };
        let next = Sample::take(self.lines, start, usize::MAX, is_row)?.lines;
        match &next[..] {
            _ if problem.symbol(Cell::Hero).is_some() && !problem.format.is_digits() => {
                Ok(is_whole_board(&next))
            }
            // A board of digits may show no pieces, so only rows that stand together tell.
            [first, second, ..] if first.symbols().count() == second.symbols().count() => Ok(true),
            [row, ..] => Err(Cause::TwoReadings(Readings::RowsOrBoards).at(row.whole())),
            [] => Ok(false),
        }
    }
}

/// Refuses a row of a spreadsheet in which a field is empty.
pub(super) fn refuse_empty_fields(line: &Line) -> Result<(), ReadError> {
    let fields = line.fields();
    match fields.iter().find(|(_, is_empty)| *is_empty) {
        Some((field, _)) if fields.len() > 1 => {
            Err(Cause::TwoReadings(Readings::FloorOrNothing).at(line.place(field.clone())))
        }
        _ => Ok(()),
    }
}
