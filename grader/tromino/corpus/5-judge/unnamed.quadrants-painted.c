#include <stdio.h>

int area[256][256];

void paint(int top, int left, int size, int value)
{
    for (int i = 0; i < size; i++)
        for (int j = 0; j < size; j++)
            area[top + i][left + j] = value;
}

void shrink(int top, int left, int size, int r, int c, int value)
{
    if (size == 1)
        return;
    int half = size / 2;
    for (int y = top; y < top + size; y += half) {
        for (int x = left; x < left + size; x += half) {
            if (r >= y && r < y + half && c >= x && c < x + half)
                shrink(y, x, half, r, c, value + 1);
            else
                paint(y, x, half, value);
        }
    }
}

int main(void)
{
    int k, r, c;
    scanf("%d %d %d", &k, &r, &c);
    int size = 1 << k;
    shrink(0, 0, size, r - 1, c - 1, 1);
    for (int y = 0; y < size; y++) {
        for (int x = 0; x < size; x++)
            printf("%d ", area[y][x]);
        printf("\n");
    }
    return 0;
}
