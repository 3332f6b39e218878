// swea-7793: minute by minute, the water's front moves and then the hero's, both in the grid itself.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

// The fewest steps, or -1.
int escape(int rows, int cols, vector<string> grid) {
    queue<pair<int, int>> water, hero;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == '*') water.push({r, c});
            if (grid[r][c] == 'S') hero.push({r, c});
        }
    }
    for (int minute = 1; !hero.empty(); minute++) {
        for (int left = water.size(); left > 0; left--) {
            auto [r, c] = water.front();
            water.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] != '.') continue;
                grid[nr][nc] = '*';
                water.push({nr, nc});
            }
        }
        for (int left = hero.size(); left > 0; left--) {
            auto [r, c] = hero.front();
            hero.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == 'D') return minute;
                if (grid[nr][nc] != '.') continue;
                grid[nr][nc] = 'S';
                hero.push({nr, nc});
            }
        }
    }
    return -1;
}

int main() {
    int boards;
    cin >> boards;
    for (int board = 1; board <= boards; board++) {
        int rows, cols;
        cin >> rows >> cols;
        vector<string> grid(rows);
        for (string& line : grid) cin >> line;
        int answer = escape(rows, cols, grid);
        cout << "#" << board << " " << (answer < 0 ? "GAME OVER" : to_string(answer)) << "\n";
    }
    return 0;
}
