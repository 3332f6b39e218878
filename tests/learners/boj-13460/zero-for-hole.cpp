#include <iostream>
#include <map>
#include <vector>
using namespace std;

int main() {
    int n, m, red = 0, blue = 0;
    cin >> n >> m;
    vector<char> v(n * m);
    for (int i = 0; i < n * m; ++i) {
        cin >> v[i];
        if (v[i] == 'R') red = i;
        if (v[i] == 'B') blue = i;
    }
    auto end_of = [&](int p, int d) {
        while (v[p + d] != '#' && v[p] != '0') p += d;
        return p;
    };
    vector<pair<int, int>> order = {{red, blue}};
    map<pair<int, int>, int> cost = {{order[0], 0}};
    for (size_t i = 0; i < order.size() && cost[order[i]] < 10; ++i) {
        auto from = order[i];
        for (int d : {m, -m, 1, -1}) {
            int r = end_of(from.first, d), b = end_of(from.second, d);
            if (v[b] == '0') continue;
            if (v[r] == '0') { cout << cost[from] + 1; return 0; }
            if (r == b) ((from.first < from.second) == (d > 0) ? r : b) -= d;
            if (cost.insert({{r, b}, cost[from] + 1}).second) order.push_back({r, b});
        }
    }
    cout << -1;
}
