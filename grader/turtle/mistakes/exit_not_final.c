// A turtle that has reached the exit goes on obeying commands.
#include "turtle/escape/rounds.h"
#include "turtle/walk/evidence.h"

#include <stdio.h>

#define CORRIDOR "o---o---o---o\n|     G     |\no---o---o---o\n"

// The corridor shows a turtle that walks past the exit, where the smallest failure starts on it.
static bool detect_in_walk(Probe *probe, Finding *finding)
{
    finding->trial = turtle_walk_says(probe, CORRIDOR "RR\n", 0, "0,2");
    return finding->trial != NULL && turtle_walk_says(probe, CORRIDOR "LL\n", 2, "0,0");
}

// A list that gathers such turtles on the exit is also a right one, so the mistake shows as a
// program that never finishes, and mostly prints nothing. It does finish where no route leads
// past the exit.
static bool stalls_only_past_the_exit(Probe *probe, Finding *finding)
{
    static const char *const ends[] = {
        "o---o---o---o\n| G         |\no---o---o---o\n",
        "o---o---o---o\n|         G |\no---o---o---o\n",
        "o---o\n| G |\no   o\n|   |\no   o\n|   |\no---o\n",
        "o---o---o---o\n|           |\no   o   o   o\n|         G |\no---o---o---o\n"};
    const Trial *stalled = probe_run(probe, BUILD_PLAIN, CORRIDOR);
    if (stalled == NULL || stalled->waited || stalled->judgement.verdict == VERDICT_AC)
        return false;
    Commands list = {0};
    InputError error;
    commands_parse(input_lines(stalled->output), &list, &error);
    int count = list.count;
    commands_free(&list);
    if (turtle_trial_ended(stalled) && count > 0 && count < COMMAND_LIMIT)
        return false;
    for (size_t i = 0; i < COUNT_OF(ends); i++) {
        const Trial *trial = probe_run(probe, BUILD_PLAIN, ends[i]);
        if (trial == NULL || trial->judgement.verdict != VERDICT_AC)
            return false;
    }
    finding->trial = stalled;
    snprintf(finding->message, sizeof finding->message,
             "Your turtles walk on after they reach the exit, so saving one pulls another back "
             "in, for ever. A turtle leaves at once: take it out of the set. In this corridor, "
             "RL is enough.");
    return true;
}

static bool detect_in_list(Probe *probe, Finding *finding)
{
    return turtle_has_habit(probe, (Habit){.leaves_exits = true}, finding) ||
           (!probe_named(probe, NULL) && stalls_only_past_the_exit(probe, finding));
}

static const char message[] =
    "Your turtles walk on after they reach the exit. A turtle leaves at "
    "once, and no later command moves it.";

const Mistake turtle_exit_not_final_in_walk = {
    .id = "exit-not-final",
    .problems = PROBLEMS(&turtle_walk_problem),
    .rank = 60,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Out is out",
    .detect = detect_in_walk,
};

const Mistake turtle_exit_not_final_in_list = {
    .id = "exit-not-final",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 60,
    .message = message,
    .lesson = "turtle/1-walk",
    .section = "Out is out",
    .detect = detect_in_list,
};
