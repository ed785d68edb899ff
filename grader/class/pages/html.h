/**
 * @file
 * Pages that stand alone: one file each, with no script, and with all text escaped.
 */
#ifndef CLASS_PAGES_HTML_H
#define CLASS_PAGES_HTML_H

#include "engine/course/course.h"

/**
 * Appends @p pattern, which is markup. In it `%s` takes a string and escapes it, `%g` takes a
 * double and rounds it to two decimals, `%zu` takes a count, and `%%` is a percent sign.
 */
void html(Text *page, const char *pattern, ...) PRINTF_LIKE(2, 3);

/** Appends the paragraphs, headings and tables of @p markdown. All else in it stays text. */
void html_add_markdown(Text *page, const char *markdown);

/** Begins a page, up to and including its main heading. */
void html_begin(Text *page, const Course *course, const char *title);

/** Ends the page, writes it to @p path, and empties @p page. */
void html_finish(Text *page, const char *path);

/** A file's name as one step of a link. The caller frees it. */
char *html_link_step(const char *name);

#endif
