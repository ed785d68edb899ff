// Threads that share out one search tree.
#include "solver.h"

// Optional: room for threads.
