/* The defaults of a box, which --preset studio gives to a cube. */
#ifndef LITCUBE_CUBE_STUDIO_H
#define LITCUBE_CUBE_STUDIO_H

/* "option=value", up to a NULL. */
extern const char *const STUDIO_SETTINGS[];

#endif
