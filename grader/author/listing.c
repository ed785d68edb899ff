#include "author/listing.h"

#include "base/files.h"
#include "engine/course/skeleton.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define INCLUDE "<!-- include: "
#define FENCE "```"

List markdown_files(const Course *course)
{
    static const char *const folders[] = {"docs", "lessons", "solutions"};
    List paths = {0};
    for (size_t i = 0; i < COUNT_OF(folders); i++) {
        char *folder = course_path(course, "%s", folders[i]);
        List files = tree_list(folder);
        for (size_t j = 0; j < files.count; j++)
            if (ends_with(files.items[j], ".md"))
                list_addf(&paths, "%s/%s", folders[i], files.items[j]);
        list_free(&files);
        free(folder);
    }
    char *readme = course_path(course, "README.md");
    if (is_file(readme))
        list_add(&paths, "README.md");
    free(readme);
    return paths;
}

static bool is_name_character(char character)
{
    return isalnum((unsigned char)character) || character == '_';
}

// The length of the comment, string or character constant at @p at, or 0.
static size_t noise_length(const char *at)
{
    if (starts_with(at, "//"))
        return strcspn(at, "\n");
    if (starts_with(at, "/*")) {
        const char *end = strstr(at + 2, "*/");
        return end != NULL ? (size_t)(end + 2 - at) : strlen(at);
    }
    if (*at != '"' && *at != '\'')
        return 0;
    size_t length = 1;
    while (at[length] != '\0' && at[length] != *at)
        length += at[length] == '\\' && at[length + 1] != '\0' ? 2 : 1;
    return length + (at[length] != '\0');
}

// Whether the name that ends at @p end is being declared, and not used as a type.
static bool is_declared(const char *source, const char *start, const char *end, bool in_enum)
{
    const char *next = end + strspn(end, " \n");
    bool is_macro = start - source >= 8 && starts_with(start - 8, "#define ");
    bool is_tag = *next == '{';
    return is_macro || is_tag ||
           (*next != '\0' && strchr(in_enum ? "=,}/" : "(;=[)", *next) != NULL);
}

// A declaration is a paragraph: it runs between blank lines that are outside all braces.
char *listing_declaration(const char *source, const char *name)
{
    const char *paragraph = source, *at = source;
    int depth = 0;
    bool found = false, in_enum = false;
    while (*at != '\0' && !(found && depth == 0 && starts_with(at, "\n\n"))) {
        size_t length = noise_length(at);
        if (length == 0 && is_name_character(*at)) {
            while (is_name_character(at[length]))
                length++;
            in_enum |= depth == 0 && length == 4 && starts_with(at, "enum");
            bool is_function_pointer =
                depth == 1 && at - source >= 2 && starts_with(at - 2, "(*");
            found |= (depth == 0 || in_enum || is_function_pointer) && length == strlen(name) &&
                     starts_with(at, name) &&
                     is_declared(source, at, at + length, depth > 0 && in_enum);
        } else if (length == 0) {
            length = 1;
            depth += (*at == '{' || *at == '(') - (*at == '}' || *at == ')');
            if (depth == 0 && starts_with(at, "\n\n")) {
                paragraph = at + 2;
                in_enum = false;
            }
        }
        at += length;
    }
    int length = (int)(at - paragraph) - (at > paragraph && at[-1] == '\n');
    return found ? format("%.*s\n", length, paragraph) : NULL;
}

// An edited file is quoted as its skeleton, whatever a student has since made of it.
static char *read_quoted(const Course *course, const char *path)
{
    for (size_t i = 0; i < course->stage_count; i++) {
        const Stage *stage = &course->stages[i];
        char *folder = path_folder(path);
        bool is_edited =
            ends_with(folder, stage->id) && list_contains(&stage->edit, path_name(path));
        free(folder);
        if (is_edited)
            return stage_file_view(course, stage, path_name(path),
                                   starts_with(path, "solutions/") ? VIEW_SOLUTION
                                                                   : VIEW_SKELETON);
    }
    char *absolute = course_path(course, "%s", path);
    char *text = file_must_read(absolute, NULL);
    free(absolute);
    return text;
}

// Appends code with the Doxygen markup of its comments turned into what a beginner can read.
static void add_code(Text *text, const char *code)
{
    for (const char *end = code; *code != '\0';) {
        if (code >= end && starts_with(code, "/**"))
            end = code + noise_length(code);
        size_t markup = starts_with(code, "@p ")
                            ? strlen("@p ")
                            : *code == '#' && isalpha((unsigned char)code[1]);
        if (code >= end || markup == 0) {
            text_add_bytes(text, code++, 1);
            continue;
        }
        int length = 0;
        for (code += markup; is_name_character(code[length]);)
            length++;
        text_addf(text, "`%.*s`", length, code);
        code += length;
    }
}

// A stage's entry in the manifest, with a line for each key.
static void add_manifest_entry(Text *text, const Stage *stage)
{
    const char *before = "{", *key = NULL;
    json_t *value = NULL;
    json_object_foreach(stage->entry, key, value)
    {
        char *dump = json_dumps(value, JSON_ENCODE_ANY | JSON_REAL_PRECISION(12));
        text_addf(text, "%s\n  \"%s\": %s", before, key, dump);
        before = ",";
        free(dump);
    }
    text_add(text, "\n}\n");
}

static void add_listing(Text *text, const Course *course, const char *path, const char *marker)
{
    List words = list_split(marker + strlen(INCLUDE), ' ');
    if (words.count < 2 || strcmp(words.items[words.count - 1], "-->") != 0)
        fatal("%s: this include is not closed: %s", path, marker);
    if (starts_with(words.items[0], "solutions/") && !starts_with(path, "solutions/"))
        fatal("%s must not quote %s, which students do not get", path, words.items[0]);
    char *source = read_quoted(course, words.items[0]);
    if (words.count == 2)
        add_code(text, source);
    for (size_t i = 1; i + 1 < words.count; i++) {
        if (strcmp(words.items[0], MANIFEST_PATH) == 0) {
            add_manifest_entry(text, course_stage(course, words.items[i]));
            continue;
        }
        char *declaration = listing_declaration(source, words.items[i]);
        if (declaration == NULL)
            fatal("%s: %s does not declare %s", path, words.items[0], words.items[i]);
        text_add(text, i > 1 ? "\n" : "");
        add_code(text, declaration);
        free(declaration);
    }
    free(source);
    list_free(&words);
}

char *listings_fill(const Course *course, const char *path)
{
    char *absolute = course_path(course, "%s", path);
    char *markdown = file_must_read(absolute, NULL);
    List lines = list_split(markdown, '\n');
    Text text = {0};
    for (size_t i = 0; i < lines.count; i++) {
        const char *marker = lines.items[i];
        text_addf(&text, "%s\n", marker);
        if (!starts_with(marker, INCLUDE))
            continue;
        while (++i < lines.count && lines.items[i][0] == '\0')
            text_add(&text, "\n");
        if (i == lines.count || !starts_with(lines.items[i], FENCE))
            fatal("%s: no code block follows %s", path, marker);
        text_addf(&text, "%s\n", lines.items[i]);
        add_listing(&text, course, path, marker);
        text_add(&text, FENCE "\n");
        while (++i < lines.count && strcmp(lines.items[i], FENCE) != 0)
            continue;
        if (i == lines.count)
            fatal("%s: the code block after %s is not closed", path, marker);
    }
    list_free(&lines);
    free(markdown);
    free(absolute);
    return text_take(&text);
}
