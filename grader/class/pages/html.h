/**
 * @file
 * Pages that stand alone: one file each, which loads nothing, with all text escaped.
 */
#ifndef CLASS_PAGES_HTML_H
#define CLASS_PAGES_HTML_H

#include "engine/course/course.h"

/**
 * Appends @p pattern, which is markup. In it `%s` takes a string and escapes it, `%g` takes a
 * double and rounds it to two decimals, `%zu` takes a count, and `%%` is a percent sign.
 */
void html(Text *page, const char *pattern, ...) PRINTF_LIKE(2, 3);

/**
 * Appends @p markdown, with headings from level 5 down. Raw HTML and images stay text, a link
 * must be to the web or to mail, and lines that look drawn keep their shape.
 */
void html_add_markdown(Text *page, const char *markdown);

/** Begins a page in which no script can run, up to and including its main heading. */
void html_begin(Text *page, const Course *course, const char *title);

/** Begins a page whose tables can be sorted and filtered, as tables.js describes. */
void html_begin_with_tables(Text *page, const Course *course, const char *title);

/** Ends the page, writes it to @p path unless that holds the same, and empties @p page. */
void html_finish(Text *page, const char *path);

/** A file's name as one step of a link. The caller frees it. */
char *html_link_step(const char *name);

#endif
