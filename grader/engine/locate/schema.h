/**
 * @file
 * One source text that holds many edits behind a switch: a mutant schema.
 */
#ifndef ENGINE_LOCATE_SCHEMA_H
#define ENGINE_LOCATE_SCHEMA_H

#include "engine/locate/edits.h"

/** A file's text with every site switchable. An edit's variant is its index plus one. */
char *schema_write(const Code *code, int file, Edits edits);

/**
 * Marks the edits that a compiler's @p log finds fault with, or without any edits, the sites.
 * Returns whether it marked something.
 */
bool schema_strike(Code *code, Edits edits, const char *log);

#endif
