#include "author/listing.h"
#include "engine/course/skeleton.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

static void expect_view(const char *marked, SolutionView view, const char *expected)
{
    size_t bad_line = 0;
    char *text = solution_view(marked, view, &bad_line);
    EXPECT(text != NULL && strcmp(text, expected) == 0, "got\n%s",
           text != NULL ? text : "none");
    free(text);
}

static void a_region_gives_way_to_its_stubs(void)
{
    const char *marked = "a\r\n  // solution: begin\r\n  // stub: return 0;\n  // stub:\n"
                         "  secret\n  // solution: end\nz";
    expect_view(marked, VIEW_SKELETON, "a\n  return 0;\n\nz\n");
    expect_view(marked, VIEW_SOLUTION, "a\n  secret\nz\n");
    expect_view(
        "<!-- solution: begin -->\n<!-- stub: Write here. -->\nx\n<!-- solution: end -->\n",
        VIEW_SKELETON, "Write here.\n");
}

static void an_unbalanced_marker_is_refused_with_its_line(void)
{
    static const struct {
        const char *marked;
        size_t line;
    } faults[] = {{"a\n// solution: begin\nb\n", 2},
                  {"// solution: end\n", 1},
                  {"# solution: begin\n\n# solution: begin\n", 3},
                  {"a\n// stub: b\n", 2},
                  {"// solution: start\n", 1}};
    for (size_t i = 0; i < COUNT_OF(faults); i++) {
        size_t line = 0;
        char *text = solution_view(faults[i].marked, VIEW_SKELETON, &line);
        EXPECT(text == NULL && line == faults[i].line, "case %zu: line %zu", i, line);
    }
}

static void a_listing_is_one_declaration_with_its_comment(void)
{
    const char *source =
        "#include <x.h>\n\n/** A cell. */\ntypedef struct {\n    int row;\n} Cell;\n\n"
        "// Mentions step(), and \"}\".\nCell first(Cell cell);\n\n"
        "Cell step(void)\n{\n    int a;\n\n    return first(a);\n}\n";
    static const char *const expected[][2] = {
        {"Cell", "/** A cell. */\ntypedef struct {\n    int row;\n} Cell;\n"},
        {"first", "// Mentions step(), and \"}\".\nCell first(Cell cell);\n"},
        {"step", "Cell step(void)\n{\n    int a;\n\n    return first(a);\n}\n"}};
    for (size_t i = 0; i < COUNT_OF(expected); i++) {
        char *text = listing_declaration(source, expected[i][0]);
        EXPECT(text != NULL && strcmp(text, expected[i][1]) == 0, "%s gave\n%s", expected[i][0],
               text != NULL ? text : "none");
        free(text);
    }
    EXPECT(listing_declaration(source, "row") == NULL, "a field counts as a declaration");
}

const UnitTest unit_tests[] = {UNIT_TEST(a_region_gives_way_to_its_stubs),
                               UNIT_TEST(an_unbalanced_marker_is_refused_with_its_line),
                               UNIT_TEST(a_listing_is_one_declaration_with_its_comment),
                               {0}};
