// The last levels of a search, where all that is left fits in two words.
#include "solver.h"

// Optional: room for a search that is made for small positions.
