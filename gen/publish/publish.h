/* The end of every command that makes a page. */
#ifndef LITCUBE_PUBLISH_PUBLISH_H
#define LITCUBE_PUBLISH_PUBLISH_H

#include "publish/subject.h"

/* Makes a settled request's output, within its byte budget, and delivers it. */
bool publish(const Subject *subject, const Request *request, Report *report, Error *error);

/* Validates the files, and writes them and the poster (or NULL), whole or not at all. */
bool deliver(const Request *request, const Bundle *files, const Buffer *poster, Report *report,
             Error *error);

#endif
