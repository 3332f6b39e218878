//! A stream of inputs, board by board: titles, counts, headers, and which path each board takes.

use std::io::Read;

use fearless_simd::Level;

use super::Input;
use super::builder::BoardBuilder;
use super::clean::Scanner;
use super::error::{Cause, Guess, Place, ReadError, Warning, Warnings};
use super::header::Shape;
use super::lines::Lines;
use super::opening::{Between, Opening};
use super::posted::{Answers, Boards, Posted};
use super::rows::Rows;
use super::window::{Extent, FULL_WINDOW};
use crate::{Board, Problem, Puzzle, Style};

/// The most boards in a batch. One that takes the slow path is likely to be slow to solve too, and
/// counts as many, so that a few hard boards still spread over the cores.
const BATCH: usize = 2048;
const SLOW_BOARD: usize = 128;
/// A larger board is freed and not kept for reuse, so that what is kept stays small.
const MOST_SPARE_WORDS: usize = 64;

/// One board of a stream.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Entry {
    /// The problem that was named, or that the board was taken for.
    pub problem: &'static Problem,
    /// The boards before this one in its input, which is 0 where an input has one board.
    pub index: usize,
    /// The line on which the board starts, from 1.
    pub line: u64,
    /// The board with its rules.
    pub puzzle: Puzzle,
}

/// A line that announced some boards.
struct Announced {
    wanted: usize,
    place: Place,
}

/// Reads boards from a stream as they arrive, in memory of the order of one board's bits.
///
/// ```
/// use talchul_core::Reader;
///
/// let mut reader = Reader::new("1 3\nS.D\n1 3\nRO.\n".as_bytes(), None);
/// let (mut batch, mut ids) = (Vec::new(), Vec::new());
/// while reader.read_batch(&mut batch)? {
///     ids.extend(batch.iter().map(|entry| entry.problem.id()));
/// }
/// assert_eq!(ids, ["boj-3055", "boj-15653"]);
/// # Ok::<(), talchul_core::ReadError>(())
/// ```
pub struct Reader<R> {
    lines: Lines<R>,
    warnings: Warnings,
    answers: Answers,
    /// The boards of all earlier batches.
    boards: usize,
    pub(super) level: Level,
    named: Option<&'static Problem>,
    /// The last board's problem and width, which the next board is likely to share.
    recent: Option<(&'static Problem, Scanner)>,
    count: Option<Announced>,
    index: usize,
    /// The boards that a short batch left over, whose buffers the next long one needs.
    spare: Vec<Board>,
}

impl<R: Read> Reader<R> {
    /// A reader of `input`, which needs no buffer of its own. Without `problem`, each board's is told from it.
    pub fn new(input: R, problem: Option<&'static Problem>) -> Self {
        let (mut lines, level) = (Lines::new(input), Level::new());
        lines.window.variant = problem.filter(|problem| problem.origin.is_some());
        let (warnings, answers, boards, recent, count, index, spare) = Default::default();
        Self { lines, warnings, answers, boards, level, named: problem, recent, count, index, spare }
    }

    /// A board is handed out only once the line after it has shown that it is no further row. Where the
    /// sender waits for each answer, that line never comes: `is_idle` says that nothing more is on its way.
    #[must_use]
    pub fn unless_idle(mut self, is_idle: fn(&R) -> bool) -> Self {
        self.lines.window.input.is_idle = is_idle;
        self
    }

    /// Whether the stream is known to hold no further board. Where it is not known, this does not wait.
    pub fn is_finished(&self) -> bool {
        self.lines.is_finished() && !self.is_counting()
    }

    /// The guesses made since the last call.
    pub fn take_warnings(&mut self) -> Vec<Warning> {
        std::mem::take(&mut self.warnings.fresh)
    }

    /// The answers that the text has given for its boards since the last call. They may be wrong.
    ///
    /// ```
    /// use talchul_core::{Answer, Reader};
    ///
    /// let mut reader = Reader::new("1 3\nS.D\nanswer: 5\n".as_bytes(), None);
    /// while reader.read_batch(&mut Vec::new())? {}
    /// assert!(!reader.take_posted()[0].agrees_with(Answer::Steps(2)));
    /// # Ok::<(), talchul_core::ReadError>(())
    /// ```
    pub fn take_posted(&mut self) -> Vec<Posted> {
        std::mem::take(&mut self.answers.fresh)
    }

