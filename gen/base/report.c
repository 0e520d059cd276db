#include "base/report.h"

#include <stdio.h>
#include <string.h>
#include <sys/stat.h>

void report_free(Report *report) {
    buffer_free(&report->output);
    buffer_free(&report->lines);
    buffer_free(&report->inputs);
}

void report_line(Report *report, const char *format, ...) {
    va_list arguments;
    va_start(arguments, format);
    buffer_vformat(&report->lines, format, arguments);
    va_end(arguments);
    buffer_add_char(&report->lines, '\n');
}

void report_progress(const Report *report, const char *task, double share) {
    if (report->on_progress)
        report->on_progress->hear(report->on_progress, task, share);
}

void report_input(Report *report, const char *path) {
    buffer_append(&report->inputs, path, strlen(path) + 1);
}

CountedText counted_text(size_t count, const char *noun) {
    CountedText counted;
    const char *bar = strchr(noun, '|');
    if (bar && count != 1)
        snprintf(counted.text, sizeof counted.text, "%zu %s", count, bar + 1);
    else
        snprintf(counted.text, sizeof counted.text, "%zu %.*s%s", count, (int)strcspn(noun, "|"),
                 noun, count == 1 ? "" : "s");
    return counted;
}

void report_absorb(Report *report, Report *from) {
    buffer_append(&report->lines, from->lines.data, from->lines.length);
    buffer_append(&report->inputs, from->inputs.data, from->inputs.length);
    report->inputs.failed |= from->inputs.failed;
    report_free(from);
}

bool report_has_input(const Report *report, const char *path) {
    struct stat wanted, input;
    if (stat(path, &wanted) != 0 || !S_ISREG(wanted.st_mode))
        return false;
    const char *paths = report->inputs.data;
    for (size_t at = 0; at < report->inputs.length; at += strlen(paths + at) + 1)
        if (stat(paths + at, &input) == 0 && input.st_dev == wanted.st_dev &&
            input.st_ino == wanted.st_ino)
            return true;
    return false;
}
