// build/grader-author: the subcommands that make and check the course itself.
#include "cli/subcommand.h"

int main(int argc, char **argv)
{
    return subcommand_main(argc, argv, all_subcommands);
}
