/**
 * @file
 * What every unit is given.
 */
