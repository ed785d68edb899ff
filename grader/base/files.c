#include "base/files.h"

#include "base/text.h"

#include <dirent.h>
#include <errno.h>
#include <fcntl.h>
#include <stdatomic.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

bool is_file(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISREG(status.st_mode);
}

bool is_folder(const char *path)
{
    struct stat status;
    return stat(path, &status) == 0 && S_ISDIR(status.st_mode);
}

const char *path_name(const char *path)
{
    const char *slash = strrchr(path, '/');
    return slash != NULL ? slash + 1 : path;
}

char *path_folder(const char *path)
{
    int length = (int)(path_name(path) - path);
    return length == 0 ? must_copy(".") : format("%.*s", length > 1 ? length - 1 : 1, path);
}

char *path_of_command(const char *command)
{
    if (strchr(command, '/') != NULL)
        return access(command, X_OK) == 0 ? realpath(command, NULL) : NULL;
    const char *search_path = getenv("PATH");
    List folders = list_split(search_path != NULL ? search_path : "/usr/bin:/bin", ':');
    char *found = NULL;
    for (size_t i = 0; i < folders.count && found == NULL; i++) {
        char *path = format("%s/%s", folders.items[i], command);
        if (is_file(path) && access(path, X_OK) == 0)
            found = path;
        else
            free(path);
    }
    list_free(&folders);
    return found;
}

char *file_read(const char *path, size_t *size)
{
    // Without O_NONBLOCK, opening a named pipe would wait for ever.
    int file = open(path, O_RDONLY | O_CLOEXEC | O_NONBLOCK);
    if (file < 0)
        return NULL;
    struct stat status;
    if (fstat(file, &status) != 0 || !S_ISREG(status.st_mode)) {
        close(file);
        errno = is_folder(path) ? EISDIR : EINVAL;
        return NULL;
    }
    Text text = {0};
    char chunk[1 << 16];
    ssize_t count;
    while ((count = read(file, chunk, sizeof chunk)) > 0)
        text_add_bytes(&text, chunk, (size_t)count);
    close(file);
    if (count < 0) {
        free(text.data);
        return NULL;
    }
    if (size != NULL)
        *size = text.length;
    return text_take(&text);
}

char *file_must_read(const char *path, size_t *size)
{
    char *bytes = file_read(path, size);
    if (bytes == NULL)
        fatal("cannot read %s: %s", path, strerror(errno));
    return bytes;
}

static bool folder_try_make(const char *path)
{
    if (is_folder(path))
        return true;
    char *parent = path_folder(path);
    bool has_parent = strcmp(parent, path) == 0 || folder_try_make(parent);
    free(parent);
    return has_parent && (mkdir(path, 0777) == 0 || (errno == EEXIST && is_folder(path)));
}

bool file_try_write(const char *path, const char *bytes, size_t size, bool is_program)
{
    static atomic_uint serial;
    char *folder = path_folder(path);
    char *draft = format("%s/.draft-%ld-%u", folder, (long)getpid(), serial++);
    int flags = O_WRONLY | O_CREAT | O_TRUNC | O_CLOEXEC;
    int file = folder_try_make(folder) ? open(draft, flags, is_program ? 0777 : 0666) : -1;
    size_t done = 0;
    ssize_t count = 0;
    while (file >= 0 && done < size && (count = write(file, bytes + done, size - done)) > 0)
        done += (size_t)count;
    bool is_written = file >= 0 && close(file) == 0 && count >= 0 && rename(draft, path) == 0;
    int cause = errno;
    if (!is_written)
        unlink(draft);
    free(draft);
    free(folder);
    errno = cause;
    return is_written;
}

void file_write(const char *path, const void *bytes, size_t size)
{
    if (!file_try_write(path, bytes, size, false))
        fatal("cannot write %s: %s", path, strerror(errno));
}

void file_write_text(const char *path, const char *text)
{
    file_write(path, text, strlen(text));
}

void file_copy(const char *from, const char *to)
{
    size_t size = 0;
    char *bytes = file_must_read(from, &size);
    struct stat status;
    bool executable = stat(from, &status) == 0 && (status.st_mode & S_IXUSR) != 0;
    if (!file_try_write(to, bytes, size, executable))
        fatal("cannot write %s: %s", to, strerror(errno));
    free(bytes);
}

void folder_make(const char *path)
{
    if (!folder_try_make(path))
        fatal("cannot make the folder %s: %s", path, strerror(errno));
}

char *folder_make_unique(const char *parent, const char *prefix)
{
    folder_make(parent);
    char *pattern = format("%s/%sXXXXXX", parent, prefix);
    char *path = mkdtemp(pattern) != NULL ? realpath(pattern, NULL) : NULL;
    if (path == NULL)
        fatal("cannot make a folder in %s: %s", parent, strerror(errno));
    free(pattern);
    return path;
}

List folder_list(const char *path)
{
    List names = {0};
    DIR *folder = opendir(path);
    if (folder == NULL)
        return names;
    for (const struct dirent *entry; (entry = readdir(folder)) != NULL;)
        if (strcmp(entry->d_name, ".") != 0 && strcmp(entry->d_name, "..") != 0)
            list_add(&names, entry->d_name);
    closedir(folder);
    list_sort(&names);
    return names;
}

static void collect_files(const char *path, size_t root_length, List *files)
{
    List names = folder_list(path);
    for (size_t i = 0; i < names.count; i++) {
        char *child = format("%s/%s", path, names.items[i]);
        struct stat status;
        bool exists = lstat(child, &status) == 0;
        if (exists && S_ISDIR(status.st_mode))
            collect_files(child, root_length, files);
        else if (exists && S_ISREG(status.st_mode))
            list_add(files, child + root_length + 1);
        free(child);
    }
    list_free(&names);
}

List tree_list(const char *root)
{
    List files = {0};
    collect_files(root, strlen(root), &files);
    list_sort(&files);
    return files;
}

void tree_copy(const char *from, const char *to)
{
    List files = tree_list(from);
    for (size_t i = 0; i < files.count; i++) {
        char *source = format("%s/%s", from, files.items[i]);
        char *target = format("%s/%s", to, files.items[i]);
        file_copy(source, target);
        free(source);
        free(target);
    }
    list_free(&files);
}

void tree_remove(const char *path)
{
    struct stat status;
    if (lstat(path, &status) != 0)
        return;
    if (S_ISDIR(status.st_mode)) {
        chmod(path, S_IRWXU); // A program under test may have locked its own folder.
        List names = folder_list(path);
        for (size_t i = 0; i < names.count; i++) {
            char *child = format("%s/%s", path, names.items[i]);
            tree_remove(child);
            free(child);
        }
        list_free(&names);
    }
    remove(path);
}
