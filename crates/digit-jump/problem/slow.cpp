// Right, but too slow on purpose: it looks at every pair of cells, over and over, until no time
// gets shorter.

#include <cstdlib>
#include <iostream>
#include <string>
#include <vector>

constexpr const char* NO_ROUTE = "Oh no!";
constexpr int FAR = 1000000;

// The seconds for one move between two cells, which are numbered in reading order; or FAR.
int move_time(const std::string& cells, int side, int from, int to) {
    const int distance = std::abs(from / side - to / side) + std::abs(from % side - to % side);
    if (cells[from] == cells[to] && cells[to] >= '2' && cells[to] <= '9') {
        return 0;
    }
    return distance == 1 && cells[to] != '1' ? 1 : FAR;
}

int least_time(const std::string& cells, int side) {
    std::vector<int> time(cells.size(), FAR);
    time[cells.find('S')] = 0;
    for (bool has_changed = true; has_changed;) {
        has_changed = false;
        for (int from = 0; from < side * side; ++from) {
            for (int to = 0; to < side * side; ++to) {
                const int arrival = time[from] + move_time(cells, side, from, to);
                if (arrival < time[to]) {
                    time[to] = arrival;
                    has_changed = true;
                }
            }
        }
    }
    return time[cells.find('E')];
}

int main() {
    for (int side = 0; std::cin >> side;) {
        std::string cells;
        for (int number = 0; number < side; ++number) {
            std::string row;
            std::cin >> row;
            cells += row;
        }
        const int time = least_time(cells, side);
        std::cout << (time < FAR ? std::to_string(time) : NO_ROUTE) << '\n';
    }
}
