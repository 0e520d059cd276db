/* The materials of an OBJ file, from its MTL libraries. Start with {.draft = draft}. */
#ifndef LITCUBE_READERS_MTL_H
#define LITCUBE_READERS_MTL_H

#include "readers/mtl_definition.h"

#define NO_MATERIAL UINT32_MAX

/* What a face is painted with. */
typedef struct {
    uint32_t material;     /* in the draft, or NO_MATERIAL */
    const MtlMap *texture; /* or NULL */
    bool has_maps;         /* its finish has, so it needs the file's UVs as its first set */
} MtlPaint;

typedef struct {
    Draft *draft;
    Buffer entries;
    Names by_name, by_folded_name, libraries;
    size_t lookup_count, undefined_count;
    size_t defined_count, clear_count; /* definitions, and those that say Tr 1 */
    bool lacks_a_library, has_noted_clear;
} Materials;

void materials_free(Materials *materials);

/* Reads the libraries that an mtllib statement names. One that is missing is a warning. */
bool materials_read(Materials *materials, Statement *statement, Error *error);

/* Numbers a name, which may be defined only later. */
bool materials_number(Materials *materials, const char *name, uint32_t *number, Error *error);

/* For use once every library is read. A material joins the draft, and its texture is loaded, only
 * when a face needs it. */
bool materials_paint(Materials *materials, uint32_t number, bool has_uvs, MtlPaint *paint,
                     Error *error);

#endif
