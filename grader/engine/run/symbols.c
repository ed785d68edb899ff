#include "engine/run/symbols.h"

#include "base/c_tokens.h"
#include "base/files.h"

#include <dlfcn.h>
#include <stdlib.h>
#include <string.h>

// What the compiler puts before a C name in an object: "_" on macOS.
#define SPELLED(text) #text
#define EXPANDED(text) SPELLED(text)
#define LABEL_PREFIX EXPANDED(__USER_LABEL_PREFIX__)

typedef struct {
    List students, courses; // The names that each side defines.
    List missing;           // "<index> <name>" for what a student's file uses and lacks.
} Symbols;

static bool is_c(const Program *program)
{
    return program->language->tool == NULL;
}

bool symbols_matter(const Program *program)
{
    const Snapshot *snapshot = program->snapshot;
    return is_c(program) && (snapshot->home == NULL || snapshot_mentions(snapshot, "inline"));
}

static Symbols read_listing(const Snapshot *snapshot, const char *listing)
{
    Symbols symbols = {0};
    List lines = list_split(listing, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        List words = list_words(lines.items[i]);
        const char *dash = words.count >= 3 ? strchr(words.items[0], '-') : NULL;
        size_t index = dash != NULL ? strtoul(dash + 1, NULL, 10) : snapshot->count;
        if (index < snapshot->count && starts_with(words.items[1], LABEL_PREFIX)) {
            const char *name = words.items[1] + strlen(LABEL_PREFIX);
            bool is_students = snapshot->files[index].owner != OWNER_COURSE;
            if (strchr("BCDRST", words.items[2][0]) != NULL && strchr(name, '.') == NULL)
                list_add(is_students ? &symbols.students : &symbols.courses, name);
            else if (is_students && words.items[2][0] == 'U')
                list_addf(&symbols.missing, "%zu %s", index, name);
        }
        list_free(&words);
    }
    list_free(&lines);
    return symbols;
}

// Whether a header of the course, or else a file of the student, has @p name in a declaration at
// file scope; after @p keyword, if that is given.
static bool is_declared(const Snapshot *snapshot, bool by_course, const char *keyword,
                        const char *name)
{
    bool found = false;
    for (size_t i = 0; i < snapshot->count && !found; i++) {
        const SourceFile *file = &snapshot->files[i];
        if ((file->owner == OWNER_COURSE) != by_course || strstr(file->text, name) == NULL ||
            (by_course && !ends_with(file->path, ".h")))
            continue;
        bool follows = keyword == NULL;
        for (CToken token = c_token_first(file->text); token.kind != C_END && !found;
             token = c_token_next(token)) {
            if (keyword != NULL && token.braces == 0)
                follows = c_token_is(token, keyword) ||
                          (follows && !c_token_is(token, ";") && !c_token_is(token, "}"));
            found = follows && token.braces + token.parentheses == 0 && c_token_is(token, name);
        }
    }
    return found;
}

// Whether the course defines @p name as one that gives way. For Mach-O, nm does not tell.
static bool is_weak(const Snapshot *snapshot, const char *name)
{
    bool found = false;
    for (size_t i = 0; i < snapshot->count && !found; i++) {
        const SourceFile *file = &snapshot->files[i];
        if (file->owner != OWNER_COURSE || strstr(file->text, "((weak))") == NULL)
            continue;
        bool follows = false;
        for (CToken token = c_token_first(file->text); token.kind != C_END && !found;
             token = c_token_next(token)) {
            // A function, `name(`, or a pointer to one, `name)(`; not a parameter.
            CToken next = c_token_next(token);
            found = follows && c_token_is(token, name) &&
                    (c_token_is(next, "(") || c_token_is(c_token_next(next), "("));
            follows = c_token_is(token, "weak") ||
                      (follows && !c_token_is(token, ";") && !c_token_is(token, "{"));
        }
    }
    return found;
}

static bool is_in_library(const char *name)
{
    void *libraries = dlopen(NULL, RTLD_LAZY);
    return starts_with(name, "CU_") || (libraries != NULL && dlsym(libraries, name) != NULL);
}

static void rename_clashes(Program *program, const Symbols *symbols)
{
    for (size_t i = 0; i < symbols->students.count; i++) {
        const char *name = symbols->students.items[i];
        // What a header declares, the course means to call, whatever a library has.
        bool clashes =
            list_contains(&symbols->courses, name) ||
            (is_in_library(name) && !is_declared(program->snapshot, true, NULL, name));
        if (!clashes || name[0] == '_' || strcmp(name, "main") == 0 ||
            is_weak(program->snapshot, name))
            continue;
        char *flag = format("-D%s=student_%s", name, name);
        list_add_once(&program->renamings, flag);
        free(flag);
    }
}

// One declaration without `inline` makes a file's inline definition an external one.
static bool define_inline_functions(const Program *program, Symbols *symbols)
{
    size_t defined = symbols->students.count;
    for (size_t i = 0; i < symbols->missing.count; i++) {
        char *name = NULL;
        size_t index = strtoul(symbols->missing.items[i], &name, 10);
        name++;
        if (list_contains(&symbols->students, name) ||
            !is_declared(program->snapshot, false, "inline", name))
            continue;
        char *path = format("%s/%s", program->scratch, program->snapshot->files[index].path);
        char *text = file_must_read(path, NULL);
        char *longer = format("%s\n\nextern __typeof__(%s) %s;\n", text, name, name);
        file_write_text(path, longer);
        list_add(&symbols->students, name);
        free(longer);
        free(text);
        free(path);
    }
    return symbols->students.count > defined;
}

bool symbols_mend(Program *program, const char *listing)
{
    Symbols symbols = read_listing(program->snapshot, listing);
    size_t renamed = program->renamings.count;
    bool has_defined = snapshot_mentions(program->snapshot, "inline") &&
                       define_inline_functions(program, &symbols);
    // A standalone program shares its names only with libraries, from which they are hidden.
    if (program->snapshot->home == NULL)
        rename_clashes(program, &symbols);
    list_free(&symbols.students);
    list_free(&symbols.courses);
    list_free(&symbols.missing);
    return has_defined || program->renamings.count > renamed;
}
