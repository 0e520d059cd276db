/* What the HTML on a face may hold. The reader of such a file and the validator both ask here, so
 * that whatever the one lets through the other accepts. Errors start with FILE:LINE. */
#ifndef LITCUBE_VALIDATE_USERS_MARKUP_H
#define LITCUBE_VALIDATE_USERS_MARKUP_H

#include "validate/references.h"

/* Inside an element with this attribute, these checks take the place of the DTD. */
#define FACE_ATTRIBUTE "data-litcube-face"

bool markup_check_tag(const char *file, long line, const char *tag, Error *error);

/* For any element of a page. */
bool markup_check_attribute(const Site *site, const char *file, long line, const char *tag,
                            const char *name, const char *value, Error *error);

/* Whether an attribute names a file that the page loads. */
bool markup_names_asset(const char *tag, const char *name);

#endif
