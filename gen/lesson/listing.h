/* Shows a reader a step's own rules, and lets them be changed where the form allows. */
#ifndef LITCUBE_LESSON_LISTING_H
#define LITCUBE_LESSON_LISTING_H

#include "markup/css.h"
#include "markup/element.h"

/* Where a student changes a step's rules. */
typedef enum {
    EDITING_NONE,
    EDITING_TYPED,    /* in the page: each listing is a <style> that can be typed in */
    EDITING_IN_SHEET, /* at the top of this page's style sheet */
    EDITING_ELSEWHERE /* at the top of the sheet of the step's own page */
} Editing;

typedef struct {
    const char *step;
    Editing editing;
    bool shares_page; /* with other steps, so that its selectors need the step's id */
} ListingStyle;

/* Shows the rules in `holder`, which is in no sheet. Unless the editing is EDITING_NONE, they have
 * been moved there, and this puts them to work. */
void listing_add(Element *parent, const Css *holder, const ListingStyle *style);

/* Heads the sheet with a word on where to edit. Before the first listing. */
void listing_signpost(Sheet *sheet, Editing editing);

#endif
