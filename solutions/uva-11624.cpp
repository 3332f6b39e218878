// uva-11624: one search gives the minutes of the fire and of the hero. The best edge cell is one
// that the hero reaches first.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int NEVER = 10000000;

// The minute at which something that starts on every `symbol` gets to each cell.
vector<vector<int>> spread(int rows, int cols, const vector<string>& grid, char symbol) {
    vector<vector<int>> minutes(rows, vector<int>(cols, NEVER));
    queue<pair<int, int>> todo;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] != symbol) continue;
            minutes[r][c] = 0;
            todo.push({r, c});
        }
    }
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] == '#' || minutes[nr][nc] != NEVER) continue;
            minutes[nr][nc] = minutes[r][c] + 1;
            todo.push({nr, nc});
        }
    }
    return minutes;
}

// The fewest steps, or -1.
int escape(int rows, int cols, const vector<string>& grid) {
    vector<vector<int>> fire = spread(rows, cols, grid, 'F');
    vector<vector<int>> hero = spread(rows, cols, grid, 'J');
    int best = NEVER;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (r > 0 && r < rows - 1 && c > 0 && c < cols - 1) continue;
            if (hero[r][c] < fire[r][c]) best = min(best, hero[r][c] + 1);
        }
    }
    return best == NEVER ? -1 : best;
}

int main() {
    int boards;
    cin >> boards;
    while (boards-- > 0) {
        int rows, cols;
        cin >> rows >> cols;
        vector<string> grid(rows);
        for (string& line : grid) cin >> line;
        int answer = escape(rows, cols, grid);
        cout << (answer < 0 ? "IMPOSSIBLE" : to_string(answer)) << "\n";
    }
    return 0;
}
