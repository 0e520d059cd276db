#ifndef LITCUBE_PUBLISH_BUDGET_H
#define LITCUBE_PUBLISH_BUDGET_H

#include "publish/subject.h"

/* Replaces an edition that is over --max-bytes with the best one that fits, and says in its notes
 * what was given up. */
bool budget_fit(const Subject *subject, const Request *request, Edition *edition, Error *error);

#endif
