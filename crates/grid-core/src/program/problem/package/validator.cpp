// Checks that an input is exactly as the statement describes it. Exit code 42 means that it is.

#include <algorithm>
#include <cstddef>
#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

// A map is either one line with " | " between its rows, or its side and then a line for each row.
constexpr bool IS_ONE_LINE = false;
constexpr bool PROMISES_ROUTE = false;
constexpr std::size_t LEAST_SIDE = 2;
constexpr std::size_t MOST_SIDE = 100;
constexpr std::size_t FEWEST_MARKS = 0;
constexpr std::size_t MOST_MARKS = 10000;
constexpr std::size_t MOST_MAPS = 1;
constexpr char FLOOR = '.';
constexpr char WALL = '#';
constexpr char START = 'S';
constexpr char GOAL = 'G';
constexpr const char* MARKS = "M";

constexpr int VALID = 42;
constexpr int INVALID = 43;

using Grid = std::vector<std::string>;

void require(bool holds, const char* rule) {
    if (!holds) {
        std::cerr << "Broken rule: " << rule << '\n';
        std::exit(INVALID);
    }
}

std::string read_line() {
    std::string line;
    std::getline(std::cin, line);
    require(std::cin.good(), "every line is there, and ends with a line feed");
    return line;
}

Grid read_one_line() {
    const std::string line = read_line();
    const std::string bar = " | ";
    Grid grid;
    for (std::size_t first = 0; first <= line.size(); first += grid.back().size() + bar.size()) {
        grid.push_back(line.substr(first, line.find(bar, first) - first));
    }
    return grid;
}

Grid read_side_and_rows() {
    const std::string line = read_line();
    std::size_t side = LEAST_SIDE;
    while (side <= MOST_SIDE && std::to_string(side) != line) {
        ++side;
    }
    require(side <= MOST_SIDE, "a map begins with a side that is within the limits");
    Grid grid(side);
    std::generate(grid.begin(), grid.end(), read_line);
    return grid;
}

// Flood fill, over the cells in reading order.
bool has_route(std::string cells, std::size_t side) {
    std::vector<std::size_t> waiting = {cells.find(START)};
    while (!waiting.empty()) {
        const std::size_t cell = waiting.back();
        waiting.pop_back();
        // A step up from the first row wraps round to a number that is too large.
        if (cell < cells.size() && cells[cell] != WALL) {
            cells[cell] = WALL;
            const std::size_t left = cell % side == 0 ? cell : cell - 1;
            const std::size_t right = (cell + 1) % side == 0 ? cell : cell + 1;
            waiting.insert(waiting.end(), {left, right, cell - side, cell + side});
        }
    }
    return cells.find(GOAL) == std::string::npos;
}

void check(const Grid& grid) {
    require(grid.size() >= LEAST_SIDE && grid.size() <= MOST_SIDE, "the side is within the limits");
    std::string cells;
    for (const std::string& row : grid) {
        require(row.size() == grid.size(), "a map is square");
        cells += row;
    }
    const auto count = [&](const std::string& symbols) -> std::size_t {
        return std::count_if(cells.begin(), cells.end(),
                             [&](char cell) { return symbols.find(cell) != std::string::npos; });
    };
    const std::size_t marks = count(MARKS);
    require(count({FLOOR, WALL, START, GOAL}) + marks == cells.size(), "every symbol is known");
    require(count({START}) == 1 && count({GOAL}) == 1, "a map has one start and one goal");
    require(std::clamp(marks, FEWEST_MARKS, MOST_MARKS) == marks,
            "the marks are within the limits");
    require(!PROMISES_ROUTE || has_route(cells, grid.size()), "a route exists");
}

int main() {
    std::size_t maps = 0;
    while (std::cin.peek() != std::char_traits<char>::eof()) {
        check(IS_ONE_LINE ? read_one_line() : read_side_and_rows());
        ++maps;
    }
    require(maps > 0 && maps <= MOST_MAPS, "the number of maps is within the limits");
    return VALID;
}
