/**
 * @file
 * What the exported checkers share: the tiling checker, on streams.
 */
#ifndef EXPORT_JUDGE_STREAMS_H
#define EXPORT_JUDGE_STREAMS_H

#include "tromino/tiling/check.h"
#include "tromino/tiling/floor.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    /** Far more than any answer needs. */
    STREAM_LIMIT = 64 << 20
};

/** The rest of @p stream and a zero; null if that is not text, or is past the limit. */
static inline char *read_text(FILE *stream)
{
    char *text = tiling_alloc(STREAM_LIMIT + 2, 1);
    size_t size = fread(text, 1, STREAM_LIMIT + 1, stream);
    if (size <= STREAM_LIMIT && strlen(text) == size)
        return text;
    free(text);
    return NULL;
}

/** Judges an open @p output on the input in a file; #VERDICT_BAD_INPUT is the judge's fault. */
static inline Judgement judge_stream(const char *input_path, FILE *output)
{
    FILE *input = fopen(input_path, "rb");
    if (input == NULL)
        return rejected(VERDICT_BAD_INPUT, "The input file cannot be opened.");
    char *task = read_text(input), *answer = read_text(output);
    Judgement judgement =
        task == NULL     ? rejected(VERDICT_BAD_INPUT, "The input is not text.")
        : answer == NULL ? rejected(VERDICT_PE, "The output is not text, or is far too long.")
                         : tiling_check(task, answer);
    fclose(input);
    free(answer);
    free(task);
    return judgement;
}

#endif
