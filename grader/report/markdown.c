// A hint's Markdown, made readable in a terminal.
#include "report/page.h"

#include "base/list.h"

#include <stdlib.h>
#include <string.h>

// The TeX that hints use. Of two that begin alike, the longer comes first.
static const char *const symbols[][2] = {
    {"\\times", "×"}, {"\\cdots", "…"}, {"\\cdot", "·"}, {"\\ldots", "…"}, {"\\dots", "…"},
    {"\\leq", "≤"},   {"\\le", "≤"},    {"\\geq", "≥"},  {"\\ge", "≥"},    {"\\neq", "≠"},
    {"\\ne", "≠"},    {"\\Theta", "Θ"}, {"\\to", "→"},   {"\\in", "∈"},    {"\\log", "log"},
    {"\\{", "{"},     {"\\}", "}"},     {"\\,", " "},    {"^{", "^("},     {"_{", "_("},
    {"{,}", ","},     {"}", ")"}};

static size_t add_math(Text *text, const char *at)
{
    for (size_t i = 0; i < COUNT_OF(symbols); i++) {
        if (starts_with(at, symbols[i][0])) {
            text_add(text, symbols[i][1]);
            return strlen(symbols[i][0]);
        }
    }
    text_add_bytes(text, at, 1);
    return 1;
}

// Prints the paragraph without its markup, and empties it.
static void flush_prose(Page *page, Text *paragraph)
{
    Text plain = {0};
    bool in_math = false, in_code = false;
    for (const char *at = paragraph->data; paragraph->length > 0 && *at != '\0';) {
        in_code ^= *at == '`';
        if (!in_code && *at == '$') {
            in_math = !in_math;
            at += strspn(at, "$");
        } else if (in_math) {
            at += add_math(&plain, at);
        } else if (!in_code && starts_with(at, "**")) {
            at += 2;
        } else {
            text_add_bytes(&plain, at++, 1);
        }
    }
    if (plain.length > 0)
        page_paragraph(page, INDENT, plain.data);
    free(plain.data);
    free(text_take(paragraph));
}

static bool starts_item(const char *line)
{
    line += strspn(line, " ");
    size_t digits = strspn(line, "0123456789");
    return starts_with(line, "- ") || line[0] == '|' ||
           (digits > 0 && starts_with(line + digits, ". "));
}

void page_markdown(Page *page, const char *markdown)
{
    List lines = list_split(markdown, '\n');
    Text paragraph = {0};
    bool in_block = false;
    page_add(page, TONE_WARNING, "\n%s", lines.count > 0 ? lines.items[0] : "");
    text_add(&page->text, "\n");
    for (size_t i = 1; i < lines.count; i++) {
        const char *line = lines.items[i], *words = line + strspn(line, " ");
        bool is_fence = starts_with(words, "```");
        if (is_fence || line[0] == '\0' || starts_item(line))
            flush_prose(page, &paragraph);
        if (is_fence)
            in_block = !in_block;
        else if (line[0] == '\0')
            text_add(&page->text, i > 1 && i + 1 < lines.count ? "\n" : "");
        else if (in_block)
            page_lines(page, BLOCK_INDENT, line, 1, strlen(line));
        else if (!starts_with(words, "<!--"))
            text_addf(&paragraph, "%s%s", paragraph.length > 0 ? " " : "",
                      paragraph.length > 0 ? words : line);
    }
    flush_prose(page, &paragraph);
    list_free(&lines);
}
