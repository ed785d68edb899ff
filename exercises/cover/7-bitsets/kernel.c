// The inner loops again, for processors that count and gather bits in one instruction.
#include "solver.h"

// Optional: room for faster versions of the moves in table.c.
