// Reads any number of numbers, and prints them backwards.
#include <stdbool.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
    int *items;
    size_t count;    // How many are in use.
    size_t capacity; // How many there is room for.
} Numbers;

// Returns false, and changes nothing, if there is no memory left.
static bool append(Numbers *numbers, int number)
{
    if (numbers->count == numbers->capacity) {
        size_t capacity = numbers->capacity == 0 ? 4 : 2 * numbers->capacity;
        int *larger = realloc(numbers->items, capacity * sizeof *larger);
        if (larger == NULL)
            return false;
        numbers->items = larger;
        numbers->capacity = capacity;
    }
    numbers->items[numbers->count] = number;
    numbers->count++;
    return true;
}

int main(void)
{
    Numbers numbers = {0};
    int number = 0;
    while (scanf("%d", &number) == 1) {
        if (!append(&numbers, number)) {
            fprintf(stderr, "error: out of memory\n");
            free(numbers.items);
            return EXIT_FAILURE;
        }
    }
    for (size_t left = numbers.count; left > 0; left--)
        printf("%d%c", numbers.items[left - 1], left > 1 ? ' ' : '\n');
    free(numbers.items);
    return EXIT_SUCCESS;
}
