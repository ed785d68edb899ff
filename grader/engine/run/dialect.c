#include "engine/run/dialect.h"

#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define TOLERATED "-Wno-error="

const char *const dialect_flags[] = {
    "-fno-common",
    "-fzero-init-padding-bits=unions", // `{0}` clears a whole union, as before gcc 15.
    TOLERATED "implicit-function-declaration",
    TOLERATED "implicit-int",
    TOLERATED "int-conversion",
    TOLERATED "incompatible-pointer-types",
    TOLERATED "incompatible-function-pointer-types",
    TOLERATED "declaration-missing-parameter-type",
    TOLERATED "return-mismatch",
    TOLERATED "return-type",
    NULL};

const char *const dialect_sanitizer_flags[] = {"-fno-sanitize=float-cast-overflow",
                                               "-fno-sanitize=function",
                                               "-fno-sanitize=pointer-overflow", NULL};

// Each header, then the functions of it that students call.
static const char *const headers[] = {
    "stdio.h printf fprintf sprintf snprintf scanf fscanf sscanf puts fputs putchar putc fputc "
    "getchar getc fgetc fgets ungetc getline fopen fclose fflush fread fwrite perror setvbuf ",
    "stdlib.h malloc calloc realloc free abs labs llabs atoi atol atoll atof strtol strtoll "
    "strtoul strtoull strtod exit abort qsort bsearch rand srand getenv system aligned_alloc ",
    "string.h memset memcpy memmove memcmp memchr strlen strcpy strncpy strcat strncat strcmp "
    "strncmp strchr strrchr strstr strtok strdup strspn strcspn strerror ",
    "math.h pow sqrt fabs floor ceil round trunc fmod log log2 log10 exp sin cos tan asin acos "
    "atan atan2 hypot cbrt fmin fmax powf sqrtf fabsf ",
    "ctype.h isalpha isdigit isalnum isspace isupper islower ispunct isprint toupper tolower ",
    "assert.h assert ",
    "time.h time clock clock_gettime nanosleep ",
    "unistd.h read write close sleep usleep sysconf fork ",
    "pthread.h pthread_create pthread_join pthread_mutex_lock pthread_mutex_unlock "};

static char *where_to_declare(const char *warning)
{
    const char *name = strchr(strstr(warning, ": warning: "), '\'');
    char *word = name != NULL ? format(" %.*s ", (int)strcspn(name + 1, "'"), name + 1) : NULL;
    const char *header = NULL;
    for (size_t i = 0; word != NULL && i < COUNT_OF(headers); i++)
        header = strstr(headers[i], word) != NULL ? headers[i] : header;
    free(word);
    return header != NULL
               ? format(" Add #include <%.*s>.", (int)strcspn(header, " "), header)
               : must_copy(" Declare it before its first use, or #include its header.");
}

char *dialect_advise(char *warning)
{
    const char *flag = strstr(warning, " [-W");
    for (const char *const *rule = dialect_flags; flag != NULL && *rule != NULL; rule++) {
        // Of that last group, newer compilers refuse only what they call return-mismatch.
        if (!starts_with(*rule, TOLERATED) || ends_with(*rule, "return-type"))
            continue;
        const char *name = *rule + strlen(TOLERATED), *rest = flag + strlen(" [-W");
        if (!starts_with(rest, name) || strcmp(rest + strlen(name), "]") != 0)
            continue;
        char *cure = starts_with(name, "implicit-function") ? where_to_declare(warning) : NULL;
        char *advice = format("%.*s.%s Newer compilers refuse this.%s", (int)(flag - warning),
                              warning, cure != NULL ? cure : "", flag);
        free(cure);
        free(warning);
        return advice;
    }
    return warning;
}
