#include "base/files.h"
#include "base/json.h"
#include "engine/result/result.h"
#include "engine/run/cache.h"
#include "report/report.h"
#include "unit_test.h"

#include <stdlib.h>
#include <string.h>

#define STORED "grader/tests/format1/ann.json"
#define EXPECT_HAS(text, part) EXPECT(strstr(text, part) != NULL, "no '%s' in %s", part, text)

// The stored result. Its last stage fails, and is drawn here as a column with one marked square.
static Result drawn_result(int rows)
{
    Result result;
    if (!result_load(STORED, &result))
        fatal("cannot read %s", STORED);
    Picture *picture = result.stages[1].failure->picture = picture_new();
    Panel *panel = picture_add_panel(picture, rows, 2);
    for (int i = 0; i < 2 * rows; i++)
        panel->spots[i] = (Spot){.label = "7", .piece = 1 + i / 2, .cuts = SIDE_LEFT};
    *panel_at(panel, rows / 2, 0) = (Spot){.label = "x", .bad = true, .arrows = SIDE_RIGHT};
    panel_at(panel, 0, 0)->style = SPOT_FADED;
    panel_number(panel, 101, 1);
    panel_outline(panel);
    panel_tint_pieces(panel);
    panel_caption(panel, "Yours");
    picture_legend(picture, "A legend [in brackets].");
    return result;
}

static Result suspected_result(int rows)
{
    Result result = drawn_result(rows);
    StageResult *stage = &result.stages[1];
    stage->suspects = must_alloc(1, sizeof(Suspect));
    stage->suspect_count = 1;
    *stage->suspects = (Suspect){.file = must_copy("main.c"),
                                 .line = 14,
                                 .reason = must_copy("only failing inputs reach it"),
                                 .source = must_copy("n = n - 1;"),
                                 .edit = must_copy("n = n / 2;")};
    return result;
}

static char *text_of(const Result *result, Screen screen, Layout layout)
{
    Course *course = course_load(".");
    char *text = report_text(result, &(ReportSetting){.course = course,
                                                      .work_label = "exercises",
                                                      .screen = screen,
                                                      .layout = layout});
    course_free(course);
    return text;
}

static void a_stored_result_is_written_back_whole(void)
{
    Result result = drawn_result(3);
    char *text = result_json(&result);
    json_t *written = json_loads(text, 0, NULL), *stored = json_must_load(STORED);
    for (size_t i = 0; i < result.stage_count; i++)
        json_object_set_new(json_array_get(json_object_get(stored, "stages"), i), "suspects",
                            json_array());
    EXPECT(json_equal(written, stored), "got %s", text);
    json_decref(stored);
    json_decref(written);
    free(text);
    result_free(&result);
}

static void a_stored_result_shows_its_picture(void)
{
    Result result;
    EXPECT(result_load(STORED, &result), "it does not open");
    for (Layout layout = LAYOUT_FULL; layout <= LAYOUT_BARE; layout++) {
        char *text = text_of(&result, (Screen){.columns = 80}, layout);
        EXPECT_HAS(text, "4 │[0] [0]│ 4 │[0]│");
        free(text);
    }
    result_free(&result);
}

static void the_cache_keeps_the_picture_and_misses_on_any_damage(void)
{
    char *folder = folder_make_unique("build", "result-");
    CacheEntry entry = {.cache = folder, .kind = ".", .ending = ".json"};
    Result result = drawn_result(3);
    char *packed = stage_result_pack(&result.stages[1]);
    cache_write(entry, packed, strlen(packed));
    char *text = cache_read(entry, NULL);
    StageResult cached;
    EXPECT(stage_result_unpack(text, &cached), "an intact result is a miss");
    char *before = picture_text(result.stages[1].failure->picture, true);
    char *after = picture_text(cached.failure->picture, true);
    EXPECT(strcmp(before, after) == 0, "%s became %s", before, after);
    stage_result_free(&cached);

    List names = folder_list(folder);
    size_t size = 0;
    char *path = format("%s/%s", folder, names.items[0]), *bytes = file_must_read(path, &size);
    for (size_t i = 0; i < size; i += size / 20) {
        file_write(path, bytes, i);
        EXPECT(cache_read(entry, NULL) == NULL, "a cut at byte %zu goes unnoticed", i);
        bytes[i] ^= 1;
        file_write(path, bytes, size);
        EXPECT(cache_read(entry, NULL) == NULL, "a change of byte %zu goes unnoticed", i);
        bytes[i] ^= 1;
    }
    tree_remove(folder);
    result_free(&result);
    list_free(&names);
    char *strings[] = {bytes, after, before, text, packed, path, folder};
    for (size_t i = 0; i < COUNT_OF(strings); i++)
        free(strings[i]);
}

