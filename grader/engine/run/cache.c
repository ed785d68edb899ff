#include "engine/run/cache.h"

#include "base/files.h"
#include "base/text.h"

#include <stdlib.h>
#include <string.h>

static char *entry_path(CacheEntry entry)
{
    char *name = digest_hex(entry.name);
    char *path = format("%s/%s/%s%s", entry.cache, entry.kind, name, entry.ending);
    free(name);
    return path;
}

static Digest seal(CacheEntry entry, const char *bytes, size_t size)
{
    digest_add(&entry.sources, &entry.name, sizeof entry.name);
    digest_add(&entry.sources, bytes, size);
    return entry.sources;
}

char *cache_read(CacheEntry entry, size_t *size)
{
    if (entry.cache == NULL)
        return NULL;
    size_t length = 0;
    char *path = entry_path(entry), *bytes = file_read(path, &length);
    free(path);
    if (bytes != NULL && length >= sizeof(Digest)) {
        length -= sizeof(Digest);
        Digest due = seal(entry, bytes, length);
        if (memcmp(&due, bytes + length, sizeof due) == 0) {
            bytes[length] = '\0';
            if (size != NULL)
                *size = length;
            return bytes;
        }
    }
    free(bytes);
    return NULL;
}

void cache_write(CacheEntry entry, const char *bytes, size_t size)
{
    if (entry.cache == NULL)
        return;
    Digest digest = seal(entry, bytes, size);
    Text sealed = {0};
    text_add_bytes(&sealed, bytes, size);
    text_add_bytes(&sealed, &digest, sizeof digest);
    char *path = entry_path(entry);
    file_try_write(path, sealed.data, sealed.length, false);
    free(path);
    free(sealed.data);
}
