/**
 * @file
 * One C for every compiler: the flags that undo their differing defaults, and the warnings
 * for what is tolerated.
 */
#ifndef ENGINE_DIALECT_H
#define ENGINE_DIALECT_H

/** Flags for compiling C, then null. A compiler that lacks one behaves so without it. */
extern const char *const dialect_flags[];

/** The same, to follow `-fsanitize=undefined`: the checks that only some compilers make. */
extern const char *const dialect_sanitizer_flags[];

/** Takes over a warning. If newer compilers make it an error, says so and what to do. */
char *dialect_advise(char *warning);

#endif
