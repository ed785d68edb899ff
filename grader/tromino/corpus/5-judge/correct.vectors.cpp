// C++: vectors, a counter by reference, and the four holes in arrays.
#include <cstdio>
#include <vector>

using Board = std::vector<std::vector<int>>;

void solve(Board &g, int row, int col, int len, int hr, int hc, int &id)
{
    if (len == 1)
        return;
    int half = len >> 1;
    int midR = row + half, midC = col + half;
    int where = (hr < midR ? 0 : 2) + (hc < midC ? 0 : 1);
    int rs[4] = {midR - 1, midR - 1, midR, midR};
    int cs[4] = {midC - 1, midC, midC - 1, midC};
    ++id;
    for (int q = 0; q < 4; q++)
        if (q != where)
            g[rs[q]][cs[q]] = id;
    rs[where] = hr, cs[where] = hc;
    solve(g, row, col, half, rs[0], cs[0], id);
    solve(g, row, midC, half, rs[1], cs[1], id);
    solve(g, midR, midC, half, rs[3], cs[3], id);
    solve(g, midR, col, half, rs[2], cs[2], id);
}

int main()
{
    int k, r, c, id = 0;
    std::scanf("%d %d %d", &k, &r, &c);
    int n = 1 << k;
    Board g(n, std::vector<int>(n));
    solve(g, 0, 0, n, r - 1, c - 1, id);
    for (auto &line : g) {
        for (int v : line)
            std::printf("%d ", v);
        std::puts("");
    }
}
