#include "tromino/words.h"

#include <limits.h>
#include <stdlib.h>
#include <string.h>

OutputWord tromino_next_word(const char **rest)
{
    static const char blanks[] = " \t\r\n\v\f";
    const char *start = *rest + strspn(*rest, blanks);
    size_t length = strcspn(start, blanks);
    *rest = start + length;
    OutputWord word = {{0}};
    for (size_t i = 0; i < length && i < sizeof word.text - 1; i++) {
        bool is_safe = start[i] > ' ' && start[i] <= '~' && i < sizeof word.text - 2;
        word.text[i] = (char)(is_safe ? start[i] : '?');
    }
    return word;
}

bool tromino_word_number(OutputWord word, long *number)
{
    char *end = NULL;
    long long value = strtoll(word.text, &end, 10);
    if (end == word.text || *end != '\0' || value < INT_MIN || value > INT_MAX)
        return false;
    *number = (long)value;
    return true;
}
