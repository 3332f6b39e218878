#include <iostream>
#include <set>
#include <string>
using namespace std;

int n, m;

// 구슬이 빠지면 판에서 지운다
string tilt(string s, int d) {
    for (int again = 0; again < 20; again++)
        for (int i = m; i < (n - 1) * m; i++) {
            if (s[i] != 'R' && s[i] != 'B') continue;
            if (s[i + d] == 'O') s[i] = '.';
            else if (s[i + d] == '.') swap(s[i], s[i + d]);
        }
    return s;
}

bool has(const string& s, char ball) { return s.find(ball) != string::npos; }

int main() {
    cin >> n >> m;
    string all, row;
    while (cin >> row) all += row;
    set<string> now = {all};
    for (int turn = 1; turn <= 10; turn++) {
        set<string> next;
        for (const string& s : now)
            for (int d : {-1, 1, -m, m}) {
                string t = tilt(s, d);
                bool blue_fell = has(s, 'B') && !has(t, 'B');
                if (!has(t, 'R') && !blue_fell) { cout << turn << "\n"; return 0; }
                if (has(t, 'R')) next.insert(t);
            }
        now = next;
    }
    cout << "-1\n";
}
