/* The calculator. The first byte picks --inverse, and a line break starts the vector. Whatever it
 * prints must read back as a value, and each error with a column has a caret. */
#include "formula/calc.h"
#include "calc/calculator.h"
#include "calc/syntax.h"
#include "formula/mathml.h"

#include <assert.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

static void check_line(Arena *arena, const Definition *line) {
    Buffer css = {0}, markup = {0};
    calc_print(&css, line->value);
    mathml_print(&markup, line->value, NULL);
    assert(css.length < 100 * MAX_CALC_BYTES && markup.length > 0);
    Error error = {0};
    Scanner s = {"the output", css.data, css.data, &error};
    assert(syntax_read(arena, &s) ? !*s.at : strstr(error.message, "nest deeper") != NULL);
    buffer_free(&css);
    buffer_free(&markup);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    if (size == 0)
        return 0;
    char *text = strndup((const char *)data + 1, size - 1), *vector = strrchr(text, '\n');
    if (vector)
        *vector++ = '\0';
    Arena arena = {0};
    Error error = {0};
    Calculation c;
    if (calculate(&arena, &(CalcInput){text, vector ? vector : "1,2,3", "", data[0] & 1}, &c,
                  &error))
        for (const Definition *line = c.lines.first; line; line = line->next)
            check_line(&arena, line);
    else
        assert(!strstr(error.message, ", column ") ||
               error.message[strlen(error.message) - 1] == '^');
    arena_free(&arena);
    free(text);
    return 0;
}
