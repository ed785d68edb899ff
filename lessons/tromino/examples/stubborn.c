// A wrong program, for the welcome lesson: it knows one answer, and gives it to every question.
#include <stdio.h>

int main(void)
{
    puts("0 1");
    puts("1 1");
    return 0;
}
