#include <iostream>
#include <queue>
#include <vector>
using namespace std;

typedef pair<int, int> pii;
int n, m;
char forest[50][50];
bool visit_[50][50];

vector<pii> next_to(pii p) {
    vector<pii> v;
    if (p.first > 0) v.push_back({p.first - 1, p.second});
    if (p.second > 0) v.push_back({p.first, p.second - 1});
    if (p.first < n - 1) v.push_back({p.first + 1, p.second});
    if (p.second < m - 1) v.push_back({p.first, p.second + 1});
    return v;
}

int main() {
    queue<pii> water, dochi;
    cin >> n >> m;
    for (int i = 0; i < n * m; i++) {
        char& ch = forest[i / m][i % m];
        cin >> ch;
        if (ch == '*') water.push({i / m, i % m});
        if (ch == 'S') dochi.push({i / m, i % m});
    }
    for (int day = 1; !dochi.empty(); day++) {
        for (int k = water.size(); k--; water.pop())
            for (auto [y, x] : next_to(water.front()))
                if (forest[y][x] == '.') { forest[y][x] = '*'; water.push({y, x}); }
        for (int k = dochi.size(); k--; dochi.pop()) {
            visit_[dochi.front().first][dochi.front().second] = true;
            for (auto [y, x] : next_to(dochi.front())) {
                if (forest[y][x] == 'D') { cout << day; return 0; }
                if (forest[y][x] == '.' && !visit_[y][x]) dochi.push({y, x});
            }
        }
    }
    cout << "KAKTUS";
}
