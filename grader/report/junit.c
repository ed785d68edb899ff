#include "report/report.h"

#include "base/json.h"
#include "engine/exam/score.h"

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

static void open_case(Suite *suite, const json_t *stage, const char *name, double time_ms)
{
    suite->tests++;
    text_add(&suite->xml, "    <testcase");
    add_attribute(&suite->xml, "classname", json_text(stage, "id", ""));
    add_attribute(&suite->xml, "name", name);
    text_addf(&suite->xml, " time=\"%.3f\"", time_ms / 1000);
}

// @p failure_type is null for a test that passes.
static void add_test(Suite *suite, const json_t *stage, const json_t *test,
                     const char *failure_type)
{
    open_case(suite, stage, json_text(test, "name", ""), json_number(test, "time_ms"));
    if (failure_type == NULL) {
        text_add(&suite->xml, "/>\n");
        return;
    }
    suite->failures++;
    text_add(&suite->xml, "><failure");
    add_attribute(&suite->xml, "type", failure_type);
    add_attribute(&suite->xml, "message", json_text(test, "message", failure_type));
    text_add(&suite->xml, "/></testcase>\n");
}

static void add_diagnosis(Text *xml, const json_t *stage)
{
    const json_t *failure = json_object_get(stage, "failure");
    const json_t *mistakes = json_object_get(stage, "mistakes");
    Text words = {0};
    if (stage_result_is(stage, "blocked"))
        text_addf(&words, "Blocked by %s.\n", json_text(stage, "blocked_by", ""));
    if (failure != NULL)
        text_addf(&words, "%s%s%s\n", json_text(failure, "picture", ""),
                  json_text(failure, "log", ""), json_text(failure, "message", ""));
    for (size_t i = 0; i < json_array_size(mistakes); i++)
        text_addf(&words, "%s: %s\n", json_text(json_array_get(mistakes, i), "id", ""),
                  json_text(json_array_get(mistakes, i), "message", ""));
    if (words.length == 0)
        return;
    text_add(xml, "    <system-out>");
    text_add_markup(xml, words.data);
    text_add(xml, "</system-out>\n");
    free(words.data);
}

static Suite suite_of(const json_t *stage)
{
    Suite suite = {0};
    const json_t *tests = json_object_get(stage, "tests");
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const char *verdict = json_text(json_array_get(tests, i), "verdict", "");
        add_test(&suite, stage, json_array_get(tests, i),
                 strcmp(verdict, "AC") != 0 ? verdict : NULL);
    }
    tests = json_object_get(stage, "unit_tests");
    for (size_t i = 0; i < json_array_size(tests); i++) {
        const json_t *test = json_array_get(tests, i);
        add_test(&suite, stage, test,
                 json_is_true(json_object_get(test, "passed")) ? NULL : "CUnit");
    }
    if (stage_result_is(stage, "not-started")) {
        open_case(&suite, stage, "stage", 0);
        suite.skipped++;
        text_add(&suite.xml, "><skipped message=\"not-started\"/></testcase>\n");
    }
    add_diagnosis(&suite.xml, stage);
    return suite;
}

char *report_junit(const json_t *result)
{
    Suite all = {0};
    const json_t *stages = json_object_get(result, "stages");
    text_add(&all.xml, "");
    for (size_t i = 0; i < json_array_size(stages); i++) {
        Suite suite = suite_of(json_array_get(stages, i));
        text_add(&all.xml, "  <testsuite");
        add_attribute(&all.xml, "name", json_text(json_array_get(stages, i), "id", ""));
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
