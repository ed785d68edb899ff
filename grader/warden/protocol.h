/**
 * @file
 * What the grader and the warden agree on.
 *
 *     warden TIME_MS MEMORY_MB STACK_MB FILE_MB FOLDER [NAME=value...] -- PROGRAM [ARGUMENT...]
 *
 * The program gets exactly the environment given, and descriptors 0 to 3. The warden writes
 * one WardenReport to descriptor 4. When nobody reads that any more, it kills the program.
 */
#ifndef WARDEN_PROTOCOL_H
#define WARDEN_PROTOCOL_H

/** The descriptors after the standard three. */
enum {
    CHANNEL_DESCRIPTOR = 3, /**< From a CUnit test to the grader. */
    REPORT_DESCRIPTOR = 4   /**< From the warden to the grader. */
};

/** How a run ended. */
typedef enum {
    END_EXITED,   /**< By itself; the code is its status. */
    END_SIGNALED, /**< By a signal; the code is its number. */
    END_CPU,      /**< It computed for too long. */
    END_IDLE,     /**< It slept or waited for too long. */
    END_MEMORY,   /**< It used too much memory. */
    END_OUTPUT,   /**< It wrote too much. */
    END_UNSTARTED /**< It could not be started; the code is errno. */
} Ending;

/** The warden's account of one run. */
typedef struct {
    Ending ending;  /**< How it ended. */
    int code;       /**< See Ending. */
    long time_ms;   /**< CPU time. */
    long memory_kb; /**< Peak resident memory. */
} WardenReport;

#endif
