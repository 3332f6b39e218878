// programmers-169199: a breadth-first search over the cells on which the robot can rest.
#include <iostream>
#include <queue>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

int solution(vector<string> board) {
    int rows = board.size(), cols = board[0].size();
    vector<vector<int>> slides(rows, vector<int>(cols, -1));
    queue<pair<int, int>> todo;
    for (int r = 0; r < rows; r++) {
        for (int c = 0; c < cols; c++) {
            if (board[r][c] != 'R') continue;
            slides[r][c] = 0;
            todo.push({r, c});
        }
    }
    while (!todo.empty()) {
        auto [r, c] = todo.front();
        todo.pop();
        if (board[r][c] == 'G') return slides[r][c];
        for (int d = 0; d < 4; d++) {
            int er = r, ec = c;
            while (true) {
                int nr = er + DR[d], nc = ec + DC[d];
                if (nr < 0 || nr >= rows || nc < 0 || nc >= cols) break;
                if (board[nr][nc] == 'D') break;
                er = nr;
                ec = nc;
            }
            if (slides[er][ec] != -1) continue;
            slides[er][ec] = slides[r][c] + 1;
            todo.push({er, ec});
        }
    }
    return -1;
}

#ifdef STANDALONE
int main() {
    vector<string> board;
    string between, line;
    while (getline(cin, between, '"') && getline(cin, line, '"')) board.push_back(line);
    cout << solution(board) << "\n";
    return 0;
}
#endif
