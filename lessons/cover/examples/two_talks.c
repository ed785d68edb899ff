// The example of the queens lesson: it encodes the two talks, and searches with a visitor.
#include "../../../exercises/cover/3-dancing-links/links.h"

#include <stdio.h>

static Instance two_talks(void)
{
    Instance talks = {0};
    int a = instance_add_primary(&talks, "a");
    int b = instance_add_primary(&talks, "b");
    int x = instance_add_secondary(&talks, "x");
    int y = instance_add_secondary(&talks, "y");
    instance_add_option(&talks, (int[]){a, x}, 2);
    instance_add_option(&talks, (int[]){a}, 1);
    instance_add_option(&talks, (int[]){b, x}, 2);
    instance_add_option(&talks, (int[]){b, y}, 2);
    return talks;
}

// What the visitor needs to know, and what it finds out.
typedef struct {
    int option; // The option to look out for.
    int covers; // How many covers have had it so far.
} Watch;

static bool watch_option(void *context, const int *options, int count)
{
    Watch *watch = context;
    for (int i = 0; i < count; i++)
        if (options[i] == watch->option)
            watch->covers++;
    return true;
}

int main(void)
{
    Instance talks = two_talks();
    Watch watch = {.option = 3, .covers = 0};
    uint64_t covers = links_search(&talks, watch_option, &watch);
    printf("%d of %d covers use the microphone.\n", watch.covers, (int)covers);
    instance_free(&talks);
    return 0;
}
