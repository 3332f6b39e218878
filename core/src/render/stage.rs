//! The layers of a picture, as SVG. From the bottom: ground, hazard, trail, landmarks, pieces.
//!
//! The hazard and a hero's trail only ever grow, so they are drawn as what is new between two scenes.
//! A board that is too large for sprites is drawn in flat colours, with its few pieces enlarged.

use std::collections::BTreeMap;
use std::fmt::Write;

use super::glyphs::{self, INK};
use super::sheet::{Sheet, Tile};
use super::theme::{Rgb, Theme};
use crate::board::{Cell, Dir, Pos};
use crate::explain::{Mark, Piece, Replay, Scene};
use crate::flood::Exit;
use crate::problems::Problem;
use crate::puzzle::Rules;

/// The side of a tile.
const TILE: f64 = 40.0;
/// The longest side of a board that is drawn with sprites, and of a sheet.
const MOST_SPRITES: usize = 64;
const MOST_TILES: usize = 256;
/// The most pieces or goals that are enlarged on a flat board.
const MOST_PINS: usize = 24;
const TRAIL: Rgb = Rgb(0xf59e0b);
const GATE: Rgb = Rgb(0xd92d3a);

pub(super) struct Stage<'a> {
    pub replay: &'a Replay<'a>,
    theme: Theme,
    sheet: Sheet,
    /// Whether tiles are sprites.
    pub is_detailed: bool,
    /// Whether pieces are.
    pub has_pins: bool,
    /// How much pieces are enlarged.
    zoom: f64,
    margin: f64,
}

impl<'a> Stage<'a> {
    pub fn new(problem: &Problem, replay: &'a Replay<'a>) -> Self {
        let board = replay.puzzle().board();
        let sheet = Sheet::new(replay, MOST_TILES, MOST_TILES);
        let side = sheet.rows.max(sheet.cols);
        let is_detailed = side <= MOST_SPRITES;
        let zoom = if is_detailed { 1.0 } else { (side / 22) as f64 };
        let (margin, pieces) = match problem.rules() {
            Rules::Flood(rules) => (if rules.exit == Exit::OffBoard { 34.0 } else { 0.0 }, 1),
            Rules::Tilt(_) => (0.0, board.count(Cell::Hero) + board.count(Cell::Hazard)),
        };
        let margin = zoom * f64::max(margin, if is_detailed { 6.0 } else { 22.0 });
        let has_pins = is_detailed || pieces <= MOST_PINS;
        Self { replay, theme: Theme::of(problem), sheet, is_detailed, has_pins, zoom, margin }
    }

    pub fn tile_count(&self) -> usize {
        self.sheet.tiles.len()
    }

    /// The width and the height, margins included.
    pub fn size(&self) -> (f64, f64) {
        let side = |tiles: usize| tiles as f64 * TILE + 2.0 * self.margin;
        (side(self.sheet.cols), side(self.sheet.rows))
    }

    pub fn defs(&self) -> String {
        self.theme.defs() + &glyphs::defs()
    }

    pub fn ground(&self) -> String {
        let colours = self.theme.colours;
        let mut svg = self.frame();
        if self.is_detailed {
            let cell = |tile: &Tile| if tile.is_wall() { Cell::Wall } else { Cell::Floor };
            svg += &self.sprites(|tile| Some(self.theme.sprite(cell(tile))));
        } else {
            svg += &self.flats(|tile| Some(colours.floor.toward(colours.wall, tile.rock(4).into(), 4)));
        }
        svg + &self.exits()
    }

    /// What has filled by `scene`, and had not by the one `before`.
    pub fn hazard(&self, before: Option<&Scene>, scene: &Scene) -> String {
        let is_new = |tile: &Tile| {
            tile.is_filled(scene.minute) && before.is_none_or(|old| !tile.is_filled(old.minute))
        };
        if self.is_detailed {
            self.sprites(|tile| is_new(tile).then_some(self.theme.sprite(Cell::Hazard)))
        } else {
            let colours = self.theme.colours;
            self.flats(|tile| {
                is_new(tile).then(|| colours.hazard.toward(colours.wall, tile.rock(4).into(), 8))
            })
        }
    }

    /// The steps that a flood's hero has taken by `scene`, and had not by the one `before`.
    pub fn trail(&self, before: Option<&Scene>, scene: &Scene) -> String {
        let moves = before.map_or(0, |old| old.moves) + 1..=scene.moves;
        let step = |tile: &Tile| tile.left.filter(|(at, _)| moves.contains(at)).map(|(_, dir)| dir);
        if !self.is_detailed {
            return self.flats(|tile| step(tile).map(|_| TRAIL));
        }
        let mut path = String::new();
        for (place, dir) in self.tiles().filter_map(|(place, tile)| Some((place, step(tile)?))) {
            let ((x, y), (across, down)) = (self.centre(place), offset(dir, TILE));
            let _ = write!(path, "M{x} {y}l{across} {down}");
        }
        stroke(&path, TRAIL, 6.0, 1.0)
    }

