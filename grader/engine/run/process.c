#include "engine/run/process.h"

#include "base/spawn.h"

#include <errno.h>
#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <stdlib.h>
#include <string.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <unistd.h>

enum {
    REPORT = STREAM_COUNT,
    // Of standard error, the start holds a compiler's first complaint and the end a crash.
    ERRORS_LIMIT = 64 * 1024,
    CHANNEL_LIMIT = 1024 * 1024
};

typedef struct Warden {
    char *post; // What it may be used for: the scratch folder, a line feed, and the rest.
    pid_t process;
    int socket;
    struct Warden *next;
} Warden;

static Warden *idle_wardens;
static pthread_mutex_t idle_lock = PTHREAD_MUTEX_INITIALIZER;

// Takes an idle warden whose post begins with @p prefix; null if there is none.
static Warden *take_idle(const char *prefix)
{
    pthread_mutex_lock(&idle_lock);
    Warden **link = &idle_wardens;
    while (*link != NULL && !starts_with((*link)->post, prefix))
        link = &(*link)->next;
    Warden *warden = *link;
    if (warden != NULL)
        *link = warden->next;
    pthread_mutex_unlock(&idle_lock);
    return warden;
}

static Warden *hire(const Launcher *launcher, const Command *command)
{
    char *post = format("%s\n%s\n%d %d", command->scratch, command->folder, command->is_build,
                        command->is_secret);
    Warden *warden = take_idle(post);
    if (warden != NULL) {
        free(post);
        return warden;
    }
    List line = {0};
    if (launcher->jail != NULL)
        launcher->jail->enter(launcher->jail, command, &line);
    else
        list_add(&line, launcher->warden);
    warden = must_alloc(1, sizeof *warden);
    warden->post = post;
    int theirs = -1;
    spawn_make_pipe(&warden->socket, &theirs, true);
    // In a group of its own, the warden survives whatever kills ours, and cleans up.
    warden->process = spawn_start(&line, (int[]){theirs, theirs, theirs}, true);
    close(theirs);
    list_free(&line);
    return warden;
}

static int dismiss(Warden *warden)
{
    close(warden->socket);
    int status = spawn_wait(warden->process);
    free(warden->post);
    free(warden);
    return status;
}

void process_release(const char *scratch)
{
    char *prefix = format("%s\n", scratch);
    for (Warden *warden; (warden = take_idle(prefix)) != NULL;)
        dismiss(warden);
    free(prefix);
}

static Text order_words(const Launcher *launcher, const Command *command)
{
    List words = {0};
    list_addf(&words, "%s/%s", command->scratch, command->folder);
    // Messages are parsed, so they must be English. Toolchains need the rest to be found.
    list_add(&words, "LC_ALL=C");
    static const char *const inherited[] = {"PATH", "HOME", "LD_LIBRARY_PATH", "SDKROOT",
                                            "DEVELOPER_DIR"};
    for (size_t i = 0; i < (launcher->jail != NULL ? 1 : COUNT_OF(inherited)); i++) {
        const char *value = getenv(inherited[i]);
        if (value != NULL)
            list_addf(&words, "%s=%s", inherited[i], value);
    }
    if (command->environment != NULL)
        list_extend(&words, command->environment);
    list_add(&words, "--");
    list_extend(&words, command->arguments);
    Text bytes = {0};
    for (size_t i = 0; i < words.count; i++)
        text_add_bytes(&bytes, words.items[i], strlen(words.items[i]) + 1);
    list_free(&words);
    return bytes;
}

static void send_order(int socket, Limits limits, Text words, const int *streams)
{
    WardenOrder order = {limits, words.length};
    _Alignas(struct cmsghdr) char control[CMSG_SPACE(sizeof(int[STREAM_COUNT]))] = {0};
    struct iovec parts[] = {{&order, sizeof order}, {words.data, words.length}};
    struct msghdr message = {.msg_iov = parts,
                             .msg_iovlen = COUNT_OF(parts),
                             .msg_control = control,
                             .msg_controllen = sizeof control};
    struct cmsghdr *rights = CMSG_FIRSTHDR(&message);
    *rights = (struct cmsghdr){.cmsg_len = CMSG_LEN(sizeof(int[STREAM_COUNT])),
                               .cmsg_level = SOL_SOCKET,
                               .cmsg_type = SCM_RIGHTS};
    memcpy(CMSG_DATA(rights), streams, sizeof(int[STREAM_COUNT]));
    // A warden that is gone has left its reason on the socket, where the report is looked for.
    if (sendmsg(socket, &message, MSG_NOSIGNAL) < 0 && errno != EPIPE && errno != ECONNRESET)
        fatal("cannot reach the warden: %s", strerror(errno));
    free(words.data);
}

