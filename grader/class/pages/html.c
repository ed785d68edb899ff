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
        if (*at != '%') {
            size_t length = strcspn(at, "%");
            text_add_bytes(page, at, length);
            at += length - 1;
        } else if (*++at == '%') {
            text_add(page, "%");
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

// Each file is read once, since a class has hundreds of pages.
static const char *asset(const Course *course, const char *name, char **kept)
{
    if (*kept == NULL) {
        char *path = course_path(course, "grader/class/pages/%s", name);
        *kept = file_must_read(path, NULL);
        free(path);
    }
    return *kept;
}

static void begin(Text *page, const Course *course, const char *title, bool has_script)
{
    static char *style, *script;
    text_addf(page,
              "<!DOCTYPE html>\n<html lang=\"en\">\n<head>\n<meta charset=\"utf-8\"/>\n"
              "<meta http-equiv=\"Content-Security-Policy\" "
              "content=\"default-src 'none'; style-src 'unsafe-inline'%s\"/>\n"
              "<meta name=\"viewport\" content=\"width=device-width, initial-scale=1\"/>\n",
              has_script ? "; script-src 'unsafe-inline'" : "");
    html(page, "<title>%s</title>\n<style>\n", title);
    text_add(page, asset(course, "page.css", &style));
    html(page, "</style>\n");
    if (has_script)
        text_addf(page, "<script type=\"module\">\n%s</script>\n",
                  asset(course, "tables.js", &script));
    html(page, "</head>\n<body>\n<h1>%s</h1>\n", title);
}

void html_begin(Text *page, const Course *course, const char *title)
{
    begin(page, course, title, false);
}

void html_begin_with_tables(Text *page, const Course *course, const char *title)
{
    begin(page, course, title, true);
}

void html_finish(Text *page, const char *path)
{
    text_add(page, "</body>\n</html>\n");
    char *text = text_take(page), *old = file_read(path, NULL);
    if (old == NULL || strcmp(old, text) != 0)
        file_write_text(path, text);
    free(old);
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
