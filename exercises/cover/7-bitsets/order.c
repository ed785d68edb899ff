// An order of the items that does not depend on how the file happened to list them.
#include "solver.h"

// Optional: room for what prepares an instance before the search.
