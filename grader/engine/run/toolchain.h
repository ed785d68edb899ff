/**
 * @file
 * The C compiler, what it can do on this machine, and whose fault it is when it fails.
 */
#ifndef ENGINE_TOOLCHAIN_H
#define ENGINE_TOOLCHAIN_H

#include "engine/course/course.h"
#include "engine/run/builds.h"
#include "engine/run/process.h"

/** Where and with what to build. Zero is a sensible default for each. */
typedef struct {
    const char *compiler; /**< The C compiler; "cc" when null. */
    const Jail *jail;     /**< Isolation for other people's code. */
    const char *scratch;  /**< Where scratch folders go; `build/scratch` when null. */
    int workers;          /**< Programs at a time; one for each core when 0. */
} ToolchainOptions;

/** What programs are built and started with. */
typedef struct {
    char *compiler;       /**< The C compiler's path. */
    Digest identity;      /**< Changes when the compiler, or anything below, does. */
    bool has_sanitizers;  /**< Whether ASan and UBSan programs build and run. */
    bool finds_leaks;     /**< Whether ASan can look for leaks as well. */
    List dialect_flags;   /**< Those of #dialect_flags that it takes. */
    List sanitizer_flags; /**< Those of #dialect_sanitizer_flags that it takes. */
    List zero_flags;      /**< They fill unset variables with zeros; empty if it cannot fill. */
    List doubt_flags;     /**< They make clang as wary as gcc; see #warning_is_doubt(). */
    List link_flags;      /**< For every link. */
    List cunit_flags;     /**< For compiling against CUnit. */
    List cunit_libraries; /**< For linking it. */
    Launcher launcher;    /**< How programs are started. */
    char *scratch;        /**< Where scratch folders go. */
    char *cache;          /**< The folder for what may be used again. */
    int workers;          /**< Programs at a time. */
} Toolchain;

/** Finds the compiler, and tries it once. A missing one is fatal. */
Toolchain toolchain_find(const Course *course, const ToolchainOptions *options);

/** Frees what the toolchain owns. */
void toolchain_free(Toolchain *toolchain);

/** Adds what changes when the program at @p path is replaced. */
void digest_add_tool(Digest *digest, const char *path);

/** Whether @p warning is owed to Toolchain::doubt_flags. It is shown only beside a failure. */
bool warning_is_doubt(const char *warning);

/** Whether this machine can make @p build. */
bool toolchain_has(const Toolchain *toolchain, BuildKind build);

/** Appends the flags that make a build what it is, for compiling and for linking. */
void toolchain_add_flags(const Toolchain *toolchain, BuildKind build, List *line);

/** Runs a build tool in @p scratch. A failure that may be the machine's gets a second run. */
Outcome toolchain_run(const Toolchain *toolchain, const char *scratch, const List *line,
                      const List *environment);

/** Whether a failed tool has found fault with a line, or used up a compiler's limits. */
bool tool_blames_source(const Outcome *outcome);

/** The words by which a failed tool blames the machine, as for a full disk; or null. */
const char *tool_blames_machine(const Outcome *outcome);

/**
 * The control for a failure that nothing explains. It is fatal unless there is room on the
 * disk, and an empty program still builds and runs.
 */
void toolchain_check(const Toolchain *toolchain);

#endif
