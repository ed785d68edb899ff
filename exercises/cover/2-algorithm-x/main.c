// Ready-made: reads a DLX file, and counts or lists its covers with your algorithm_x().
#include "../given/command.h"
#include "algorithm_x.h"

static uint64_t search(void *settings, const Instance *instance, CoverVisitor visit,
                       void *context)
{
    (void)settings;
    return algorithm_x(instance, visit, context);
}

int main(int argc, char **argv)
{
    (void)argc;
    return cover_command(argv, &(CoverProgram){.search = search});
}
