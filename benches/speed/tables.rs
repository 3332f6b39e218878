//! The workloads that the benchmark makes for itself.

use std::fs;
use std::path::{Path, PathBuf};

use rand::RngExt;

use crate::boards::Terrain::{Maze, Rocks, Serpentine, Town};
use crate::boards::{Grid, Spot, Terrain, input};
use crate::judged;
use crate::measure::{Comparison, Contestant, race};

const RUNS: usize = 5;
const SQUARE: (usize, usize) = (8192, 8192);
const FLOOD_BASELINE: &str = "benches/baselines/flood_bfs.cpp";
const TILT_BASELINE: &str = "benches/baselines/tilt_bfs.cpp";

/// One board of boj-3055.
#[derive(Clone, Copy)]
struct Flood {
    name: &'static str,
    terrain: Terrain,
    size: (usize, usize),
    /// The source, and how far its lake reaches.
    water: Option<(Spot, usize)>,
    start: Spot,
    den: Spot,
    den_is_shut: bool,
}

const fn flood(name: &'static str, terrain: Terrain, water: Option<Spot>, start: Spot, den: Spot) -> Flood {
    let water = if let Some(spot) = water { Some((spot, 0)) } else { None };
    Flood { name, terrain, size: SQUARE, water, start, den, den_is_shut: false }
}

const LARGE: [Flood; 6] = [
    flood("open", Rocks(0), Some((0, 0)), (12, 12), (100, 100)),
    flood("20% rock", Rocks(20), Some((0, 0)), (12, 12), (100, 100)),
    flood("35% rock", Rocks(35), Some((100, 100)), (88, 88), (0, 0)),
    flood("cut off", Rocks(20), Some((10, 90)), (100, 0), (50, 100)),
    flood("town", Town, Some((100, 0)), (85, 15), (2, 98)),
    flood("maze", Maze, None, (0, 0), (100, 100)),
];

const SHAPES: [Flood; 11] = [
    flood("den in the middle", Rocks(25), Some((0, 0)), (50, 3), (50, 50)),
    flood("along an axis", Rocks(30), Some((0, 0)), (100, 50), (0, 50)),
    flood("39% rock", Rocks(39), None, (10, 90), (90, 30)),
    Flood { size: (1 << 20, 64), ..flood("64 columns", Rocks(15), Some((0, 0)), (5, 50), (100, 50)) },
    Flood { size: (64, 1 << 20), ..flood("64 rows", Rocks(15), Some((50, 0)), (50, 5), (50, 100)) },
    Flood {
        water: Some(((0, 0), 2500)),
        ..flood("a lake of 6 million sources", Rocks(20), None, (60, 60), (100, 90))
    },
    Flood { den_is_shut: true, ..flood("den shut in, 30% rock", Rocks(30), None, (50, 50), (20, 70)) },
    flood("maze with water", Maze, Some((100, 0)), (50, 50), (0, 100)),
    flood("serpentine, 1 wide", Serpentine(1), None, (0, 0), (100, 50)),
    flood("serpentine, 3 wide", Serpentine(3), None, (0, 0), (100, 50)),
    flood("serpentine, 20 wide", Serpentine(20), None, (0, 0), (100, 50)),
];

impl Flood {
    fn input(self) -> PathBuf {
        let (rows, cols) = self.size;
        input(&format!("{} {rows} {cols}", self.name), |out, rng| {
            let mut grid = Grid::new(self.terrain, rows, cols, rng);
            // Each piece gets a clearing, so that chance does not wall it in.
            let clearing = if matches!(self.terrain, Town) { 200 } else { 20 };
            if let Some((spot, lake)) = self.water {
                grid.place(b'*', spot, clearing, b'.');
                grid.place(b'*', spot, lake, b'*');
            }
            grid.place(b'S', self.start, clearing, b'.');
            grid.place(b'D', self.den, clearing, if self.den_is_shut { b'X' } else { b'.' });
            grid.place(b'D', self.den, 3, b'.');
            grid.write(out, self.size, b".X*DS");
        })
    }
}

/// The other program of a table: a `release` of talchul if one is given, or else the C++ of `baseline`.
fn other(release: Option<&Path>, problem: &str, baseline: &str) -> Contestant {
    let solver = |path: &Path| Contestant::new(&[&path.to_string_lossy(), "solve", "--problem", problem]);
    release.map_or_else(|| Contestant::compiled(baseline), solver)
}

fn floods(title: &str, floods: &[Flood], release: Option<&Path>) {
    let (baseline, mut table) = (other(release, "boj-3055", FLOOD_BASELINE), Comparison::new(title));
    for flood in floods {
        table.row(flood.name, "boj-3055", &baseline, &flood.input(), RUNS);
    }
    table.mean();
}

pub fn large(release: Option<&Path>) {
    floods("Large floods", &LARGE, release);
}

pub fn shapes(release: Option<&Path>) {
    floods("Other shapes, and the worst for each fast path", &SHAPES, release);
}

