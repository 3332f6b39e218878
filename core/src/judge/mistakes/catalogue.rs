//! Every named mistake. To add one, add an entry here, its words, and a row in docs/mistakes.md.
//!
//! Where two fit a program equally well, the earlier is named first.

use super::Bend::{self, *};
use super::suits::*;
use super::{Mistake, Region, growth, region};
use crate::board::{Cell, Dir};
use crate::flood::Exit;
use crate::judge::reply::Said;
use crate::problems::{Layout, Problem, Style};

pub static ALL: [&[Mistake]; 3] = [FLOOD, TILT, EITHER];

const RED: Cell = Cell::Hero;
const BLUE: Cell = Cell::Hazard;
const MISPLACED: &[&[Bend]] = &[
    &[Misplaced(Cell::Hero)],
    &[Misplaced(Cell::Goal)],
    &[Misplaced(Cell::Hazard)],
    &[Misplaced(Cell::Hero), Misplaced(Cell::Hazard)],
    &[Misplaced(Cell::Hero), Misplaced(Cell::Hazard), MisplacedLeaveWalls],
];

static FLOOD: &[Mistake] = &[
    bent("hero-moves-first", is_flood, &[&[TieWins], &[TieWins, StartUnchecked], &[TieWins, GoalAlwaysSafe]])
        .shown_by(&[".DX/*.S"]),
    bent(
        "caught-while-leaving",
        is_flood,
        &[
            &[DiesLeaving],
            &[DiesLeaving, SparedAtStart],
            &[DiesLeaving, SparedAtExit],
            &[DiesLeaving, SparedAtStart, SparedAtExit],
        ],
    )
    .shown_by(&["*SD"]),
    bent(
        "goal-floods",
        has_dry_goal,
        &[&[GoalFloodingFlips], &[GoalFloodingFlips, TieAtExitFlips], &[CrossesGoal]],
    )
    .shown_by(&["*D.S"]),
    bent(
        "one-source",
        is_flood,
        &[
            &[OneSource, LastSourceFirst],
            &[OneSource],
            &[OneSource, LastSourceFirst, SourcesBlock],
            &[OneSource, SourcesBlock],
            &[OneSource, LastSourceFirst, LostSourcesAreFloor],
            &[OneSource, LostSourcesAreFloor],
        ],
    )
    .shown_by(&["D.S/***"]),
    bent(
        "sources-in-turn",
        is_flood,
        &[
            &[SourcesInTurn],
            &[SourcesInTurn, SourcesBlock],
            &[SourcesInTurn, CoveredSourcesSkipped],
            &[SourcesInTurn, LastSourceFirst],
            &[SourcesInTurn, LastSourceFirst, SourcesBlock],
        ],
    )
    .shown_by(&["**./S.D"]),
    bent("dry-read-as-flooded", |problem| is_flood(problem) && !needs_hazard(problem), &[&[DryIsFlooded]])
        .shown_by(&["D.S"]),
    bent(
        "hazard-runs-ahead",
        is_flood,
        &[
            &[SpreadsInPlace],
            &[SpreadsInPlace, SkipsStart],
            &[SpreadsInPlace, StopsAtMarks],
            &[GathersInPlace],
            &[GathersInPlace, SkipsStart],
            &[GathersInPlace, StopsAtMarks],
            &[SpreadsAtOnce],
            &[SpreadsAtOnce, SkipsStart],
            &[SpreadsPerVisit],
            &[SpreadsPerVisit, SkipsStart],
        ],
    )
    .shown_by(&["*S.D", "../S*/../.D"]),
    bent("hazard-crosses-walls", is_flood, &[&[CrossesWalls], &[CrossesWalls, CrossesGoal]])
        .shown_by(&["S..D/XXXX/XX*X"]),
    known_by("marks-when-dequeued", is_flood, growth::MANY_PATHS),
    known_by("needs-a-source", |problem| is_flood(problem) && !needs_hazard(problem), region::NO_SOURCE),
    bent("last-step-forgotten", |problem| exit(problem) == Some(Exit::OffBoard), &[&[Miscounts(-1)]]),
    bent("start-on-edge", has_no_goal, &[&[StartIsNoExit], &[StartIsNoExit, StartRevisited]])
        .or_known_by(region::START_ON_EDGE),
    bent("tie-at-exit", has_no_goal, &[&[TieAtExitFlips]]),
    bent("tie-at-goal", has_wet_goal, &[&[TieAtExitFlips]]),
    bent("goal-stays-dry", has_wet_goal, &[&[GoalAlwaysSafe], &[GoalFloodingFlips]]),
    known_by("endless-wait-missed", |problem| waits(problem) && !needs_hazard(problem), region::ENDLESS_WAIT),
    bent(
        "zero-wait-confused",
        waits,
        &[&[Confuses(Said::NoEscape, Said::Number(0))], &[Confuses(Said::Number(0), Said::NoEscape)]],
    ),
    bent("start-not-checked", has_speed, &[&[StartUnchecked]]),
    bent("hazard-skips-start", has_speed, &[&[SkipsStart]]),
    bent("speed-ignored", has_speed, &[&[SpeedIgnored]]),
    bent("speed-off-by-one", has_speed, &[&[StepsShifted(-1)], &[MinutesRoundUp], &[StepsShifted(1)]]),
];

