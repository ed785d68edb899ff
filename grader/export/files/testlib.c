// A checker in testlib's convention:
//
//     checker INPUT OUTPUT ANSWER [REPORT]
#include "export/files/checker.h"

enum {
    TESTLIB_OK,
    TESTLIB_WRONG_ANSWER,
    TESTLIB_PRESENTATION_ERROR,
    TESTLIB_FAILURE
};

// Which argument an output is judged by: the jury's answer for a stock comparison, or the input.
#ifdef COMPARISON
#define BASIS 3
#else
#define BASIS 1
#endif

static Judgement judge_file(const char *input_path, const char *path)
{
    FILE *output = fopen(path, "rb");
    if (output == NULL)
        return rejected(VERDICT_PE, "The output file cannot be opened.");
    Judgement judgement = judge_stream(input_path, output);
    fclose(output);
    return judgement;
}

static int quit(int status, const char *message, const char *report_path)
{
    static const char *const words[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    fprintf(stderr, "%s %s\n", words[status], message);
    FILE *report = report_path != NULL ? fopen(report_path, "w") : NULL;
    if (report != NULL) {
        fprintf(report, "%s\n", message);
        fclose(report);
    }
    return status;
}

int main(int argc, char **argv)
{
    if (argc < 4)
        return quit(TESTLIB_FAILURE, "Usage: checker INPUT OUTPUT ANSWER [REPORT]", NULL);
    Judgement jury = judge_file(argv[BASIS], argv[3]);
    if (jury.verdict != VERDICT_AC) {
        jury = rejected(jury.verdict, "The jury's files are at fault. %s", jury.message);
        return quit(TESTLIB_FAILURE, jury.message, argv[4]);
    }
    Judgement judgement = judge_file(argv[BASIS], argv[2]);
    if (judgement.verdict == VERDICT_AC)
        return quit(TESTLIB_OK, exported_summary(VERDICT_AC), argv[4]);
    return quit(judgement.verdict == VERDICT_WA ? TESTLIB_WRONG_ANSWER
                                                : TESTLIB_PRESENTATION_ERROR,
                judgement.message, argv[4]);
}
