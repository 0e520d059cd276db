/* The way in which a scene is written. */
#ifndef LITCUBE_MARKUP_FORM_H
#define LITCUBE_MARKUP_FORM_H

#include <stdbool.h>

typedef enum { EMBED_PAGE, EMBED_FRAGMENT, EMBED_INLINE, EMBED_STARTER } Embed;

typedef struct {
    Embed embed;
    bool is_folder; /* the style sheet and pictures are files of their own */
    bool minify;
    const char *id;         /* scopes the names; NULL for none on a page, and a hash elsewhere */
    const char *asset_url;  /* where a folder's files are served; NULL for beside the page */
    const char *sheet_name; /* for a folder's style sheet that people edit; NULL for a hashed one */
} Form;

static inline bool form_is_document(const Form *form) {
    return form->embed == EMBED_PAGE || form->embed == EMBED_STARTER;
}

#endif
