#include "base/text.h"
#include "cli/arguments.h"
#include "cli/help.h"
#include "cli/library_memory.h"
#include "cli/print.h"
#include "cli/progress.h"
#include "options/places.h"

#include <ctype.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

enum { LONGEST_MESSAGE = 32768 };

/* A name from somebody's file must not steer the terminal. */
static void print_message(const char *text, size_t length) {
    char shown[LONGEST_MESSAGE];
    length = length < sizeof shown ? length : sizeof shown;
    for (size_t i = 0; i < length; i++)
        shown[i] =
            (char)(iscntrl((unsigned char)text[i]) && !strchr("\n\t", text[i]) ? '?' : text[i]);
    fprintf(stderr, "litcube: %.*s\n", (int)length, shown);
}

static void print_summary(const Report *report, bool is_quiet) {
    for (const char *line = buffer_text(&report->lines); *line; line += *line == '\n') {
        size_t length = strcspn(line, "\n");
        if (!is_quiet || starts_with_any_case(line, "warning: "))
            print_message(line, length);
        line += length;
    }
}

static bool run_with_progress(const Command *command, Arguments *arguments, Report *report,
                              Error *error) {
    Request *request = &arguments->request;
    ProgressLine progress;
    report->outputs[0] = request->output;
    report->outputs[1] = request->poster;
    if (!request->is_quiet && isatty(STDERR_FILENO))
        report->on_progress = progress_start(&progress);
    bool ok = command->run(request, arguments->own, report, error);
    if (report->on_progress)
        progress_stop(&progress);
    report->on_progress = NULL;
    return ok;
}

static bool run_command(const Command *command, const char *const *words, size_t count,
                        Buffer *help, Error *error) {
    Arena arena = {0};
    Report report = {0};
    Arguments arguments;
    bool ok = arguments_parse(&arena, command, words, count, &arguments, error);
    if (ok && arguments.wants_help)
        help_command(help, command);
    else if (ok)
        ok = places_read(&arena, &arguments.request, &report, error) &&
             run_with_progress(command, &arguments, &report, error) &&
             print_text(&report.output, error);
    if (ok && !arguments.wants_help)
        given_report_unheeded(arguments.request.setup.given, &report);
    if (ok)
        print_summary(&report, arguments.request.is_quiet);
    report_free(&report);
    arena_free(&arena);
    return ok;
}

static bool run(const char *const *words, size_t count, Buffer *text, Error *error) {
    bool asks_help = strcmp(words[0], "--help") == 0 || strcmp(words[0], "-h") == 0 ||
                     strcmp(words[0], "help") == 0;
    if (strcmp(words[0], "--version") == 0) {
        buffer_add(text, "litcube " LITCUBE_VERSION "\n");
        return true;
    }
    if (asks_help && count == 1) {
        help_overview(text);
        return true;
    }
    const Command *command = command_find(words[asks_help], error);
    if (command && asks_help)
        help_command(text, command);
    return command && (asks_help || run_command(command, words + 1, count - 1, text, error));
}

int main(int argc, char **argv) {
    Buffer text = {0};
    Error error = {0};
    /* A closed pipe or a size limit then fails the write, which we can explain and undo. */
    signal(SIGPIPE, SIG_IGN);
    signal(SIGXFSZ, SIG_IGN);
    library_memory_guard();
    if (argc < 2) {
        help_overview(&text);
        fputs(buffer_text(&text), stderr);
        buffer_free(&text);
        return STATUS_USAGE;
    }
    bool ok = run((const char *const *)argv + 1, (size_t)argc - 1, &text, &error) &&
              print_text(&text, &error);
    buffer_free(&text);
    if (!ok)
        print_message(error.message, strlen(error.message));
    return ok ? STATUS_OK : (int)error.status;
}
