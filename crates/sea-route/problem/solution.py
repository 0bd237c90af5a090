# A ship is quicker than a march, so landing and boarding again never pays. That leaves three ways:
# march all the way, or sail from either port to the other. Breadth-first search measures each part.

import sys
from collections import deque

SAIL_AROUND_ENDS = False
# Hours for a step on foot, and for boarding or landing.
MARCH = 2
HARBOUR = 1
# More steps than any way takes.
FAR = 1000000

Cell = tuple[int, int]
Grid = dict[Cell, str]


def steps_from(grid: Grid, start: Cell, blocked: str) -> dict[Cell, int]:
    """Breadth-first search: the steps to every cell, or FAR. It enters no `blocked` symbol."""
    steps = dict.fromkeys(grid, FAR)
    steps[start] = 0
    waiting = deque([start])
    while waiting:
        row, col = waiting.popleft()
        for there in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if there in grid and grid[there] not in blocked and steps[there] == FAR:
                steps[there] = steps[row, col] + 1
                waiting.append(there)
    return steps


def fewest_hours(grid: Grid) -> int:
    start = next(cell for cell in grid if grid[cell] == "S")
    fort = next(cell for cell in grid if grid[cell] == "F")
    first, second = [cell for cell in grid if grid[cell] == "P"]
    from_start = steps_from(grid, start, "^")
    from_fort = steps_from(grid, fort, "^")
    at_sea = steps_from(grid, first, "^SF" if SAIL_AROUND_ENDS else "^")[second]

    ashore = min(from_start[first] + from_fort[second], from_start[second] + from_fort[first])
    return min(MARCH * from_start[fort], MARCH * ashore + HARBOUR + at_sea + HARBOUR)


def main() -> None:
    for line in sys.stdin:
        rows = line.replace("|", " ").split()
        grid = {(row, col): rows[row][col] for row in range(len(rows)) for col in range(len(rows))}
        if grid:
            print(fewest_hours(grid))


main()
