#include "engine/run/builds.h"

static const char *const optimized[] = {"-O2", NULL};

// Unoptimized, so that no faulty access is optimized away before it is seen.
static const char *const sanitized[] = {"-O0",
                                        "-g1",
                                        "-fsanitize=address,undefined",
                                        "-fno-sanitize-recover=all",
                                        "-D_GLIBCXX_ASSERTIONS",
                                        NULL};

const Build builds[BUILD_COUNT] = {
    [BUILD_PLAIN] = {"plain", optimized, false, FILL_NOTHING},
    [BUILD_SANITIZED] = {"sanitized", sanitized, true, FILL_GARBAGE},
    [BUILD_ZEROED] = {"zeroed", sanitized, true, FILL_ZEROS},
};
