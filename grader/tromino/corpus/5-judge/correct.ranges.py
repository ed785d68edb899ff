# Python: each quadrant tests whether it holds the hole.
k, r, c = map(int, input().split())
n = 2 ** k
board = [[0] * n for _ in range(n)]
count = 0


def tile(top, left, size, hole):
    global count
    if size == 1:
        return
    count += 1
    me = count
    h = size // 2
    for dr, dc in ((0, 0), (1, 0), (0, 1), (1, 1)):
        t, l = top + dr * h, left + dc * h
        cell = (top + h - 1 + dr, left + h - 1 + dc)
        if t <= hole[0] < t + h and l <= hole[1] < l + h:
            cell = hole
        else:
            board[cell[0]][cell[1]] = me
        tile(t, l, h, cell)


tile(0, 0, n, (r - 1, c - 1))
for row in board:
    print(" ".join(map(str, row)))
