#include <cstdio>
#include <cstdlib>

struct State { int rx, ry, bx, by, cnt; } Q[10000];
char A[12][12];
bool V[12][12][12][12];
int dx[] = {-1, 0, 1, 0}, dy[] = {0, 1, 0, -1}, head, tail = 1;

int main() {
    int N, M;
    scanf("%d %d", &N, &M);
    for (int i = 0; i < N; i++) {
        scanf("%s", A[i]);
        for (int j = 0; j < M; j++) {
            if (A[i][j] == 'R') Q[0].rx = i, Q[0].ry = j;
            if (A[i][j] == 'B') Q[0].bx = i, Q[0].by = j;
        }
    }
    while (head < tail && Q[head].cnt < 10) {
        State c = Q[head++];
        for (int k = 0; k < 4; k++) {
            State n = c;
            n.cnt++;
            while (A[n.rx + dx[k]][n.ry + dy[k]] != '#' && A[n.rx][n.ry] != 'O') n.rx += dx[k], n.ry += dy[k];
            while (A[n.bx + dx[k]][n.by + dy[k]] != '#' && A[n.bx][n.by] != 'O') n.bx += dx[k], n.by += dy[k];
            if (A[n.bx][n.by] == 'O') continue;
            if (A[n.rx][n.ry] == 'O') { printf("%d", n.cnt); return 0; }
            if (n.rx == n.bx && n.ry == n.by) {
                int red = abs(n.rx - c.rx) + abs(n.ry - c.ry), blue = abs(n.bx - c.bx) + abs(n.by - c.by);
                if (red < blue) n.rx -= dx[k], n.ry -= dy[k];
                else n.bx -= dx[k], n.by -= dy[k];
            }
            if (V[n.rx][n.ry][n.bx][n.by]) continue;
            V[n.rx][n.ry][n.bx][n.by] = true;
            Q[tail++] = n;
        }
    }
    printf("-1");
}
