// ioi-mecho: the minute at which the bees reach each cell, then a binary search on the wait.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int NEVER = 10000000;

bool escapes(const vector<string>& grid, const vector<vector<int>>& bees, pair<int, int> start, int speed, int wait) {
    int side = grid.size();
    vector<vector<int>> steps(side, vector<int>(side, -1));
    queue<pair<int, int>> bear;
    steps[start.first][start.second] = 0;
    bear.push(start);
    while (!bear.empty()) {
        auto [r, c] = bear.front();
        bear.pop();
        if (grid[r][c] == 'D') return true;
        if (wait + steps[r][c] / speed >= bees[r][c]) continue;
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= side || nc < 0 || nc >= side) continue;
            if (grid[nr][nc] == 'T' || steps[nr][nc] != -1) continue;
            steps[nr][nc] = steps[r][c] + 1;
            bear.push({nr, nc});
        }
    }
    return false;
}

int main() {
    int side, speed;
    cin >> side >> speed;
    vector<string> grid(side);
    for (string& line : grid) cin >> line;
    vector<vector<int>> bees(side, vector<int>(side, NEVER));
    queue<pair<int, int>> swarm;
    pair<int, int> start;
    for (int r = 0; r < side; r++) {
        for (int c = 0; c < side; c++) {
            if (grid[r][c] == 'M') start = {r, c};
            if (grid[r][c] != 'H') continue;
            bees[r][c] = 0;
            swarm.push({r, c});
        }
    }
    while (!swarm.empty()) {
        auto [r, c] = swarm.front();
        swarm.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= side || nc < 0 || nc >= side) continue;
            if (grid[nr][nc] == 'T' || grid[nr][nc] == 'D') continue;
            if (bees[nr][nc] != NEVER) continue;
            bees[nr][nc] = bees[r][c] + 1;
            swarm.push({nr, nc});
        }
    }
    int works = -1, fails = side * side;
    while (works + 1 < fails) {
        int wait = (works + fails) / 2;
        (escapes(grid, bees, start, speed, wait) ? works : fails) = wait;
    }
    cout << works << "\n";
    return 0;
}
