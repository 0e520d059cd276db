/* A card is the HTML on one face, with its styles and the local files that it shows. */
#ifndef LITCUBE_CUBE_CARD_H
#define LITCUBE_CUBE_CARD_H

#include "base/report.h"
#include "image/image.h"
#include "markup/element.h"

#define MAX_CARD_BYTES 20000000

/* In a card's attributes and CSS, a file's number stands between two of these. */
#define CARD_FILE_MARK '\x02'

typedef struct CardFile {
    const char *path;
    size_t number;
    Image image;            /* a picture that is encoded as any other */
    Buffer bytes;           /* or else a file that goes in as it is */
    const char *media_type; /* of those bytes */
    struct CardFile *next;
} CardFile;

/* Those of all of a cube's cards. Start with {0}. */
typedef struct {
    CardFile *first;
    size_t count;
    Buffer ids; /* that the cards have, each between two marks */
} CardFiles;

typedef struct {
    const char *path;
    Element body;    /* with nothing left in it that the validator refuses */
    const char *css; /* tidied, from all of its style sheets; or "" */
} Card;

/* The card and the list of files live in the arena. `encoding` may be NULL. */
Card *card_load(Arena *arena, const char *path, const char *encoding, CardFiles *files,
                Report *report, Error *error);
void card_files_free(CardFiles *files);

/* Fills in a file that has its path. */
bool card_file_read(CardFile *file, Report *report, Error *error);

/* The size of its text on a face of this size, all in px. */
double card_font_size(double width, double height);

/* A guess at the share of such a face's height that it takes, in the default styles. */
double card_fullness(const Card *card, double width, double height);

/* For a poster, which cannot lay out HTML: draws a bar for each line of that guess on a plain
 * picture of the face. */
void card_sketch(const Card *card, double width, double height, Image *image);

/* The one element that is all of it, or NULL. */
const Element *card_root(const Card *card);

#endif
