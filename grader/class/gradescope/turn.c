#include "class/gradescope/turn.h"

#include "base/clock.h"
#include "base/files.h"
#include "class/gradescope/brief.h"
#include "engine/exam/score.h"
#include "engine/grade.h"
#include "report/report.h"

#include <signal.h>
#include <stdio.h>
#include <stdlib.h>
#include <sys/wait.h>
#include <unistd.h>

#define SAVED_PATH "build/turn.json"

enum {
    POLL_NS = 10 * 1000 * 1000
};

typedef enum {
    TURN_DONE,
    TURN_CUT_SHORT,
    TURN_BROKEN
} TurnEnding;

static void save(const Course *course, const StageResult *result)
{
    char *path = course_path(course, SAVED_PATH), *text = stage_result_pack(result);
    file_write_text(path, text);
    free(text);
    free(path);
}

static void save_progress(void *course, const Exam *exam)
{
    StageResult result = stage_result_of_exam(exam);
    // Remarks on what earns no credit would rest on tests that have not run.
    if (result.tests_not_run > 0)
        list_free(&result.notes);
    save(course, &result);
    stage_result_free(&result);
}

static void choose_tests(void *course, const Stage *stage, JudgeTests *tests)
{
    brief_choose_tests(course, stage, tests);
}

// Searches @p graded for suspects, or grades the stage if that is null.
static _Noreturn void work(const HandedIn *submission, const Stage *stage, StageResult *graded)
{
    const Course *course = submission->assignment->course;
    StudentJail student_jail;
    student_jail_open(&student_jail, submission->sandbox);
    char *folder = format("%s/work", student_jail.workspace.folder);
    placement_write(submission->assignment, submission->placement, folder);
    // A container reports all the cores of its host, and may use half of one.
    GradeOptions options = {.work = folder,
                            .work_label = "exercises",
                            .tools = {.compiler = submission->assignment->compiler,
                                      .jail = &student_jail.jail,
                                      .scratch = student_jail.workspace.folder,
                                      .workers = 1},
                            .exam = {.on_progress = save_progress, .context = (void *)course},
                            .trusts_earlier = true,
                            .context = (void *)course,
                            .choose_tests = choose_tests};
    Result result = {.stages = graded, .stage_count = 1};
    if (graded != NULL)
        locate_stages(course, &result, &options);
    else
        result = grade_stages(course, (Selection){&stage, 1}, &options);
    save(course, result.stages);
    student_jail_close(&student_jail);
    _exit(EXIT_SUCCESS);
}

// The warden of a program that is running notices the killing, and ends that program.
static TurnEnding await(pid_t child, double deadline_ms)
{
    int status = 0;
    while (waitpid(child, &status, WNOHANG) == 0) {
        if (clock_ms() >= deadline_ms) {
            kill(child, SIGKILL);
            waitpid(child, &status, 0);
            return TURN_CUT_SHORT;
        }
        nanosleep(&(struct timespec){.tv_nsec = POLL_NS}, NULL);
    }
    return WIFEXITED(status) && WEXITSTATUS(status) == EXIT_SUCCESS ? TURN_DONE : TURN_BROKEN;
}

static TurnEnding take_turn(const HandedIn *submission, const Stage *stage,
                            StageStanding *standing, double turn_ms, bool is_search)
{
    char *path = course_path(submission->assignment->course, SAVED_PATH);
    tree_remove(path);
    fflush(NULL);
    pid_t child = fork();
    if (child == 0)
        work(submission, stage, is_search ? &standing->result : NULL);
    TurnEnding ending = child < 0 ? TURN_BROKEN : await(child, clock_ms() + turn_ms);
    char *text = file_read(path, NULL);
    StageResult saved;
    if (stage_result_unpack(text, &saved) &&
        (standing->result.status == STATUS_UNGRADED ||
         saved.tests_not_run <= standing->result.tests_not_run)) {
        stage_result_free(&standing->result);
        standing->result = saved;
    } else {
        stage_result_free(&saved);
    }
    free(text);
    free(path);
    return ending;
}

void turn_grade(const HandedIn *submission, const Stage *stage, StageStanding *standing,
                double turn_ms)
{
    TurnEnding ending = take_turn(submission, stage, standing, turn_ms, false);
    standing->is_finished = ending == TURN_DONE;
    standing->has_broken = ending == TURN_BROKEN;
    standing->turn_ms = turn_ms;
}

void turn_search(const HandedIn *submission, const Stage *stage, StageStanding *standing,
                 double turn_ms)
{
    take_turn(submission, stage, standing, turn_ms, true);
}

bool standing_is_scored(const StageStanding *standing)
{
    return standing->result.status != STATUS_UNGRADED && standing->result.tests_not_run == 0;
}

bool standing_falls_short(const StageStanding *standing)
{
    const StageResult *result = &standing->result;
    size_t passed = report_tests_passed(result) + report_unit_tests_passed(result);
    return result->status == STATUS_NOT_STARTED ||
           passed + (size_t)result->tests_not_run <
               result->test_count + result->unit_test_count;
}
