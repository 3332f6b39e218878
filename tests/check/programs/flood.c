#include <stdio.h>

char grid[52][52];
int queue[2704], minute[2704], head, tail;

int solve(void) {
    for (const char* kind = "*S"; *kind; kind++)
        for (int at = 0; at < 2704; at++)
            if (grid[at / 52][at % 52] == *kind) queue[tail++] = at;
    while (head < tail) {
        int at = queue[head++], steps[] = {-52, 52, -1, 1};
        char kind = grid[at / 52][at % 52];
        for (int way = 0; way < 4; way++) {
            int next = at + steps[way];
            char* cell = &grid[next / 52][next % 52];
            if (kind == 'S' && *cell == 'D') return minute[at] + 1;
            if (*cell == '.') *cell = kind, minute[next] = minute[at] + 1, queue[tail++] = next;
        }
    }
    return 0;
}

int main() {
    // START
    int rows, cols;
    scanf("%d %d", &rows, &cols);
    for (int row = 1; row <= rows; row++) scanf("%s", &grid[row][1]);
    int answer = solve();
    printf(answer ? "%d\n" : "KAKTUS\n", answer);
}
