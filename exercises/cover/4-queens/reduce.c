// Secondary items made primary, with one slack option each.
#include "queens.h"

Instance reduce_to_primary(const Instance *instance)
{
    Instance reduced = {0};
    // TODO: copy the items and the options, and then add the slack options.
    (void)instance;
    return reduced;
}
