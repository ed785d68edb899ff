/**
 * @file
 * Telling the student's functions from those that still stand as they were handed out.
 */
#ifndef ENGINE_LOCATE_STUBS_H
#define ENGINE_LOCATE_STUBS_H

#include "engine/locate/code.h"
#include "engine/locate/patient.h"

/** Sets Function::is_given and Function::is_stub. */
void stubs_mark(Code *code, const Patient *patient);

#endif
