#include "base/digest.h"

#include "base/files.h"
#include "base/random.h"
#include "base/text.h"

#include <inttypes.h>
#include <stdlib.h>
#include <string.h>

// One Feistel round for each word: reversible, so the state never collapses.
static void absorb(Digest *digest, uint64_t word)
{
    uint64_t entered = digest->low ^ word;
    digest->low = digest->high ^ random_next(&(Random){entered});
    digest->high = entered;
}

void digest_add(Digest *digest, const void *bytes, size_t size)
{
    absorb(digest, size);
    for (size_t at = 0; at < size; at += sizeof(uint64_t)) {
        uint64_t word = 0;
        memcpy(&word, (const char *)bytes + at,
               size - at < sizeof word ? size - at : sizeof word);
        absorb(digest, word);
    }
    absorb(digest, size);
}

void digest_add_text(Digest *digest, const char *text)
{
    digest_add(digest, text, text != NULL ? strlen(text) + 1 : 0);
}

void digest_add_file(Digest *digest, const char *path)
{
    size_t size = 0;
    char *bytes = file_read(path, &size);
    digest_add(digest, bytes, bytes != NULL ? size + 1 : 0);
    free(bytes);
}

char *digest_hex(Digest digest)
{
    return format("%016" PRIx64 "%016" PRIx64, digest.high, digest.low);
}
