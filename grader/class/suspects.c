#include "class/suspects.h"

#include "class/result.h"

#include <stdio.h>
#include <stdlib.h>

bool suspects_search(const Crew *crew)
{
    Student *students = must_alloc(crew->results->count, sizeof *students);
    List paths = {0};
    for (size_t i = 0; i < crew->results->count; i++) {
        Result result = result_read(crew->results->items[i]);
        bool awaits = false;
        for (size_t j = 0; j < result.stage_count; j++)
            awaits |= stage_awaits_search(&result.stages[j]);
        result_free(&result);
        if (!awaits)
            continue;
        students[paths.count] = crew->students[i];
        list_add(&paths, crew->results->items[i]);
    }
    size_t count = paths.count;
    if (count > 0) {
        fflush(stdout);
        fprintf(stderr,
                "The grades are final. Looking for faulty lines in %zu submission%s; "
                "LOCATE=off skips this.\n",
                count, plural(count));
        Crew searchers = *crew;
        searchers.students = students;
        searchers.results = &paths;
        searchers.is_searching = true;
        crew_run(&searchers);
    }
    list_free(&paths);
    free(students);
    return count > 0;
}
