// The nearest turtle each time, with the answer in words.
#include <stdio.h>
#include <string.h>

static char g[140][300];
static int H, W, dist[64][64], here[64][64];
static const int dr[] = {0, 0, 1, -1}, dc[] = {-1, 1, 0, 0};
static const char *name[] = {"Left", "Right", "Down", "Up"};

static int open_side(int r, int c, int d)
{
    return g[2 * r + 1 + dr[d]][4 * c + 2 + 2 * dc[d]] == ' ';
}

static void move_all(int d)
{
    static int next[64][64];
    memset(next, 0, sizeof next);
    for (int r = 0; r < H; r++)
        for (int c = 0; c < W; c++)
            if (here[r][c]) {
                int o = open_side(r, c, d), nr = r + o * dr[d], nc = c + o * dc[d];
                next[nr][nc] = dist[nr][nc] > 0;
            }
    memcpy(here, next, sizeof next);
}

int main(void)
{
    int n = 0, q[4096], head = 0, tail = 0;
    while (fgets(g[n], sizeof g[n], stdin))
        n++;
    H = n / 2;
    W = (int)strcspn(g[0], "\r\n") / 4;
    memset(dist, -1, sizeof dist);
    for (int i = 0; i < H * W; i++)
        if (g[i / W * 2 + 1][i % W * 4 + 2] == 'G')
            dist[i / W][i % W] = 0, q[tail++] = i;
    while (head < tail) {
        int r = q[head] / W, c = q[head++] % W;
        for (int d = 0; d < 4; d++)
            if (open_side(r, c, d) && dist[r + dr[d]][c + dc[d]] < 0) {
                dist[r + dr[d]][c + dc[d]] = dist[r][c] + 1;
                here[r + dr[d]][c + dc[d]] = 1;
                q[tail++] = (r + dr[d]) * W + c + dc[d];
            }
    }
    for (;;) {
        int i = 0;
        while (i < tail && !here[q[i] / W][q[i] % W])
            i++;
        if (i == tail)
            return 0;
        for (int r = q[i] / W, c = q[i] % W; dist[r][c] > 0;) {
            int d = 0;
            while (!open_side(r, c, d) || dist[r + dr[d]][c + dc[d]] > dist[r][c])
                d++;
            printf("%s, ", name[d]);
            move_all(d);
            r += dr[d], c += dc[d];
        }
    }
}
