/* Checks the URLs in a page: that none runs script, and that each relative one leads to a file. */
#ifndef LITCUBE_VALIDATE_REFERENCES_H
#define LITCUBE_VALIDATE_REFERENCES_H

#include "base/arena.h"
#include "base/bundle.h"

#define MAX_PAGE_BYTES 500000000

/* Where files are looked for: in the bundle or, without one, on disk beside the file in hand. */
typedef struct {
    const Bundle *bundle;
    const char *asset_url; /* stands before a bundle's names in markup, or NULL */
} Site;

typedef enum { REFERENCE_LINK, REFERENCE_ASSET, REFERENCE_IN_CSS } Reference;

/* A style sheet that an asset reference names is checked in turn. */
bool references_check_url(const Site *site, const char *file, long line, const char *url,
                          Reference kind, Error *error);
bool references_check_srcset(const Site *site, const char *file, long line, const char *srcset,
                             Error *error);
bool references_check_css(const Site *site, const char *file, long line, const char *css,
                          Error *error);

/* Whether a URL is relative, http or https, as a browser reads it. */
bool url_is_web(const char *url);

/* Whether a URL is anything but the relative name of a file. */
bool url_is_elsewhere(const char *url);

/* The file that a relative URL names from a folder. */
const char *url_path(Arena *arena, const char *folder, const char *url);

/* The URL with each space written as %20. */
const char *url_encoded(Arena *arena, const char *url);

long count_lines(const char *from, const char *to);

#endif
