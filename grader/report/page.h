/**
 * @file
 * Text laid out for a terminal.
 */
#ifndef REPORT_PAGE_H
#define REPORT_PAGE_H

#include "base/text.h"

/** The margins of a report. */
enum {
    INDENT = 2,      /**< Of prose. */
    BLOCK_INDENT = 4 /**< Of pictures, code and data. */
};

/** Where text is shown. `{0}` is a file or a pipe. */
typedef struct {
    bool color;  /**< Whether tones show. */
    int rows;    /**< Its height, or 0 for no limit. */
    int columns; /**< Its width, or 0 for no limit. Prose stays within 80 anyway. */
} Screen;

/** Text under construction. */
typedef struct {
    Text text;     /**< So far. */
    Screen screen; /**< Where it will be shown. */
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

/** Standard output. It has color if it is a terminal whose user has not turned color off. */
Screen screen_of_output(void);

/** How many rows @p text takes once @p screen has broken its long lines. */
int screen_rows_taken(Screen screen, const char *text);

/** Appends what printf would print, in a tone. */
void page_add(Page *page, Tone tone, const char *pattern, ...) PRINTF_LIKE(3, 4);

/** Appends indented prose, broken between words. Its own line breaks are kept. */
void page_paragraph(Page *page, int indent, const char *prose);

/** Appends at most @p most indented lines as they are, each cut at @p longest bytes. */
void page_lines(Page *page, int indent, const char *lines, size_t most, size_t longest);

/** Appends Markdown whose first line is a heading, with its markup turned into plain text. */
void page_markdown(Page *page, const char *markdown);

#endif
