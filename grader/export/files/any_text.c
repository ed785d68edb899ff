// An ICPC input validator that asks only for text. Add the statement's limits here.
#include <stdio.h>

enum {
    ICPC_VALID = 42,
    ICPC_INVALID = 43
};

int main(void)
{
    for (int byte = getchar(); byte != EOF; byte = getchar()) {
        if (byte == '\0' || byte == '\r') {
            fputs("The input holds a zero byte or a carriage return.\n", stderr);
            return ICPC_INVALID;
        }
    }
    return ICPC_VALID;
}
