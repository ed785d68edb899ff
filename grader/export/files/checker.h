/**
 * @file
 * What a unit defines for its exported checkers, and how they run it on streams.
 */
#ifndef EXPORT_FILES_CHECKER_H
#define EXPORT_FILES_CHECKER_H

#include "unit/judgement.h"

#include <stdio.h>
#include <stdlib.h>
#include <string.h>

/** As Problem::check, with only libc and `unit/judgement.h`. */
Judgement exported_check(const char *input, const char *output);

/** AC for a legal input in its one exact spelling; otherwise #VERDICT_BAD_INPUT. */
Judgement exported_validate(const char *input);

/** What AC, WA or PE means, in a sentence that tells nothing of the test. */
const char *exported_summary(Verdict verdict);

enum {
    /** Far more than any answer needs. */
    STREAM_LIMIT = 64 << 20
};

/** The rest of @p stream and a zero; null if that is not text, or is past the limit. */
static inline char *read_text(FILE *stream)
{
    char *text = calloc(STREAM_LIMIT + 2, 1);
    if (text == NULL) {
        fputs("error: out of memory\n", stderr);
        exit(3); // The judge's own failure, in every convention.
    }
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
                         : exported_check(task, answer);
    fclose(input);
    free(answer);
    free(task);
    return judgement;
}

#endif
