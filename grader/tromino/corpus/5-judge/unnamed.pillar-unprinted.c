#include <stdio.h>

static unsigned short map[1 << 8][1 << 8];
static char text[(1 << 16) * 6];
static char *end = text;
static unsigned serial;

static void emit(unsigned v)
{
    char digits[4];
    int n = 0;
    while (v > 0) {
        digits[n++] = '0' + v % 10;
        v /= 10;
    }
    while (n > 0)
        *end++ = digits[--n];
}

// The square is the aligned one of side 2^level that holds (y, x).
static void split(int level, int y, int x)
{
    if (level == 0)
        return;
    int half = 1 << (level - 1);
    int cy = (y >> level << level) + half - 1;
    int cx = (x >> level << level) + half - 1;
    int by = (y >> (level - 1)) & 1;
    int bx = (x >> level) & 1;
    unsigned mine = ++serial;
    for (int q = 0; q < 4; q++) {
        int dy = q >> 1;
        int dx = q & 1;
        if (dy == by && dx == bx) {
            split(level - 1, y, x);
            continue;
        }
        map[cy + dy][cx + dx] = mine;
        split(level - 1, cy + dy, cx + dx);
    }
}

int main(void)
{
    int k, y, x;
    if (scanf("%d %d %d", &k, &y, &x) != 3)
        return 1;
    split(k, y - 1, x - 1);
    for (y = 0; y < 1 << k; y++) {
        for (x = 0; x < 1 << k; x++) {
            emit(map[y][x]);
            *end++ = x + 1 < 1 << k ? ' ' : '\n';
        }
    }
    fwrite(text, 1, end - text, stdout);
    return 0;
}
