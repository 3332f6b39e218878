// thinkfun-tilt: a breadth-first search over whole boards. The sliders in front move first.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};

// Tilts the board, and gives whether every blue slider is still on it.
bool tilt(string& board, int side, int d) {
    bool from_end = DR[d] + DC[d] > 0;
    for (int i = 0; i < side * side; i++) {
        int at = from_end ? side * side - 1 - i : i;
        char slider = board[at];
        if (slider != 'G' && slider != 'B') continue;
        board[at] = '.';
        int r = at / side, c = at % side;
        while (board[r * side + c] != 'O') {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= side || nc < 0 || nc >= side) break;
            if (board[nr * side + nc] != '.' && board[nr * side + nc] != 'O') break;
            r = nr;
            c = nc;
        }
        bool drops = board[r * side + c] == 'O';
        if (drops && slider == 'B') return false;
        if (!drops) board[r * side + c] = slider;
    }
    return true;
}

int main() {
    int side;
    cin >> side;
    string start(side * side, '.');
    for (char& cell : start) cin >> cell;
    set<string> seen = {start};
    queue<pair<string, int>> todo;
    todo.push({start, 0});
    while (!todo.empty()) {
        auto [board, tilts] = todo.front();
        todo.pop();
        if (board.find('G') == string::npos) {
            cout << tilts << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            string next = board;
            if (!tilt(next, side, d)) continue;
            if (seen.insert(next).second) todo.push({next, tilts + 1});
        }
    }
    cout << -1 << "\n";
    return 0;
}
