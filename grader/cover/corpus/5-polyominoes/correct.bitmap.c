/* Sorts by painting the shape on a bitmap, and gets the orientations from three bits. */
#include "polyominoes.h"

#include <string.h>

Shape shape_turned(Shape s)
{
    Shape t = s;
    for (int i = 0; i < s.size; i++) {
        t.cells[i].row = s.cells[i].column;
        t.cells[i].column = 4 - s.cells[i].row;
    }
    return t;
}

Shape shape_flipped(Shape s)
{
    for (int i = 0; i < s.size; i++)
        s.cells[i].column = 4 - s.cells[i].column;
    return s;
}

Shape shape_normalized(Shape s)
{
    int top = 1000, left = 1000, n = 0;
    char on[25] = {0};
    for (int i = 0; i < s.size; i++) {
        top = s.cells[i].row < top ? s.cells[i].row : top;
        left = s.cells[i].column < left ? s.cells[i].column : left;
    }
    for (int i = 0; i < s.size; i++)
        on[(s.cells[i].row - top) * 5 + s.cells[i].column - left] = 1;
    for (int i = 0; i < 25; i++)
        if (on[i])
            s.cells[n++] = (Offset){i / 5, i % 5};
    return s;
}

int shape_orientations(Shape shape, Shape orientations[SHAPE_MAX_ORIENTATIONS])
{
    int n = 0;
    for (int k = 7; k >= 0; k--) {
        Shape s = shape;
        for (int t = 0; t < k / 2; t++)
            s = shape_turned(s);
        if (k & 1)
            s = shape_flipped(s);
        s = shape_normalized(s);
        int seen = 0;
        for (int j = 0; j < n; j++)
            seen |= memcmp(s.cells, orientations[j].cells, s.size * sizeof(Offset)) == 0;
        if (!seen)
            orientations[n++] = s;
    }
    return n;
}
