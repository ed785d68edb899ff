// The best lengths in the judge tests of turtle/4-shortest. Those of the small mazes are proved.
// For each of the others, records.txt has a line with a list of that length.
#include "unit_test.h"

#include "base/files.h"
#include "engine/course/cases.h"
#include "turtle/4-shortest/shortest.h"
#include "turtle/escape/par.h"
#include "turtle/herd.h"

#include <stdlib.h>

enum {
    LESSON_WIDTH = 200 // The beam that the lesson suggests.
};

static JudgeTests load_tests(void)
{
    Course *course = course_load(".");
    Selection selection = course_select(course, "turtle/4");
    JudgeTests list = judge_tests_load(course, selection.stages[0]);
    free(selection.stages);
    course_free(course);
    return list;
}

static void expect_proved(const JudgeTest *test, const Maze *maze)
{
    Commands list = {0};
    Proof proof = shortest_list(maze, &list);
    EXPECT(proof.outcome == PROOF_COMPLETE && list.count == (int)test->test.best,
           "test %s: the best is %g, and the reference gives %d", test->name, test->test.best,
           list.count);
    commands_free(&list);
}

static void expect_reached(const JudgeTest *test, const Maze *maze, const char *letters)
{
    Commands list = commands_of(letters);
    Ground ground = ground_of(maze);
    int time = herd_time_to_clear(&ground, &list);
    EXPECT(time == (int)test->test.best, "test %s: the best is %g, and its list takes %d",
           test->name, test->test.best, time);
    commands_free(&list);
}

static void every_best_length_is_proved_or_has_its_list(void)
{
    JudgeTests list = load_tests();
    char *text = file_must_read("grader/turtle/tests/records.txt", NULL);
    List records = list_split(text, '\n');
    for (size_t i = 0, used = 0; i < list.count; i++) {
        const JudgeTest *test = &list.tests[i];
        Maze maze = maze_of(test->test.input);
        if (maze_count(&maze, CELL_FLOOR) <= WORD_BITS)
            expect_proved(test, &maze);
        else
            expect_reached(test, &maze, used < records.count ? records.items[used++] : "");
    }
    list_free(&records);
    free(text);
    judge_tests_free(&list);
}

static void a_plain_beam_breaks_no_record(void)
{
    JudgeTests list = load_tests();
    for (size_t i = 0; i < list.count; i++) {
        const JudgeTest *test = &list.tests[i];
        Maze maze = maze_of(test->test.input);
        int length = turtle_par(&maze, PAR_BACKWARD, LESSON_WIDTH, (int)test->test.best - 1);
        EXPECT(length < 0, "test %s: the best is %g, and a plain beam gives %d", test->name,
               test->test.best, length);
    }
    judge_tests_free(&list);
}

const UnitTest unit_tests[] = {UNIT_TEST(every_best_length_is_proved_or_has_its_list),
                               UNIT_TEST(a_plain_beam_breaks_no_record),
                               {0}};
