#include "engine/diagnosis/warnings.h"

#include "base/c_tokens.h"
#include "base/files.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

#define CONSTANT_CONDITION "an assignment leaves a constant for a condition"

enum {
    MOST_EXPLAINED = 2
};

typedef struct {
    const char *phrases[3]; // Any of them in the warning: gcc's wording, and clang's.
    const char *meaning;    // NAME stands for the first thing that the warning quotes.
    bool is_slip;           // See warnings_show_a_slip().
} Meaning;

// The surest causes come first.
static const Meaning meanings[] = {
    {{"assignment used as truth value", "assignment as a condition", CONSTANT_CONDITION},
     "a condition has `=`, which stores a value and compares nothing. To compare, write `==`.",
     true},
    {{"[-Wempty-body]"}, "a `;` is all that the condition or loop controls.", true},
    {{"statement with no effect", "comparison result unused", "expression result unused"},
     "a value is worked out and then dropped, so the statement does nothing.",
     true},
    {{"[-Wmisleading-indentation]"},
     "the indentation misleads. Without braces, an `if` or a loop controls one statement only.",
     true},
    {{"[-Wimplicit-fallthrough"},
     "one case of a switch runs on into the next. It may lack a `break`.",
     true},
    {{"expects argument of type", "format specifies type"},
     "a conversion in the format does not fit its argument's type, so the wrong bytes are read "
     "or written. An int takes %d, a long long %lld, a float in scanf %f and a double %lf; and "
     "scanf needs addresses.",
     false},
    {{"[-Wformat-extra-args]", "[-Wformat-insufficient-args]", "expects a matching"},
     "the format has more or fewer conversions than there are arguments after it.",
     false},
    {{"uninitialized]"},
     "`NAME` may be read before it is set. It then holds whatever was in that memory.",
     false},
    {{"control reaches end of non-void", "does not return a value"},
     "a function can end without returning its value.",
     false},
    {{"[-Wreturn-local-addr]", "[-Wreturn-stack-address]"},
     "a function returns the address of a local variable, which is gone by then.",
     false},
    {{"inside '>>'", "inside '<<'", "[-Wshift-op-parentheses]"},
     "`+` and `-` are done before a shift: `a + b >> 1` means `(a + b) >> 1`.",
     false},
    {{"around comparison in operand", "has lower precedence than"},
     "a comparison is done before `&`, `|` or `^`: `a & b == 0` means `a & (b == 0)`.",
     false},
    {{"with boolean expression"},
     "a truth value, which is 0 or 1, is compared with a number. For `a < b < c`, write "
     "`a < b && b < c`.",
     false},
    {{"comparison with string literal", "[-Wstring-compare]"},
     "`==` compares the addresses of strings. To compare their text, use strcmp.",
     false},
    {{"[-Wshift-count-overflow]"},
     "a shift goes past the width of its type. A plain 1 is an int.",
     false},
};

// No compiler warns of `n = 1 ? a : b`, where the condition is the 1.
static void add_constant_conditions(const SourceFile *file, List *warnings)
{
    int words = 0; // Two in a row declare a name, whose `=` is then meant.
    for (CToken token = c_token_first(file->text); token.kind != C_END;
         token = c_token_next(token)) {
        bool assigns = c_token_is(token, "=") && words < 2;
        words = token.kind == C_WORD && !c_token_is(token, "return") ? words + 1 : 0;
        if (!assigns)
            continue;
        CToken value = c_token_next(token), after = c_token_next(value);
        if ((value.kind == C_NUMBER || value.kind == C_CHARACTER) &&
            (c_token_is(after, "?") || c_token_is(after, "&&") || c_token_is(after, "||")))
            list_addf(warnings, "%s:%d:1: warning: " CONSTANT_CONDITION, file->label,
                      token.line);
    }
}

List warnings_gather(const Program *program)
{
    List warnings = {0};
    list_extend(&warnings, &program->warnings);
    for (size_t i = 0; i < program->snapshot->count && program->language->standard != NULL;
         i++) {
        const SourceFile *file = &program->snapshot->files[i];
        if (file->owner == OWNER_STUDENT && file->parts != 0)
            add_constant_conditions(file, &warnings);
    }
    return warnings;
}

static const char *first_with(const List *warnings, const Meaning *meaning)
{
    for (size_t i = 0; i < warnings->count; i++)
        for (size_t j = 0; j < COUNT_OF(meaning->phrases) && meaning->phrases[j] != NULL; j++)
            if (strstr(strstr(warnings->items[i], ": warning: "), meaning->phrases[j]) != NULL)
                return warnings->items[i];
    return NULL;
}

// A warning begins "file:line:column: warning: ". Returns "file:line".
static char *place_of(const char *warning)
{
    char *place = format("%.*s", (int)(strstr(warning, ": warning: ") - warning), warning);
    char *column = strrchr(place, ':');
    if (column != NULL)
        *column = '\0';
    char *short_place = must_copy(path_name(place));
    free(place);
    return short_place;
}

static char *meaning_for(const char *warning, const Meaning *meaning)
{
    const char *quote = strchr(strstr(warning, ": warning: "), '\'');
    char *name = quote != NULL ? format("%.*s", (int)strcspn(quote + 1, "'"), quote + 1)
                               : must_copy("a variable");
    char *words = replace_all(meaning->meaning, "NAME", name);
    free(name);
    return words;
}

char *warnings_explain(const List *warnings)
{
    Text text = {0};
    List places = {0};
    for (size_t i = 0; i < COUNT_OF(meanings) && places.count < MOST_EXPLAINED; i++) {
        const char *warning = first_with(warnings, &meanings[i]);
        if (warning == NULL)
            continue;
        char *place = place_of(warning), *words = meaning_for(warning, &meanings[i]);
        if (!list_contains(&places, place))
            text_addf(&text, "\nA possible cause, at %s: %s", place, words);
        list_add_once(&places, place);
        free(words);
        free(place);
    }
    list_free(&places);
    return text_take(&text);
}

bool warnings_show_a_slip(const List *warnings)
{
    for (size_t i = 0; i < COUNT_OF(meanings); i++)
        if (meanings[i].is_slip && first_with(warnings, &meanings[i]) != NULL)
            return true;
    return false;
}
