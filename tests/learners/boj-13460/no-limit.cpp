#include <cstdio>
#include <queue>
using namespace std;

char s[128];
int d[128][128];

int main() {
    int n, m, r = 0, b = 0;
    scanf("%d%d", &n, &m);
    for (int i = 0; i < n * m; i++) {
        scanf(" %c", s + i);
        if (s[i] == 'R') r = i;
        if (s[i] == 'B') b = i;
    }
    queue<pair<int, int>> q;
    q.push({r, b});
    d[r][b] = 1;
    while (!q.empty()) {
        r = q.front().first, b = q.front().second;
        q.pop();
        for (int v : {1, -1, m, -m}) {
            int x = r, y = b;
            while (s[x] != 'O' && s[x + v] != '#') x += v;
            while (s[y] != 'O' && s[y + v] != '#') y += v;
            if (s[y] == 'O') continue;
            if (s[x] == 'O') { printf("%d\n", d[r][b]); return 0; }
            if (x == y) ((r - b) * v > 0 ? y : x) -= v;
            if (!d[x][y]) { d[x][y] = d[r][b] + 1; q.push({x, y}); }
        }
    }
    puts("-1");
}
