const lines = require("fs").readFileSync("/dev/stdin", "utf8").trim().split("\n");
const grid = lines.slice(1).map((line) => [...line]);

function solve() {
  const queue = [];
  for (const kind of "*S") grid.forEach((row, r) => row.forEach((cell, c) => cell === kind && queue.push([r, c, 0])));
  for (const [r, c, time] of queue) {
    for (const [nr, nc] of [[r - 1, c], [r + 1, c], [r, c - 1], [r, c + 1]]) {
      const cell = grid[nr] && grid[nr][nc];
      if (grid[r][c] === "S" && cell === "D") return time + 1;
      if (cell !== ".") continue;
      grid[nr][nc] = grid[r][c];
      queue.push([nr, nc, time + 1]);
    }
  }
  return "KAKTUS";
}

console.log(solve());
