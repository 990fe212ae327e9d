#include "server/command/console.h"

#include <errno.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <unistd.h>

#include "api/encode/escape.h"
#include "core/base/budget.h"
#include "server/base/ticks.h"

enum { PIECE_SIZE = 1 << 16, REMEMBERED_WARNINGS = 8 };

#define PROGRESS_DELAY SECOND
#define PROGRESS_INTERVAL (200 * MILLISECOND)

/* The process has one stdout and one stderr, so it has one of these. */
static struct {
    bool output_is_terminal, shows_progress;
    int output_error;

    uint64_t began, next_progress;
    bool progress_is_shown;
    const rondo_budget *budget; /* of the request being answered */
    uint64_t work_limit;
    size_t line;

    /* With --each, most warnings are about the command and would come again for every line. */
    char warnings[REMEMBERED_WARNINGS][API_DETAIL_SIZE];
} console;

void console_open(void) {
    console.output_is_terminal = isatty(STDOUT_FILENO);
    /* Progress is erased with an escape code, which a dumb terminal would show. */
    const char *terminal = getenv("TERM");
    console.shows_progress = isatty(STDERR_FILENO) && !(terminal && strcmp(terminal, "dumb") == 0);
    console.began = ticks_now();
    console.next_progress = console.began + PROGRESS_DELAY;
}

/* ---- Progress ---- */

static void erase_progress(void) {
    if (console.progress_is_shown) {
        fputs("\r\033[K", stderr);
        console.progress_is_shown = false;
    }
}

static unsigned percent(uint64_t part, uint64_t whole) {
    return (unsigned)word_min(99, (uint64_t)((uint128)part * 100 / word_max(whole, 1)));
}

/* The budget's stop hook, which never asks to stop: Ctrl-C simply ends the process. */
static bool show_progress(void *context) {
    (void)context;
    const uint64_t now = ticks_now();
    if (now < console.next_progress) {
        return false;
    }
    const rondo_budget *budget = console.budget;
    fprintf(stderr, "\r\033[Krondo: %u s", (unsigned)((now - console.began) / SECOND));
    if (console.line > 0) {
        fprintf(stderr, ", line %zu", console.line);
    } else if (percent(budget->progress, budget->charged) < 99) {
        /* Priced work is charged in full beforehand, so its share done is known. A search is
         * charged as it goes, so it always seems nearly done, and takes the next branch. */
        fprintf(stderr, ", about %u%% done", percent(budget->progress, budget->charged));
    } else if (console.work_limit < UINT64_MAX - 1) {
        fprintf(stderr, ", %u%% of --max-work", percent(budget->charged, console.work_limit));
    }
    console.progress_is_shown = true;
    console.next_progress = now + PROGRESS_INTERVAL;
    return false;
}

/* ---- Sentences ---- */

void console_flush(void) {
    erase_progress();
    if ((fflush(stdout) != 0 || ferror(stdout)) && console.output_error == 0) {
        console.output_error = errno;
    }
}

/* The caller has escaped whatever `sentence` quotes of the user. */
static void say(const char *kind, const char *sentence, const char *advice) {
    console_flush();
    if (console.line > 0) {
        fprintf(stderr, "rondo: line %zu: %s%s%s\n", console.line, kind, sentence, advice);
    } else {
        fprintf(stderr, "rondo: %s%s%s\n", kind, sentence, advice);
    }
}

exit_code console_refuse(const char *format, ...) {
    char raw[API_DETAIL_SIZE];
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(raw, sizeof raw, format, arguments);
    va_end(arguments);

    char escaped[sizeof raw * ESCAPED_BYTE_SIZE];
    writer out = writer_into(escaped, sizeof escaped);
    write_for_terminal(&out, text_of(raw));
    say("", writer_string(&out), "");
    return EXIT_BAD_INPUT;
}

exit_code console_fail(const char *sentence) {
    say("", sentence, "");
    return EXIT_GAVE_UP;
}

static void say_warnings(const api_reply *reply) {
    for (size_t i = 0; i < reply->warning_count; i++) {
        char *previous = console.warnings[i % REMEMBERED_WARNINGS];
        if (strcmp(previous, reply->warnings[i]) != 0) {
            say("note: ", reply->warnings[i], "");
            snprintf(previous, sizeof *console.warnings, "%s", reply->warnings[i]);
        }
    }
}

/* ---- Answers ---- */

static bool put(text bytes) {
    if (console.output_is_terminal && console.shows_progress) {
        erase_progress();
        console.next_progress = ticks_now() + PROGRESS_DELAY;
    }
    if (bytes.length > 0 && fwrite(bytes.bytes, 1, bytes.length, stdout) < bytes.length) {
        console.output_error = errno;
    }
    return console.output_error == 0;
}

static bool has_problem(const api_reply *reply, problem_code code) {
    return reply->code && strcmp(reply->code, api_problem_name(code)) == 0;
}

static exit_code print_reply(const api_reply *reply, bool *is_invalid) {
    if (is_invalid && has_problem(reply, PROBLEM_INVALID_PARAMETER)) {
        *is_invalid = true;
        return EXIT_BAD_INPUT;
    }
    if (has_problem(reply, PROBLEM_TOO_MUCH_WORK)) {
        say("", reply->detail, " --max-work sets the limit, and may be none.");
        return EXIT_GAVE_UP;
    }
    if (reply->code) {
        say("", reply->detail, "");
        return EXIT_BAD_INPUT;
    }
    say_warnings(reply);
    if (!reply->stream) {
        put(reply->body);
        return EXIT_ANSWERED;
    }
    char piece[PIECE_SIZE];
    size_t length = 0;
    do {
        /* A stream fails only when it is told to stop, and this budget never is. */
        api_stream_read(reply->stream, piece, sizeof piece, &length);
    } while (length > 0 && put((text){piece, length}));
    return EXIT_ANSWERED;
}

exit_code console_answer(api_request *request, size_t line, bool *is_invalid) {
    if (request->destination != API_TO_LINE) {
        request->destination = console.output_is_terminal ? API_TO_TERMINAL : API_TO_PIPE;
    }
    const rondo_hooks hooks = {.stop = console.shows_progress ? show_progress : NULL};
    rondo_budget *budget = rondo_budget_new(request->work_limit, &hooks);
    console.budget = budget;
    console.work_limit = request->work_limit;
    console.line = line;

    api_reply reply;
    const bool has_reply = budget && api_answer(request, budget, &reply) == RONDO_OK;
    const exit_code code =
        has_reply ? print_reply(&reply, is_invalid) : console_fail("Out of memory.");
    if (budget && console.shows_progress && line > 0) {
        show_progress(NULL); /* a short request ends before its budget is ever polled */
    }
    rondo_budget_free(budget);
    console.line = 0;
    return code;
}

exit_code console_close(exit_code code) {
    console_flush();
    if (console.output_error == 0 || console.output_error == EPIPE) {
        return code;
    }
    fprintf(stderr, "rondo: Cannot write to standard output: %s.\n",
            strerror(console.output_error));
    return EXIT_GAVE_UP;
}
