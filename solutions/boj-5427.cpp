// boj-5427: one queue for both, with the fire ahead of the hero, so that a cell goes to whoever is first.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct Entry {
    int r, c, minute;
};

// The fewest steps, or -1.
int escape(int rows, int cols, vector<string> grid) {
    queue<Entry> todo;
    Entry start = {0, 0, 0};
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == '*') todo.push({r, c, 0});
            if (grid[r][c] == '@') start = {r, c, 0};
        }
    }
    todo.push(start);
    while (!todo.empty()) {
        auto [r, c, minute] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) {
                if (grid[r][c] == '@') return minute + 1;
                continue;
            }
            if (grid[nr][nc] != '.') continue;
            grid[nr][nc] = grid[r][c];
            todo.push({nr, nc, minute + 1});
        }
    }
    return -1;
}

int main() {
    int boards;
    cin >> boards;
    while (boards-- > 0) {
        int rows, cols;
        cin >> cols >> rows;
        vector<string> grid(rows);
        for (string& line : grid) cin >> line;
        int answer = escape(rows, cols, grid);
        cout << (answer < 0 ? "IMPOSSIBLE" : to_string(answer)) << "\n";
    }
    return 0;
}
