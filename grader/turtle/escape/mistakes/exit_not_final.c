// A turtle that has reached the exit goes on obeying commands.
#include "turtle/escape/rounds.h"

#define CORRIDOR "o---o---o---o\n|     G     |\no---o---o---o\n"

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
    const Trial *stalled = probe_ask(probe, CORRIDOR);
    if (!trial_failed(stalled) || stalled->waited)
        return false;
    Commands list = {0};
    InputError error;
    commands_parse(input_lines(stalled->output), &list, &error);
    int count = list.count;
    commands_free(&list);
    if (trial_ended(stalled) && count > 0 && count < COMMAND_LIMIT)
        return false;
    for (size_t i = 0; i < COUNT_OF(ends); i++)
        if (!probe_passes(probe, ends[i]))
            return false;
    finding->trial = stalled;
    return finding_say(
        finding,
        "Your turtles walk on after they reach the exit, so saving one pulls another back "
        "in, for ever. A turtle leaves at once: take it out of the set. In this corridor, "
        "RL is enough.");
}

static bool detect(Probe *probe, Finding *finding)
{
    return rounds_proves(probe, (RoundsSlip){.leaves_exits = true}, finding) ||
           (!probe_named(probe, NULL) && stalls_only_past_the_exit(probe, finding));
}

const Mistake escape_exit_not_final = {
    .id = "exit-not-final",
    .problems = PROBLEMS(&turtle_escape_problem),
    .rank = 60,
    .message = "Your turtles walk on after they reach the exit. A turtle leaves at once, and "
               "no later command moves it.",
    .lesson = "turtle/1-walk",
    .section = "Out is out",
    .detect = detect,
};
