#include "class/pages/drawings.h"

#include "base/list.h"
#include "base/text.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <wchar.h>
#include <wctype.h>

enum {
    SHORTEST_WORD = 3,
    FEWEST_STROKES = 2
};

static const char *unindented(const char *line)
{
    return line + strspn(line, " \t");
}

static bool is_fence(const char *line)
{
    return starts_with(unindented(line), "```") || starts_with(unindented(line), "~~~");
}

// The line under a table's headings.
static bool is_table_rule(const char *line)
{
    return line[strspn(line, "|-: \t")] == '\0' && strchr(line, '|') && strchr(line, '-');
}

static bool is_list_item(const char *line)
{
    size_t digits = strspn(line, "0123456789");
    const char *marker = line + digits;
    return *marker != '\0' && strchr(digits > 0 ? ".)" : "-*", *marker) != NULL &&
           marker[1] == ' ' && (isalnum((unsigned char)marker[2]) || marker[2] == '$');
}

// A drawn line has no word, or strokes before its first: what follows them is a label.
static bool is_drawn(const char *line)
{
    line = unindented(line);
    if (*line == '\0' || is_fence(line) || is_list_item(line))
        return false;
    if (line[strspn(line, "abcdefghijklmnopqrstuvwxyz.")] == '\0')
        return true; // A row of tiles, as "aabb".
    int letters = 0, strokes = 0;
    mbstate_t state = {0};
    for (size_t left = strlen(line); left > 0 && letters < SHORTEST_WORD;) {
        wchar_t sign;
        size_t size = mbrtowc(&sign, line, left, &state);
        if (size > left)
            return false;
        letters = iswalpha((wint_t)sign) && !iswupper((wint_t)sign) ? letters + 1 : 0;
        strokes += wcschr(L"/\\|+", sign) != NULL || (sign >= L'─' && sign <= L'◿');
        line += size;
        left -= size;
    }
    return letters < SHORTEST_WORD || strokes >= FEWEST_STROKES;
}

// How many lines from the first are a code block or a table, which Markdown keeps by itself.
static size_t kept_lines(char *const *lines)
{
    size_t count = 1;
    if (is_fence(lines[0])) {
        while (lines[count] != NULL && !is_fence(lines[count]))
            count++;
        return count + (lines[count] != NULL);
    }
    if (lines[1] == NULL || strchr(lines[0], '|') == NULL || !is_table_rule(lines[1]))
        return 0;
    while (lines[count] != NULL && strchr(lines[count], '|') != NULL)
        count++;
    return count;
}

char *drawings_fence(const char *markdown)
{
    List lines = list_split(markdown, '\n');
    Text text = {0};
    for (size_t first = 0, count; first < lines.count; first += count) {
        char *const *run = lines.items + first;
        size_t kept = kept_lines(run), drawn = 0;
        while (kept == 0 && run[drawn] != NULL && is_drawn(run[drawn]))
            drawn++;
        count = kept + drawn > 0 ? kept + drawn : 1;
        // A table may not interrupt a paragraph.
        text_add(&text, drawn > 1 ? "```\n" : kept > 0 && !is_fence(run[0]) ? "\n" : "");
        for (size_t i = 0; i < count; i++)
            text_addf(&text, "%s\n", run[i]);
        text_add(&text, drawn > 1 ? "```\n" : kept > 0 && !is_fence(run[0]) ? "\n" : "");
    }
    list_free(&lines);
    return text_take(&text);
}
