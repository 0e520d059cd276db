#ifndef LITCUBE_PUBLISH_BUDGET_H
#define LITCUBE_PUBLISH_BUDGET_H

#include "publish/subject.h"

/* Replaces a full edition that was over --max-bytes with a good one that fits, and says in its
 * notes what was given up. */
bool budget_fit(const Subject *subject, const Request *request, Edition *edition, Error *error);

#endif
