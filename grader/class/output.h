/**
 * @file
 * The folder that a class run writes in. A file of grades there is current, or its name ends in
 * `.stale`.
 */
#ifndef CLASS_OUTPUT_H
#define CLASS_OUTPUT_H

#include <stddef.h>

/** The folder of the result files. */
#define RESULTS_FOLDER "results"

/** Makes the folder, and locks it for as long as this process lasts. A held lock is fatal. */
void output_claim(const char *out);

/** From now on, a fatal error marks the files in @p out that are made to be uploaded as stale. */
void output_guard(const char *out);

/** Ends that, for a folder whose files are current. */
void output_release(const char *out);

/** Marks all files of grades in @p out as stale, before the results behind them change. */
void output_withdraw(const char *out);

/** Gives them their names back, just before they are brought up to date. */
void output_restore(const char *out);

/** Writes the file @p name in @p folder. One that has these bytes already keeps its date. */
void output_write(const char *folder, const char *name, const char *bytes, size_t size);

#endif
