/**
 * @file
 * What is said of one run. Checkers need nothing else of the grader, so they can be exported.
 */
#ifndef UNIT_JUDGEMENT_H
#define UNIT_JUDGEMENT_H

#include <stdarg.h>

/** The outcome of one test. */
typedef enum {
    VERDICT_AC,       /**< Accepted. */
    VERDICT_WA,       /**< Wrong answer. */
    VERDICT_PE,       /**< The output does not have the required form. */
    VERDICT_TLE,      /**< Time limit exceeded. */
    VERDICT_MLE,      /**< Memory limit exceeded. */
    VERDICT_OLE,      /**< Output limit exceeded. */
    VERDICT_RE,       /**< A crash, a nonzero exit, a memory error or undefined behavior. */
    VERDICT_CE,       /**< The program does not compile. */
    VERDICT_BAD_INPUT /**< The input is at fault. Never given to a student. */
} Verdict;

/** A verdict with its reason, from accepted() or rejected(). Copy it freely; never free it. */
typedef struct {
    Verdict verdict;     /**< The outcome. */
    const char *message; /**< What is wrong and where, in whole sentences; empty for AC. */
    long length;         /**< For a challenge scored by length: that of an accepted answer. */
} Judgement;

/**
 * What vprintf would print, however long. It lasts as long as the process, and equal messages
 * share their memory. Threads may call this at once.
 */
const char *message_format(const char *pattern, va_list arguments)
    __attribute__((format(printf, 1, 0)));

/** message_format() for what printf would print. */
const char *message_of(const char *pattern, ...) __attribute__((format(printf, 1, 2)));

/** An AC. */
Judgement accepted(void);

/** Any other verdict, with what printf would print as its message. */
Judgement rejected(Verdict verdict, const char *pattern, ...)
    __attribute__((format(printf, 2, 3)));

/** The verdict as reports spell it, such as "WA". */
const char *verdict_code(Verdict verdict);

#endif
