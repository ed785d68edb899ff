/**
 * @file
 * Every file that one program is built from, read once. Grading works on this copy, so a save
 * in the middle of it cannot pair one text with another's result.
 */
#ifndef ENGINE_SNAPSHOT_H
#define ENGINE_SNAPSHOT_H

#include "engine/course/course.h"

/** The course's source that every program is linked with. */
#define STARTUP_PATH "grader/harness/startup.c"

/** Who wrote a file. */
typedef enum {
    OWNER_COURSE,  /**< It is ready-made. */
    OWNER_EARLIER, /**< The student, in a stage that this one uses. */
    OWNER_STUDENT  /**< The student, in this stage. */
} Owner;

/** The programs that a source goes into, as bits. */
enum {
    IN_PROGRAM = 1,
    IN_TESTS = 2
};

/** One file. */
typedef struct {
    char *path;               /**< Relative to the scratch folder. */
    char *label;              /**< The path that the user knows it by. */
    char *text;               /**< With line feeds, and no byte order mark. */
    Owner owner;              /**< Who wrote it. */
    unsigned parts;           /**< Where it is compiled in; 0 for a header or data. */
    const char *const *flags; /**< To follow the build's own, up to a null pointer; or null. */
    bool is_hidden; /**< Whether it is a solution, of which the student must see nothing. */
} SourceFile;

/** The files of one program. */
typedef struct {
    SourceFile *files; /**< The files. */
    size_t count;      /**< How many. */
    char *complaint;   /**< Why a student's file could not be taken, or null. */
    char *home;        /**< For a standalone program: the folder of its own headers. */
} Snapshot;

/**
 * A stage's files. The student's, with the headers of their own that those include, are taken
 * from the folder @p work, which holds `<unit>/<stage>/<file>`, and which reports call @p label.
 */
Snapshot snapshot_stage(const Course *course, const Stage *stage, const char *work,
                        const char *label);

/** Puts the solution of @p earlier in the place of the student's files of it, as hidden. */
void snapshot_stand_in(Snapshot *snapshot, const Course *course, const Stage *earlier);

/** A standalone program, as the first file. One that cannot be read is fatal. */
Snapshot snapshot_file(const Course *course, const char *path);

/** Adds the course's file at @p path, which it takes over, unless that is there already. */
void snapshot_add_course_file(Snapshot *snapshot, const Course *course, char *path,
                              unsigned parts);

/** Whether each of the stage's edited files in @p work equals its skeleton. */
bool stage_is_untouched(const Course *course, const Stage *stage, const char *work);

/** The name of the PDF that may stand for the stage's written file. The caller frees it. */
char *stage_pdf_name(const Stage *stage);

/** Whether the stage has a written part, and @p work has neither a word of it nor its PDF. */
bool stage_awaits_writing(const Course *course, const Stage *stage, const char *work);

/** The file of CUnit tests, or null. */
const SourceFile *snapshot_tests(const Snapshot *snapshot);

/** Whether a student's file may include one that is neither here nor the system's. */
bool snapshot_reaches_outside(const Snapshot *snapshot);

/** Whether a file of the student's holds @p text. */
bool snapshot_mentions(const Snapshot *snapshot, const char *text);

/** Adds every file. */
void snapshot_digest(const Snapshot *snapshot, Digest *digest);

/** A tool's message with each file called by its label. The caller frees it. */
char *snapshot_relabel(const Snapshot *snapshot, const char *message);

/** Frees the files. */
void snapshot_free(Snapshot *snapshot);

#endif
