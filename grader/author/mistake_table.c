#include "author/mistake_table.h"

#include "unit/mistake.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

#define MARKER "<!-- mistakes: "
#define MARKER_END " -->"

static bool occurs_in(const Mistake *mistake, const Stage *stage)
{
    for (const Problem *const *problem = mistake->problems; *problem != NULL; problem++)
        if (*problem == stage->problem)
            return true;
    return false;
}

// By id, and not by rank or by file, so that a table changes only when what it says does.
static int compare_mistakes(const void *left, const void *right)
{
    const Mistake *a = *(const Mistake *const *)left, *b = *(const Mistake *const *)right;
    int order = strcmp(a->id, b->id);
    order = order != 0 ? order : strcmp(a->message, b->message);
    order = order != 0 ? order : strcmp(a->lesson, b->lesson);
    return order != 0 ? order : strcmp(a->section, b->section);
}

// Those of any of the stages, then a null pointer. The caller frees the array.
static const Mistake **mistakes_of(Selection selection)
{
    size_t total = 0, count = 0;
    while (all_mistakes[total] != NULL)
        total++;
    const Mistake **found = must_alloc(total + 1, sizeof(const Mistake *));
    for (size_t i = 0; i < total; i++) {
        bool occurs = false;
        for (size_t j = 0; j < selection.count; j++)
            occurs |= occurs_in(all_mistakes[i], selection.stages[j]);
        if (occurs)
            found[count++] = all_mistakes[i];
    }
    qsort(found, count, sizeof(const Mistake *), compare_mistakes);
    return found;
}

// Messages are plain text, in which `code` is the only markup.
static void add_cell(Text *text, const char *words)
{
    for (bool in_code = false; *words != '\0'; words++) {
        in_code ^= *words == '`';
        if (strchr(in_code ? "|" : "|\\*_<[$&~", *words) != NULL)
            text_add(text, "\\");
        text_add_bytes(text, *words == '\n' ? " " : words, 1);
    }
}

// A link from the file @p path to the section that explains the mistake.
static char *section_link(const char *path, const Mistake *mistake)
{
    Text link = {0};
    text_addf(&link, "[%s](", mistake->section);
    for (const char *slash = path; (slash = strchr(slash, '/')) != NULL; slash++)
        text_add(&link, "../");
    text_addf(&link, "lessons/%s.md#", mistake->lesson);
    for (const char *at = mistake->section; *at != '\0'; at++)
        if (isalnum((unsigned char)*at) || strchr(" -_", *at) != NULL)
            text_addf(&link, "%c", *at == ' ' ? '-' : tolower((unsigned char)*at));
    text_add(&link, ")");
    return text_take(&link);
}

// As "4, 5": the stages where any mistake from @p first to before @p end can occur.
static char *stage_numbers(Selection selection, const Mistake **first, const Mistake **end)
{
    List numbers = {0};
    for (size_t i = 0; i < selection.count; i++) {
        const Stage *stage = selection.stages[i];
        const char *name = stage->id + strlen(stage->unit) + 1;
        bool occurs = false;
        for (const Mistake **each = first; each < end; each++)
            occurs |= occurs_in(*each, stage);
        if (occurs)
            list_addf(&numbers, "%.*s", (int)strcspn(name, "-"), name);
    }
    char *joined = list_join(&numbers, ", ");
    list_free(&numbers);
    return joined;
}

static void add_instructors_table(Text *text, const char *path, Selection selection)
{
    const Mistake **mistakes = mistakes_of(selection);
    text_add(text,
             "| Id | Stages | What the student reads, and where to read on |\n|---|---|---|\n");
    for (const Mistake **each = mistakes, **end = mistakes; *each != NULL; each = end) {
        // Those that read the same share a row.
        while (*end != NULL && compare_mistakes(each, end) == 0)
            end++;
        char *stages = stage_numbers(selection, each, end), *link = section_link(path, *each);
        text_addf(text, "| `%s` | %s | ", (*each)->id, stages);
        add_cell(text, (*each)->message);
        text_addf(text, " See %s. |\n", link);
        free(link);
        free(stages);
    }
    free(mistakes);
}

static void add_students_table(Text *text, const char *path, Selection selection)
{
    text_add(text, "| Stage | Mistakes | Explained in |\n|---|--:|---|\n");
    for (size_t i = 0; i < selection.count; i++) {
        if (selection.stages[i]->is_plain)
            continue;
        const Mistake **mistakes = mistakes_of((Selection){&selection.stages[i], 1});
        List ids = {0}, links = {0};
        for (const Mistake **each = mistakes; *each != NULL; each++) {
            char *link = section_link(path, *each);
            list_add_once(&ids, (*each)->id);
            list_add_once(&links, link);
            free(link);
        }
        list_sort(&links);
        char *sections = list_join(&links, " · ");
        text_addf(text, "| `%s` | %zu | %s |\n", selection.stages[i]->id, ids.count, sections);
        free(sections);
        list_free(&links);
        list_free(&ids);
        free(mistakes);
    }
}

static void add_table(Text *text, const Course *course, const char *path, const char *marker)
{
    const char *names = marker + strlen(MARKER), *end = strstr(names, MARKER_END);
    if (end == NULL)
        fatal("%s: this comment is not closed: %s", path, marker);
    char *stages = format("%.*s", (int)(end - names), names);
    Selection selection = course_select(course, stages);
    if (starts_with(path, "solutions/"))
        add_instructors_table(text, path, selection);
    else
        add_students_table(text, path, selection);
    free(selection.stages);
    free(stages);
}

char *mistake_tables_fill(const Course *course, const char *path, const char *markdown)
{
    List lines = list_split(markdown, '\n');
    Text text = {0};
    for (size_t i = 0; i < lines.count;) {
        const char *line = lines.items[i++];
        text_addf(&text, "%s\n", line);
        if (!starts_with(line, MARKER))
            continue;
        text_add(&text, "\n");
        add_table(&text, course, path, line);
        while (i < lines.count && lines.items[i][0] == '\0')
            i++;
        while (i < lines.count && lines.items[i][0] == '|')
            i++;
        if (i < lines.count && lines.items[i][0] != '\0')
            text_add(&text, "\n");
    }
    list_free(&lines);
    return text_take(&text);
}
