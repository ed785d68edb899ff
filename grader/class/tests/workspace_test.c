// Graders that share a machine.
#include "base/files.h"
#include "class/workspace.h"
#include "unit_test.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/stat.h>
#include <sys/wait.h>
#include <unistd.h>

// Another grader, which sends its folder's path.
typedef struct {
    pid_t process;
    int news;
} Neighbor;

// Keeps these tests from the graders that other suites are running.
static char *use_own_temporary_folder(void)
{
    char *folder = folder_make_unique("/tmp", "workspace-test-");
    chmod(folder, 0755);
    setenv("TMPDIR", folder, 1);
    return folder;
}

static Neighbor start_neighbor(void)
{
    int ends[2];
    EXPECT(pipe(ends) == 0, "no pipe");
    pid_t process = fork();
    EXPECT(process >= 0, "no process");
    if (process == 0) {
        alarm(30);
        Workspace workspace = workspace_claim();
        dprintf(ends[1], "%s", workspace.folder);
        pause();
    }
    close(ends[1]);
    return (Neighbor){process, ends[0]};
}

static void end_neighbor(Neighbor neighbor)
{
    kill(neighbor.process, SIGKILL);
    waitpid(neighbor.process, NULL, 0);
    close(neighbor.news);
}

static void only_a_dead_graders_folder_is_swept(void)
{
    char *folder = use_own_temporary_folder();
    Neighbor neighbor = start_neighbor();
    char theirs[500] = {0};
    EXPECT(read(neighbor.news, theirs, sizeof theirs - 1) > 0, "the neighbor is silent");
    workspace_sweep();
    bool was_kept = is_folder(theirs);
    end_neighbor(neighbor);
    workspace_sweep();
    bool is_left = is_folder(theirs);
    tree_remove(folder);
    free(folder);
    EXPECT(was_kept && !is_left, "kept in life: %d, left after it: %d", was_kept, is_left);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(only_a_dead_graders_folder_is_swept),
    {0},
};
