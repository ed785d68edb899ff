import sys
from collections import deque

rows = sys.stdin.read().splitlines()
height, width = len(rows) // 2, len(rows[0]) // 4
moves = {"down": (1, 0), "left": (0, -1), "up": (-1, 0), "right": (0, 1)}
back = {"down": "up", "up": "down", "left": "right", "right": "left"}

route = {(r, c): [] for r in range(height) for c in range(width) if rows[2 * r + 1][4 * c + 2] == "G"}
queue = deque(route)
while queue:
    r, c = queue.popleft()
    for word, (dr, dc) in moves.items():
        if rows[2 * r + 1 + dr][4 * c + 2 + 2 * dc] == " " and (r + dr, c + dc) not in route:
            route[r + dr, c + dc] = [back[word]] + route[r, c]
            queue.append((r + dr, c + dc))

for cell in sorted(route, key=lambda cell: cell[::-1]):
    print(*route[cell], *[back[word] for word in reversed(route[cell])])
