/**
 * @file
 * Deciding verdicts. Nothing here runs a program.
 */
#ifndef ENGINE_VERDICT_H
#define ENGINE_VERDICT_H

#include "engine/run/process.h"
#include "unit/mistake.h"

/** What a run's ending means; AC for one that ended well, whatever it printed. */
Judgement verdict_of_ending(const Outcome *outcome, const Crash *crash);

/** Problem::check for any @p size bytes, which a zero byte follows. */
Judgement verdict_of_output(const Problem *problem, const Case *test, const char *output,
                            size_t size);

/** The verdict on an input, given its plain run and its sanitized one, which may be null. */
Judgement verdict_of_trials(const Trial *plain, const Trial *sanitized);

#endif
