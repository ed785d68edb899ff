// A checker in testlib's convention:
//
//     checker [--testset NAME] [--group NAME] INPUT OUTPUT ANSWER [REPORT [-appes]]
#include "export/files/checker.h"

#include <stdbool.h>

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

typedef struct {
    const char *path; // Null if none is asked for.
    bool is_xml;
} Report;

static void write_xml(FILE *file, int status, const char *message)
{
    static const char *const outcomes[] = {"accepted", "wrong-answer", "presentation-error",
                                           "fail"};
    // This is testlib's encoding, which judges may take for granted. ASCII is right in it.
    fputs("<?xml version=\"1.0\" encoding=\"windows-1251\"?>", file);
    fprintf(file, "<result outcome = \"%s\">", outcomes[status]);
    for (; *message != '\0'; message++) {
        const char *entity = *message == '&'   ? "&amp;"
                             : *message == '<' ? "&lt;"
                             : *message == '>' ? "&gt;"
                             : *message == '"' ? "&quot;"
                                               : NULL;
        if (entity != NULL)
            fputs(entity, file);
        else
            fputc(*message >= ' ' && *message <= '~' ? *message : '.', file);
    }
    fputs("</result>\n", file);
}

static bool write_report(Report report, int status, const char *message)
{
    FILE *file = fopen(report.path, "w");
    if (file == NULL)
        return false;
    if (report.is_xml)
        write_xml(file, status, message);
    else
        fputs(message, file);
    return fclose(file) == 0;
}

static int quit(int status, const char *message, Report report)
{
    static const char *const words[] = {"ok", "wrong answer", "wrong output format", "FAIL"};
    if (report.path != NULL && !write_report(report, status, message)) {
        status = TESTLIB_FAILURE;
        message = "The report file cannot be written.";
    }
    fprintf(stderr, "%s %s\n", words[status], message);
    return status;
}

// Takes out --testset and --group, which may stand anywhere and change no verdict here. Returns
// how many arguments are left, or 0 if a value is missing. Only a group may be empty.
static int drop_options(int argc, char **argv)
{
    int kept = 1;
    for (int i = 1; i < argc; i++) {
        bool is_testset = strcmp(argv[i], "--testset") == 0;
        if (!is_testset && strcmp(argv[i], "--group") != 0)
            argv[kept++] = argv[i];
        else if (++i == argc || (is_testset && argv[i][0] == '\0'))
            return 0;
    }
    return kept;
}

int main(int argc, char **argv)
{
    int count = drop_options(argc, argv);
    Report report = {.path = count > 4 && argv[4][0] != '\0' ? argv[4] : NULL,
                     .is_xml = count == 6 && (strcmp(argv[5], "-appes") == 0 ||
                                              strcmp(argv[5], "-APPES") == 0)};
    if (count < 4 || (count > 5 && !report.is_xml))
        return quit(TESTLIB_FAILURE,
                    "Usage: checker [--testset NAME] [--group NAME] INPUT OUTPUT ANSWER "
                    "[REPORT [-appes]]",
                    (Report){0});
    Judgement jury = judge_file(argv[BASIS], argv[3]);
    if (jury.verdict != VERDICT_AC) {
        jury = rejected(jury.verdict, "The jury's files are at fault. %s", jury.message);
        return quit(TESTLIB_FAILURE, jury.message, report);
    }
    Judgement judgement = judge_file(argv[BASIS], argv[2]);
    if (judgement.verdict == VERDICT_AC)
        return quit(TESTLIB_OK, exported_summary(VERDICT_AC), report);
    return quit(judgement.verdict == VERDICT_WA ? TESTLIB_WRONG_ANSWER
                                                : TESTLIB_PRESENTATION_ERROR,
                judgement.message, report);
}
