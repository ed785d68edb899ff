// Secondary items made primary, with one slack option each.
#include "queens.h"

Instance reduce_to_primary(const Instance *instance)
{
    Instance reduced = {0};
    // solution: begin
    // stub: // TODO: copy the items and the options, and then add the slack options.
    // stub: (void)instance;
    for (int item = 0; item < instance->item_count; item++)
        instance_add_primary(&reduced, "%s", instance->names[item]);
    for (int number = 0; number < instance->option_count; number++) {
        Option option = instance_option(instance, number);
        instance_add_option(&reduced, option.items, option.size);
    }
    for (int item = instance->primary_count; item < instance->item_count; item++)
        instance_add_option(&reduced, &item, 1);
    // solution: end
    return reduced;
}
