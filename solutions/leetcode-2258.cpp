// leetcode-2258: the minute at which each cell burns, then a binary search on the wait.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const int ENDLESS = 1000000000;
const int NEVER = 2000000000;

class Solution {
public:
    int maximumMinutes(vector<vector<int>>& grid) {
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> burns(rows, vector<int>(cols, NEVER));
        queue<pair<int, int>> fire;
        for (int r = 0; r < rows; r++) {
            for (int c = 0; c < cols; c++) {
                if (grid[r][c] != 1) continue;
                burns[r][c] = 0;
                fire.push({r, c});
            }
        }
        while (!fire.empty()) {
            auto [r, c] = fire.front();
            fire.pop();
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == 2 || burns[nr][nc] != NEVER) continue;
                burns[nr][nc] = burns[r][c] + 1;
                fire.push({nr, nc});
            }
        }
        if (escapes(grid, burns, ENDLESS)) return ENDLESS;
        int works = -1, fails = rows * cols;
        while (works + 1 < fails) {
            int wait = (works + fails) / 2;
            (escapes(grid, burns, wait) ? works : fails) = wait;
        }
        return works;
    }

private:
    bool escapes(const vector<vector<int>>& grid, const vector<vector<int>>& burns, int wait) {
        int rows = grid.size(), cols = grid[0].size();
        vector<vector<int>> minutes(rows, vector<int>(cols, -1));
        queue<pair<int, int>> hero;
        minutes[0][0] = wait;
        hero.push({0, 0});
        while (!hero.empty()) {
            auto [r, c] = hero.front();
            hero.pop();
            if (r == rows - 1 && c == cols - 1 && minutes[r][c] <= burns[r][c]) return true;
            if (minutes[r][c] >= burns[r][c]) continue;
            for (int d = 0; d < 4; d++) {
                int nr = r + DR[d], nc = c + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) continue;
                if (grid[nr][nc] == 2 || minutes[nr][nc] != -1) continue;
                minutes[nr][nc] = minutes[r][c] + 1;
                hero.push({nr, nc});
            }
        }
        return false;
    }
};

#ifdef STANDALONE
int main() {
    vector<vector<int>> grid;
    char symbol;
    cin >> symbol;
    while (cin >> symbol) {
        if (symbol == '[') grid.emplace_back();
        if (symbol >= '0' && symbol <= '2') grid.back().push_back(symbol - '0');
    }
    cout << Solution().maximumMinutes(grid) << "\n";
    return 0;
}
#endif
