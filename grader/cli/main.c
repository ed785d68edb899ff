// build/grader. The subcommands here belong to programs that need more libraries.
#include "cli/subcommand.h"

#define CLASS .tool = "grader-class"
#define AUTHOR .tool = "grader-author"

const Subcommand to_submit = {"submit", "Pack your work to hand it in.", .tool = SUBMIT_TOOL};
const Subcommand to_class = {"class", "Grade a whole class.", CLASS};
const Subcommand to_student = {"grade-student", "Grade one submission to one file.", CLASS};
const Subcommand to_merge = {"merge", "Turn students' result files into a gradebook.", CLASS};
const Subcommand to_new = {"new", "Lay out a stage of your own.", AUTHOR};
const Subcommand to_built_in = {"built-in", "Print the manifest without plain stages.", AUTHOR};
const Subcommand to_handout = {"handout", "Make the students' copy of the course.", AUTHOR};
const Subcommand to_export = {"export", "Make packages for other judges.", AUTHOR};
const Subcommand to_dist = {"dist", "Make the source archive.", AUTHOR};
const Subcommand to_generate = {"generate", "Write skeletons, figures and listings.", AUTHOR};
const Subcommand to_transcripts = {"transcripts", "Check the commands in lessons.", AUTHOR};
const Subcommand to_corpus = {"corpus", "Grade programs whose mistakes are known.", AUTHOR};

int main(int argc, char **argv)
{
    return subcommand_main(argc, argv, all_subcommands);
}
