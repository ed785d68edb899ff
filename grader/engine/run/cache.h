/**
 * @file
 * What may be used again, in `build/cache`. Each thing has one file, which its next version
 * replaces, so the cache does not grow with every edit. The file ends in a seal over its
 * content and all that it was made from: a stale or damaged one is simply not there.
 */
#ifndef ENGINE_CACHE_H
#define ENGINE_CACHE_H

#include "base/digest.h"

/** One version of one thing. */
typedef struct {
    const char *cache;  /**< The cache's folder. With null, nothing is read or written. */
    const char *kind;   /**< The folder for such things, as "objects". */
    const char *ending; /**< The end of their files' names, as ".o". */
    Digest name;        /**< Which thing it is. */
    Digest sources;     /**< All that it is made from. */
} CacheEntry;

/** The bytes and then a zero, or null. Their count goes to @p size, unless that is null. */
char *cache_read(CacheEntry entry, size_t *size);

/** Stores the bytes if it can. A cache that cannot be written stops nothing. */
void cache_write(CacheEntry entry, const char *bytes, size_t size);

#endif
