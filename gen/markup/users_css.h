/* CSS that a user wrote, made fit to stand inside one of our rules. It is not parsed any further
 * than that takes. */
#ifndef LITCUBE_MARKUP_USERS_CSS_H
#define LITCUBE_MARKUP_USERS_CSS_H

#include "markup/css.h"

/* Gives what is to stand in place of a URL, or NULL with the error set. */
typedef struct {
    const char *(*replace)(void *context, const char *url, Error *error);
    void *context;
} UrlReplacer;

/* Puts it on one line with no comments, closes what it leaves open, and replaces each url(). NULL
 * if it closes more than it opens, which would let it out of our rule. */
const char *users_css_tidy(Arena *arena, const char *text, UrlReplacer urls, Error *error);

/* Adds a tidied style sheet to `rule`, whose element then stands for html, body and :root. What
 * cannot be nested, such as @keyframes, goes beside the rule. @import is left out. */
void users_css_nest(Css *rule, const char *tidied);

/* Keeps our rules for plain elements, such as `.lc-scene a`, from those inside `within`. */
void users_css_spare(Sheet *sheet, const char *within);

#endif