static TILT: &[Mistake] = &[
    bent("allows-eleven", has_limit, &[&[Limit(Some(11))]])
        .or_known_by(region::ELEVEN_TILTS)
        .shown_by(&["O.B../...../.R#.#"]),
    bent("no-limit", has_limit, &[&[Limit(None)], &[Limit(Some(12))]]),
    bent("stops-at-nine", has_limit, &[&[Limit(Some(9))]])
        .or_known_by(region::TEN_TILTS)
        .shown_by(&["#..B/O.#R/...#"]),
    bent(
        "limit-left-in",
        |problem| is_tilt(problem) && !has_limit(problem),
        &[&[Limit(Some(10))], &[Limit(Some(11))]],
    )
    .or_known_by(growth::DEEP),
    bent("both-drop-wins", has_hole, &[&[RedDropWins], &[RedDropWins, RedMustLead], &[SwapsAtHole]])
        .shown_by(&["ORB"]),
    bent(
        "blue-ends-search",
        has_hole,
        &[
            &[BlueEndsSearch],
            &[BlueEndsSearch, OnlyBlueAlone],
            &[BlueEndsTurn],
            &[BlueEndsTurn, AlwaysTurns],
            &[BlueEndsTurn, OnlyBlueAlone],
        ],
    )
    .shown_by(&["B#/O./#R"]),
    bent("plays-on-without-blue", has_hole, &[&[PlaysOn], &[PlaysOn, BlueRollsOut], &[PlaysOn, RedDropWins]])
        .shown_by(&["RB/.O"]),
    bent("marks-red-only", has_hole, &[&[MarksOnly(RED)], &[MarksOnly(RED), StartUnmarked]])
        .shown_by(&[".B/#R/#O"]),
    bent(
        "marks-each-marble",
        has_marbles,
        &[&[MarksEach], &[MarksEach, StartUnmarked], &[MarksAny], &[MarksAny, StartUnmarked]],
    )
    .shown_by(&["OB/#./R./#."]),
    bent(
        "red-must-move",
        has_hole,
        &[
            &[MustMove(RED)],
            &[MustMove(RED), AlwaysTurns],
            &[MustMove(RED), MustMove(BLUE)],
            &[MustMove(RED), MustMove(BLUE), AlwaysTurns],
        ],
    )
    .shown_by(&[".B/#R/#O"]),
    bent("marbles-overlap", has_marbles, &[&[Overlap], &[SkipsCollisions]]).shown_by(&["#B/O./#R"]),
    bent(
        "wrong-marble-backs-off",
        has_two_marbles,
        &[
            &[SwapsOnCollision(&Dir::ALL)],
            &[SwapsOnCollision(&Dir::ALL), SwapsAtHole],
            &[SwapsOnCollision(&[Dir::Up])],
            &[SwapsOnCollision(&[Dir::Down])],
            &[SwapsOnCollision(&[Dir::Left])],
            &[SwapsOnCollision(&[Dir::Right])],
            &[SwapsOnCollision(&[Dir::Up, Dir::Down])],
            &[SwapsOnCollision(&[Dir::Left, Dir::Right])],
            &[SwapsOnCollision(&[Dir::Up, Dir::Left])],
            &[SwapsOnCollision(&[Dir::Down, Dir::Right])],
            &[AlwaysInFront(RED)],
            &[AlwaysInFront(BLUE)],
        ],
    )
    .shown_by(&["#R/OB"]),
    bent("fixed-order", has_two_marbles, &[&[RollsFirst(RED)], &[RollsFirst(BLUE)], &[RollsInReadingOrder]])
        .shown_by(&["#R/OB/#."]),
    bent("fixed-order", |problem| most_marbles(problem) > 2, &[&[RollsInReadingOrder], &[RollsFirst(RED)]]),
    bent(
        "start-cells-block",
        is_tilt,
        &[&[StartBlocks(RED), StartBlocks(BLUE)], &[StartBlocks(RED)], &[StartBlocks(BLUE)]],
    )
    .shown_by(&["O/R/B"]),
    bent("zero-for-hole", has_hole, &[&[NoGoal]]).shown_by(&["ROB"]),
    bent(
        "one-green-wins",
        |problem| has_hole(problem) && *problem.bounds().heroes.end() > 1,
        &[&[OneRedWins]],
    ),
    bent("wins-in-passing", |problem| is_tilt(problem) && !has_hole(problem), &[&[WinsInPassing]]),
];