fn small_floods(count: usize) -> PathBuf {
    input(&format!("{count} floods"), |out, rng| {
        for _ in 0..count {
            let mut grid = Grid::new(Rocks(rng.random_range(0..35)), 50, 50, rng);
            grid.scatter(&b"SD**"[..rng.random_range(2..=4)], 0, rng);
            grid.write(out, (50, 50), b".X*DS");
        }
    })
}

fn small_tilts(count: usize) -> PathBuf {
    input(&format!("{count} tilts"), |out, rng| {
        for _ in 0..count {
            let mut grid = Grid::new(Rocks(rng.random_range(10..30)), 10, 10, rng);
            grid.wall_in();
            grid.scatter(b"SD*", 1, rng);
            grid.write(out, (10, 10), b".#BOR");
        }
    })
}

pub fn batches(release: Option<&Path>) {
    let (floods, tilts) =
        (other(release, "boj-3055", FLOOD_BASELINE), other(release, "boj-13460", TILT_BASELINE));
    let serpentines = input("serpentines", |out, rng| {
        let mut grid = Grid::new(Serpentine(1), 50, 50, rng);
        grid.place(b'S', (0, 0), 0, b'.');
        grid.place(b'D', (100, 100), 0, b'.');
        (0..40_000).for_each(|_| grid.write(out, (50, 50), b".X*DS"));
    });
    let mut table = Comparison::new("Boards of the judge's size");
    table.row("40,000 floods of 50 x 50", "boj-3055", &floods, &small_floods(40_000), RUNS);
    table.row("40,000 serpentines of 50 x 50", "boj-3055", &floods, &serpentines, RUNS);
    table.row("500,000 tilts of 10 x 10", "boj-13460", &tilts, &small_tilts(500_000), RUNS);
    table.row("one flood", "boj-3055", &floods, &small_floods(1), 501);
    table.row("one tilt", "boj-13460", &tilts, &small_tilts(1), 501);
}

pub fn floor() {
    let [ours, count] =
        race([&Contestant::talchul("boj-3055"), &Contestant::new(&["wc", "-l"])], &LARGE[0].input(), 31);
    let (ratio, ours, count) = (ours.seconds / count.seconds, ours.seconds * 1e3, count.seconds * 1e3);
    println!(
        "\nThe open board takes {ratio:.1} times as long as `wc -l` ({ours:.1} ms against {count:.1} ms)."
    );
}

pub fn routes() {
    println!("\nRoutes\n\n| Input | The answer | With `--json` | Ratio |\n|---|--:|--:|--:|");
    let (plain, mut json) = (Contestant::talchul("boj-3055"), Contestant::talchul("boj-3055"));
    json.words.push("--json".into());
    for flood in LARGE {
        let [plain, json] = race([&plain, &json], &flood.input(), 11).map(|figures| figures.seconds * 1e3);
        println!("| {} | {plain:.1} ms | {json:.1} ms | {:.2}x |", flood.name, json / plain);
    }
}

pub fn relatives(cases: Option<&Path>) {
    let fires = input("fires", |out, rng| {
        writeln!(out, "100").expect("the disk has room");
        for _ in 0..100 {
            let mut grid = Grid::new(Rocks(rng.random_range(0..35)), 1000, 1000, rng);
            grid.place(b'S', (50, 50), 3, b'.');
            grid.scatter(&b"***"[..rng.random_range(0..=3)], 0, rng);
            grid.write(out, (1000, 1000), b".#* @");
        }
    });
    let plain = |problem: &str| Contestant::compiled(&format!("solutions/{problem}.cpp"));
    let mut table = Comparison::new("Relatives, beside a plain solution");
    table.row("boj-5427, 100 boards of 1000 x 1000", "boj-5427", &plain("boj-5427"), &fires, RUNS);
    for problem in ["ioi-mecho", "cses-1194"] {
        let (files, plain) =
            (cases.map(|cases| judged::inputs(cases, problem)).unwrap_or_default(), plain(problem));
        let size = |file: &PathBuf| fs::metadata(file).expect("the case is there").len();
        let largest = files.iter().map(size).max().unwrap_or(0);
        for file in files.iter().filter(|file| size(file) + 100 > largest) {
            table.row(&format!("{problem}, {}", judged::stem(file)), problem, &plain, file, 31);
        }
    }
}

pub fn growth() {
    println!(
        "\nGrowth\n\n| Input | Cells | Time | For each cell | Memory | For each cell |\n|---|--:|--:|--:|--:|--:|"
    );
    for flood in [LARGE[0], LARGE[2], LARGE[5]] {
        for side in [3277, 10_362, 32_768] {
            let file = Flood { size: (side, side), ..flood }.input();
            let [ours] = race([&Contestant::talchul("boj-3055")], &file, 3);
            let (cells, seconds, mebibytes) = ((side * side) as f64, ours.seconds, ours.mebibytes);
            let (nanoseconds, bits) = (seconds * 1e9 / cells, mebibytes * f64::from(8 << 20) / cells);
            println!(
                "| {} | {:.0} M | {:.0} ms | {nanoseconds:.2} ns | {mebibytes:.0} MiB | {bits:.1} bits |",
                flood.name,
                cells / 1e6,
                seconds * 1e3
            );
            fs::remove_file(file).expect("the input can be removed");
        }
    }
}
