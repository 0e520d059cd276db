/* Sets the text of lesson.txt, whose first lines describe its marks. A mark that names
 * nothing sets the drawing's `mistake`, so that nothing is written. */
#ifndef LITCUBE_LESSON_PROSE_H
#define LITCUBE_LESSON_PROSE_H

#include "lesson/figure.h"
#include "lesson/listing.h"

/* The rest of a part's first block that starts with `mark`, such as "# ". */
const char *prose_field(Arena *arena, const char *part, const char *mark);

/* Adds a part's blocks. `figure` and `style` may be NULL for a part that has only text. The
 * figure's root must be in no tree: it is put where the text says. */
void prose_add(Element *parent, const char *part, const Figure *figure, const ListingStyle *style);

#endif
