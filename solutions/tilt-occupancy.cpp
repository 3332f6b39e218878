// tilt-occupancy: a breadth-first search over whole boards. The marbles in front roll first.
#include <iostream>
#include <queue>
#include <set>
#include <string>
#include <vector>
using namespace std;

const int DR[4] = {-1, 1, 0, 0};
const int DC[4] = {0, 0, -1, 1};
const char* const NAMES[4] = {"up, ", "down, ", "left, ", "right, "};

string tilted(string board, int side, int d) {
    bool from_end = DR[d] + DC[d] > 0;
    for (int i = 0; i < side * side; i++) {
        int at = from_end ? side * side - 1 - i : i;
        if (board[at] != 'o') continue;
        board[at] = '.';
        int r = at / side, c = at % side;
        while (true) {
            int nr = r + DR[d], nc = c + DC[d];
            if (nr < 0 || nr >= side || nc < 0 || nc >= side) break;
            if (board[nr * side + nc] != '.') break;
            r = nr;
            c = nc;
        }
        board[r * side + c] = 'o';
    }
    return board;
}

int main() {
    int side, target_col, target_row;
    char symbol;
    cin >> side;
    string start;
    while ((int)start.size() < side * side && cin >> symbol) {
        if (symbol != ',') start += symbol;
    }
    cin >> target_col >> symbol >> target_row;
    set<string> seen = {start};
    queue<pair<string, string>> todo;
    todo.push({start, ""});
    while (!todo.empty()) {
        auto [board, route] = todo.front();
        todo.pop();
        if (board[target_row * side + target_col] == 'o') {
            cout << "Solvable\nMin number of moves: " << route.size() << "\nSequence of moves: ";
            for (int d : route) cout << NAMES[d];
            cout << "\n";
            return 0;
        }
        for (int d = 0; d < 4; d++) {
            string next = tilted(board, side, d);
            if (seen.insert(next).second) todo.push({next, route + char(d)});
        }
    }
    cout << "Unsolvable\n";
    return 0;
}
