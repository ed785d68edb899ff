/**
 * @file
 * Judge tests that students have not seen: drawn from a seed, or written by the instructor.
 */
#ifndef CLASS_PRIVATE_TESTS_H
#define CLASS_PRIVATE_TESTS_H

#include "engine/course/cases.h"

/** Where private tests come from. `{0}` asks for none. */
typedef struct {
    const char *seed;     /**< Any text. Each public test gives way to a random one as hard. */
    const char *folder;   /**< Holds tests to add: `<unit>/<stage>.json`, or such a folder. */
    bool drop_public;     /**< Whether those replace their stage's other tests. */
    const char *compiler; /**< Builds the solutions, which a seed needs. */
} PrivateTests;

/** Makes sure that each cases file in the folder names a stage. A fault is fatal. */
void private_tests_check(const Course *course, const PrivateTests *source);

/** All the judge tests that the stage is graded on; empty if those are just the public ones. */
JudgeTests private_tests_for(const Course *course, const Stage *stage,
                             const PrivateTests *source);

/**
 * A sentence for the instructor if answers remembered from the public tests pass any of the
 * seeded ones among @p tests; else null. The caller frees it.
 */
char *private_tests_weakness(const Course *course, const Stage *stage,
                             const PrivateTests *source, const JudgeTests *tests);

/** Replaces the tests of @p to with copies of those of @p from. */
void private_tests_copy(const JudgeTests *from, JudgeTests *to);

#endif
