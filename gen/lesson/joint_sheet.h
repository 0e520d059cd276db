/* One style sheet for several scenes on a page, each inside an element with an id.
 *
 * The scenes keep their names, so the inspector shows what the lesson prints. Their rules are
 * nested under those ids instead, and a rule or a picture that several have is written once. */
#ifndef LITCUBE_LESSON_JOINT_SHEET_H
#define LITCUBE_LESSON_JOINT_SHEET_H

#include "markup/css.h"

typedef struct JointRule JointRule;

/* Start with an arena and `minify`. */
typedef struct {
    Arena *arena;
    bool minify;
    JointRule *scoped, *global, *pictures;
} JointSheet;

/* Copies a finished sheet, and takes the pictures out of it. */
void joint_sheet_add(JointSheet *joint, const char *id, Sheet *sheet);

void joint_sheet_print(Buffer *out, const JointSheet *joint);

#endif
