// What the exported autograder runs: one student's grading, with the time shared among the stages.
#include "base/clock.h"
#include "class/gradescope/brief.h"
#include "class/gradescope/results.h"
#include "class/result.h"
#include "cli/subcommand.h"
#include "engine/exam/score.h"

#include <stdlib.h>
#include <unistd.h>

enum {
    PROCESS_LIMIT = 128,
    // Each time round, the stages that have finished leave their time to the others.
    SCORING_ROUNDS = 3
};

// A turn starts its stage afresh, so it must be this much longer than the last to be worth it.
static const double least_growth = 1.25;

// What a round of turns is for, in the order of need.
typedef enum {
    GOAL_SCORE,
    GOAL_BLAME,
    GOAL_DIAGNOSIS,
    GOAL_SUSPECT
} Goal;

typedef struct {
    const Course *course;
    HandedIn submission;
    StageStanding *standings; // One for each stage of the course.
    double deadline_ms;
    const char *out;
} Plan;

// The container is the isolation, and may allow no namespaces of its own. Within it, students'
// code runs as a user who can reach neither the course nor the results.
static Sandbox unprivileged_user(const Course *course)
{
    Sandbox sandbox = {.warden = course_path(course, "build/warden"),
                       .is_guest = geteuid() == 0};
    if (sandbox.is_guest) {
        LIST_ADD(&sandbox.opening, "setpriv", "--clear-groups", "--no-new-privs");
        list_addf(&sandbox.opening, "--reuid=%d", UNPRIVILEGED_ID);
        list_addf(&sandbox.opening, "--regid=%d", UNPRIVILEGED_ID);
        list_add(&sandbox.opening, "prlimit");
        list_addf(&sandbox.opening, "--nproc=%d", PROCESS_LIMIT);
    }
    return sandbox;
}

static StageStanding *standing_of(const Plan *plan, const Stage *stage)
{
    return &plan->standings[stage - plan->course->stages];
}

static bool is_wanted(const Plan *plan, const Stage *stage, Goal goal)
{
    Selection graded = plan->submission.assignment->graded;
    bool is_graded = false, is_doubted = false;
    for (size_t i = 0; i < graded.count; i++) {
        const Stage *other = graded.stages[i];
        const StageStanding *theirs = standing_of(plan, other);
        is_graded |= other == stage;
        for (size_t j = 0; j < other->use_count; j++)
            is_doubted |= other->uses[j] == stage && theirs->result.status == STATUS_FAILED &&
                          standing_falls_short(theirs);
    }
    const StageStanding *standing = standing_of(plan, stage);
    if (goal == GOAL_BLAME)
        return is_doubted && !standing_is_scored(standing) && !standing_falls_short(standing);
    if (!is_graded || blocking_stage(plan->course, plan->standings, stage) != NULL)
        return false;
    if (goal == GOAL_SCORE)
        return !standing_is_scored(standing);
    if (goal == GOAL_DIAGNOSIS)
        return !standing->is_finished && standing->result.status != STATUS_PASSED;
    return standing->is_finished && stage_awaits_search(&standing->result);
}

static bool is_handed_in(const HandedIn *submission, const Stage *stage)
{
    bool found = false;
    for (size_t i = 0; i < submission->assignment->slot_count; i++) {
        const Slot *slot = &submission->assignment->slots[i];
        const Entry *entry = submission->placement->chosen[i];
        found |=
            slot->stage == stage && entry != NULL && !slot_is_untouched(slot, entry->bytes);
    }
    return found;
}

static void publish(const Plan *plan)
{
    results_write(plan->course, plan->submission.assignment->graded, plan->standings,
                  &plan->submission.placement->notes, plan->out);
}