static void color_comes_from_the_picture_and_not_from_brackets(void)
{
    Result result = drawn_result(3);
    for (Layout layout = LAYOUT_FULL; layout <= LAYOUT_BARE; layout++) {
        char *text = text_of(&result, (Screen){.color = true, .columns = 80}, layout);
        EXPECT_HAS(text, "41m[x]");
        EXPECT_HAS(text, "A legend [in brackets].");
        free(text);
    }
    result_free(&result);
}

static void a_picture_too_tall_for_the_screen_keeps_its_marked_rows(void)
{
    Result result = suspected_result(30);
    Screen screen = {.rows = 24, .columns = 80};
    char *text = text_of(&result, screen, LAYOUT_FULL);
    EXPECT(screen_rows_taken(screen, text) <= 22, "too tall: %s", text);
    EXPECT_HAS(text, "116 │[x]");
    free(text);
    result_free(&result);
}

static void tests_not_run_neither_pass_nor_fail(void)
{
    Result result = drawn_result(3);
    StageResult *stage = &result.stages[1];
    for (size_t i = 4; i < stage->test_count; i++, stage->tests_not_run++) {
        stage->tests[i].is_not_run = true;
        stage->tests[i].verdict = VERDICT_AC;
    }
    result.stages[0].tests_not_run = 5; // It is blocked, so they could earn nothing.
    char *full = text_of(&result, (Screen){0}, LAYOUT_FULL);
    char *brief = text_of(&result, (Screen){0}, LAYOUT_BRIEF);
    EXPECT_HAS(full, "failed  at least 3 points; 8 tests not run\n");
    EXPECT_HAS(full, "In all: at least 3 points; 8 tests not run\n");
    EXPECT_HAS(full, "12 ·            not run\n");
    EXPECT_HAS(brief, "✓✓✓✗········ 3 pass, 8 not run");
    free(brief);
    free(full);
    result_free(&result);
}

static void a_suspect_is_shown_in_every_layout_and_its_edit_in_none(void)
{
    Result result = suspected_result(3);
    for (Layout layout = LAYOUT_FULL; layout <= LAYOUT_BARE; layout++) {
        bool is_sure = result.stages[1].suspects->is_sure = layout % 2 == 0;
        char *text = text_of(&result, (Screen){.columns = 80}, layout);
        EXPECT_HAS(text,
                   is_sure ? "The fault is at main.c:14" : "The fault may be at main.c:14");
        EXPECT_HAS(text, "14 │ n = n - 1;");
        EXPECT_HAS(text, "Only failing inputs reach it.");
        EXPECT(strstr(text, "n / 2") == NULL, "the edit is in %s", text);
        free(text);
    }
    result_free(&result);
}

static void the_early_text_begins_the_whole_and_names_no_mistake(void)
{
    Result result = suspected_result(3);
    Course *course = course_load(".");
    char *whole = text_of(&result, (Screen){0}, LAYOUT_FULL);
    char *early = report_text(
        &result,
        &(ReportSetting){.course = course, .work_label = "exercises", .is_early = true});
    EXPECT_HAS(early, "3 of 12 points");
    EXPECT(starts_with(whole, early), "%s does not begin %s", early, whole);
    EXPECT_HAS(whole + strlen(early), "Likely mistake");
    free(early);
    free(whole);
    course_free(course);
    result_free(&result);
}

static void hundreds_of_a_folders_tests_fit_a_screen(void)
{
    Result result = suspected_result(3);
    StageResult *stage = &result.stages[1];
    stage->tests = must_resize(stage->tests, 500, sizeof *stage->tests);
    for (size_t i = stage->test_count; i < 500; i++, stage->test_count++)
        stage->tests[i] = (TestResult){.name = format("secret/%zu", i), .verdict = VERDICT_RE};
    ReportSetting setting = {
        .file = "main.c", .folder = &(JudgeTests){0}, .screen = {.rows = 24, .columns = 80}};
    char *text = report_text(&(Result){.stages = stage, .stage_count = 1}, &setting);
    EXPECT(screen_rows_taken(setting.screen, text) <= 22, "too tall: %s", text);
    EXPECT_HAS(text, "passes 3 of 500 tests");
    EXPECT_HAS(text, "RE  secret/12, secret/13, secret/14, secret/15, secret/16 and 483 more");
    free(text);
    result_free(&result);
}

const UnitTest unit_tests[] = {
    UNIT_TEST(a_suspect_is_shown_in_every_layout_and_its_edit_in_none),
    UNIT_TEST(the_early_text_begins_the_whole_and_names_no_mistake),
    UNIT_TEST(hundreds_of_a_folders_tests_fit_a_screen),
    UNIT_TEST(a_stored_result_is_written_back_whole),
    UNIT_TEST(a_stored_result_shows_its_picture),
    UNIT_TEST(the_cache_keeps_the_picture_and_misses_on_any_damage),
    UNIT_TEST(color_comes_from_the_picture_and_not_from_brackets),
    UNIT_TEST(a_picture_too_tall_for_the_screen_keeps_its_marked_rows),
    UNIT_TEST(tests_not_run_neither_pass_nor_fail),
    {0}};
