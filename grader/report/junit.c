#include "report/report.h"

#include <stdlib.h>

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

// @p failure_type is null for a test that passes.
static void add_test(Suite *suite, const StageResult *stage, const char *name, long time_ms,
                     const char *failure_type, const char *message)
{
    open_case(suite, stage, name, time_ms);
    if (failure_type == NULL) {
        text_add(&suite->xml, "/>\n");
        return;
    }
    suite->failures++;
    text_add(&suite->xml, "><failure");
    add_attribute(&suite->xml, "type", failure_type);
    add_attribute(&suite->xml, "message", message != NULL ? message : failure_type);
    text_add(&suite->xml, "/></testcase>\n");
}

static void add_diagnosis(Text *xml, const StageResult *stage)
{
    const Failure *failure = stage->failure;
    Text words = {0};
    if (stage->blocked_by != NULL)
        text_addf(&words, "Blocked by %s.\n", stage->blocked_by);
    if (failure != NULL)
        text_addf(&words, "%s%s%s\n",
                  failure->picture_text != NULL ? failure->picture_text : "",
                  failure->log != NULL ? failure->log : "", failure->message);
    for (size_t i = 0; i < stage->mistake_count; i++)
        text_addf(&words, "%s: %s\n", stage->mistakes[i].id, stage->mistakes[i].message);
    for (const Suspect *one = stage->suspects; one < stage->suspects + stage->suspect_count;
         one++)
        text_addf(&words, "%s %s:%ld: %s\n", suspect_opening(one), one->file, one->line,
                  one->reason);
    if (words.length == 0)
        return;
    text_add(xml, "    <system-out>");
    text_add_markup(xml, words.data);
    text_add(xml, "</system-out>\n");
    free(words.data);
}

static Suite suite_of(const StageResult *stage)
{
    Suite suite = {0};
    for (size_t i = 0; i < stage->test_count; i++) {
        const TestResult *test = &stage->tests[i];
        add_test(&suite, stage, test->name, test->time_ms,
                 test_passed(test) ? NULL : verdict_code(test->verdict), test->message);
    }
    for (size_t i = 0; i < stage->unit_test_count; i++) {
        const UnitTestResult *test = &stage->unit_tests[i];
        add_test(&suite, stage, test->name, 0, test->passed ? NULL : "CUnit", test->message);
    }
    if (stage->status == STATUS_NOT_STARTED) {
        open_case(&suite, stage, "stage", 0);
        suite.skipped++;
        text_add(&suite.xml, "><skipped message=\"not-started\"/></testcase>\n");
    }
    add_diagnosis(&suite.xml, stage);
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
