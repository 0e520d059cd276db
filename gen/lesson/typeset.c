#include "lesson/typeset.h"

#include "base/text.h"

#include <limits.h>
#include <string.h>

#define MATRIX "matrix3d("
#define LINE_WIDTH 56

/* A column to a line. */
static void print_matrix(Buffer *out, int indent, const char *at) {
    buffer_add(out, MATRIX);
    at += strlen(MATRIX);
    for (int column = 0; column < 4; column++) {
        const char *end = at;
        for (int row = 0; row < 4; row++) {
            end = css_find(end, ",)");
            end += *end == ',';
        }
        buffer_format(out, "\n%*s%.*s", indent + 2, "", (int)(end - at), at);
        at = end + (*end == ' ');
    }
    buffer_format(out, "\n%*s)", indent, "");
}

/* A function to a line. */
static void print_transform(Buffer *out, int indent, const char *value) {
    for (const char *at = value; *at; at += *at == ' ') {
        const char *end = css_find(at, " ");
        buffer_format(out, "\n%*s", indent, "");
        if (starts_with_any_case(at, MATRIX))
            print_matrix(out, indent, at);
        else
            buffer_append(out, at, (size_t)(end - at));
        at = end;
    }
}

/* How bad a place the space at `at` is to end a line: after a comma is best, then before a sum's
 * sign, then before a product's, and each is worse inside brackets. */
static int break_cost(const char *at, int depth) {
    int kind = at[-1] == ','                           ? 0
               : strchr("+-*/", at[1]) && at[2] == ' ' ? 1 + !strchr("+-", at[1])
                                                       : -1;
    return kind < 0 ? INT_MAX : 3 * depth + kind;
}

/* The first space whose cost is at most `limit`, or `end`. Lowers `least` to the costs on the way.
 */
static const char *next_break(const char *at, const char *end, int *depth, int limit, int *least) {
    for (at++; at < end; at++) {
        *depth += (at[-1] == '(') - (at[-1] == ')');
        int cost = *at == ' ' ? break_cost(at, *depth) : INT_MAX;
        *least = cost < *least ? cost : *least;
        if (cost <= limit)
            break;
    }
    return at;
}

/* A browser would wrap a long value in the middle of a name. This gives it a term to a line. */
static void print_value(Buffer *out, int indent, const char *start, const char *end) {
    int least = INT_MAX, depth = 0;
    next_break(start, end, &(int){0}, INT_MIN, &least);
    if (indent + (end - start) <= LINE_WIDTH || least == INT_MAX) {
        buffer_append(out, start, (size_t)(end - start));
        return;
    }
    for (const char *piece = start; piece < end;) {
        const char *stop = next_break(piece, end, &depth, least, &least);
        if (piece > start)
            buffer_format(out, "\n%*s", indent + 2, "");
        print_value(out, indent + 2, piece, stop);
        piece = stop + (stop < end);
    }
}

static void print_declaration(Buffer *out, int indent, const Css *node) {
    size_t length = strlen(node->value);
    buffer_format(out, "%s:", node->name);
    if (strcmp(node->name, "transform") == 0) {
        print_transform(out, indent + 2, node->value);
    } else if ((size_t)indent + strlen(node->name) + 2 + length <= LINE_WIDTH) {
        buffer_format(out, " %s", node->value);
    } else {
        buffer_format(out, "\n%*s", indent + 2, "");
        print_value(out, indent + 2, node->value, node->value + length);
    }
    buffer_add(out, ";\n");
}

static void print_rules(Buffer *out, const Css *parent, int indent, const char *scope) {
    for (const Css *node = parent->first; node; node = node->next) {
        buffer_format(out, "%*s", indent, "");
        if (node->kind == CSS_RULE) {
            buffer_format(out, "%s%s {\n", scope, node->name);
            print_rules(out, node, indent + 2, "");
            buffer_format(out, "%*s}\n", indent, "");
        } else {
            print_declaration(out, indent, node);
        }
    }
}

const char *typeset_rules(const Css *holder, const char *scope) {
    Buffer text = {0};
    print_rules(&text, holder, 0, scope);
    const char *lines = arena_take(holder->sheet->arena, &text);
    return *lines ? arena_copy(holder->sheet->arena, lines, strlen(lines) - 1) : "";
}
