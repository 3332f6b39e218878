#include <iostream>
#include <queue>
#include <string>
using namespace std;

int r, c, water[51][51], visited[51][51];
string s[51];
int mv[4][2] = {{0, 1}, {0, -1}, {1, 0}, {-1, 0}};
bool in(int x, int y) { return 0 <= x && x < r && 0 <= y && y < c; }

int main() {
    cin >> r >> c;
    queue<int> w, h;
    for (int i = 0; i < r; i++) {
        cin >> s[i];
        for (int j = 0; j < c; j++) {
            if (s[i][j] == '*') { w.push(i * c + j); water[i][j] = 1; }
            if (s[i][j] == 'S') { h.push(i * c + j); visited[i][j] = 1; }
        }
    }
    while (!w.empty()) {
        int x = w.front() / c, y = w.front() % c; w.pop();
        for (auto& m : mv) {
            int a = x + m[0], b = y + m[1];
            if (in(a, b) && !water[a][b] && s[a][b] != 'X' && s[a][b] != 'D') {
                water[a][b] = water[x][y] + 1;
                w.push(a * c + b);
            }
        }
    }
    while (!h.empty()) {
        int x = h.front() / c, y = h.front() % c; h.pop();
        for (auto& m : mv) {
            int a = x + m[0], b = y + m[1];
            if (!in(a, b) || visited[a][b] || s[a][b] == 'X') continue;
            if (s[a][b] == 'D') { cout << visited[x][y]; return 0; }
            if (visited[x][y] + 1 < water[a][b]) {
                visited[a][b] = visited[x][y] + 1;
                h.push(a * c + b);
            }
        }
    }
    cout << "KAKTUS";
}