// Each stage may take an equal part of the time that is left for it and those after it.
static void hold_round(Plan *plan, Goal goal)
{
    const Stage *end = plan->course->stages + plan->course->stage_count;
    for (const Stage *stage = plan->course->stages; stage < end; stage++) {
        if (!is_wanted(plan, stage, goal))
            continue;
        int sharers = 1;
        for (const Stage *later = stage + 1; later < end; later++)
            sharers += is_wanted(plan, later, goal);
        double turn_ms = (plan->deadline_ms - clock_ms()) / sharers;
        StageStanding *standing = standing_of(plan, stage);
        if (goal == GOAL_SUSPECT && turn_ms > 0)
            turn_search(&plan->submission, stage, standing, turn_ms);
        else if (goal != GOAL_SUSPECT && turn_ms > least_growth * standing->turn_ms)
            turn_grade(&plan->submission, stage, standing, turn_ms);
        publish(plan);
    }
}

static void grade_submission(Plan *plan, const char *stages, const char *folder)
{
    Assignment assignment = assignment_make(plan->course, stages, "cc", &(PrivateTests){0});
    Sandbox sandbox = unprivileged_user(plan->course);
    Student student = {.name = "student", .stem = "student", .lms = "", .lms_id = ""};
    list_add(&student.paths, folder);
    list_add(&student.labels, "submission");
    Contents contents = contents_read(&student, &assignment.file_names);
    Placement placement = placement_make(&assignment, &contents);
    plan->submission = (HandedIn){&assignment, &placement, &sandbox};
    for (size_t i = 0; i < plan->course->stage_count; i++) {
        const Stage *stage = &plan->course->stages[i];
        if (!is_handed_in(&plan->submission, stage))
            plan->standings[i] = (StageStanding){
                .result = stage_result_new(stage, STATUS_NOT_STARTED), .is_finished = true};
    }
    publish(plan);
    for (int round = 0; round < SCORING_ROUNDS; round++) {
        hold_round(plan, GOAL_SCORE);
        hold_round(plan, GOAL_BLAME);
    }
    hold_round(plan, GOAL_DIAGNOSIS);
    hold_round(plan, GOAL_SUSPECT);
    plan->submission = (HandedIn){0};
    placement_free(&placement);
    contents_free(&contents);
    list_free(&student.labels);
    list_free(&student.paths);
    sandbox_free(&sandbox);
    assignment_free(&assignment);
}

static int gradescope(const Course *course, const Arguments *arguments)
{
    const char *out = argument(arguments, "out", NULL);
    double seconds = strtod(argument(arguments, "seconds", "540"), NULL);
    if (out == NULL || arguments->words.count != 1 || !(seconds > 0))
        fatal("gradescope takes --out, one folder, and a positive number of --seconds");
    Plan plan = {.course = course,
                 .standings = must_alloc(course->stage_count, sizeof(StageStanding)),
                 .deadline_ms = clock_ms() + 1000 * seconds,
                 .out = out};
    const char *named = argument(arguments, "stage", NULL);
    char *stages = named != NULL ? must_copy(named) : brief_stages(course);
    Selection graded = course_select(course, stages);
    // These results stand only if the grader dies before its first turn.
    for (size_t i = 0; i < course->stage_count; i++)
        plan.standings[i].has_broken = true;
    results_write(course, graded, plan.standings, &(List){0}, out);
    for (size_t i = 0; i < course->stage_count; i++)
        plan.standings[i].has_broken = false;

    grade_submission(&plan, stages, arguments->words.items[0]);
    for (size_t i = 0; i < course->stage_count; i++)
        stage_result_free(&plan.standings[i].result);
    free(plan.standings);
    free(graded.stages);
    free(stages);
    return EXIT_SUCCESS;
}

const Subcommand gradescope_subcommand = {
    .name = "gradescope",
    .summary = "Grade one submission inside Gradescope's container.",
    .words = "FOLDER",
    .options = OPTIONS({"stage", "IDS", "the stages to grade; the exported ones if not given"},
                       {"out", "FILE", "results.json"},
                       {"seconds", "N", "when to stop; 540 if not given"}),
    .run = gradescope};
