#include "class/sandbox.h"

#include "base/files.h"
#include "base/spawn.h"
#include "class/restrictions.h"

#include <errno.h>
#include <limits.h>
#include <stdlib.h>
#include <string.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    SPARE_PROCESSES = 64, // Beside two threads for each core.
    RUN_FOLDER_BYTES = 16 << 20
};

// The one folder that a test may write in. It lives in memory, and goes when the test ends.
static const char run_folder[] = "run";

static const char advice[] =
    "Nothing was graded. See docs/sandbox.md. To run students' code without isolation, on "
    "a machine that you can throw away, add SANDBOX=off (--sandbox=off).";

static void add_tool(List *line, const char *name, const char *package)
{
    char *path = path_of_command(name);
    if (path == NULL)
        fatal("the sandbox needs %s, of the package %s. %s", name, package, advice);
    list_adopt(line, path);
}

// Shows a part of the system as it is outside, and adds it to `shown` if it is a real folder.
static void show(List *line, List *shown, const char *path)
{
    char target[PATH_MAX];
    ssize_t length = readlink(path, target, sizeof target - 1);
    if (length > 0) {
        target[length] = '\0';
        LIST_ADD(line, "--symlink", target, path);
    } else if (access(path, F_OK) == 0) {
        LIST_ADD(line, "--ro-bind", path, path);
        list_addf(shown, "%s/", path);
    }
}

static void show_system(List *line, List *shown, const char *compiler)
{
    static const char *const parts[] = {
        "/usr", "/bin", "/lib", "/lib64", "/sbin", "/etc/alternatives", "/etc/ld.so.cache"};
    static const char *const devices[] = {"/dev/null", "/dev/zero", "/dev/urandom"};
    for (size_t i = 0; i < COUNT_OF(parts); i++)
        show(line, shown, parts[i]);
    char *command = path_of_command(compiler);
    char *real = command != NULL ? realpath(command, NULL) : NULL;
    if (real != NULL && (starts_with(command, "/opt/") || starts_with(real, "/opt/")))
        show(line, shown, "/opt");
    free(real);
    free(command);
    for (size_t i = 0; i < COUNT_OF(devices); i++)
        LIST_ADD(line, "--dev-bind", devices[i], devices[i]);
    LIST_ADD(line, "--proc", "/proc", "--symlink", "/proc/self/fd", "/dev/fd");
    LIST_ADD(line, "--symlink", "fd/0", "/dev/stdin", "--symlink", "fd/1", "/dev/stdout",
             "--symlink", "fd/2", "/dev/stderr");
}

static bool is_under_any(const char *path, const List *folders)
{
    for (size_t i = 0; i < folders->count; i++)
        if (starts_with(path, folders->items[i]))
            return true;
    return false;
}

// Covers those secrets that lie in a shown folder, as a course under /usr/local does.
static void hide(Sandbox *sandbox, const List *shown, const List *secrets)
{
    List paths = {0}, covered = {0};
    for (size_t i = 0; i < secrets->count; i++) {
        char *real = realpath(secrets->items[i], NULL);
        if (real != NULL)
            list_addf(&paths, "%s%s", real, is_folder(real) ? "/" : "");
        free(real);
    }
    list_sort(&paths);
    for (size_t i = 0; i < paths.count; i++) {
        const char *path = paths.items[i];
        if (!is_under_any(path, shown) || is_under_any(path, &covered))
            continue;
        char *real = realpath(path, NULL), *parent = path_folder(real != NULL ? real : path);
        bool is_reachable = real != NULL && (!sandbox->is_guest || is_open_to_all(parent));
        if (is_reachable && is_folder(real)) {
            LIST_ADD(&sandbox->opening, "--tmpfs", real);
            LIST_ADD(&sandbox->closing, "--remount-ro", real);
            list_add(&covered, path);
        } else if (is_reachable) {
            LIST_ADD(&sandbox->opening, "--ro-bind", "/dev/null", real);
        }
        free(parent);
        free(real);
    }
    list_free(&paths);
    list_free(&covered);
}

// Before 0.8, bubblewrap can neither forbid user namespaces nor size a folder in memory.
static bool is_old_bubblewrap(void)
{
    List line = {0};
    add_tool(&line, "bwrap", "bubblewrap");
    list_add(&line, "--help");
    Text help = {0};
    bool is_old =
        spawn_run(&line, "", &help) == 0 && strstr(help.data, "--disable-userns") == NULL;
    free(help.data);
    list_free(&line);
    return is_old;
}

