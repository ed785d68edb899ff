#include "engine/locate/likeness.h"

#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define BLANKS " \t\n\r\f\v"

enum {
    // Only this many pieces after the common start are aligned, since that takes their square.
    MOST_ALIGNED = 128
};

typedef struct {
    const char *start;
    size_t length;
} Piece;

static bool is_in_word(const char *at)
{
    return isalnum((unsigned char)*at) ||
           ((*at == '.' || *at == '-') && isdigit((unsigned char)at[1]));
}

// The word, number or sign after @p piece; an empty one at the end.
static Piece next_piece(Piece piece)
{
    piece.start += piece.length;
    piece.start += strspn(piece.start, BLANKS);
    for (piece.length = 0; is_in_word(piece.start + piece.length);)
        piece.length++;
    piece.length += piece.length == 0 && *piece.start != '\0';
    return piece;
}

static bool are_same(Piece one, Piece other)
{
    return one.length == other.length && memcmp(one.start, other.start, one.length) == 0;
}

// Returns how many pieces there are, of which the first ones go to @p pieces.
static size_t gather(Piece piece, Piece *pieces)
{
    size_t count = 0;
    for (; piece.length > 0; piece = next_piece(piece), count++)
        if (count < MOST_ALIGNED)
            pieces[count] = piece;
    return count;
}

double likeness(const char *output, const char *answer)
{
    Piece ours = next_piece((Piece){output, 0}), theirs = next_piece((Piece){answer, 0});
    size_t same = 0;
    for (; ours.length > 0 && are_same(ours, theirs); same++) {
        ours = next_piece(ours);
        theirs = next_piece(theirs);
    }
    Piece left[MOST_ALIGNED], right[MOST_ALIGNED];
    size_t left_count = gather(ours, left), right_count = gather(theirs, right);
    // One row of the table of longest common subsequences.
    size_t row[MOST_ALIGNED + 1] = {0},
                              width = right_count < MOST_ALIGNED ? right_count : MOST_ALIGNED;
    for (size_t i = 0; i < left_count && i < MOST_ALIGNED; i++) {
        for (size_t k = 1, diagonal = 0; k <= width; k++) {
            size_t above = row[k];
            row[k] = are_same(left[i], right[k - 1]) ? diagonal + 1
                     : above > row[k - 1]            ? above
                                                     : row[k - 1];
            diagonal = above;
        }
    }
    size_t total = 2 * same + left_count + right_count;
    return total > 0 ? 2 * (double)(same + row[width]) / (double)total : 1;
}

static size_t count_marks(const char *text, size_t size)
{
    size_t count = 0;
    for (size_t i = 0; i < size; i++)
        count += !isspace((unsigned char)text[i]);
    return count;
}

// The place after @p count bytes that are not white space.
static const char *skip_marks(const char *text, size_t count)
{
    for (; *text != '\0' && count > 0; text++)
        count -= !isspace((unsigned char)*text);
    return text;
}

static char *trimmed(const char *start, const char *end)
{
    while (start < end && isspace((unsigned char)*start))
        start++;
    while (end > start && isspace((unsigned char)end[-1]))
        end--;
    return format("%.*s", end > start ? (int)(end - start) : 0, start);
}

// White space counts only where nothing else differs.
static size_t first_difference(const char *output, const char *answer)
{
    const char *ours = output + strspn(output, BLANKS),
               *theirs = answer + strspn(answer, BLANKS);
    while (*ours != '\0' && *ours == *theirs) {
        ours += 1 + strspn(ours + 1, BLANKS);
        theirs += 1 + strspn(theirs + 1, BLANKS);
    }
    size_t at = (size_t)(ours - output);
    if (*ours == *theirs)
        for (at = 0; output[at] != '\0' && output[at] == answer[at];)
            at++;
    // What is missing belongs to the call before.
    if (*ours == *theirs || *ours == '\0')
        while (at > 0 &&
               (output[at] == '\0' || isspace((unsigned char)output[at]) || *ours == *theirs) &&
               isspace((unsigned char)output[--at]))
            continue;
    return at;
}

Misprint misprint_find(const char *output, const EditTrace *trace, const char *answer)
{
    size_t size = strlen(output), wrong = first_difference(output, answer);
    int count =
        trace->print_count < EDIT_MOST_PRINTS ? trace->print_count : EDIT_MOST_PRINTS - 1;
    for (int i = 0; i < count; i++) {
        size_t from = (size_t)trace->prints[i].offset;
        size_t to = i + 1 < trace->print_count ? (size_t)trace->prints[i + 1].offset : size;
        if (from > wrong || wrong >= to || to > size)
            continue;
        const char *start = skip_marks(answer, count_marks(output, from));
        start += strspn(start, BLANKS);
        size_t marks = count_marks(answer, strlen(answer)),
               later = count_marks(output + to, size - to);
        return (Misprint){
            trace->prints[i].site,
            trimmed(output + from, output + to),
            {trimmed(start, skip_marks(answer, marks > later ? marks - later : 0)),
             trimmed(start, start + strcspn(start, "\n"))}};
    }
    return (Misprint){.site = -1};
}

void misprint_free(Misprint *misprint)
{
    free(misprint->printed);
    free(misprint->due[0]);
    free(misprint->due[1]);
}
