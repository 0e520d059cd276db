/* Something that can be made into a scene, as often as a byte budget needs. */
#ifndef LITCUBE_PUBLISH_SUBJECT_H
#define LITCUBE_PUBLISH_SUBJECT_H

#include "publish/request.h"
#include "stage/drawing.h"

/* How much of the full picture to keep. */
typedef struct {
    double scale;  /* of each texture's side, up to 1 */
    int quality;   /* of lossy pictures */
    double detail; /* of faces, outlines and keyframes, whose bytes it should scale; up to 1 */
} Fidelity;

typedef struct {
    void *source; /* what was read */
    /* Fills a scene that has the request's setup, and says in the report what it chose. */
    bool (*make_scene)(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                       Report *report, Error *error);
    DrawFaces draw;
    DrawFaces draw_inline; /* for style attributes alone, where the pass over `draw` will not do */
} Subject;

/* One attempt at the output. Start with {0}. */
typedef struct {
    Bundle files;
    Report notes;
    bool has_pictures;    /* of the subject itself */
    int quality;          /* of the largest of those, or 0 if its format has none */
    size_t picture_bytes; /* of all pictures, as the files hold them */
    bool was_over_budget; /* and so is minified, and may still be over */
} Edition;

void edition_free(Edition *edition);

/* Where `poster` is not NULL, also appends the file that --poster asks for. */
bool subject_make(const Subject *subject, const Request *request, Fidelity fidelity,
                  Edition *edition, Buffer *poster, Error *error);

#endif