static void drop_middle(Text *errors)
{
    size_t kept = ERRORS_LIMIT;
    if (errors->length <= 4 * kept)
        return;
    memmove(errors->data + kept, errors->data + errors->length - kept, kept + 1);
    errors->length = 2 * kept;
}

static bool is_report(const Text *reply)
{
    return reply->length == sizeof(WardenReport) && reply->data[0] == '\0';
}

// Reads the program's streams until the warden's report has come and they have run dry.
static void collect(struct pollfd *streams, const Command *command, Outcome *outcome,
                    Text *reply)
{
    Text *const texts[] = {NULL, &outcome->output, &outcome->errors, &outcome->channel, reply};
    const size_t limits[] = {0, (size_t)command->limits.output_mb << 20,
                             command->errors == ERRORS_FEW ? ERRORS_LIMIT : (size_t)-1,
                             CHANNEL_LIMIT, ERRORS_LIMIT};
    for (int i = STDOUT_FILENO; i <= REPORT; i++)
        text_add(texts[i], "");
    char chunk[1 << 16];
    for (int ready = 1; ready != 0;) {
        ready = poll(streams, REPORT + 1, streams[REPORT].fd < 0 || is_report(reply) ? 0 : -1);
        if (ready < 0 && errno != EINTR)
            fatal("cannot wait for a program: %s", strerror(errno));
        for (int i = STDOUT_FILENO; i <= REPORT && ready > 0; i++) {
            if (streams[i].revents == 0)
                continue;
            ssize_t count = read(streams[i].fd, chunk, sizeof chunk);
            if (count < 0 && i != REPORT)
                fatal("cannot read a program's output: %s", strerror(errno));
            if (count > 0)
                text_add_bytes(texts[i], chunk, (size_t)count);
            if (count > 0 && texts[i]->length <= limits[i])
                continue;
            // Closing a flooded pipe ends the writer, by SIGPIPE.
            if (i != REPORT)
                close(streams[i].fd);
            streams[i].fd = -1;
        }
        drop_middle(&outcome->errors);
    }
    outcome->flooded_errors = outcome->errors.length > ERRORS_LIMIT;
}

Outcome process_run(const Launcher *launcher, const Command *command)
{
    Warden *warden = hire(launcher, command);
    int theirs[STREAM_COUNT] = {spawn_open_input(command->scratch, command->input)};
    struct pollfd ours[] = {{.fd = -1}, [REPORT] = {.fd = warden->socket, .events = POLLIN}};
    for (int i = STDOUT_FILENO; i < STREAM_COUNT; i++) {
        ours[i].events = POLLIN;
        spawn_make_pipe(&ours[i].fd, &theirs[i], false);
        // So that a program in a jail, under another user, can open /dev/stdout.
        if (i <= STDERR_FILENO)
            fchmod(theirs[i], 0666);
    }
    if (command->errors == ERRORS_DROPPED) {
        close(theirs[STDERR_FILENO]);
        if ((theirs[STDERR_FILENO] = open("/dev/null", O_WRONLY | O_CLOEXEC)) < 0)
            fatal("cannot open /dev/null: %s", strerror(errno));
    }
    send_order(warden->socket, command->limits, order_words(launcher, command), theirs);
    for (int i = 0; i < STREAM_COUNT; i++)
        close(theirs[i]);

    Outcome outcome = {.limits = command->limits};
    Text reply = {0};
    collect(ours, command, &outcome, &reply);
    for (int i = STDOUT_FILENO; i < STREAM_COUNT; i++)
        if (ours[i].fd >= 0)
            close(ours[i].fd);
    if (!is_report(&reply))
        fatal("the warden ended with status %d and no report: %s", dismiss(warden),
              printable(reply.data, reply.length, 400));
    memcpy(&outcome.report, reply.data, sizeof outcome.report);
    free(reply.data);
    if (outcome.report.ending == END_UNSTARTED)
        fatal("cannot start %s: %s", command->arguments->items[0],
              strerror(outcome.report.code));
    if (outcome.output.length > (size_t)command->limits.output_mb << 20)
        outcome.report.ending = END_OUTPUT;
    // Standard error is searched as a string, and a stray zero must not hide what follows.
    for (size_t i = 0; i < outcome.errors.length; i++)
        if (outcome.errors.data[i] == '\0')
            outcome.errors.data[i] = ' ';

    if (outcome.report.left_traces && !command->is_build) {
        dismiss(warden);
        return outcome;
    }
    pthread_mutex_lock(&idle_lock);
    warden->next = idle_wardens;
    idle_wardens = warden;
    pthread_mutex_unlock(&idle_lock);
    return outcome;
}

bool outcome_succeeded(const Outcome *outcome)
{
    return outcome->report.ending == END_EXITED && outcome->report.code == 0;
}

void outcome_free(Outcome *outcome)
{
    free(outcome->output.data);
    free(outcome->errors.data);
    free(outcome->channel.data);
}
