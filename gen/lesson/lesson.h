/* The page that teaches the maths. */
#ifndef LITCUBE_LESSON_LESSON_H
#define LITCUBE_LESSON_LESSON_H

#include "lesson/steps.h"
#include "options/command.h"
#include "publish/subject.h"

/* Reads the request's images, and delivers one step or, for NULL, the whole lesson. The request is
 * not yet settled, and its setup has only its words. */
bool lesson_publish(const Request *asked, const Step *step, Report *report, Error *error);

extern const Command lesson_command;

#endif
