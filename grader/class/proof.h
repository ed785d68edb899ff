/**
 * @file
 * The written parts of a submission, as text or as a PDF.
 */
#ifndef CLASS_PROOF_H
#define CLASS_PROOF_H

#include "class/placement.h"
#include "engine/result/result.h"

/**
 * Gives each stage of @p result the proof that was handed in, and notes one that cannot be read.
 * A PDF is copied beside the result's file, which is at @p path.
 */
void proofs_add(const Assignment *assignment, const Placement *placement, Result *result,
                const char *path);

#endif
