#include <algorithm>
#include <iostream>
#include <queue>
#include <tuple>
using namespace std;

const int INF = 999;
int R, C, T[55][55];
bool chk[55][55];
char M[55][55];
int dr[] = {-1, 1, 0, 0}, dc[] = {0, 0, -1, 1};

int main() {
    cin >> R >> C;
    fill(&T[0][0], &T[54][55], INF);
    queue<tuple<int, int, int>> wq, sq;
    for (int i = 1; i <= R; i++)
        for (int j = 1; j <= C; j++) {
            cin >> M[i][j];
            if (M[i][j] == '*') { T[i][j] = 0; wq.emplace(i, j, 0); }
            if (M[i][j] == 'S') { chk[i][j] = true; sq.emplace(i, j, 0); M[i][j] = '.'; }
        }
    while (!wq.empty()) {
        auto [r, c, t] = wq.front(); wq.pop();
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if (M[nr][nc] == '.' && t + 1 < T[nr][nc]) { T[nr][nc] = t + 1; wq.emplace(nr, nc, t + 1); }
        }
    }
    while (!sq.empty()) {
        auto [r, c, t] = sq.front(); sq.pop();
        if (M[r][c] == 'D') { cout << t << '\n'; return 0; }
        for (int k = 0; k < 4; k++) {
            int nr = r + dr[k], nc = c + dc[k];
            if ((M[nr][nc] == '.' || M[nr][nc] == 'D') && !chk[nr][nc] && t + 1 < T[nr][nc]) {
                chk[nr][nc] = true;
                sq.emplace(nr, nc, t + 1);
            }
        }
    }
    cout << "KAKTUS\n";
}
