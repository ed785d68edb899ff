// In class a program sees the system and its own sources, and nothing else. A student need not
// have a sandbox, so the rehearsal finds the ways out in the text.
#include "submit/submit.h"

#include "base/c_tokens.h"
#include "base/files.h"
#include "engine/course/includes.h"

#include <stdlib.h>
#include <string.h>

#define NOWHERE "/not-in-class/"

static bool is_the_systems(const char *path)
{
    static const char *const folders[] = {"/usr/include/", "/dev/", "/proc/", "/sys/"};
    bool found = false;
    for (size_t i = 0; i < COUNT_OF(folders); i++)
        found |= starts_with(path, folders[i]);
    return found;
}

// The name in an #include line that leads out of exercises/, or null. The caller frees it.
static char *outside_include(const char *path, CToken directive)
{
    char *line = format("%.*s", (int)directive.length, directive.start), *found = NULL;
    List names = include_names(line);
    if (names.count > 0) {
        const char *name = names.items[0];
        char *target = include_target(path, name);
        if (target == NULL && (name[0] == '"' || name[1] == '/') && !is_the_systems(name + 1))
            found = must_copy(name + 1);
        free(target);
    }
    list_free(&names);
    free(line);
    return found;
}

// The first string in a token, if it is the absolute path of a file here. The caller frees it.
static char *local_file(CToken token)
{
    const char *quote = memchr(token.start, '"', token.length);
    char *name =
        quote != NULL ? format("%.*s", (int)strcspn(quote + 1, "\"\n"), quote + 1) : NULL;
    if (name != NULL && name[0] == '/' && is_file(name) && !is_the_systems(name))
        return name;
    free(name);
    return NULL;
}

static bool opens_a_file(CToken token)
{
    CToken bracket = c_token_next(token), first = c_token_next(bracket);
    bool is_named = first.kind == C_STRING;
    return c_token_is(bracket, "(") && !(is_named && is_the_systems(first.start + 1)) &&
           (c_token_is(token, "fopen") || c_token_is(token, "freopen") ||
            (c_token_is(token, "open") && is_named));
}

static void confine_file(Submission *submission, const char *work, const char *path)
{
    char *whole = format("%s/%s", work, path), *bytes = file_read(whole, NULL);
    char *text = unix_text(bytes != NULL ? bytes : "");
    Text confined = {0};
    const char *copied = text;
    int remarked_line = 0;
    for (CToken token = c_token_first(text); token.kind != C_END; token = c_token_next(token)) {
        char *name = token.kind == C_DIRECTIVE ? outside_include(path, token) : NULL;
        bool is_included = name != NULL;
        if (name == NULL && (token.kind == C_STRING || token.kind == C_DIRECTIVE))
            name = local_file(token);
        if (name != NULL) {
            const char *at = strstr(token.start + 1, name);
            text_add_bytes(&confined, copied, (size_t)(at - copied));
            text_add(&confined, NOWHERE);
            copied = at;
        }
        if (is_included)
            list_addf(
                &submission->remarks,
                "exercises/%s:%d includes %s, which a class will not find. Keep the header "
                "under exercises/, and name it by a relative path.",
                path, token.line, name);
        else if ((name != NULL || opens_a_file(token)) && token.line != remarked_line)
            list_addf(&submission->remarks,
                      "exercises/%s:%d uses a file at run time. In class a program has its "
                      "standard input, and none of your files.",
                      path, remarked_line = token.line);
        free(name);
    }
    if (copied != text) {
        text_add(&confined, copied);
        file_write_text(whole, confined.data);
    }
    free(confined.data);
    free(text);
    free(bytes);
    free(whole);
}

void submission_confine(Submission *submission, const char *work)
{
    for (size_t i = 0; i < submission->packed.count; i++) {
        const char *path = submission->packed.items[i];
        if (ends_with(path, ".c") || ends_with(path, ".h"))
            confine_file(submission, work, path);
    }
}
