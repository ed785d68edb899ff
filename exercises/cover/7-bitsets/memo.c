// A bounded memory of the positions that are already counted.
#include "solver.h"

// Optional: room for a way not to count the same thing twice.
