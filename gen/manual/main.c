/* A build tool: prints the option tables for the file type that it is given. The result replaces
 * the line @TABLES@ of a template in this folder, or is read by web/. */
#include "cli/print.h"
#include "manual/tables.h"

#include <stdio.h>
#include <string.h>

int main(int argc, char **argv) {
    static const struct {
        const char *suffix;
        void (*write)(Buffer *out);
    } formats[] = {{".1", tables_man},
                   {".md", tables_markdown},
                   {".bash", tables_bash},
                   {".zsh", tables_zsh},
                   {".json", tables_json}};
    for (size_t i = 0; argc == 2 && i < COUNT_OF(formats); i++) {
        if (strcmp(argv[1], formats[i].suffix) != 0)
            continue;
        Buffer text = {0};
        Error error = {0};
        formats[i].write(&text);
        if (!print_text(&text, &error))
            fprintf(stderr, "write-tables: %s\n", error.message);
        buffer_free(&text);
        return (int)error.status;
    }
    fputs("Usage: write-tables .1|.md|.bash|.zsh|.json\n", stderr);
    return STATUS_USAGE;
}
