# Breadth-first search gives the steps between each two of the start, the gyms and the plateau.
# Held and Karp's dynamic program then finds the best order of the gyms, in 2^gyms * gyms^2 steps.

import sys
from collections import deque

PLATEAU_LAST = False
NO_ROUTE = "-1"
# Longer than any walk.
FAR = 1000000

Cell = tuple[int, int]
Grid = dict[Cell, str]


def steps_from(grid: Grid, start: Cell) -> dict[Cell, int]:
    """Breadth-first search: the steps to every cell, or FAR."""
    steps = dict.fromkeys(grid, FAR)
    steps[start] = 0
    waiting = deque([start])
    while waiting:
        here = waiting.popleft()
        if PLATEAU_LAST and grid[here] == "I":
            continue
        row, col = here
        for there in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            if there in grid and grid[there] != "F" and steps[there] == FAR:
                steps[there] = steps[here] + 1
                waiting.append(there)
    return steps


def shortest_walk(grid: Grid) -> int:
    start = next(cell for cell in grid if grid[cell] == "P")
    plateau = next(cell for cell in grid if grid[cell] == "I")
    gyms = [cell for cell in grid if grid[cell] == "G"]
    steps = [steps_from(grid, gym) for gym in gyms]
    count = len(gyms)

    # best[visited][last]: the fewest steps through the gyms whose bits are set, ending on `last`.
    best = [[FAR] * count for _ in range(1 << count)]
    for gym in range(count):
        best[1 << gym][gym] = steps[gym][start]
    for visited in range(1 << count):
        for last in range(count):
            for gym in range(count):
                if not visited & (1 << gym):
                    larger = best[visited | (1 << gym)]
                    larger[gym] = min(larger[gym], best[visited][last] + steps[last][gyms[gym]])
    return min(best[-1][last] + steps[last][plateau] for last in range(count))


def main() -> None:
    rows = sys.stdin.read().split()[1:]
    grid = {(row, col): rows[row][col] for row in range(len(rows)) for col in range(len(rows))}
    steps = shortest_walk(grid)
    print(steps if steps < FAR else NO_ROUTE)


main()
