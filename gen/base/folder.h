/* Writes a bundle into a folder that may also hold its user's own files.
 *
 * The folder's .litcube-files records the digest and name of each file that litcube wrote. Only a
 * file that still matches its record is ever replaced or removed. */
#ifndef LITCUBE_BASE_FOLDER_H
#define LITCUBE_BASE_FOLDER_H

#include "base/bundle.h"
#include "base/transaction.h"

bool folder_write(Transaction *transaction, const char *path, const Bundle *bundle, Error *error);

/* Takes out of a listing of the folder what an earlier run wrote there, and the files that this
 * one will replace. So a rerun does not read its own output. */
bool folder_drop_outputs(const char *path, const Report *report, const char **paths, size_t *count,
                         Error *error);

#endif
