// Algorithm X on a table, for one thread.
#include "solver.h"

// Optional: room for the search, if solve.c grows too long.
