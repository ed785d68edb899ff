#include "report/page.h"

#include "base/list.h"

#include <stdlib.h>
#include <string.h>
#include <sys/ioctl.h>
#include <unistd.h>

enum {
    PAGE_WIDTH = 79,
    LONGEST_CELL = 12
};

Screen screen_of_output(void)
{
    const char *refusal = getenv("NO_COLOR"), *terminal = getenv("TERM");
    struct winsize size = {0};
    if (!isatty(STDOUT_FILENO) || (terminal != NULL && strcmp(terminal, "dumb") == 0))
        return (Screen){0};
    ioctl(STDOUT_FILENO, TIOCGWINSZ, &size);
    return (Screen){refusal == NULL || refusal[0] == '\0', size.ws_row, size.ws_col};
}

int screen_rows_taken(Screen screen, const char *text)
{
    int rows = 0;
    while (*text != '\0') {
        size_t length = strcspn(text, "\n");
        int width = display_width(text, length);
        for (size_t i = 0; i < length; i++)
            width -= text[i] == '\033' ? (int)strcspn(text + i, "m\n") + 1 : 0;
        rows += screen.columns > 0 && width > 0 ? (width - 1) / screen.columns + 1 : 1;
        text += length + (text[length] == '\n');
    }
    return rows;
}

void page_add(Page *page, Tone tone, const char *pattern, ...)
{
    static const char *const codes[] = {"", "1", "2", "32", "1;31", "33", "36"};
    bool is_toned = page->screen.color && tone != TONE_PLAIN;
    if (is_toned)
        text_addf(&page->text, "\033[%sm", codes[tone]);
    va_list arguments;
    va_start(arguments, pattern);
    text_addv(&page->text, pattern, arguments);
    va_end(arguments);
    text_add(&page->text, is_toned ? "\033[0m" : "");
}

// The bytes up to the end of the next word. A cell such as {0, 3} counts as one.
static size_t word_end(const char *line, size_t at)
{
    at += strspn(line + at, " ");
    size_t braced = line[at] == '{' ? strcspn(line + at, "}") : 0;
    at += braced <= LONGEST_CELL ? braced : 0;
    return at + strcspn(line + at, " ");
}

// The bytes of the longest run of whole words that fits, and at least one word.
static size_t fitting_length(const char *line, int room)
{
    size_t length = word_end(line, 0);
    while (line[length] != '\0') {
        size_t longer = word_end(line, length);
        if (display_width(line, longer) > room)
            break;
        length = longer;
    }
    return length;
}

void page_paragraph(Page *page, int indent, const char *prose)
{
    int columns = page->screen.columns;
    int width = columns > 0 && columns <= PAGE_WIDTH ? columns - 1 : PAGE_WIDTH;
    List lines = list_split(prose, '\n');
    for (size_t i = 0; i < lines.count; i++) {
        const char *rest = lines.items[i];
        do {
            size_t length = fitting_length(rest, width - indent);
            text_addf(&page->text, "%*s%.*s\n", length > 0 ? indent : 0, "", (int)length, rest);
            rest += length + strspn(rest + length, " ");
        } while (*rest != '\0');
    }
    list_free(&lines);
}

void page_lines(Page *page, int indent, const char *lines, size_t most, size_t longest)
{
    List list = list_split(lines, '\n');
    for (size_t i = 0; i < list.count && i < most; i++) {
        char *line = printable(list.items[i], strlen(list.items[i]), longest);
        text_addf(&page->text, "%*s%s\n", line[0] != '\0' ? indent : 0, "", line);
        free(line);
    }
    if (list.count > most)
        text_addf(&page->text, "%*s…\n", indent, "");
    list_free(&list);
}
