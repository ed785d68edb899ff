#include "engine/exam/crash.h"

#include "base/files.h"

#include <stdlib.h>
#include <string.h>

enum {
    CALLS_KEPT = 4,
    HEADLINE_LIMIT = 400
};

// A phrase in a report, and what it means. The first that occurs wins.
typedef struct {
    const char *phrase;
    CrashKind kind;
    const char *cause;
} Sign;

#define ENDLESS                                                                                \
    "The stack is full: the recursion does not reach its base case, or its local arrays are "  \
    "too large for its depth."
#define HUGE_REQUEST "The program asks for more memory than there is."
#define PAST_THE_END "An index is outside its array."
#define DIVISION "A number is divided by zero."

static const Sign undefined_behavior[] = {
    {"null pointer", CRASH_BAD_POINTER, "A null pointer is used as if it pointed somewhere."},
    {"out of bounds", CRASH_OUT_OF_BOUNDS, PAST_THE_END},
    {"insufficient space", CRASH_OUT_OF_BOUNDS, "A pointer is past the end of its object."},
    {"0xbebebebe", CRASH_UNSET_VALUE, "A pointer is used before it is set."},
    {"0xfefefefe", CRASH_UNSET_VALUE, "A pointer is used before it is set."},
    {"0xaaaaaaaa", CRASH_UNSET_VALUE, "A pointer is used before it is set."},
    {"misaligned", CRASH_BAD_POINTER, "A pointer does not point at a value of its type."},
    {"division by zero", CRASH_OTHER, DIVISION},
    {"integer overflow", CRASH_OTHER, "A calculation gives a number too large for its type."},
    {"shift", CRASH_OTHER, "A shift has a negative operand, or goes past its type's width."},
    {"not a valid value for type", CRASH_UNSET_VALUE,
     "A bool or enum is read before it is set."},
    {"variable length array", CRASH_OTHER, "An array is given a size of zero or less."},
    {"without returning a value", CRASH_OTHER, "A function ends without returning its value."},
    {"", CRASH_OTHER, "The program does something that C leaves undefined."},
    {0}};

static const Sign address_errors[] = {
    {"stack-overflow", CRASH_STACK_OVERFLOW, ENDLESS},
    {"heap-buffer-overflow", CRASH_OUT_OF_BOUNDS,
     "The program reads or writes outside a block from malloc or calloc."},
    {"global-buffer-overflow", CRASH_OUT_OF_BOUNDS,
     "The program reads or writes outside a global or static array."},
    {"stack-buffer-", CRASH_OUT_OF_BOUNDS,
     "The program reads or writes outside a local array."},
    {"use-after-free", CRASH_BAD_POINTER, "Memory is used after it was freed."},
    {"stack-use-after", CRASH_BAD_POINTER,
     "A local variable is used after its block has ended."},
    {"double-free", CRASH_BAD_POINTER, "The same memory is freed twice."},
    {"attempting free", CRASH_BAD_POINTER, "A pointer that malloc did not give is freed."},
    {"allocation size", CRASH_OUT_OF_MEMORY, HUGE_REQUEST},
    {"out of memory", CRASH_OUT_OF_MEMORY, HUGE_REQUEST},
    {"calloc parameters overflow", CRASH_OUT_OF_MEMORY, HUGE_REQUEST},
    {"SEGV", CRASH_BAD_POINTER,
     "The program touches memory that is not its own, by a bad pointer or a far index."},
    {"FPE", CRASH_OTHER, DIVISION},
    {"ABRT", CRASH_OTHER, "The program stops itself, by a failed assert or by abort."},
    {"", CRASH_OTHER, "The program misuses memory."},
    {0}};

static const Sign library_errors[] = {
    {"std::bad_alloc", CRASH_OUT_OF_MEMORY, HUGE_REQUEST},
    {"std::out_of_range", CRASH_OUT_OF_BOUNDS, PAST_THE_END},
    {"this->size()' failed", CRASH_OUT_OF_BOUNDS, PAST_THE_END},
    {0}};

