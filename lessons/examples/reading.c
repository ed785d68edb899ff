// Reads a room's width and length, and prints its area.
#include <stdio.h>
#include <stdlib.h>

int main(void)
{
    int width = 0, length = 0;
    if (scanf("%d %d", &width, &length) != 2) {
        fprintf(stderr, "error: expected two whole numbers\n");
        return EXIT_FAILURE;
    }
    if (width < 1 || width > 1000 || length < 1 || length > 1000) {
        fprintf(stderr, "error: each side must be from 1 to 1000\n");
        return EXIT_FAILURE;
    }
    printf("%d\n", width * length);
    return EXIT_SUCCESS;
}
