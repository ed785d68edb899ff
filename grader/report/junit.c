#include "report/report.h"

#include <stdlib.h>
#include <string.h>

typedef struct {
    Text xml;
    int tests, failures, skipped;
} Suite;

static void add_attribute(Text *xml, const char *name, const char *value)
{
    text_addf(xml, " %s=\"", name);
    text_add_markup(xml, value);
    text_add(xml, "\"");
}

static void open_case(Suite *suite, const StageResult *stage, const char *name, long time_ms)
{
    suite->tests++;
    text_add(&suite->xml, "    <testcase");
    add_attribute(&suite->xml, "classname", stage->id);
    add_attribute(&suite->xml, "name", name);
    text_addf(&suite->xml, " time=\"%.3f\"", (double)time_ms / 1000);
}

// @p failure_type is null for a test that passes. GitLab shows nothing of a failure but the text
// inside its element, so the message is there too, with any @p diagnosis.
static void add_test(Suite *suite, const StageResult *stage, const char *name, long time_ms,
                     const char *failure_type, const char *message, const char *diagnosis)
{
    open_case(suite, stage, name, time_ms);
    if (failure_type == NULL) {
        text_add(&suite->xml, "/>\n");
        return;
    }
    suite->failures++;
    text_add(&suite->xml, "><failure");
    add_attribute(&suite->xml, "type", failure_type);
    add_attribute(&suite->xml, "message", message);
    text_add(&suite->xml, ">");
    text_add_markup(&suite->xml, message);
    text_add(&suite->xml, diagnosis[0] != '\0' ? "\n\n" : "");
    text_add_markup(&suite->xml, diagnosis);
    text_add(&suite->xml, "</failure></testcase>\n");
}

static void add_block(Text *words, const char *heading, const char *block)
{
    if (block != NULL && block[0] != '\0')
        text_addf(words, "%s%s%s", heading, block, ends_with(block, "\n") ? "" : "\n");
}

static char *diagnosis_of(const StageResult *stage)
{
    const Failure *failure = stage->failure;
    Text words = {0};
    if (stage->blocked_by != NULL)
        text_addf(&words, "Blocked by %s.\n", stage->blocked_by);
    if (failure != NULL) {
        add_block(&words, "The smallest failing input found:\n", failure->input);
        add_block(&words, "", failure->picture_text);
        add_block(&words, "", failure->log);
        add_block(&words, "", failure->message);
        if (failure->crash != NULL && failure->crash->line > 0)
            text_addf(&words, "It happens at %s:%ld: %s\n", failure->crash->file,
                      failure->crash->line, failure->crash->cause);
    }
    for (size_t i = 0; i < stage->mistake_count; i++)
        text_addf(&words, "%s: %s: %s\n", i == 0 ? "Likely mistake" : "Also",
                  stage->mistakes[i].id, stage->mistakes[i].message);
    for (const Suspect *one = stage->suspects; one < stage->suspects + stage->suspect_count;
         one++)
        text_addf(&words, "%s %s:%ld: %s\n", suspect_opening(one), one->file, one->line,
                  one->reason);
    for (size_t i = 0; i < stage->notes.count; i++)
        add_block(&words, "Note: ", stage->notes.items[i]);
    return text_take(&words);
}

// The test that carries the diagnosis: the failure's own, or else the first that fails. CUnit
// tests are numbered after the judge's.
static size_t shown_test(const StageResult *stage)
{
    const char *wanted = stage->failure != NULL ? stage->failure->test : NULL;
    size_t count = stage->test_count + stage->unit_test_count, first = count;
    for (size_t i = 0; i < count; i++) {
        bool is_judged = i < stage->test_count;
        size_t unit = i - stage->test_count;
        if (is_judged ? test_passed(&stage->tests[i]) : stage->unit_tests[unit].passed)
            continue;
        const char *name = is_judged ? stage->tests[i].name : stage->unit_tests[unit].name;
        if (wanted != NULL && strcmp(name, wanted) == 0)
            return i;
        first = first < i ? first : i;
    }
    return first;
}

static Suite suite_of(const StageResult *stage)
{
    Suite suite = {0};
    char *diagnosis = diagnosis_of(stage);
    size_t shown = shown_test(stage);
    for (size_t i = 0; i < stage->test_count; i++) {
        const TestResult *test = &stage->tests[i];
        add_test(&suite, stage, test->name, test->time_ms,
                 test_passed(test) ? NULL : verdict_code(test->verdict),
                 test->message != NULL ? test->message : verdict_in_words(test->verdict),
                 i == shown ? diagnosis : "");
    }
    for (size_t i = 0; i < stage->unit_test_count; i++) {
        const UnitTestResult *test = &stage->unit_tests[i];
        add_test(&suite, stage, test->name, 0, test->passed ? NULL : "CUnit",
                 test->message != NULL ? test->message : "The test fails.",
                 stage->test_count + i == shown ? diagnosis : "");
    }
    if (stage->status == STATUS_NOT_STARTED) {
        open_case(&suite, stage, "stage", 0);
        suite.skipped++;
        text_add(&suite.xml, "><skipped message=\"not-started\"/></testcase>\n");
    }
    if (diagnosis[0] != '\0') {
        text_add(&suite.xml, "    <system-out>");
        text_add_markup(&suite.xml, diagnosis);
        text_add(&suite.xml, "</system-out>\n");
    }
    free(diagnosis);
    return suite;
}

char *report_junit(const Result *result)
{
    Suite all = {0};
    text_add(&all.xml, "");
    for (size_t i = 0; i < result->stage_count; i++) {
        Suite suite = suite_of(&result->stages[i]);
        text_add(&all.xml, "  <testsuite");
        add_attribute(&all.xml, "name", result->stages[i].id);
        text_addf(
            &all.xml,
            " tests=\"%d\" failures=\"%d\" errors=\"0\" skipped=\"%d\">\n%s  </testsuite>\n",
            suite.tests, suite.failures, suite.skipped, suite.xml.data);
        all.tests += suite.tests;
        all.failures += suite.failures;
        free(suite.xml.data);
    }
    char *document = format("<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
                            "<testsuites tests=\"%d\" failures=\"%d\">\n%s</testsuites>\n",
                            all.tests, all.failures, all.xml.data);
    free(all.xml.data);
    return document;
}
