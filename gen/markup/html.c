#include "markup/html.h"

#include "base/text.h"

#include <ctype.h>
#include <gumbo.h>
#include <setjmp.h>
#include <string.h>

#define LETTERS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ"

/* Each paragraph opens again all the tags that were left open, which can add up without end. */
#define MOST_PARSER_BYTES 200000000

typedef struct {
    Arena arena;
    size_t used;
    jmp_buf out_of_memory;
} Memory;

/* Gumbo takes every allocation to succeed. */
static void *allocate(void *context, size_t size) {
    Memory *memory = context;
    memory->used += size;
    void *block = memory->used < MOST_PARSER_BYTES ? arena_alloc(&memory->arena, 1, size) : NULL;
    if (!block)
        longjmp(memory->out_of_memory, 1);
    return block;
}

static void keep(void *context, void *block) {
    (void)context;
    (void)block;
}

static const GumboOutput *run_gumbo(Memory *memory, const Buffer *text) {
    GumboOptions options = kGumboDefaultOptions;
    options.allocator = allocate;
    options.deallocator = keep;
    options.userdata = memory;
    options.max_errors = 0;
    if (setjmp(memory->out_of_memory))
        return NULL;
    return gumbo_parse_with_options(&options, buffer_text(text), text->length);
}

static bool is_xml_name(const char *name) {
    return *name && strchr(LETTERS, *name) && !name[strspn(name, LETTERS "0123456789-_.")];
}

/* A character reference can name a control character, U+FFFE or U+FFFF. */
static const char *xml_text(Arena *arena, const char *text) {
    Buffer kept = {0};
    for (const char *at = text; *at; at++)
        if (strncmp(at, "\xef\xbf\xbe", 3) == 0 || strncmp(at, "\xef\xbf\xbf", 3) == 0)
            at += 2;
        else if ((unsigned char)*at >= ' ' || strchr("\t\n\r", *at))
            buffer_add_char(&kept, *at);
    return arena_take(arena, &kept);
}

static const char *tag_of(Arena *arena, const GumboElement *source) {
    GumboStringPiece typed = source->original_tag;
    Buffer name = {0};
    if (source->tag != GUMBO_TAG_UNKNOWN)
        buffer_add(&name, gumbo_normalized_tagname(source->tag));
    else
        for (size_t i = 1; i < typed.length && !strchr(" \t\n\r\f/>", typed.data[i]); i++)
            buffer_add_char(&name, (char)tolower((unsigned char)typed.data[i]));
    const char *tag = arena_take(arena, &name), *mixed = NULL;
    if (source->tag_namespace == GUMBO_NAMESPACE_SVG)
        mixed = gumbo_normalize_svg_tagname(&(GumboStringPiece){tag, strlen(tag)});
    return mixed ? mixed : tag;
}

/* Gumbo has taken xlink: and xml: off the names that HTML knows without them. */
static void copy_attributes(Element *element, const GumboElement *source) {
    for (unsigned i = 0; i < source->attributes.length; i++) {
        const GumboAttribute *attribute = source->attributes.data[i];
        if (is_xml_name(attribute->name) &&
            attribute->attr_namespace != GUMBO_ATTR_NAMESPACE_XMLNS &&
            strcmp(attribute->name, "xmlns") != 0) {
            element_set(element, xml_text(element->arena, attribute->name),
                        xml_text(element->arena, attribute->value));
            element->line = element->line ? element->line : attribute->name_start.line;
        }
    }
}

static bool keeps_spaces(const Element *element) {
    for (; element; element = element->parent)
        if (element->tag &&
            (strcmp(element->tag, "pre") == 0 || strcmp(element->tag, "textarea") == 0))
            return true;
    return false;
}

/* Returns the line on which the elements nest too deep, or 0. */
static unsigned copy_node(Element *parent, const GumboNode *node, int depth) {
    Arena *arena = parent->arena;
    if (node->type == GUMBO_NODE_COMMENT || arena->failed)
        return 0;
    if (node->type != GUMBO_NODE_ELEMENT && node->type != GUMBO_NODE_TEMPLATE) {
        bool is_gap = node->type == GUMBO_NODE_WHITESPACE && !keeps_spaces(parent);
        element_add_text(parent, is_gap ? " " : xml_text(arena, node->v.text.text));
        return 0;
    }
    const GumboElement *source = &node->v.element;
    if (depth > MAX_HTML_DEPTH)
        return source->start_pos.line;
    const char *tag = tag_of(arena, source);
    Element *element = parent;
    if (depth > 1 && is_xml_name(tag)) {
        element = element_add(parent, tag, NULL);
        element->line = source->start_pos.line;
    }
    if (element != parent || depth <= 1)
        copy_attributes(element, source);
    unsigned too_deep = 0;
    for (unsigned i = 0; i < source->children.length && !too_deep; i++)
        too_deep = copy_node(element, source->children.data[i], depth + 1);
    return too_deep;
}

/* A rough count, which is enough to keep the parser from taking minutes. */
static bool check_counts(const char *path, const char *text, Error *error) {
    size_t tags = 0;
    for (const char *at = text; (at = strchr(at, '<')); at++)
        if (++tags > MAX_HTML_TAGS)
            return FAIL(error, "%s: it has over %d tags, which is the limit", path, MAX_HTML_TAGS);
    for (const char *at = text; (at = strchr(at, '<'));) {
        size_t words = 0;
        bool is_tag = isalpha((unsigned char)*++at);
        for (; is_tag && *at && *at != '>'; at += *at != '\0') {
            words +=
                (isspace((unsigned char)at[-1]) || at[-1] == '/') && isalpha((unsigned char)*at);
            if (*at == '"' || *at == '\'')
                at = text_until(at + 1, *at);
        }
        if (words > MAX_HTML_ATTRIBUTES)
            return FAIL(error, "%s:%zu: a tag has over %d attributes, which is the limit", path,
                        text_line(text, at), MAX_HTML_ATTRIBUTES);
    }
    return true;
}

bool html_parse(Element *holder, const char *path, const Buffer *utf8, Error *error) {
    if (!check_counts(path, buffer_text(utf8), error))
        return false;
    Memory memory = {0};
    const GumboOutput *output = run_gumbo(&memory, utf8);
    unsigned too_deep = output ? copy_node(holder, output->root, 0) : 0;
    arena_free(&memory.arena);
    if (memory.used >= MOST_PARSER_BYTES)
        return FAIL(error, "%s: it leaves too many tags open to be read", path);
    if (too_deep)
        return FAIL(error, "%s:%u: elements nest past the limit of %d deep", path, too_deep,
                    MAX_HTML_DEPTH);
    return (output && !holder->arena->failed) || FAIL_MEMORY(error);
}