    /// Replaces `batch` with the next boards, reusing its buffers: at least one, and as many more as
    /// have already arrived. Returns false at the end of the stream.
    ///
    /// # Errors
    ///
    /// If the text cannot be used. `batch` then holds the boards before the fault, and the reader is spent.
    pub fn read_batch(&mut self, batch: &mut Vec<Entry>) -> Result<bool, ReadError> {
        let (mut len, mut weight) = (0, 0);
        let outcome = loop {
            if batch.len() == len {
                let problem = &Problem::all()[0];
                let board = self.spare.pop().unwrap_or_else(|| Board::new(1, 1));
                batch.push(Entry {
                    problem,
                    index: 0,
                    line: 0,
                    puzzle: Puzzle { board, rules: problem.rules },
                });
            }
            let entry = &mut batch[len];
            if self.read_clean(entry) {
                weight += 1;
            } else if len > 0 && self.may_have_to_wait() {
                break Ok(true);
            } else {
                match self.read_carefully(entry, self.boards + len) {
                    Ok(true) => weight += SLOW_BOARD + entry.puzzle.board.open.words.len() / 4,
                    Ok(false) => break Ok(len > 0),
                    Err(error) => break Err(error.reading(self.named)),
                }
            }
            len += 1;
            if weight >= BATCH {
                break Ok(true);
            }
        };
        let unused = batch.drain(len..).map(|entry| entry.puzzle.board);
        self.spare.extend(unused.filter(|board| board.open.words.capacity() <= MOST_SPARE_WORDS));
        self.boards += len;
        outcome
    }

    /// Every board to the end. All must be of one problem, and of one input if their answers are numbered.
    ///
    /// # Errors
    ///
    /// If any of the text cannot be used.
    pub fn read_all(self) -> Result<Input, ReadError> {
        self.read_to_end(false)
    }

    /// Every board of a list of cases, which may hold several inputs of any one problem.
    ///
    /// # Errors
    ///
    /// If any of the text cannot be used.
    pub fn read_list(self) -> Result<Input, ReadError> {
        self.read_to_end(true)
    }

    fn read_to_end(mut self, is_list: bool) -> Result<Input, ReadError> {
        let (mut batch, mut entries) = (Vec::new(), Vec::<Entry>::new());
        while self.read_batch(&mut batch)? {
            entries.append(&mut batch);
        }
        let problem = entries.first().ok_or(Cause::Empty)?.problem;
        for (index, entry) in entries.iter().enumerate() {
            let cause = match entry.problem.style {
                _ if entry.problem.id != problem.id => Cause::Mixed { first: problem, other: entry.problem },
                Style::Numbered { .. } if entry.index != index && !is_list => Cause::SecondInput,
                _ => continue,
            };
            return Err(cause.at(Place { line: entry.line, column: 1, ..Place::default() }));
        }
        let puzzles = entries.into_iter().map(|entry| entry.puzzle).collect();
        Ok(Input { problem, puzzles, warnings: self.take_warnings(), posted: self.take_posted() })
    }

    /// Whether fewer bytes are at hand than a generous guess at the next board's.
    fn may_have_to_wait(&self) -> bool {
        let cols = self.recent.as_ref().map_or(0, |(_, scanner)| scanner.cols());
        let window = &self.lines.window;
        !window.has_ended
            && window.bytes().len()
                < (cols.saturating_pow(2).saturating_mul(4).saturating_add(64)).min(FULL_WINDOW)
    }

    fn is_counting(&self) -> bool {
        self.count.as_ref().is_some_and(|count| self.index < count.wanted)
    }

    /// Takes a board like the last one if all of it is at hand, it is clean, and another header follows.
    #[inline]
    fn read_clean(&mut self, entry: &mut Entry) -> bool {
        let is_counting = self.is_counting();
        let Some((problem, scanner)) = &mut self.recent else { return false };
        let Some(bytes) = self.lines.verbatim() else { return false };
        let Some((shape, start)) = Shape::of_clean(problem.format.layout, bytes) else { return false };
        let size = shape.rows * (shape.cols + 1);
        let is_header_next = matches!(bytes.get(start + size), Some(b'1'..=b'9')) && !scanner.has_digits;
        if problem.format.counted != is_counting || !is_header_next {
            return false;
        }
        if scanner.cols() != shape.cols {
            *scanner = Scanner::new(self.level, problem, shape.cols);
        }
        let mut builder = BoardBuilder::reusing(&mut entry.puzzle.board, shape.cols);
        let is_clean = scanner.scan(&mut builder, &bytes[start..], size) == size;
        builder.board.rows = shape.rows;
        if !is_clean || !problem.has_usual_pieces(builder.board) {
            return false;
        }
        (entry.problem, entry.line) = (problem, self.lines.window.line);
        self.lines.skip(Extent { bytes: start + size, lines: shape.rows as u64 + 1 });
        self.hand_out(entry, shape.speed);
        true
    }

