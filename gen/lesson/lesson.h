/* The page that teaches the maths. */
#ifndef LITCUBE_LESSON_LESSON_H
#define LITCUBE_LESSON_LESSON_H

#include "lesson/steps.h"
#include "options/command.h"
#include "publish/subject.h"

typedef struct {
    const Step *step; /* NULL for the whole lesson */
    bool is_bare;
} LessonOptions;

/* Reads the request's images, and delivers a step or the lesson. The request is not yet settled,
 * and its setup has only its words. */
bool lesson_publish(const Request *asked, LessonOptions chosen, Report *report, Error *error);

extern const Command lesson_command;

#endif
