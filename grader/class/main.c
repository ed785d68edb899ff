#include "cli/subcommand.h"

#include <locale.h>

int main(int argc, char **argv)
{
    // Students' names and the paths in their archives are UTF-8, whatever the user's locale is.
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return subcommand_main(argc, argv, all_subcommands);
}
