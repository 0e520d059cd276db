/* Links as people type them. */
#ifndef LITCUBE_PLACES_LINK_H
#define LITCUBE_PLACES_LINK_H

#include "base/arena.h"

/* Whether it has a scheme or www., and so is a link wherever it stands. */
bool link_is_absolute(const char *text);

/* Whether it is that, starts with ./ ../ / or #, or ends with / or .html. */
bool link_is_meant(const char *text);

/* As example.org/about does. That makes a link only where nothing else is expected. */
bool link_starts_with_host(const char *text);

/* Whether it names a file on its author's computer. */
bool link_is_on_a_disk(const char *text);

/* In "TEXT,URL", where the text may hold commas too: the comma before the link, or NULL. */
const char *link_find_comma(const char *text);

/* Refuses what is not an http, https, mailto, tel or relative URL. */
bool link_check(const char *text, Error *error);

/* A copy, with https:// before a bare host. */
const char *link_complete(Arena *arena, const char *text);

#endif
