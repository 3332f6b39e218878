// boj-13460: a breadth-first search over the places of both marbles. If they end on one cell, the one
// that rolled further was behind.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

struct Position {
    int rr, rc, br, bc;
    int tilts;
};

// Rolls a marble as if it were alone, and gives the cells that it covers.
int roll(const vector<string>& grid, int& r, int& c, int d) {
    int cells = 0;
    while (grid[r][c] != 'O' && grid[r + DR[d]][c + DC[d]] != '#') {
        r += DR[d];
        c += DC[d];
        cells++;
    }
    return cells;
}

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (string& line : grid) cin >> line;
    Position start = {0, 0, 0, 0, 0};
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'R') start.rr = r, start.rc = c;
            if (grid[r][c] == 'B') start.br = r, start.bc = c;
        }
    }
    bool seen[10][10][10][10] = {};
    seen[start.rr][start.rc][start.br][start.bc] = true;
    queue<Position> todo;
    todo.push(start);
    while (!todo.empty()) {
        Position now = todo.front();
        todo.pop();
        if (now.tilts >= 10) break;
        for (int d = 0; d < 4; d++) {
            int rr = now.rr, rc = now.rc, br = now.br, bc = now.bc;
            int red = roll(grid, rr, rc, d);
            int blue = roll(grid, br, bc, d);
            if (grid[br][bc] == 'O') continue;
            if (grid[rr][rc] == 'O') {
                cout << now.tilts + 1 << "\n";
                return 0;
            }
            if (rr == br && rc == bc) {
                if (red > blue) rr -= DR[d], rc -= DC[d];
                if (red < blue) br -= DR[d], bc -= DC[d];
            }
            if (seen[rr][rc][br][bc]) continue;
            seen[rr][rc][br][bc] = true;
            todo.push({rr, rc, br, bc, now.tilts + 1});
        }
    }
    cout << -1 << "\n";
    return 0;
}
