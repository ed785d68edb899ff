/**
 * @file
 * Halving.
 */

/** Halves a side. */
int half(int side);
