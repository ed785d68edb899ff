#include "unit/words.h"

#include "given/input.h"

#include <limits.h>
#include <string.h>

OutputWord output_next_word(const char **rest)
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

bool output_word_number(OutputWord word, long *number)
{
    long long value = 0;
    if (!input_number(input_word_of(word.text), INT_MIN, INT_MAX, &value))
        return false;
    *number = (long)value;
    return true;
}
