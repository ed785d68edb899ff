/**
 * @file
 * What the grader and the warden agree on.
 *
 * The warden's standard input is a socket. The grader sends a WardenOrder on it, together with
 * the program's descriptors 0 to 3, and then the order's words, each with a final zero:
 *
 *     FOLDER [NAME=value...] -- PROGRAM [ARGUMENT...]
 *
 * The program gets exactly that environment and those descriptors. The warden answers with a
 * WardenReport, and awaits the next order. When the socket closes, it kills the program and ends.
 */
#ifndef WARDEN_PROTOCOL_H
#define WARDEN_PROTOCOL_H

#include <stdbool.h>
#include <stddef.h>

/** The program's descriptors. */
enum {
    CHANNEL_DESCRIPTOR = 3, /**< After the standard three: from a CUnit test to the grader. */
    STREAM_COUNT = 4        /**< How many there are. */
};

/** What a run may use. */
typedef struct {
    long time_ms;   /**< CPU time of all its processes. */
    long idle_ms;   /**< Time in which all of them sleep or wait. */
    long memory_mb; /**< Resident memory of all of them. */
    long stack_mb;  /**< The stack's size. */
    long output_mb; /**< Standard output; also the size of any file that it writes. */
} Limits;

/** The start of a request to run one program. */
typedef struct {
    Limits limits; /**< What it may use. */
    size_t size;   /**< How many bytes of words follow. */
} WardenOrder;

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
    char zero;        /**< Tells a report from the complaint of a sandbox that cannot start. */
    bool left_traces; /**< Whether the program changed its folder. */
    Ending ending;    /**< How it ended. */
    int code;         /**< See Ending. */
    long time_ms;     /**< CPU time. */
    long memory_kb;   /**< Peak resident memory. */
} WardenReport;

#endif
