/* What a run has to tell its user, and which files it read. Start with {0}. */
#ifndef LITCUBE_BASE_REPORT_H
#define LITCUBE_BASE_REPORT_H

#include "base/buffer.h"

/* Hears how the work goes; see report_progress. It is the first member of its owner's struct. */
typedef struct ProgressListener {
    void (*hear)(struct ProgressListener *self, const char *task, double share);
} ProgressListener;

#define SHARE_UNKNOWN (-1.0)

typedef struct {
    Buffer output;                 /* for standard output, once the command has succeeded */
    Buffer lines;                  /* the summary, a line each */
    Buffer inputs;                 /* paths, each ended by a NUL; no output may replace one */
    const char *outputs[2];        /* the page and the poster, or NULL; no listing has them */
    ProgressListener *on_progress; /* or NULL */
} Report;

void report_free(Report *report);

/* A line that starts with "warning: " is shown even under --quiet. */
void report_line(Report *report, const char *format, ...) PRINTF_LIKE(2, 3);
void report_input(Report *report, const char *path);

/* From any thread, as the share of a task that is done grows to 1. With a NULL task it clears the
 * terminal's line until the next task, so that something else can be written there. */
void report_progress(const Report *report, const char *task, double share);

/* For printf arguments: COUNTED(1, "triangle") is "1 triangle", and COUNTED(2, "vertex|vertices")
 * is "2 vertices". The text lives until the end of the statement. */
#define COUNTED(count, noun) (counted_text((size_t)(count), noun).text)

typedef struct {
    char text[80];
} CountedText;

CountedText counted_text(size_t count, const char *noun);

/* Moves everything in `from` to the end of `report`. */
void report_absorb(Report *report, Report *from);

/* Whether `path` is one of the inputs, under any name. */
bool report_has_input(const Report *report, const char *path);

#endif