// An outer namespace does both for it, by the means that newer ones use. It allows one user
// namespace beneath it, which bubblewrap takes. The first argument is the run folder, or empty.
static void plan_outer_namespace(Sandbox *sandbox)
{
    add_tool(&sandbox->outer, "unshare", "util-linux");
    LIST_ADD(&sandbox->outer, "--user", "--map-root-user", "--mount", "/bin/sh", "-ec");
    List mount = {0};
    add_tool(&mount, "mount", "mount");
    list_addf(
        &sandbox->outer,
        "echo 1 >/proc/sys/user/max_user_namespaces\n"
        "[ -z \"$1\" ] || \"$0\" -n -t tmpfs -o nosuid,nodev,mode=755,size=%d run \"$1\"\n"
        "shift; exec \"$@\"",
        RUN_FOLDER_BYTES);
    list_extend(&sandbox->outer, &mount);
    list_free(&mount);

    // Started by that namespace's root, bubblewrap would pass root's name and powers on.
    LIST_ADD(&sandbox->opening, "--cap-drop", "ALL", "--uid");
    list_addf(&sandbox->opening, "%ld", sandbox->is_guest ? UNPRIVILEGED_ID : (long)getuid());
    list_add(&sandbox->opening, "--gid");
    list_addf(&sandbox->opening, "%ld", sandbox->is_guest ? UNPRIVILEGED_ID : (long)getgid());
}

static void plan_isolation(Sandbox *sandbox, const char *compiler, const List *secrets)
{
    List *line = &sandbox->opening, shown = {0};
    add_tool(line, "bwrap", "bubblewrap");
    LIST_ADD(line, "--unshare-all", "--unshare-user", "--new-session", "--as-pid-1",
             "--clearenv", "--hostname", "sandbox");
    if (is_old_bubblewrap())
        plan_outer_namespace(sandbox);
    else
        list_add(line, "--disable-userns");
    show_system(line, &shown, compiler);
    hide(sandbox, &shown, secrets);
    list_free(&shown);

    LIST_ADD(&sandbox->closing, "--remount-ro", "/", "--");
    add_tool(&sandbox->closing, "prlimit", "util-linux");
    list_addf(&sandbox->closing, "--nproc=%ld",
              SPARE_PROCESSES + 2 * sysconf(_SC_NPROCESSORS_ONLN));
}

// The engine makes its folders as root, and a compiler must be able to write in them.
static void lend_folders(const char *path, bool with_inner_ones)
{
    struct stat status;
    if (lstat(path, &status) != 0 || !S_ISDIR(status.st_mode))
        return;
    if (status.st_uid != UNPRIVILEGED_ID && lchown(path, UNPRIVILEGED_ID, UNPRIVILEGED_ID) != 0)
        fatal("cannot hand %s to an unprivileged user: %s. %s", path, strerror(errno), advice);
    List names = with_inner_ones ? folder_list(path) : (List){0};
    for (size_t i = 0; i < names.count; i++) {
        char *inner = format("%s/%s", path, names.items[i]);
        lend_folders(inner, true);
        free(inner);
    }
    list_free(&names);
}

static void enter(const Jail *jail, const Command *command, List *line)
{
    const StudentJail *student_jail = jail->context;
    const Sandbox *sandbox = student_jail->sandbox;
    if (sandbox->is_guest)
        lend_folders(command->scratch, command->is_build);
    bool may_write = !command->is_build && strcmp(command->folder, run_folder) == 0;
    char *folder = may_write ? format("%s/%s", command->scratch, run_folder) : must_copy("");
    list_extend(line, &sandbox->disguise);
    list_extend(line, &sandbox->outer);
    if (sandbox->outer.count > 0)
        list_add(line, folder);
    list_extend(line, &sandbox->opening);
    if (sandbox->is_on) {
        LIST_ADD(line, "--ro-bind", student_jail->warden, student_jail->warden,
                 command->is_build ? "--bind" : "--ro-bind", command->scratch,
                 command->scratch);
        if (may_write && sandbox->outer.count > 0) {
            LIST_ADD(line, "--bind", folder, folder);
        } else if (may_write) {
            list_add(line, "--size");
            list_addf(line, "%d", RUN_FOLDER_BYTES);
            LIST_ADD(line, "--tmpfs", folder);
        }
        list_extend(line, &sandbox->closing);
    }
    free(folder);
    list_add(line, student_jail->warden);
}