static const Sign python_errors[] = {
    {"IndexError", CRASH_OUT_OF_BOUNDS, "An index is outside its list."},
    {"RecursionError", CRASH_STACK_OVERFLOW, ENDLESS},
    {"MemoryError", CRASH_OUT_OF_MEMORY, HUGE_REQUEST},
    {"UnboundLocalError", CRASH_UNSET_VALUE, "A variable is read before it is set."},
    {"EOFError", CRASH_END_OF_INPUT, "The program reads past the end of the input."},
    {"ZeroDivisionError", CRASH_OTHER, DIVISION},
    {"", CRASH_OTHER, "An exception is not caught."},
    {0}};

static const Sign go_errors[] = {
    {"out of range", CRASH_OUT_OF_BOUNDS, PAST_THE_END},
    {"nil pointer", CRASH_BAD_POINTER, "A nil pointer is used as if it pointed somewhere."},
    {"stack overflow", CRASH_STACK_OVERFLOW, ENDLESS},
    {"out of memory", CRASH_OUT_OF_MEMORY, HUGE_REQUEST},
    {"divide by zero", CRASH_OTHER, DIVISION},
    {"", CRASH_OTHER, "The program panics."},
    {0}};

static const char *find_last(const char *text, const char *phrase)
{
    const char *last = NULL;
    for (const char *at = text; (at = strstr(at, phrase)) != NULL; at++)
        last = at;
    return last;
}

static const char *line_start(const char *text, const char *at)
{
    while (at > text && at[-1] != '\n')
        at--;
    return at;
}

// Looks the line at @p headline up. A cause that says little gets the line's own words too.
static Crash look_up(const Sign *signs, const char *headline, bool quotes)
{
    char *line = printable(headline, strcspn(headline, "\n"), HEADLINE_LIMIT);
    Crash crash = {0};
    for (; signs->phrase != NULL && crash.kind == CRASH_NONE; signs++) {
        if (strstr(line, signs->phrase) == NULL)
            continue;
        crash.kind = signs->kind;
        crash.cause = message_of(quotes && crash.kind == CRASH_OTHER ? "%s (%s)" : "%s",
                                 signs->cause, line);
    }
    free(line);
    return crash;
}

// Reads "index 8 out of bounds for type 'int [8][8]'" and "[8] with length 8".
static void read_index(Crash *crash, const char *headline, const char *before_index,
                       const char *before_bound)
{
    const char *index = strstr(headline, before_index);
    const char *bound =
        index != NULL ? strstr(index + strlen(before_index), before_bound) : NULL;
    if (crash->kind != CRASH_OUT_OF_BOUNDS || bound == NULL ||
        bound > headline + strcspn(headline, "\n"))
        return;
    crash->index = strtol(index + strlen(before_index), NULL, 10);
    crash->bound = strtol(bound + strlen(before_bound), NULL, 10);
    crash->has_index = crash->bound > 0;
    if (crash->has_index)
        crash->cause =
            message_of("Index %ld is outside an array whose indices run from 0 to %ld.",
                       crash->index, crash->bound - 1);
    else
        crash->cause = message_of("Index %ld is outside its array.", crash->index);
}

// Takes the innermost frame in this stage's own files. Those of earlier stages and of the course
// are known to work, so they come second and third.
static void locate(Crash *crash, const Snapshot *snapshot, const char *trace,
                   const char *before_line, bool innermost_last)
{
    for (int owner = OWNER_STUDENT; owner >= OWNER_COURSE && crash->line == 0; owner--) {
        const char *innermost = NULL;
        for (size_t i = 0; i < snapshot->count; i++) {
            const SourceFile *file = &snapshot->files[i];
            if ((int)file->owner != owner || file->is_hidden)
                continue;
            char *mention = format("%s%s", file->path, before_line);
            const char *at =
                innermost_last ? find_last(trace, mention) : strstr(trace, mention);
            if (at != NULL && (innermost == NULL || at < innermost)) {
                innermost = at;
                crash->line = (int)strtol(at + strlen(mention), NULL, 10);
                crash->file = file->label;
            }
            free(mention);
        }
    }
}

