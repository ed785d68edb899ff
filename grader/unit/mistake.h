/**
 * @file
 * How a unit names a student's mistake.
 *
 * A mistake is one `const Mistake`, found by the build as problems are. Its detector questions
 * the student's program through a Probe, and never sees the source. Detectors run only when
 * some test has failed, one at a time, by rank. When the evidence does not settle it, a
 * detector says no.
 */
#ifndef UNIT_MISTAKE_H
#define UNIT_MISTAKE_H

#include "unit/problem.h"

/** Why a run broke, as far as a sanitizer or the language's runtime tells. */
typedef enum {
    CRASH_NONE,           /**< It did not, or nothing tells why. */
    CRASH_OUT_OF_BOUNDS,  /**< An index or pointer outside its array or allocation. */
    CRASH_BAD_POINTER,    /**< A null, wild or freed pointer. */
    CRASH_STACK_OVERFLOW, /**< Recursion that does not end. */
    CRASH_OUT_OF_MEMORY,  /**< An allocation that cannot be met. */
    CRASH_UNSET_VALUE,    /**< A variable read before it is set. */
    CRASH_END_OF_INPUT,   /**< A read past the end of the input. */
    CRASH_OTHER           /**< Overflow, a bad shift, division by zero, an exception. */
} CrashKind;

/** A broken run, explained. */
typedef struct {
    CrashKind kind;    /**< What happened. */
    const char *cause; /**< The same, in a plain sentence. Null for #CRASH_NONE. */
    const char *file;  /**< Where, or null. */
    int line;          /**< Where, or 0. */
    const char *calls; /**< The student's lines on the stack, innermost first; or null. */
    bool has_index;    /**< Whether the next two are known. */
    long index;        /**< The offending array index. */
    long bound;        /**< The array's length. */
} Crash;

/** The builds of one program. Languages without sanitizers have only the first. */
typedef enum {
    BUILD_PLAIN,     /**< Optimized; verdicts and times come from it. */
    BUILD_SANITIZED, /**< ASan and UBSan, with unset memory filled with garbage. */
    BUILD_ZEROED,    /**< Unset memory filled with zeros. Compiled on first use: costly. */
    BUILD_COUNT
} BuildKind;

/** One run of one build on one input. */
typedef struct {
    Case test;           /**< What it was given. */
    char *output;        /**< What it printed, even if it then broke; never null. */
    Judgement judgement; /**< #VERDICT_BAD_INPUT if it ended well on an illegal input. */
    Crash crash;         /**< Filled in for sanitized builds, Python and Go. */
    long time_ms;        /**< CPU time. */
    long memory_kb;      /**< Peak resident memory. */
    bool waited;         /**< For TLE: it slept or blocked, and did not compute. */
    bool flooded_errors; /**< Whether it writes a great deal to standard error. */
    long leaked_bytes;   /**< What it never freed, in the one run that looks for that. */
} Trial;

/** What is known of a CUnit test. */
typedef enum {
    UNIT_ABSENT, /**< The stage has no such test, or it was not run. */
    UNIT_PASSED, /**< Every check held. */
    UNIT_FAILED  /**< A check failed, or the test crashed, hung or exited. */
} UnitState;

/** How one CUnit test went. */
typedef struct {
    char *name;      /**< The test function's name. */
    UnitState state; /**< Unless it is #UNIT_FAILED, the rest is zero. */
    char *check;     /**< The name of the check that failed; null if no named one did. */
    long long got;   /**< For `EXPECT_EQUAL`: the value that was found. */
    long long due;   /**< For `EXPECT_EQUAL`: the right value. */
    char *message;   /**< For the student to read, and not for a detector to search. */
    Crash crash;     /**< If it crashed. */
    Verdict ending;  /**< AC unless it crashed, or ran into a limit. */
    bool waited;     /**< For TLE: it slept or blocked, and did not compute. */
} UnitEvidence;

/** A student's program under questioning. It owns every Trial that it returns. */
typedef struct Probe Probe;

/**
 * Runs a build on @p input, legal or not. The same question is answered from memory.
 * Null when that build does not exist, or when the budget of runs and time-outs is spent.
 */
const Trial *probe_run(Probe *probe, BuildKind build, const char *input);

/** How many judge tests the stage has. */
size_t probe_test_count(const Probe *probe);

/** A judge test's run, at no cost. Null if that build was not run on it. */
const Trial *probe_test(const Probe *probe, BuildKind build, size_t index);

/** The plain run of the smallest failing input found; null if only CUnit tests fail. */
const Trial *probe_smallest(const Probe *probe);

/** Whether the compiler gave a warning whose flag contains @p flag, as "uninitialized". */
bool probe_warned(const Probe *probe, const char *flag);

/** How the CUnit test @p name went. Never null. */
const UnitEvidence *probe_unit_test(const Probe *probe, const char *name);

/** Whether a detector of earlier rank has named @p id; with null, any mistake at all. */
bool probe_named(const Probe *probe, const char *id);

/** What @p make returns: made on the first call, and kept until @p destroy frees it. */
void *probe_memo(Probe *probe, void *(*make)(Probe *probe), void (*destroy)(void *memo));

/** What a detector is asked about, and what it may add to a yes. */
typedef struct {
    const struct Mistake *mistake; /**< The one in question. */
    const char *explanation;       /**< Replaces Mistake::message, unless it is null. */
    const Trial *trial; /**< The run to show, when the smallest failure is not the best. */
} Finding;

/** What a name rests on, and so what may speak against it. */
typedef enum {
    BASIS_PATTERN, /**< Behavior that fits a small slip, and that another slip might mimic. */
    BASIS_IDEA,    /**< Behavior that fits a wrong method, which no small edit would mend. */
    BASIS_PROOF    /**< A repair of the input or output, or a fact seen directly. It stands. */
} MistakeBasis;

/** One way to be wrong. Several may share an id, for different problems. */
typedef struct Mistake {
    const char *id;                 /**< Public and permanent, such as "greedy". */
    const Problem *const *problems; /**< Where it can occur; write PROBLEMS(&one, &two). */
    int rank;                       /**< Lower runs earlier, and is reported first. */
    const char *message;            /**< The cause, in a sentence or two, to the student. */
    const char *lesson;             /**< The stage whose lesson explains it. */
    const char *section;            /**< The exact heading in that lesson. */
    bool (*detect)(Probe *probe, Finding *finding); /**< Whether the program makes it. */
    int slip;           /**< For a detector that serves several mistakes: what to look for. */
    MistakeBasis basis; /**< What its name rests on. */
} Mistake;

/** The value of Mistake::problems. */
#define PROBLEMS(...) ((const Problem *const[]){__VA_ARGS__, NULL})

/** Every mistake, then a null pointer. */
extern const Mistake *const all_mistakes[];

#endif