static EITHER: &[Mistake] = &[
    known_by("small-infinity", |problem| *problem.test_bounds().side.end() >= 50, growth::LONG)
        .or_bent(&[&[DryFillsLate]]),
    known_by("no-marks", |problem| !has_limit(problem) && !needs_hazard(problem), growth::ROOM_TO_WANDER)
        .shown_by(&["S..XD"]),
    known_by("columns-first", |problem| problem.layout() == Layout::ColumnsFirst, region::HEADER_SWAPPED),
    known_by("axes-swapped", |problem| !problem.layout().is_square(), region::NOT_SQUARE)
        .or_bent(MISPLACED)
        .shown_by(&[".DS"]),
    bent("axes-swapped", |problem| problem.layout().is_square(), MISPLACED),
    bent("stack-for-queue", asks_for_fewest, &[&[Stack]]),
    bent(
        "answer-overwritten",
        |problem| asks_for_fewest(problem) && problem.style != Style::Possible,
        &[&[LastWinCounts]],
    ),
    known_by("state-left-over", Problem::is_counted, region::SEVERAL_BOARDS),
    known_by("stops-after-one-board", Problem::is_counted, region::SEVERAL_BOARDS_CUT_SHORT),
    known_by("wrong-word-for-none", |_| true, region::NO_ESCAPE_MISSPELT),
    known_by("no-escape-unhandled", |_| true, region::NO_ESCAPE_UNHANDLED),
    known_by("route-backwards", Problem::prints_route, region::ROUTE_BACKWARDS),
    known_by("route-mislabelled", Problem::prints_route, region::ROUTE_MISLABELLED),
];

const fn bent(id: &'static str, suits: fn(&Problem) -> bool, bent: &'static [&'static [Bend]]) -> Mistake {
    Mistake { id, suits, bent, region: None, is_region_usual: false, sketches: &[] }
}

const fn known_by(id: &'static str, suits: fn(&Problem) -> bool, region: Region) -> Mistake {
    Mistake { is_region_usual: true, ..bent(id, suits, &[]).or_known_by(region) }
}

impl Mistake {
    const fn or_known_by(self, region: Region) -> Self {
        Self { region: Some(region), ..self }
    }

    const fn or_bent(self, bent: &'static [&'static [Bend]]) -> Self {
        Self { bent, ..self }
    }

    const fn shown_by(self, sketches: &'static [&'static str]) -> Self {
        Self { sketches, ..self }
    }
}
