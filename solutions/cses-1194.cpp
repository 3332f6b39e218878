// cses-1194: one queue for both, with the monsters ahead of the hero. Each cell keeps the move that
// entered it, and the route is read backwards from the edge.
#include <algorithm>
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const char LETTERS[] = "UDLR";

int main() {
    int rows, cols;
    cin >> rows >> cols;
    vector<string> grid(rows);
    for (string& line : grid) cin >> line;
    vector<vector<int>> entered(rows, vector<int>(cols, -1));
    queue<pair<int, int>> todo;
    pair<int, int> start;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (grid[r][c] == 'M') todo.push({r, c});
            if (grid[r][c] == 'A') start = {r, c};
        }
    }
    todo.push(start);
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        bool on_edge = r == 0 || r == rows - 1 || c == 0 || c == cols - 1;
        if (grid[r][c] == 'A' && on_edge) {
            string route;
            while (entered[r][c] != -1) {
                int d = entered[r][c];
                route += LETTERS[d];
                r -= DR[d];
                c -= DC[d];
            }
            reverse(route.begin(), route.end());
            cout << "YES\n" << route.size() << "\n" << route << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
            if (grid[nr][nc] != '.') continue;
            grid[nr][nc] = grid[r][c];
            entered[nr][nc] = d;
            todo.push({nr, nc});
        }
    }
    cout << "NO\n";
    return 0;
}
