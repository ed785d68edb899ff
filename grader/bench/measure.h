/**
 * @file
 * What every benchmark needs. A benchmark is a `*_bench.c` program, run from the course's root.
 */
#ifndef BENCH_MEASURE_H
#define BENCH_MEASURE_H

#include "base/list.h"

/** Something to time. */
typedef struct {
    void (*run)(void *context);     /**< The timed work. */
    void (*prepare)(void *context); /**< Untimed, before each round; may be null. */
    void *context;                  /**< Passed to both. */
} Contender;

/** Runs the contenders in turn, @p rounds times over, and gives each one's median wall time. */
void bench_race(const Contender *contenders, size_t count, int rounds, double *median_ms);

/** A contender that runs @p script with `sh -c`. A nonzero exit is fatal. */
Contender bench_script(const char *script);

/** A contender that runs a program directly, on files for standard input and output. */
typedef struct {
    List arguments;     /**< The program and its arguments. */
    const char *input;  /**< The path that it reads. */
    const char *output; /**< The path that it writes. */
} BenchProgram;

/** A contender for @p program, which must outlive it. A nonzero exit is fatal. */
Contender bench_program(BenchProgram *program);

/** Prints two times, their ratio, and whether that is at most @p target. */
void bench_report_at_most(const char *what, double ours_ms, double baseline_ms, double target);

/** Prints two times, how many times faster ours is, and whether that is at least @p target. */
void bench_report_speedup(const char *what, double ours_ms, double baseline_ms, double target);

#endif
