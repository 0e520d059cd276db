/* Every command's options. The input is a command line with a word on each line. */
#include "cli/arguments.h"

#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    char *text = strndup((const char *)data, size), *rest = text;
    const char *words[64];
    size_t count = 0;
    for (char *end; rest && count < COUNT_OF(words); rest = end ? end + 1 : NULL) {
        words[count++] = rest;
        if ((end = strchr(rest, '\n')))
            *end = '\0';
    }
    Arena arena = {0};
    Arguments arguments;
    Error error;
    const Command *command = count > 0 ? command_find(words[0], &error) : NULL;
    if (command)
        arguments_parse(&arena, command, words + 1, count - 1, &arguments, &error);
    arena_free(&arena);
    free(text);
    return 0;
}
