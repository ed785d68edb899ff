// Prints the numbers from 1 to 65536 with one call to the library.
#include <stdio.h>
#include <stdlib.h>

enum {
    COUNT = 65536,
    MAX_DIGITS = 5
};

// Writes a number of at most MAX_DIGITS digits at `end`, and returns the new end.
static char *append_number(char *end, int number)
{
    char digits[MAX_DIGITS];
    int count = 0;
    do {
        digits[count++] = (char)('0' + number % 10);
        number /= 10;
    } while (number > 0);
    while (count > 0)
        *end++ = digits[--count];
    return end;
}

int main(void)
{
    static char text[COUNT * (MAX_DIGITS + 1)];
    char *end = text;
    for (int number = 1; number <= COUNT; number++) {
        end = append_number(end, number);
        *end++ = number < COUNT ? ' ' : '\n';
    }
    size_t length = (size_t)(end - text);
    return fwrite(text, 1, length, stdout) == length ? EXIT_SUCCESS : EXIT_FAILURE;
}
