// Output validator: accepts any safe walk to the edge that has at most rows x columns steps.
#include "judging.h"

#include "settings.h"

const int NEVER = 1 << 30;

// The minute at which the hazard gets to each cell, in reading order.
static std::vector<int> fill_times(const Grid& grid) {
    const int cols = grid[0].size(), cells = grid.size() * cols;
    std::vector<int> fills(cells, NEVER), filled;
    for (int cell = 0; cell < cells; cell++) {
        if (grid[cell / cols][cell % cols] == HAZARD) fills[cell] = 0, filled.push_back(cell);
    }
    for (size_t done = 0; done < filled.size(); done++) {
        for (int way = 0; way < 4; way++) {
            const int row = filled[done] / cols + DOWN[way], col = filled[done] % cols + RIGHT[way];
            if (!is_on(grid, row, col) || grid[row][col] == WALL || fills[row * cols + col] != NEVER) continue;
            fills[row * cols + col] = fills[filled[done]] + 1;
            filled.push_back(row * cols + col);
        }
    }
    return fills;
}

int main(int argc, char** argv) {
    open_files(argc, argv);
    if (shared_word() == "NO") return accept();

    int rows, cols, row = 0;
    input >> rows >> cols;
    Grid grid(rows);
    for (std::string& line : grid) input >> line;
    while (grid[row].find(HERO) == std::string::npos) row++;
    int col = grid[row].find(HERO);

    const std::string length = next_word(), route = length == "0" ? "" : next_word();
    require(length == std::to_string(route.size()), "the route has another length than the one printed");
    require(int(route.size()) <= rows * cols, "the route has more steps than the board has cells");
    require(route.find_first_not_of(LETTERS) == std::string::npos, "the route has a letter other than U, D, L and R");
    const std::vector<int> fills = fill_times(grid);
    for (int step = 1; step <= int(route.size()); step++) {
        const int way = LETTERS.find(route[step - 1]);
        row += DOWN[way], col += RIGHT[way];
        require(is_on(grid, row, col) && grid[row][col] != WALL, "step " + std::to_string(step) + " leaves the floor");
        require(step < fills[row * cols + col], "step " + std::to_string(step) + " is caught");
    }
    require(row == 0 || col == 0 || row == rows - 1 || col == cols - 1, "the route does not end on the edge");
    return accept();
}
