import sys
from itertools import count


def tile(top, left, size, hole):
    if size < 2:
        return
    half = size // 2
    number = next(numbers)
    centers = {
        (0, 0): (top + half - 1, left + half - 1),
        (0, 1): (top + half - 1, left + half),
        (1, 0): (top + half, left + half - 1),
        (1, 1): (top + half, left + half),
    }
    taken = (hole[0] >= top + half, hole[1] >= left + half)
    for (i, j), cell in centers.items():
        if (i, j) == taken:
            cell = hole
        else:
            board[cell[0]][cell[1]] = number
        tile(top + i * half, left + j * half, half, cell)


k, r, c = map(int, sys.stdin.read().split())
n = 2 ** k
board = [[0] * n for _ in range(n)]
numbers = count(1)
tile(0, 0, n, (r - 1, c - 1))
for row in board:
    print(" ".join(map(str, row)))
