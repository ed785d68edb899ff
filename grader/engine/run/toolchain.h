/**
 * @file
 * The C compiler, and what it can do on this machine.
 */
#ifndef ENGINE_TOOLCHAIN_H
#define ENGINE_TOOLCHAIN_H

#include "base/digest.h"
#include "engine/grade.h"
#include "unit/mistake.h"

/** What programs are built and started with. */
typedef struct {
    char *compiler;       /**< The C compiler's path. */
    Digest identity;      /**< Changes when the compiler, or anything below, does. */
    bool has_sanitizers;  /**< Whether ASan and UBSan programs build and run. */
    bool fills_unset;     /**< Whether it can fill unset variables with garbage or zeros. */
    List zero_flags;      /**< The flags that fill them with zeros. */
    List link_flags;      /**< For every link. */
    List cunit_flags;     /**< For compiling against CUnit. */
    List cunit_libraries; /**< For linking it. */
    Launcher launcher;    /**< How programs are started. */
    char *scratch;        /**< Where scratch folders go. */
    char *cache;          /**< The folder for what may be used again. */
    int workers;          /**< Programs at a time. */
} Toolchain;

/** Finds the compiler, and tries it once. A missing one is fatal. */
Toolchain toolchain_find(const Course *course, const GradeOptions *options);

/** Frees what the toolchain owns. */
void toolchain_free(Toolchain *toolchain);

/** Appends the flags that make a build what it is, for compiling and for linking. */
void toolchain_add_flags(const Toolchain *toolchain, BuildKind build, List *line);

/** Runs a compiler in @p scratch, within the limits for compilers. */
Outcome toolchain_run(const Toolchain *toolchain, const char *scratch, const List *line,
                      const List *environment);

#endif
