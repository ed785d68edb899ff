/**
 * @file
 * A student's own headers: those that their placed files include, directly or not.
 */
#ifndef CLASS_HEADERS_H
#define CLASS_HEADERS_H

#include "class/placement.h"

/**
 * Fills Placement::headers from the chosen files. A header is looked for where its includer
 * would find it within the submission; or else, for uploads that lost their folders, it is the
 * only file of its name at the top.
 */
void place_headers(const Assignment *assignment, const Contents *contents,
                   Placement *placement);

#endif