    /// The goals, and the marks of a reason.
    pub fn landmarks(&self) -> String {
        let goals = self.tiles().filter(|(_, tile)| tile.is_goal);
        let goals = if self.is_detailed || goals.clone().count() <= MOST_PINS {
            goals.map(|(place, _)| self.pin(self.theme.sprite(Cell::Goal), self.centre(place), 1.0)).collect()
        } else {
            self.flats(|tile| tile.is_goal.then_some(Rgb(0x1d1712)))
        };
        if self.is_detailed {
            goals
                + &self.sprites(|tile| tile.mark.map(|mark| if mark == Mark::Gate { "gate" } else { "room" }))
        } else {
            let room = self.flats(|tile| (tile.mark == Some(Mark::Room)).then_some(TRAIL));
            let gates = self.flats(|tile| (tile.mark == Some(Mark::Gate)).then_some(GATE));
            format!(r#"<g opacity=".55">{room}</g>{gates}{goals}"#)
        }
    }

    /// The streaks that the last tilt leaves behind its marbles.
    pub fn streaks(&self, scene: &Scene) -> String {
        if !self.has_pins || matches!(self.replay.puzzle().rules(), Rules::Flood(_)) {
            return String::new();
        }
        let streak = |piece: &Piece| {
            let (from, to) =
                (self.centre(self.sheet.place(piece.from)), self.centre(self.sheet.place(piece.to)));
            let path = format!("M{} {}L{} {}", from.0, from.1, to.0, to.1);
            stroke(&path, self.colour(piece.kind), 20.0 * self.zoom, 0.25)
        };
        scene.pieces.iter().filter(|piece| piece.from != piece.to).map(streak).collect()
    }

    pub fn pieces(&self, scene: &Scene) -> String {
        if self.has_pins {
            let pin = |piece: &Piece| {
                let (centre, size) = self.spot(scene, piece);
                self.pin(self.theme.sprite(piece.kind), centre, size)
            };
            // A lost blue marble matters more than a red one in the same hole, so it goes on top.
            let of = |kind: Cell| scene.pieces.iter().filter(move |piece| piece.kind == kind);
            return of(Cell::Hero).chain(of(Cell::Hazard)).map(pin).collect();
        }
        let mut colours = vec![None; self.tile_count()];
        for piece in scene.pieces.iter().filter(|piece| !piece.is_gone) {
            colours[self.sheet.index(self.sheet.place(piece.to))] = Some(self.colour(piece.kind));
        }
        self.runs(&colours)
    }

    /// A piece's sprite around the origin.
    pub fn piece(&self, kind: Cell) -> String {
        self.pin(self.theme.sprite(kind), (0.0, 0.0), 1.0)
    }

    /// The centre and the relative size of `piece`. It is small in a hole, and in the margin once off the board.
    pub fn spot(&self, scene: &Scene, piece: &Piece) -> ((f64, f64), f64) {
        let (x, y) = self.centre(self.sheet.place(piece.to));
        match (piece.is_gone, self.replay.puzzle().rules(), scene.last_move) {
            (true, Rules::Flood(_), Some(dir)) => {
                let (across, down) = offset(dir, (TILE + self.margin) / 2.0);
                ((x + across, y + down), 0.85)
            }
            (true, ..) => ((x, y), 0.6),
            (false, Rules::Flood(_), _) if self.replay.puzzle().board().is_goal(piece.to) => {
                ((x, y + 6.0), 0.7)
            }
            _ => ((x, y), 1.0),
        }
    }

    /// The sign of a win or a loss.
    pub fn verdict(&self, scene: &Scene) -> String {
        let board = self.replay.puzzle().board();
        let is_flood = matches!(self.replay.puzzle().rules(), Rules::Flood(_));
        let winner = scene.pieces.iter().find(|piece| scene.is_won && (is_flood || board.is_goal(piece.to)));
        match (scene.trouble, winner) {
            (Some(pos), _) => self.pin("trouble", self.centre(self.sheet.place(pos)), 1.0),
            (_, Some(piece)) => self.pin("won", self.centre(self.sheet.place(piece.to)), 1.0),
            _ => String::new(),
        }
    }

    /// The minute at which each cell fills, darkest first, unless none does or they are too small to read.
    pub fn fill_map(&self) -> Option<String> {
        let latest =
            self.sheet.tiles.iter().filter_map(|tile| tile.fills).max().filter(|_| self.is_detailed)?;
        let mut svg =
            self.ground() + &self.sprites(|tile| tile.is_goal.then_some(self.theme.sprite(Cell::Goal)));
        for (place, tile) in self.tiles() {
            let Some(minute) = tile.fills.map(u64::from) else { continue };
            let (x, y) = self.centre(place);
            let shade = self.theme.colours.hazard.toward(
                Rgb(0xffffff),
                1 + 8 * minute / u64::from(latest.max(1)),
                10,
            );
            let rim = if tile.left.is_some() {
                format!(r#" stroke="{TRAIL}" stroke-width="3""#)
            } else {
                String::new()
            };
            let _ = write!(
                svg,
                r#"<rect x="{}" y="{}" width="36" height="36" rx="6" fill="{shade}"{rim}/>"#,
                x - 18.0,
                y - 18.0
            );
            let scale = f64::min(0.85, 28.0 / glyphs::number_width(minute));
            svg += &glyphs::number(
                minute,
                x - glyphs::number_width(minute) * scale / 2.0,
                y - 8.0 * scale,
                scale,
                INK,
            );
        }
        Some(svg)
    }

    fn frame(&self) -> String {
        let (width, height) = self.size();
        let (inset, colour) = (self.margin - 4.0 * self.zoom, self.theme.frame());
        let (width, height, radius) = (width - 2.0 * inset, height - 2.0 * inset, 10.0 * self.zoom);
        format!(
            r#"<rect x="{inset}" y="{inset}" width="{width}" height="{height}" rx="{radius}" fill="{colour}"/>"#
        )
    }

    /// Arrows where a hero may step off the board.
    fn exits(&self) -> String {
        let board = self.replay.puzzle().board();
        let mut svg = String::new();
        if self.is_detailed
            && matches!(self.replay.puzzle().rules(), Rules::Flood(rules) if rules.exit == Exit::OffBoard)
        {
            for pos in board.positions().filter(|&pos| !board.is_wall(pos)) {
                for dir in Dir::ALL.into_iter().filter(|&dir| board.step(pos, dir).is_none()) {
                    let ((x, y), turn) = (self.centre(pos), glyphs::degrees(dir));
                    let _ = write!(
                        svg,
                        r##"<use href="#exit" transform="translate({x} {y}) rotate({turn}) translate(-20 -26)"/>"##
                    );
                }
            }
        }
        svg
    }

    fn colour(&self, kind: Cell) -> Rgb {
        if kind == Cell::Hero { self.theme.colours.hero } else { self.theme.colours.hazard }
    }

    fn tiles(&self) -> impl Iterator<Item = (Pos, &Tile)> + Clone {
        let cols = self.sheet.cols;
        self.sheet
            .tiles
            .iter()
            .enumerate()
            .map(move |(index, tile)| (Pos::new(index / cols, index % cols), tile))
    }

    fn centre(&self, place: Pos) -> (f64, f64) {
        let along = |tiles: usize| self.margin + (tiles as f64 + 0.5) * TILE;
        (along(place.col), along(place.row))
    }

    fn pin(&self, sprite: &str, (x, y): (f64, f64), size: f64) -> String {
        let scale = size * self.zoom;
        format!(
            r##"<use href="#{sprite}" transform="translate({x} {y}) scale({scale:.2}) translate(-20 -20)"/>"##
        )
    }

    fn sprites(&self, sprite_of: impl Fn(&Tile) -> Option<&'static str>) -> String {
        let mut svg = String::new();
        for (place, sprite) in self.tiles().filter_map(|(place, tile)| Some((place, sprite_of(tile)?))) {
            let (x, y) = self.centre(place);
            let _ = write!(svg, r##"<use href="#{sprite}" x="{}" y="{}"/>"##, x - TILE / 2.0, y - TILE / 2.0);
        }
        svg
    }

    fn flats(&self, colour_of: impl Fn(&Tile) -> Option<Rgb>) -> String {
        self.runs(&self.sheet.tiles.iter().map(colour_of).collect::<Vec<_>>())
    }

    /// One path for each colour, of a line for each run of tiles.
    fn runs(&self, colours: &[Option<Rgb>]) -> String {
        let mut paths = BTreeMap::<Rgb, String>::new();
        for (row, colours) in colours.chunks(self.sheet.cols).enumerate() {
            let mut col = 0;
            for run in colours.chunk_by(PartialEq::eq) {
                if let Some(colour) = run[0] {
                    let _ = write!(paths.entry(colour).or_default(), "M{col} {row}.5h{}", run.len());
                }
                col += run.len();
            }
        }
        let margin = self.margin;
        let place =
            format!(r#"transform="translate({margin} {margin}) scale({TILE})" shape-rendering="crispEdges""#);
        paths
            .iter()
            .map(|(colour, path)| format!(r#"<path d="{path}" stroke="{colour}" {place}/>"#))
            .collect()
    }
}

fn offset(dir: Dir, length: f64) -> (f64, f64) {
    [(0.0, -length), (0.0, length), (-length, 0.0), (length, 0.0)][dir as usize]
}

fn stroke(path: &str, colour: Rgb, width: f64, opacity: f64) -> String {
    if path.is_empty() {
        return String::new();
    }
    format!(
        r#"<path d="{path}" stroke="{colour}" stroke-width="{width}" stroke-opacity="{opacity}" stroke-linecap="round"/>"#
    )
}
