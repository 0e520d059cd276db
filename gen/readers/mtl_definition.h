/* What an MTL file says of one material. */
#ifndef LITCUBE_READERS_MTL_DEFINITION_H
#define LITCUBE_READERS_MTL_DEFINITION_H

#include "readers/draft.h"
#include "readers/statements.h"

typedef enum {
    MTL_COLOR_MAP,
    MTL_ALPHA_MAP,
    MTL_EMISSIVE_MAP,
    MTL_NORMAL_MAP,
    MTL_MAP_COUNT
} MtlMapKind;

typedef struct {
    const char *name;
    size_t line;
    double offset[2], scale[2], strength;
    bool clamps;
} MtlMap;

typedef struct {
    Color color;
    bool has_dissolve, says_clear, has_roughness; /* it has d, Tr 1 and Pr */
    float metalness, roughness, emissive[3];
    const MtlMap *maps[MTL_MAP_COUNT]; /* or NULL */
    unsigned unused_maps;              /* a bit for each kind */
} MtlDefinition;

/* Reads a statement that follows a newmtl. Its map goes in `arena`. */
bool mtl_define(MtlDefinition *definition, Statement *statement, Arena *arena, Error *error);

void mtl_note_unused(const MtlDefinition *definition, Draft *draft);

#endif
