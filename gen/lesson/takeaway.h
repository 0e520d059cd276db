/* The lesson's last section, which hands the student a starter. */
#ifndef LITCUBE_LESSON_TAKEAWAY_H
#define LITCUBE_LESSON_TAKEAWAY_H

#include "base/bundle.h"
#include "markup/element.h"
#include "markup/form.h"

/* Shows the source, to copy. A folder also gets it as files, which can be opened and edited. */
bool takeaway_add(Element *parent, const Form *form, Bundle *files, Error *error);

#endif
