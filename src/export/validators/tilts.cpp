// Output validator: accepts any shortest series of tilts that wins.
#include "judging.h"

#include "settings.h"

// Rolls every marble until none can move. One that meets a hole leaves the grid.
static void tilt(Grid& grid, int way) {
    for (bool moved = true; moved;) {
        moved = false;
        for (int row = 0; row < int(grid.size()); row++) {
            for (int col = 0; col < int(grid[0].size()); col++) {
                char& here = grid[row][col];
                if ((here != HERO && here != HAZARD) || !is_on(grid, row + DOWN[way], col + RIGHT[way])) continue;
                char& ahead = grid[row + DOWN[way]][col + RIGHT[way]];
                if (ahead != FLOOR && ahead != GOAL) continue;
                require(ahead == FLOOR || here == HERO, "a blue marble drops");
                if (ahead == FLOOR) ahead = here;
                here = FLOOR;
                moved = true;
            }
        }
    }
}

// The number of tilts and a line of letters, or -1. Every red marble must drop.
static int judge_letters() {
    int rows, cols;
    input >> rows >> cols;
    Grid grid(rows);
    for (std::string& row : grid) input >> row;
    const int fewest = std::stoi(shared_word());
    if (fewest < 0) return accept();
    const std::string route = next_word();
    require(int(route.size()) == fewest, "the route has another length than the one printed");
    require(route.find_first_not_of(LETTERS) == std::string::npos, "the route has a letter other than U, D, L and R");
    for (char letter : route) tilt(grid, LETTERS.find(letter));
    for (const std::string& row : grid) require(row.find(HERO) == std::string::npos, "the red marble does not drop");
    return accept();
}

// Three sentences, or "Unsolvable". A marble must rest on the target.
static int judge_sentences() {
    int side, target_col, target_row;
    char comma;
    input >> side;
    Grid grid(side, std::string(side, FLOOR));
    for (std::string& row : grid) {
        for (int col = 0; col < side; col++) {
            if (col > 0) input >> comma;
            input >> row[col];
        }
    }
    input >> target_col >> comma >> target_row;
    if (shared_word() == "Unsolvable") return accept();
    while (shared_word() != "moves:") {}
    int left = std::stoi(shared_word());
    while (shared_word() != "moves:") {}
    const std::string names[] = {"up", "down", "left", "right"};
    while (left > 0) {
        const std::string word = next_word();
        for (size_t start = 0, end; start < word.size(); start = end + 1) {
            end = (word + ",").find(',', start);
            int way = 0;
            while (way < 4 && names[way] != word.substr(start, end - start)) way++;
            require(way < 4, "the route has a word other than up, down, left and right");
            require(left-- > 0, "the route is longer than the number printed");
            tilt(grid, way);
        }
    }
    require(grid[target_row][target_col] == HERO, "no marble rests on the target");
    return accept();
}

int main(int argc, char** argv) {
    open_files(argc, argv);
    return IN_SENTENCES ? judge_sentences() : judge_letters();
}
