"""A right solution to 23290. It counts the fish of each cell and heading."""

from collections import Counter
from itertools import product

HEADINGS = [(0, -1), (-1, -1), (-1, 0), (-1, 1), (0, 1), (1, 1), (1, 0), (1, -1)]
SHARK_STEPS = [(-1, 0), (0, -1), (1, 0), (0, 1)]
GRID = set(product(range(1, 5), repeat=2))


def swim(cell, heading, free):
    for turns in range(8):
        turned = (heading - turns) % 8
        target = (cell[0] + HEADINGS[turned][0], cell[1] + HEADINGS[turned][1])
        if target in free:
            return target, turned
    return cell, heading


def routes(start):
    """In dictionary order, so that max() settles ties as the rules do."""
    for steps in product(SHARK_STEPS, repeat=3):
        route = [start]
        for down, right in steps:
            route.append((route[-1][0] + down, route[-1][1] + right))
        if GRID.issuperset(route):
            yield route[1:]


def main():
    count, rounds = map(int, input().split())
    fish = Counter()
    for _ in range(count):
        row, column, heading = map(int, input().split())
        fish[(row, column), heading - 1] += 1
    shark = tuple(map(int, input().split()))
    scented_until = {}

    for now in range(rounds):
        free = {cell for cell in GRID if cell != shark and scented_until.get(cell, -1) < now}
        moved, crowd = Counter(), Counter()
        for (cell, heading), number in fish.items():
            cell, heading = swim(cell, heading, free)
            moved[cell, heading] += number
            crowd[cell] += number
        route = max(routes(shark), key=lambda cells: sum(crowd[cell] for cell in set(cells)))
        shark = route[-1]
        for (cell, heading), number in moved.items():
            if cell in route:
                scented_until[cell] = now + 2
            else:
                fish[cell, heading] += number
    print(sum(fish.values()))


main()
