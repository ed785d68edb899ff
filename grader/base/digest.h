/**
 * @file
 * A 128-bit fingerprint of content, for cache keys. It tells edits apart; it is no defence
 * against someone who wants a collision, so keys are never shared between students.
 */
#ifndef BASE_DIGEST_H
#define BASE_DIGEST_H

#include <stddef.h>
#include <stdint.h>

/** A fingerprint of the pieces added so far. `{0}` is that of none. */
typedef struct {
    uint64_t high; /**< First half. */
    uint64_t low;  /**< Second half. */
} Digest;

/** Adds one piece. Its length counts, so "ab", "c" differs from "a", "bc". */
void digest_add(Digest *digest, const void *bytes, size_t size);

/** Adds a string as one piece. A null pointer differs from the empty string. */
void digest_add_text(Digest *digest, const char *text);

/** Adds a file's bytes as one piece. A missing file differs from an empty one. */
void digest_add_file(Digest *digest, const char *path);

/** The fingerprint as 32 hexadecimal digits. The caller frees them. */
char *digest_hex(Digest digest);

#endif