// "name.c:12" if the frame is in one of the student's files; otherwise null.
static char *student_place(const Snapshot *snapshot, const char *frame)
{
    for (size_t i = 0; i < snapshot->count; i++) {
        const SourceFile *file = &snapshot->files[i];
        const char *at = file->owner != OWNER_COURSE ? strstr(frame, file->path) : NULL;
        if (at != NULL && at[strlen(file->path)] == ':')
            return format("%s:%ld", path_name(file->label),
                          strtol(at + strlen(file->path) + 1, NULL, 10));
    }
    return NULL;
}

// The slip is often in a caller, or in an earlier stage's function whose tests missed it.
static void list_calls(Crash *crash, const Snapshot *snapshot, const char *report)
{
    const char *first = strstr(report, "    #0 ");
    List lines = list_split(first != NULL ? first : "", '\n'), places = {0};
    // The stacks after the first one tell where the memory came from.
    for (size_t i = 0;
         i < lines.count && starts_with(lines.items[i], "    #") && places.count < CALLS_KEPT;
         i++) {
        char *place = student_place(snapshot, lines.items[i]);
        if (place != NULL)
            list_add_once(&places, place);
        free(place);
    }
    char *calls = list_join(&places, ", ");
    if (places.count > 1)
        crash->calls = message_of("%s", calls);
    free(calls);
    list_free(&places);
    list_free(&lines);
}

static Crash explain_python(const Snapshot *snapshot, const char *traceback)
{
    const char *headline = strchr(traceback, '\n');
    while (headline != NULL && headline[1] == ' ')
        headline = strchr(headline + 1, '\n');
    Crash crash = look_up(python_errors, headline != NULL ? headline + 1 : "", true);
    locate(&crash, snapshot, traceback, "\", line ", true);
    return crash;
}

static Crash explain_go(const Snapshot *snapshot, const char *panic)
{
    Crash crash = look_up(go_errors, panic, true);
    read_index(&crash, panic, "[", "with length ");
    locate(&crash, snapshot, panic, ":", false);
    return crash;
}

Crash crash_explain(const Snapshot *snapshot, const char *errors)
{
    const char *at = find_last(errors, "Traceback (most recent call last)");
    if (at != NULL)
        return explain_python(snapshot, at);
    if (strstr(errors, "\ngoroutine ") != NULL &&
        ((at = find_last(errors, "panic: ")) || (at = find_last(errors, "fatal error: "))))
        return explain_go(snapshot, at);

    Crash crash = {0};
    if ((at = find_last(errors, ": runtime error: ")) != NULL) {
        const char *headline = at + strlen(": runtime error: ");
        crash = look_up(undefined_behavior, headline, true);
        read_index(&crash, headline, "index ", "[");
        locate(&crash, snapshot, line_start(errors, at), ":", false);
        list_calls(&crash, snapshot, at);
        return crash;
    }
    for (const Sign *sign = library_errors; sign->phrase != NULL && !crash.kind; sign++)
        if ((at = strstr(errors, sign->phrase)) != NULL)
            crash = look_up(sign, at, false);
    if ((at = find_last(errors, "ERROR: AddressSanitizer")) != NULL) {
        if (crash.kind == CRASH_NONE)
            crash = look_up(address_errors, at, false);
        locate(&crash, snapshot, at, ":", false);
        list_calls(&crash, snapshot, at);
    }
    return crash;
}

long crash_leaked_bytes(const char *errors)
{
    const char *digits = find_last(errors, " byte(s) leaked in ");
    while (digits != NULL && digits > errors && digits[-1] != ' ')
        digits--;
    return digits != NULL ? strtol(digits, NULL, 10) : 0;
}
