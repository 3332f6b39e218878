// boj-3055: first the minute at which each cell fills, then a search that stays ahead of it.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

const int NEVER = 1000000;

// The fewest steps, or -1.
int escape(int rows, int cols, const vector<string>& grid) {
    vector<vector<int>> fills(rows, vector<int>(cols, NEVER));
    vector<vector<int>> steps(rows, vector<int>(cols, -1));
    queue<pair<int, int>> water, hero;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == '*') {
                fills[r][c] = 0;
                water.push({r, c});
            }
            if (grid[r][c] == 'S') {
                steps[r][c] = 0;
                hero.push({r, c});
            }
        }
    }
    while (!water.empty()) {
        auto [r, c] = water.front();
        water.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == 'X' || grid[nr][nc] == 'D') continue;
            if (fills[nr][nc] != NEVER) continue;
            fills[nr][nc] = fills[r][c] + 1;
            water.push({nr, nc});
        }
    }
    while (!hero.empty()) {
        auto [r, c] = hero.front();
        hero.pop();
        if (grid[r][c] == 'D') return steps[r][c];
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == 'X' || steps[nr][nc] != -1) continue;
            if (steps[r][c] + 1 >= fills[nr][nc]) continue;
            steps[nr][nc] = steps[r][c] + 1;
            hero.push({nr, nc});
        }
    }
    return -1;
}

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (string& line : grid) cin >> line;
    int answer = escape(rows, cols, grid);
    cout << (answer < 0 ? "KAKTUS" : to_string(answer)) << "\n";
    return 0;
}
