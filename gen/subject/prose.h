/* Sets the text of lesson/lesson.txt, whose first lines describe its marks. A mark that names
 * nothing sets the figure's `mistake`, and fails the arena so that nothing is written. */
#ifndef LITCUBE_SUBJECT_PROSE_H
#define LITCUBE_SUBJECT_PROSE_H

#include "subject/figure.h"

/* The rest of a part's first block that starts with `mark`, such as "# ". */
const char *prose_field(Arena *arena, const char *part, const char *mark);

/* Adds a part's blocks. `figure` may be NULL for a part that has only text. Its root must be in no
 * tree: it is put where the text says. */
void prose_add(Element *parent, const char *part, const Figure *figure);

#endif
