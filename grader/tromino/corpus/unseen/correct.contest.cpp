#include <cstdio>
#include <iostream>
using namespace std;
#define rep(i, n) for (int i = 0; i < (n); i++)
const int MX = 1 << 8;
int a[MX][MX], tot;
bool chk(int x, int y, int s)
{
    rep(i, s) rep(j, s) if (a[x + i][y + j]) return false;
    return true;
}
void dfs(int x, int y, int s)
{
    int t = ++tot;
    s >>= 1;
    if (chk(x, y, s))
        a[x + s - 1][y + s - 1] = t;
    if (chk(x, y + s, s))
        a[x + s - 1][y + s] = t;
    if (chk(x + s, y, s))
        a[x + s][y + s - 1] = t;
    if (chk(x + s, y + s, s))
        a[x + s][y + s] = t;
    if (s <= 1)
        return;
    dfs(x + s, y + s, s);
    dfs(x + s, y, s);
    dfs(x, y + s, s);
    dfs(x, y, s);
}
int main()
{
    ios::sync_with_stdio(false);
    int k, r, c;
    cin >> k >> r >> c;
    --r, --c;
    int n = 1 << k;
    a[r][c] = -1;
    dfs(0, 0, n);
    rep(i, n) rep(j, n) cout << max(a[i][j], 0) << " \n"[j == n - 1];
}
