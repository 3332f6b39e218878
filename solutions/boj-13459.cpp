// boj-13459: every sequence of ten tilts that turns each time, since a second tilt along one axis
// gets nowhere new.
#include <iostream>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct Marble {
    int r, c;
};

// Rolls a marble until it drops, or a wall or the other marble stops it.
void roll(const vector<string>& grid, Marble& marble, Marble other, int d) {
    while (grid[marble.r][marble.c] != 'O') {
        int nr = marble.r + DR[d], nc = marble.c + DC[d];
        if (grid[nr][nc] == '#') break;
        if (nr == other.r && nc == other.c && grid[nr][nc] != 'O') break;
        marble = {nr, nc};
    }
}

bool wins(const vector<string>& grid, Marble red, Marble blue, int tilts_left, int last_axis) {
    if (tilts_left == 0) return false;
    for (int d = 0; d < 4; d++) {
        if (d / 2 == last_axis) continue;
        Marble next_red = red, next_blue = blue;
        roll(grid, next_red, next_blue, d);
        roll(grid, next_blue, next_red, d);
        roll(grid, next_red, next_blue, d);
        if (grid[next_blue.r][next_blue.c] == 'O') continue;
        if (grid[next_red.r][next_red.c] == 'O') return true;
        if (wins(grid, next_red, next_blue, tilts_left - 1, d / 2)) return true;
    }
    return false;
}

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (string& line : grid) cin >> line;
    Marble red = {0, 0}, blue = {0, 0};
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'R') red = {r, c};
            if (grid[r][c] == 'B') blue = {r, c};
        }
    }
    cout << (wins(grid, red, blue, 10, -1) ? 1 : 0) << "\n";
    return 0;
}
