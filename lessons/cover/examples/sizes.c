// The example of the first lesson: it builds a small instance, and lists its options' sizes.
#include "../../../exercises/cover/given/instance.h"

#include <stdio.h>
#include <stdlib.h>

// Writes each size that some option has to `sizes`, lowest first, and returns how many.
static int option_sizes(const Instance *instance, int *sizes)
{
    bool *is_seen = cover_alloc(instance->item_count + 1, sizeof(bool));
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        is_seen[option.size] = true;
    }
    int count = 0;
    for (int size = 0; size <= instance->item_count; size++)
        if (is_seen[size])
            sizes[count++] = size;
    free(is_seen);
    return count;
}

int main(void)
{
    Instance instance = {0};
    int items[3];
    for (int i = 0; i < 3; i++)
        items[i] = instance_add_primary(&instance, "x%d", i);
    instance_add_option(&instance, items, 3); // x0 x1 x2
    instance_add_option(&instance, items, 1); // x0

    int sizes[4];
    int count = option_sizes(&instance, sizes);
    for (int i = 0; i < count; i++)
        printf("%d\n", sizes[i]);
    instance_free(&instance);
    return 0;
}
