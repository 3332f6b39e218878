#include <cstdio>
#include <cstring>
#include <queue>
using namespace std;
#define X first
#define Y second

char board[52][52];
int wet[52][52], dist[52][52], n, m;
int dx[] = {1, 0, -1, 0}, dy[] = {0, 1, 0, -1};

int main() {
    scanf("%d %d", &n, &m);
    memset(wet, -1, sizeof wet);
    memset(dist, -1, sizeof dist);
    queue<pair<int, int>> Q1, Q2;
    for (int i = 0; i < n; i++) {
        scanf("%s", board[i]);
        for (int j = 0; j < m; j++) {
            if (board[i][j] == '*') Q1.push({i, j}), wet[i][j] = 0;
            if (board[i][j] == 'S') Q2.push({i, j}), dist[i][j] = 0;
        }
    }
    for (; !Q1.empty(); Q1.pop())
        for (int dir = 0; dir < 4; dir++) {
            auto cur = Q1.front();
            int nx = cur.X + dx[dir], ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || wet[nx][ny] >= 0 || board[nx][ny] == 'X') continue;
            wet[nx][ny] = wet[cur.X][cur.Y] + 1;
            Q1.push({nx, ny});
        }
    for (; !Q2.empty(); Q2.pop()) {
        auto cur = Q2.front();
        if (board[cur.X][cur.Y] == 'D') return !printf("%d", dist[cur.X][cur.Y]);
        for (int dir = 0; dir < 4; dir++) {
            int nx = cur.X + dx[dir], ny = cur.Y + dy[dir];
            if (nx < 0 || nx >= n || ny < 0 || ny >= m || dist[nx][ny] >= 0 || board[nx][ny] == 'X') continue;
            if (wet[nx][ny] != -1 && wet[nx][ny] <= dist[cur.X][cur.Y] + 1) continue;
            dist[nx][ny] = dist[cur.X][cur.Y] + 1;
            Q2.push({nx, ny});
        }
    }
    puts("KAKTUS");
}
