/**
 * @file
 * Comparing the names of people, which every system spells in its own way.
 * Every function that returns `char *` returns memory that the caller frees.
 */
#ifndef CLASS_NAMES_H
#define CLASS_NAMES_H

#include <stdbool.h>

/**
 * What all spellings of one name have in common. Case, Unicode's forms, invisible characters,
 * extra spaces and the dots of ё make no difference.
 */
char *name_key(const char *name);

/** Whether two names have one key. */
bool names_equal(const char *one, const char *other);

/** The key without spaces and punctuation. */
char *name_letters(const char *name);

/** The key's words, parted by single spaces, without the accents of Latin and Greek letters. */
char *name_plain_words(const char *name);

#endif
