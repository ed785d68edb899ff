/**
 * @file
 * Floors that a student draws in a proof. Few put them in a code block, and Markdown would take
 * their spaces, backslashes and underscores for its own.
 */
#ifndef CLASS_PAGES_DRAWINGS_H
#define CLASS_PAGES_DRAWINGS_H

/** @p markdown with each run of drawn lines in a code block. The caller frees it. */
char *drawings_fence(const char *markdown);

#endif
