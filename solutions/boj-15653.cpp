// boj-15653: a breadth-first search over the places of both marbles. The one in front rolls first.
#include <iostream>
#include <queue>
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
    vector<vector<int>> tilts(rows * cols, vector<int>(rows * cols, -1));
    tilts[red.r * cols + red.c][blue.r * cols + blue.c] = 0;
    queue<pair<Marble, Marble>> todo;
    todo.push({red, blue});
    while (!todo.empty()) {
        for (int d = 0; d < 4; d++) {
            auto [one, two] = todo.front();
            int so_far = tilts[one.r * cols + one.c][two.r * cols + two.c];
            bool red_leads = (one.r - two.r) * DR[d] + (one.c - two.c) * DC[d] > 0;
            if (red_leads) roll(grid, one, two, d);
            roll(grid, two, one, d);
            if (!red_leads) roll(grid, one, two, d);
            if (grid[two.r][two.c] == 'O') continue;
            if (grid[one.r][one.c] == 'O') {
                cout << so_far + 1 << "\n";
                return 0;
            }
            int& known = tilts[one.r * cols + one.c][two.r * cols + two.c];
            if (known != -1) continue;
            known = so_far + 1;
            todo.push({one, two});
        }
        todo.pop();
    }
    cout << -1 << "\n";
    return 0;
}
