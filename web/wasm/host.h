/* The one door from the program to JavaScript. web/package/host.js answers. */
#ifndef LITCUBE_WASM_HOST_H
#define LITCUBE_WASM_HOST_H

#include <stdint.h>

/* Returns the answer, or minus an errno. It runs on the main thread, whichever thread asks. */
int host_call(const char *name, intptr_t first, intptr_t second, intptr_t third);

#endif
