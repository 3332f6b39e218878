#include <algorithm>
#include <iostream>
#include <string>
using namespace std;

string g;
int W;

int slide(int p, int other, int step) {
    while (g[p] != 'O' && g[p + step] != '#' && (p + step != other || g[other] == 'O')) p += step;
    return p;
}

int go(int red, int blue, int used, int last) {
    if (g[blue] == 'O' || used > 10) return 11;
    if (g[red] == 'O') return used;
    int ret = 11;
    for (int step : {-W, W, -1, 1}) {
        if (abs(step) == abs(last)) continue;
        int r = slide(red, blue, step), b = slide(blue, r, step);
        r = slide(r, b, step);
        if (r == red) continue;  // 안 움직이면 의미 없음
        ret = min(ret, go(r, b, used + 1, step));
    }
    return ret;
}

int main() {
    int H;
    cin >> H >> W;
    for (string line; H-- && cin >> line;) g += line;
    int ans = go(g.find('R'), g.find('B'), 0, 0);
    cout << (ans > 10 ? -1 : ans) << endl;
}
