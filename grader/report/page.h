/**
 * @file
 * Text laid out for a terminal of 80 columns.
 */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "base/text.h"

/** Text under construction. */
typedef struct {
    Text text;  /**< So far. */
    bool color; /**< Whether tones show. */
} Page;

/** How words stand out. Without color they do not, so the words must say it too. */
typedef enum {
    TONE_PLAIN,
    TONE_STRONG,
    TONE_FAINT,
    TONE_GOOD,
    TONE_BAD,
    TONE_WARNING,
    TONE_COMMAND
} Tone;

/** Whether standard output is a terminal whose user has not turned color off. */
bool terminal_wants_color(void);

/** Appends what printf would print, in a tone. */
void page_add(Page *page, Tone tone, const char *pattern, ...) PRINTF_LIKE(3, 4);

/** Appends indented prose, broken between words. Its own line breaks are kept. */
void page_paragraph(Page *page, int indent, const char *prose);

/** Appends at most @p most indented lines as they are, each cut at @p longest bytes. */
void page_lines(Page *page, int indent, const char *lines, size_t most, size_t longest);

/** Appends a picture's lines, with each `[marked]` square in color. */
void page_picture(Page *page, int indent, const char *picture);

/** Appends Markdown whose first line is a heading, with its markup turned into plain text. */
void page_markdown(Page *page, const char *markdown);

#endif
