/**
 * @file
 * What a file of CUnit tests needs. It defines its tests as functions, and lists them:
 *
 *     const UnitTest unit_tests[] = {UNIT_TEST(a_square_has_four_quadrants), {0}};
 *
 * Each test runs in a process of its own, so a crash or a hang fails that test only.
 */
#ifndef HARNESS_UNIT_TEST_H
#define HARNESS_UNIT_TEST_H

#include <CUnit/CUnit.h>

/** One test. */
typedef struct {
    const char *name;  /**< Reads as a sentence, with underscores for spaces. */
    void (*run)(void); /**< Makes its assertions. */
    int is_slow;       /**< Whether it is a #SLOW_TEST. */
} UnitTest;

/** An entry of #unit_tests. The grader finds a stage's tests by this macro's name. */
#define UNIT_TEST(function)                                                                    \
    {                                                                                          \
        .name = #function, .run = (function)                                                   \
    }

/** An entry for a test of the grader itself that only `make test FULL=1` runs. */
#define SLOW_TEST(function)                                                                    \
    {                                                                                          \
        .name = #function, .run = (function), .is_slow = 1                                     \
    }

/** The file's tests in the order that a student should tackle them, then `{0}`. */
extern const UnitTest unit_tests[];

/** A fatal CUnit assertion whose message is what printf would print. */
#define EXPECT(condition, ...)                                                                 \
    ((condition)                                                                               \
         ? (void)CU_assertImplementation(CU_TRUE, __LINE__, "", __FILE__, "", CU_FALSE)        \
         : unit_test_fail(__FILE__, __LINE__, __VA_ARGS__))

/** Fails and ends the running test. Use it through #EXPECT. */
_Noreturn void unit_test_fail(const char *file, unsigned line, const char *pattern, ...)
    __attribute__((format(printf, 3, 4)));

#endif
