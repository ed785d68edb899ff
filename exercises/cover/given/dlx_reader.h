/**
 * @file
 * Ready-made: exact cover problems in the text format of Knuth's DLX1, as docs/cover.md
 * describes it. The limits are those of instance.h, and #DLX_MAX_BYTES.
 */
#ifndef COVER_DLX_READER_H
#define COVER_DLX_READER_H

#include "../../given/input.h"
#include "instance.h"

/** The longest input. */
enum {
    DLX_MAX_BYTES = 256 * 1024 * 1024 /**< In bytes. */
};

/** The options that were left out because they have no primary item. */
typedef struct {
    long count;      /**< How many. */
    long first_line; /**< Where the first one stands. */
} DlxDropped;

/**
 * Fills @p instance from @p text, and @p dropped unless it is null. On a fault it fills
 * @p error, leaves the instance empty and returns false. It prints nothing.
 */
bool dlx_parse(const char *text, Instance *instance, DlxDropped *dropped, InputError *error);

/** Warns on standard error, if any option was dropped. */
void dlx_warn(DlxDropped dropped);

/** Reads @p stream to its end, parses it, and warns of dropped options. */
bool dlx_read(FILE *stream, Instance *instance, InputError *error);

/** Writes one option's items by name, parted by spaces, with no line end. */
void dlx_write_option(FILE *stream, const Instance *instance, int option);

/** Writes the whole instance, which has a primary item, in a form that dlx_parse() reads. */
void dlx_write(FILE *stream, const Instance *instance);

#endif
