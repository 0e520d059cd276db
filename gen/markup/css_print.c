#include "markup/css_print.h"

#include <ctype.h>
#include <string.h>

#define LINE_WIDTH 100

static bool is_needless_space(const char *text, const char *at) {
    return *at == ' ' && at > text && (strchr(",*/(", at[-1]) || strchr(",*/)", at[1]));
}

static bool is_needless_zero(const char *text, const char *at) {
    return at[0] == '0' && at[1] == '.' && (at == text || !isdigit((unsigned char)at[-1]));
}

static void print_short_value(Buffer *out, const char *text) {
    for (const char *at = text; *at;) {
        const char *end = css_skip_literal(at);
        if (end > at)
            buffer_append(out, at, (size_t)(end - at));
        else if (!is_needless_space(text, at) && !is_needless_zero(text, at))
            buffer_add_char(out, *at);
        at = end > at ? end : at + 1;
    }
}

static void print_declaration(Buffer *out, const Css *declaration, bool minify) {
    buffer_format(out, minify ? "%s:" : "%s: ", declaration->name);
    (minify ? print_short_value : buffer_add)(out, declaration->value);
}

void css_print_declarations(Buffer *out, const Css *rule, bool minify) {
    const char *separator = "";
    for (const Css *node = rule->first; node; node = node->next) {
        if (node->kind != CSS_DECLARATION)
            continue;
        buffer_add(out, separator);
        print_declaration(out, node, minify);
        separator = minify ? ";" : "; ";
    }
}

static bool is_empty(const Css *node) {
    for (const Css *child = node->first; child; child = child->next)
        if (child->kind == CSS_DECLARATION || child->kind == CSS_VERBATIM || !is_empty(child))
            return false;
    return true;
}

static bool is_brief(const Css *rule) {
    size_t length = strlen(rule->name), count = 0;
    for (const Css *node = rule->first; node; node = node->next, count++) {
        if (node->kind != CSS_DECLARATION)
            return false;
        length += strlen(node->name) + strlen(node->value) + 4;
    }
    return (count <= 2 && length < LINE_WIDTH) || strncmp(rule->name, "@property", 9) == 0;
}

static void print_comment(Buffer *out, const char *text, int indent) {
    buffer_format(out, "%*s/*", indent, "");
    for (int column = indent + 2; *text; text += *text == ' ') {
        int length = (int)strcspn(text, " ");
        if (column + length >= LINE_WIDTH - 3) {
            column = indent + 2;
            buffer_format(out, "\n%*s", column, "");
        }
        buffer_format(out, " %.*s", length, text);
        column += length + 1;
        text += length;
    }
    buffer_add(out, " */\n");
}

static void print_readable(Buffer *out, const Css *parent, int indent) {
    for (const Css *node = parent->first; node; node = node->next) {
        if (node->kind == CSS_COMMENT) {
            print_comment(out, node->name, indent);
        } else if (node->kind == CSS_DECLARATION) {
            buffer_format(out, "%*s%s: %s;\n", indent, "", node->name, node->value);
        } else if (node->kind == CSS_VERBATIM) {
            buffer_format(out, "%*s%s\n", indent, "", node->name);
        } else if (is_empty(node)) {
            continue;
        } else if (is_brief(node)) {
            buffer_format(out, "%*s%s { ", indent, "", node->name);
            css_print_declarations(out, node, false);
            buffer_add(out, "; }\n");
        } else {
            buffer_format(out, "%*s%s {\n", indent, "", node->name);
            print_readable(out, node, indent + 2);
            buffer_format(out, "%*s}\n", indent, "");
        }
    }
}

static void print_minified(Buffer *out, const Css *parent) {
    css_print_declarations(out, parent, true);
    for (const Css *node = parent->first; node; node = node->next) {
        if (node->kind == CSS_VERBATIM)
            buffer_add(out, node->name);
        if (node->kind != CSS_RULE || is_empty(node))
            continue;
        buffer_format(out, "%s{", node->name);
        print_minified(out, node);
        buffer_add_char(out, '}');
    }
}

void css_print(Buffer *out, const Css *parent, bool minify) {
    if (minify)
        print_minified(out, parent);
    else
        print_readable(out, parent, 0);
}
