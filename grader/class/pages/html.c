#include "class/pages/html.h"

#include "base/files.h"
#include "class/gradebook.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>

void html(Text *page, const char *pattern, ...)
{
    va_list arguments;
    va_start(arguments, pattern);
    for (const char *at = pattern; *at != '\0'; at++) {
        if (*at != '%' || *++at == '%') {
            text_add_bytes(page, at, 1);
        } else if (*at == 's') {
            text_add_markup(page, va_arg(arguments, const char *));
        } else if (*at == 'g') {
            char *number = points_text(va_arg(arguments, double));
            text_add(page, number);
            free(number);
        } else if (*at == 'z' && *++at == 'u') {
            text_addf(page, "%zu", va_arg(arguments, size_t));
        } else {
            fatal("a page has an unknown conversion: %s", pattern);
        }
    }
    va_end(arguments);
}

static bool is_rule(const char *line)
{
    return line[strspn(line, "|-: ")] == '\0';
}

static void add_table(Text *page, const List *lines)
{
    html(page, "<table>\n");
    for (size_t i = 0; i < lines->count; i++) {
        const char *line = lines->items[i], *tag = i == 0 ? "th" : "td";
        if (is_rule(line))
            continue;
        List cells = list_split(line + (line[0] == '|'), '|');
        html(page, "<tr>");
        for (size_t j = 0; j < cells.count; j++)
            html(page, "<%s>%s</%s>", tag, cells.items[j], tag);
        html(page, "</tr>\n");
        list_free(&cells);
    }
    html(page, "</table>\n");
}

// Empties the lines.
static void add_block(Text *page, List *lines)
{
    char *text = list_join(lines, "\n");
    if (text[0] == '|' && lines->count > 1 && is_rule(lines->items[1]))
        add_table(page, lines);
    else if (text[0] == '#')
        html(page, "<p><strong>%s</strong></p>\n", text + strspn(text, "# "));
    else if (strchr(" \t|-*0123456789", text[0]) == NULL)
        html(page, "<p>%s</p>\n", text);
    else if (text[0] != '\0')
        html(page, "<p class=\"lines\">%s</p>\n", text);
    free(text);
    list_free(lines);
}

void html_add_markdown(Text *page, const char *markdown)
{
    char *clean = unix_text(markdown);
    List lines = list_split(clean, '\n'), block = {0};
    for (size_t i = 0; i < lines.count; i++) {
        if (lines.items[i][strspn(lines.items[i], " \t")] == '\0')
            add_block(page, &block);
        else
            list_add(&block, lines.items[i]);
        if (block.count == 1 && block.items[0][0] == '#')
            add_block(page, &block);
    }
    add_block(page, &block);
    list_free(&lines);
    free(clean);
}

void html_begin(Text *page, const Course *course, const char *title)
{
    char *path = course_path(course, "grader/class/pages/page.css");
    char *style = file_must_read(path, NULL);
    html(page,
         "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
         "<meta http-equiv=\"Content-Security-Policy\" "
         "content=\"default-src 'none'; style-src 'unsafe-inline'\"/>\n"
         "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n"
         "<title>%s</title>\n",
         title);
    text_addf(page, "<style>\n%s</style>\n", style);
    html(page, "</head>\n<body>\n<h1>%s</h1>\n", title);
    free(style);
    free(path);
}

void html_finish(Text *page, const char *path)
{
    text_add(page, "</body>\n</html>\n");
    char *text = text_take(page);
    file_write_text(path, text);
    free(text);
}

char *html_link_step(const char *name)
{
    Text step = {0};
    for (const unsigned char *at = (const unsigned char *)name; *at != '\0'; at++) {
        if (*at < 0x80 && (isalnum(*at) || strchr("-._", *at) != NULL))
            text_add_bytes(&step, at, 1);
        else
            text_addf(&step, "%%%02X", *at);
    }
    return text_take(&step);
}
