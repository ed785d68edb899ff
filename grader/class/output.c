#include "class/output.h"

#include "base/files.h"
#include "class/pages/pages.h"

#include <errno.h>
#include <fcntl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

static const char *const uploads[] = {"moodle.csv",          "canvas.csv",
                                      "missing.csv",         "feedback-moodle.zip",
                                      "feedback-canvas.zip", NULL};
// These still agree with the results and the pages after a run that refuses its input.
static const char *const tables[] = {"gradebook.csv", "term.csv", NULL};

static List guarded;
static pid_t guardian; // Its children, which grade and search, fail without harm to the files.

// A kill in the middle of a write leaves a draft.
static void remove_drafts(const char *out, const char *part)
{
    char *folder = format("%s/%s", out, part);
    List names = folder_list(folder);
    for (size_t i = 0; i < names.count; i++) {
        char *path = format("%s/%s", folder, names.items[i]);
        if (starts_with(names.items[i], ".draft-"))
            unlink(path);
        free(path);
    }
    list_free(&names);
    free(folder);
}

void output_claim(const char *out)
{
    folder_make(out);
    char *path = format("%s/.lock", out);
    int file = open(path, O_RDWR | O_CREAT | O_CLOEXEC, 0666);
    if (file < 0)
        fatal("cannot write in %s: %s", out, strerror(errno));
    if (lockf(file, F_TLOCK, 0) != 0 && (errno == EAGAIN || errno == EACCES))
        fatal("another grader is writing in %s", out);
    free(path);
    remove_drafts(out, ".");
    remove_drafts(out, FEEDBACK_FOLDER);
    remove_drafts(out, REVIEW_FOLDER);
    remove_drafts(out, RESULTS_FOLDER);
}

// Gives the number of files that were there to rename.
static size_t rename_all(const char *out, const char *const *names, bool to_stale)
{
    size_t count = 0;
    for (; *names != NULL; names++) {
        char *usual = format("%s/%s", out, *names), *stale = format("%s.stale", usual);
        count += (to_stale ? rename(usual, stale) : rename(stale, usual)) == 0;
        free(stale);
        free(usual);
    }
    return count;
}

static void withdraw_uploads(const char *message)
{
    (void)message;
    size_t count = 0;
    for (size_t i = 0; i < guarded.count && getpid() == guardian; i++)
        count += rename_all(guarded.items[i], uploads, true);
    if (count > 0)
        fputs("The files to import and to return end in .stale until a run succeeds.\n",
              stderr);
}

void output_guard(const char *out)
{
    list_add_once(&guarded, out);
    guardian = getpid();
    fatal_set_hook(withdraw_uploads);
}

void output_release(const char *out)
{
    List others = {0};
    for (size_t i = 0; i < guarded.count; i++)
        if (strcmp(guarded.items[i], out) != 0)
            list_add(&others, guarded.items[i]);
    list_free(&guarded);
    guarded = others;
}

void output_withdraw(const char *out)
{
    rename_all(out, uploads, true);
    rename_all(out, tables, true);
}

void output_restore(const char *out)
{
    rename_all(out, uploads, false);
    rename_all(out, tables, false);
}

void output_write(const char *folder, const char *name, const char *bytes, size_t size)
{
    size_t old_size = 0;
    char *path = format("%s/%s", folder, name), *old = file_read(path, &old_size);
    if (old == NULL || old_size != size || memcmp(old, bytes, size) != 0)
        file_write(path, bytes, size);
    free(old);
    free(path);
}
