// Linked into every C and C++ program that is graded.
//
// Standard error is unbuffered, so debugging text costs a system call for each few bytes, and
// could cost a correct program its grade. When a program floods that stream, the grader runs it
// again with this variable set. Sanitizers do not report through stdio, and are still heard.
#include <stdio.h>
#include <stdlib.h>
#include <wchar.h>

__attribute__((constructor)) static void quiet_debugging_text(void)
{
    if (getenv("COURSE_QUIET") == NULL)
        return;
    setvbuf(stderr, NULL, _IOFBF, BUFSIZ);
    // On a wide stream, glibc's fprintf returns before it formats anything.
    fwide(stderr, 1);
}
