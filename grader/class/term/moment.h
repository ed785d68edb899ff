/**
 * @file
 * Points in time, as syllabi, spreadsheets, Moodle and Canvas write them.
 */
#ifndef CLASS_TERM_MOMENT_H
#define CLASS_TERM_MOMENT_H

#include <stdbool.h>

/** A point in time. */
typedef struct {
    double seconds;  /**< Since 1970 began, in UTC. */
    long offset;     /**< Seconds by which the clock that showed it was ahead of UTC. */
    bool has_offset; /**< Whether its text said so. */
} Moment;

/** The clock that a time without an offset is read on. */
typedef struct {
    const char *zone; /**< A name such as "Europe/Berlin", or null. */
    long offset;      /**< Without a zone: seconds ahead of UTC. */
} WallClock;

/**
 * Reads ISO 8601, or a date with an English month's name and a time of day. Gives null, or else
 * what is wrong, as words that follow the quoted text.
 */
const char *moment_read(const char *text, WallClock clock, Moment *moment);

/** As "2026-09-14 23:59 +02:00", on a clock @p offset seconds ahead. The caller frees it. */
char *moment_text(Moment moment, long offset);

/** Whether this machine knows the time zone of that name. */
bool zone_exists(const char *zone);

#endif
