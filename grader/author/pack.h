/**
 * @file
 * A folder as an archive.
 */
#ifndef AUTHOR_PACK_H
#define AUTHOR_PACK_H

/**
 * Writes the files under @p folder to @p path, a `.zip` or `.tar.gz`, with @p prefix before
 * each name.
 */
void pack_folder(const char *folder, const char *prefix, const char *path);

#endif
