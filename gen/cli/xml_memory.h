/* libxml2 2.9 crashes or hangs after some failed allocations, so it is never shown one. */
#ifndef LITCUBE_CLI_XML_MEMORY_H
#define LITCUBE_CLI_XML_MEMORY_H

/* From now on, a failed allocation in libxml2 prints the error and exits. That loses nothing:
 * pages are validated before any file is touched. */
void xml_memory_guard(void);

#endif