    #[inline]
    fn hand_out(&mut self, entry: &mut Entry, speed: u32) {
        entry.puzzle.rules = entry.problem.rules_with_speed(speed);
        entry.index = 0;
        if entry.problem.format.counted {
            (entry.index, self.index) = (self.index, self.index + 1);
        }
    }

    /// Reads the board that has `before` boards before it. Returns false at the end of the stream.
    fn read_carefully(&mut self, entry: &mut Entry, before: usize) -> Result<bool, ReadError> {
        let is_counting = self.is_counting();
        let recent = self.recent.as_ref().map(|&(problem, _)| problem);
        let is_counted = self.count.is_some() && recent.is_some_and(|problem| problem.format.counted);
        let mut between = Between {
            lines: &mut self.lines,
            warnings: &mut self.warnings,
            answers: &mut self.answers,
            known: self.named.or(recent.filter(|_| is_counting)),
            previous: recent,
            ended_count: is_counted && !is_counting,
        };
        let found = between.find_opening();
        let in_input = if is_counted { self.index } else { 1 };
        let boards =
            recent.map(|problem| Boards { count: before, problem: self.named.unwrap_or(problem), in_input });
        self.answers.settle(boards, &mut self.warnings);
        let found = found?;
        if is_counting
            && found.as_ref().is_none_or(|opening| opening.count.is_some())
            && let Some(Announced { wanted, place }) = self.count.take()
        {
            return Err(Cause::MissingBoards { found: self.index, wanted }.at(place));
        }
        let Some(mut opening) = found else {
            return if recent.is_some() { Ok(false) } else { Err(Cause::Empty.into()) };
        };
        if let Some((wanted, place)) = opening.count.take() {
            (self.count, self.index) = (Some(Announced { wanted, place }), 0);
        }
        let speed = self.read_board(entry, &opening)?;
        if recent.is_some_and(|recent| recent.format != entry.problem.format) {
            self.warnings.add(entry.line, Guess::OtherProblem(entry.problem));
        }
        if entry.problem.format.counted && !self.is_counting() {
            self.warnings.add(entry.line, Guess::Uncounted);
        }
        self.hand_out(entry, speed);
        Ok(true)
    }

    /// Reads the board that `opening` starts, and returns the speed in its header.
    fn read_board(&mut self, entry: &mut Entry, opening: &Opening) -> Result<u32, ReadError> {
        let mut rows = Rows {
            lines: &mut self.lines,
            warnings: &mut self.warnings,
            level: self.level,
            problem: opening.problem,
            is_provisional: opening.is_provisional,
            is_named: self.named.is_some(),
            builder: BoardBuilder::reusing(&mut entry.puzzle.board, 0),
            doubled: None,
            is_marked: false,
            is_quoted: false,
            last_item: None,
        };
        let speed = match &opening.header {
            Some(numbers) => rows.read_under(&opening.line, numbers),
            None => rows.read_bare(&opening.line, self.recent.is_some()).map(|()| 1),
        };
        let speed = speed.and_then(|speed| rows.place_unwritten(&opening.line).map(|()| speed));
        let speed = speed.map_err(|error| error.reading(Some(rows.problem)))?;
        let (mut problem, board) = (rows.problem, &*rows.builder.board);
        let breach =
            problem.playable(board).err().map(|breach| Cause::Breach(breach).at(opening.line.whole()));
        if let Some(error) = rows.doubled.or(breach) {
            return Err(error.reading(Some(problem)).with_board(board.clone()));
        }
        self.recent = Some((problem, Scanner::new(self.level, problem, board.cols)));
        if !problem.has_usual_pieces(board) {
            problem = self.named.unwrap_or_else(|| problem.without_limit());
            self.warnings.add(opening.line.number, Guess::ManyMarbles(problem));
        }
        (entry.problem, entry.line) = (problem, opening.line.number);
        Ok(speed)
    }
}
