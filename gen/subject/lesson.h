/* The page that teaches the maths. */
#ifndef LITCUBE_SUBJECT_LESSON_H
#define LITCUBE_SUBJECT_LESSON_H

#include "subject/steps.h"
#include "subject/subject.h"

/* Reads the request's images, and delivers one step or, for NULL, the whole lesson. The request is
 * not yet settled, and its setup has only its words. */
bool lesson_publish(Request *request, const Step *step, Report *report, Error *error);

#endif
