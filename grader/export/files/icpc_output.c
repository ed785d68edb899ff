// An ICPC output validator:
//
//     validate INPUT ANSWER FEEDBACK_FOLDER < OUTPUT
#include "export/files/checker.h"

enum {
    ICPC_ACCEPTED = 42,
    ICPC_REJECTED = 43
};

static void leave_message(const char *folder, const char *name, const char *message)
{
    char path[4096];
    snprintf(path, sizeof path, "%s/%s", folder, name);
    FILE *file = fopen(path, "w");
    if (file != NULL) {
        fprintf(file, "%s\n", message);
        fclose(file);
    }
}

int main(int argc, char **argv)
{
    if (argc < 4) {
        fputs("Usage: validate INPUT ANSWER FEEDBACK_FOLDER < OUTPUT\n", stderr);
        return EXIT_FAILURE;
    }
    Judgement judgement = judge_stream(argv[1], stdin);
    if (judgement.verdict == VERDICT_AC)
        return ICPC_ACCEPTED;
    leave_message(argv[3], "judgemessage.txt", judgement.message);
    if (judgement.verdict == VERDICT_BAD_INPUT)
        return EXIT_FAILURE;
    // The full message would tell a team about a secret test.
    leave_message(argv[3], "teammessage.txt", exported_summary(judgement.verdict));
    return ICPC_REJECTED;
}
