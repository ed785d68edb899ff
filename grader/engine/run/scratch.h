/**
 * @file
 * Scratch folders. Each belongs to one process, and those of dead ones are swept away, so an
 * interrupted grader needs no signal handler.
 */
#ifndef ENGINE_SCRATCH_H
#define ENGINE_SCRATCH_H

/** Makes a folder under @p parent, with an empty `run` inside. Returns its absolute path. */
char *scratch_make(const char *parent);

/** Ends the wardens of the folder, removes it, and frees @p path. */
void scratch_remove(char *path);

#endif
