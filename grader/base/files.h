/**
 * @file
 * Whole files and folder trees. A failure to write is fatal; a failure to read is returned.
 */
#ifndef BASE_FILES_H
#define BASE_FILES_H

#include "base/list.h"

/** Whether @p path is a regular file, or a link to one. */
bool is_file(const char *path);

/** Whether @p path is a folder, or a link to one. */
bool is_folder(const char *path);

/** The part of @p path after its last slash. */
const char *path_name(const char *path);

/** The part of @p path before its last slash, or ".". The caller frees it. */
char *path_folder(const char *path);

/** Where the shell would find @p command, or null. The caller frees it. */
char *path_of_command(const char *command);

/**
 * The bytes of a regular file and then a zero, or null with errno set. The caller frees them.
 * The count of bytes goes to @p size, unless that is null.
 */
char *file_read(const char *path, size_t *size);

/** As file_read(), but a file that cannot be read is fatal. */
char *file_must_read(const char *path, size_t *size);

/** Replaces @p path in one step, making its folder first. A reader never sees half a file. */
void file_write(const char *path, const void *bytes, size_t size);

/** As file_write(), but a failure is returned, with errno set. */
bool file_try_write(const char *path, const char *bytes, size_t size, bool is_program);

/** file_write() for a string. */
void file_write_text(const char *path, const char *text);

/** Copies a file with its permissions, through file_write(). */
void file_copy(const char *from, const char *to);

/** Makes a folder, and those above it. */
void folder_make(const char *path);

/** Makes a folder with a fresh name under @p parent. The caller frees its absolute path. */
char *folder_make_unique(const char *parent, const char *prefix);

/** The names in a folder, sorted, without its own and its parent's. Empty if unreadable. */
List folder_list(const char *path);

/** The regular files under @p root, relative to it and sorted. Links are left out. */
List tree_list(const char *root);

/** Copies the files of tree_list() from one folder to another. */
void tree_copy(const char *from, const char *to);

/** Removes a file or a whole tree, as far as it can, without following links. */
void tree_remove(const char *path);

#endif