void student_jail_open(StudentJail *student_jail, const Sandbox *sandbox)
{
    // The folder above the workspace keeps other users out. Inside, the guest must read all.
    *student_jail = (StudentJail){.jail = {.enter = enter, .context = student_jail},
                                  .sandbox = sandbox,
                                  .old_umask = umask(S_IWGRP | S_IWOTH)};
    student_jail->workspace = workspace_claim();
    student_jail->warden = format("%s/warden", student_jail->workspace.folder);
    file_copy(sandbox->warden, student_jail->warden);
}

void student_jail_close(StudentJail *student_jail)
{
    workspace_release(&student_jail->workspace);
    free(student_jail->warden);
    umask((mode_t)student_jail->old_umask);
}

// Runs a program where the warden would stand, so that bubblewrap's complaint is seen.
static bool runs_in(const StudentJail *student_jail, const char *scratch,
                    const char *const *words)
{
    List line = {0};
    enter(&student_jail->jail, &(Command){.scratch = scratch, .folder = ".", .is_build = true},
          &line);
    free(line.items[--line.count]);
    const char *search_path = getenv("PATH");
    LIST_ADD(&line, "/usr/bin/env", "--");
    list_addf(&line, "PATH=%s", search_path != NULL ? search_path : "/usr/bin:/bin");
    list_addf(&line, "TMPDIR=%s", scratch);
    list_add_all(&line, words);
    Text output = {0};
    bool works = spawn_run(&line, "", &output) == 0;
    free(output.data);
    list_free(&line);
    return works;
}

// A jail that cannot compile would otherwise cost every student their points.
static void try_out(const Sandbox *sandbox, const char *compiler)
{
    StudentJail student_jail;
    student_jail_open(&student_jail, sandbox);
    char *scratch = folder_make_unique(student_jail.workspace.folder, "trial-");
    char *source = format("%s/trial.c", scratch), *program = format("%s/trial", scratch);
    char *command = path_of_command(compiler);
    file_write_text(source, "#include <stdio.h>\nint main(void) { return puts(\"\") < 0; }\n");
    const char *fault = NULL;
    if (!runs_in(&student_jail, scratch, (const char *[]){"true", NULL}))
        fault = why_sandbox_does_not_start();
    else if (!runs_in(&student_jail, scratch,
                      (const char *[]){command, source, "-o", program, NULL}))
        fault = "the compiler does not work in the sandbox, which shows only /usr and /opt.";
    else if (!runs_in(&student_jail, scratch, (const char *[]){program, NULL}))
        fault = "programs cannot be run in the folder for temporary files; set TMPDIR.";
    free(command);
    free(program);
    free(source);
    free(scratch);
    student_jail_close(&student_jail);
    if (fault != NULL)
        fatal("%s\n%s", fault, advice);
}

Sandbox sandbox_make(const Course *course, bool is_on, const char *compiler,
                     const List *secrets)
{
    Sandbox sandbox = {.is_on = is_on,
                       .warden = course_path(course, "build/warden"),
                       .is_guest = is_on && geteuid() == 0};
    if (!is_on)
        return sandbox;
    if (sandbox.is_guest) {
        add_tool(&sandbox.disguise, "setpriv", "util-linux");
        list_addf(&sandbox.disguise, "--reuid=%d", UNPRIVILEGED_ID);
        list_addf(&sandbox.disguise, "--regid=%d", UNPRIVILEGED_ID);
        list_add(&sandbox.disguise, "--clear-groups");
    }
    List hidden = {0};
    list_add(&hidden, course->root);
    list_extend(&hidden, secrets);
    plan_isolation(&sandbox, compiler, &hidden);
    list_free(&hidden);
    try_out(&sandbox, compiler);
    return sandbox;
}

void sandbox_free(Sandbox *sandbox)
{
    free(sandbox->warden);
    list_free(&sandbox->disguise);
    list_free(&sandbox->outer);
    list_free(&sandbox->opening);
    list_free(&sandbox->closing);
}
