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

/**
 * Says, at the margin, that a stub with a constant answer passes @p test. It then earns its
 * points only if @p partner, which needs another answer, passes too. Of several, one will do.
 */
#define COUNTS_WITH(test, partner) _Static_assert(sizeof &(test) == sizeof &(partner), "")

/** The file's tests in the order that a student should tackle them, then `{0}`. */
extern const UnitTest unit_tests[];

/** One check in a test, as the grader's detectors get to know it. */
typedef struct {
    const char *name; /**< One word, as "count-restored"; empty for a plain #EXPECT. */
    long long got;    /**< For #EXPECT_EQUAL: the value that was found. */
    long long due;    /**< For #EXPECT_EQUAL: the right value. */
} UnitCheck;

/** A fatal CUnit assertion whose message is what printf would print. */
#define EXPECT(condition, ...) EXPECT_CHECK("", condition, __VA_ARGS__)

/** The same, under a name that a detector can ask for. */
#define EXPECT_CHECK(check, condition, ...)                                                    \
    ((condition) ? unit_test_pass() : unit_test_fail((UnitCheck){.name = (check)}, __VA_ARGS__))

/** The same for two integers that must be equal. A detector gets both. */
#define EXPECT_EQUAL(check, found, right, ...)                                                 \
    do {                                                                                       \
        UnitCheck unit_check = {(check), (long long)(found), (long long)(right)};              \
        if (unit_check.got != unit_check.due)                                                  \
            unit_test_fail(unit_check, __VA_ARGS__);                                           \
        unit_test_pass();                                                                      \
    } while (0)

/** Counts one assertion that holds. Use it through #EXPECT. */
void unit_test_pass(void);

/** Called for each such assertion. It does nothing, unless edit_server.c is linked. */
void unit_test_on_pass(void);

/** Fails and ends the running test. Use it through #EXPECT. */
_Noreturn void unit_test_fail(UnitCheck check, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

#endif
