#include "unit/judgement.h"

#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum {
    MESSAGE_BUCKETS = 4096
};

typedef struct KeptMessage {
    struct KeptMessage *next;
    char text[];
} KeptMessage;

const char *message_format(const char *pattern, va_list arguments)
{
    static _Atomic(KeptMessage *) buckets[MESSAGE_BUCKETS];
    va_list copy;
    va_copy(copy, arguments);
    int length = vsnprintf(NULL, 0, pattern, copy);
    va_end(copy);
    KeptMessage *message = length >= 0 ? malloc(sizeof *message + (size_t)length + 1) : NULL;
    if (message == NULL) {
        fputs("error: out of memory\n", stderr);
        exit(2);
    }
    vsnprintf(message->text, (size_t)length + 1, pattern, arguments);
    unsigned hash = 0;
    for (const char *at = message->text; *at != '\0'; at++)
        hash = hash * 31 + (unsigned char)*at;
    _Atomic(KeptMessage *) *bucket = &buckets[hash % MESSAGE_BUCKETS];
    message->next = atomic_load(bucket);
    do {
        for (const KeptMessage *kept = message->next; kept != NULL; kept = kept->next) {
            if (strcmp(kept->text, message->text) == 0) {
                free(message);
                return kept->text;
            }
        }
    } while (!atomic_compare_exchange_weak(bucket, &message->next, message));
    return message->text;
}

const char *message_of(const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    const char *message = message_format(pattern, arguments);
    va_end(arguments);
    return message;
}

Judgement accepted(void)
{
    return (Judgement){.verdict = VERDICT_AC, .message = ""};
}

Judgement rejected(Verdict verdict, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    Judgement judgement = {.verdict = verdict, .message = message_format(pattern, arguments)};
    va_end(arguments);
    return judgement;
}

const char *verdict_code(Verdict verdict)
{
    static const char *const codes[] = {"AC",  "WA", "PE", "TLE",      "MLE",
                                        "OLE", "RE", "CE", "BAD_INPUT"};
    return codes[verdict];
}
