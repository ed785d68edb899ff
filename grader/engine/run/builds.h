/**
 * @file
 * What makes each build of a C or C++ program what it is.
 */
#ifndef ENGINE_BUILDS_H
#define ENGINE_BUILDS_H

#include "unit/mistake.h"

/** What a build puts in variables and blocks that the program has not set. */
typedef enum {
    FILL_NOTHING, /**< Whatever was there. */
    FILL_GARBAGE, /**< A pattern that makes a poor number and a wild pointer. */
    FILL_ZEROS    /**< Zeros. */
} Fill;

/** One row of #builds. */
typedef struct {
    const char *name;         /**< Begins the names of its files. */
    const char *const *flags; /**< For compiling and for linking, up to a null pointer. */
    bool is_sanitized;        /**< Whether it has ASan and UBSan. */
    Fill fill;                /**< What unset memory holds. */
} Build;

/** The builds, by BuildKind. */
extern const Build builds[BUILD_COUNT];

#endif
