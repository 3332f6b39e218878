#include <iostream>
#include <queue>
using namespace std;

struct Node { int y, x, t; bool water; };
char a[50][50];
const int dy[4] = {-1, 0, 1, 0}, dx[4] = {0, 1, 0, -1};

int main() {
    int R, C, wy = -1, wx = -1, sy = 0, sx = 0;
    cin >> R >> C;
    for (int y = 0; y < R; y++)
        for (int x = 0; x < C; x++) {
            cin >> a[y][x];
            if (a[y][x] == '*') { wy = y; wx = x; }
            else if (a[y][x] == 'S') { sy = y; sx = x; }
        }
    queue<Node> q;
    if (wy != -1) q.push({wy, wx, 0, true});
    q.push({sy, sx, 0, false});
    while (q.size()) {
        Node now = q.front(); q.pop();
        for (int i = 0; i < 4; i++) {
            int ny = now.y + dy[i], nx = now.x + dx[i];
            if (ny < 0 || nx < 0 || ny >= R || nx >= C) continue;
            if (!now.water && a[ny][nx] == 'D') { cout << now.t + 1 << endl; return 0; }
            if (a[ny][nx] != '.') continue;
            a[ny][nx] = now.water ? '*' : 'S';
            q.push({ny, nx, now.t + 1, now.water});
        }
    }
    cout << "KAKTUS" << endl;
}
