# Breadth-first search, in which reaching one teleporter reaches all with its digit at that moment.
# So the queue stays in order of time, and each cell enters it once.

import sys
from collections import defaultdict, deque

NO_ROUTE = "Oh no!"
UNREACHED = -1


def least_time(grid: list[str]) -> int:
    side = len(grid)
    cells_with = defaultdict(list)
    for row in range(side):
        for col in range(side):
            cells_with[grid[row][col]].append((row, col))

    time = [[UNREACHED] * side for _ in range(side)]
    waiting: deque[tuple[int, int]] = deque()

    def reach(row: int, col: int, now: int) -> None:
        symbol = grid[row][col]
        twins = cells_with[symbol] if symbol in "23456789" else [(row, col)]
        for twin_row, twin_col in twins:
            time[twin_row][twin_col] = now
            waiting.append((twin_row, twin_col))

    start_row, start_col = cells_with["S"][0]
    reach(start_row, start_col, 0)
    while waiting:
        row, col = waiting.popleft()
        for to_row, to_col in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            is_inside = 0 <= to_row < side and 0 <= to_col < side
            if is_inside and grid[to_row][to_col] != "1" and time[to_row][to_col] == UNREACHED:
                reach(to_row, to_col, time[row][col] + 1)
    exit_row, exit_col = cells_with["E"][0]
    return time[exit_row][exit_col]


def main() -> None:
    words = iter(sys.stdin.read().split())
    for side in words:
        time = least_time([next(words) for _ in range(int(side))])
        print(NO_ROUTE if time == UNREACHED else time)


main()
