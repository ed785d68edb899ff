// build/grader-submit. It is a program apart so that grading needs no libarchive.
#include "cli/subcommand.h"

#include <locale.h>

int main(int argc, char **argv)
{
    // The paths in an archive are UTF-8, whatever the user's locale is.
    if (setlocale(LC_CTYPE, "C.UTF-8") == NULL)
        setlocale(LC_CTYPE, "en_US.UTF-8");
    return subcommand_main(argc, argv, all_subcommands);
}
