/* A facet's stated normal is often zero or stale, so its corners alone are read. */
#include "readers/stl.h"

#include "base/text.h"
#include "readers/content.h"

#include <string.h>

#define TITLE_BYTES 80
#define HEADER_BYTES 84
#define FACET_BYTES 50
#define COLOR_FLAG 0x8000U

/* Two rival conventions put a colour of 5 bits a channel in a facet's last two bytes. */
typedef struct {
    bool is_materialise; /* the title gives the whole object's colour, and red comes first */
    bool has_facet_colors;
    Color object;
} StlColors;

static unsigned spare_bits(const char *facet) {
    return (unsigned)binary_number(facet + FACET_BYTES - 2, BINARY_UINT16, false);
}

static StlColors find_colors(const char *file, size_t count) {
    StlColors colors = {.object = GREY_PAINT};
    for (const char *at = file; at + sizeof "COLOR=rgb" - 1 <= file + TITLE_BYTES; at++)
        if (!colors.is_materialise && memcmp(at, "COLOR=", 6) == 0)
            colors =
                (StlColors){true, false, {(uint8_t)at[6], (uint8_t)at[7], (uint8_t)at[8], 255}};
    for (size_t i = 0; i < count && !colors.has_facet_colors; i++)
        colors.has_facet_colors = spare_bits(file + HEADER_BYTES + FACET_BYTES * i) &
                                  (colors.is_materialise ? ~0U : COLOR_FLAG);
    return colors;
}

static Color facet_color(StlColors colors, unsigned bits) {
    /* Materialise's flag means "the object's colour", but MeshLab sets it beside a facet's own. */
    bool is_own = colors.is_materialise ? bits != COLOR_FLAG && bits != 0xFFFF : bits & COLOR_FLAG;
    if (!is_own)
        return colors.object;
    uint8_t channels[3];
    for (unsigned i = 0; i < 3; i++)
        channels[colors.is_materialise ? i : 2 - i] = color_byte((bits >> 5 * i & 31) * 255.0 / 31);
    return (Color){channels[0], channels[1], channels[2], 255};
}

static Vec3 binary_corner(const char *facet, size_t corner) {
    const char *at = facet + 12 * (corner + 1);
    return (Vec3){binary_number(at, BINARY_FLOAT, false),
                  binary_number(at + 4, BINARY_FLOAT, false),
                  binary_number(at + 8, BINARY_FLOAT, false)};
}

static bool add_material(Draft *draft, Color color, Error *error) {
    uint32_t unused;
    return draft_add_material(draft, (ModelMaterial){color, .finish = PLAIN_FINISH}, &unused,
                              error);
}

static bool add_facet(Draft *draft, const Vec3 positions[3], Color color, Error *error) {
    uint32_t corners[3];
    for (size_t i = 0; i < 3; i++)
        if (!draft_add_vertex(draft, &(DraftVertex){positions[i], color}, &corners[i], error))
            return false;
    return draft_add_face(draft, corners, 3, 0, error);
}

static bool read_binary(Draft *draft, const char *file, size_t count, Error *error) {
    if (!draft_check_size(0, count, error))
        return false;
    const char *facets = file + HEADER_BYTES;
    StlColors colors = find_colors(file, count);
    for (size_t i = 0; i < 3 * count; i++)
        draft_survey(draft, binary_corner(facets + i / 3 * FACET_BYTES, i % 3));
    bool ok = add_material(draft, colors.has_facet_colors ? WHITE_PAINT : colors.object, error);
    for (size_t i = 0; ok && i < count; i++) {
        const char *facet = facets + i * FACET_BYTES;
        Vec3 corners[] = {binary_corner(facet, 0), binary_corner(facet, 1),
                          binary_corner(facet, 2)};
        Color color =
            colors.has_facet_colors ? facet_color(colors, spare_bits(facet)) : WHITE_PAINT;
        ok = add_facet(draft, corners, color, error) || FAIL_WITHIN(error, "facet %zu", i + 1);
        draft_progress(draft, "reading", i, (double)i / (double)count);
    }
    return ok;
}

typedef struct {
    const char *at;
    Buffer triangles; /* three Vec3 each */
    Vec3 first, last;
    size_t corner_count; /* of the facet so far */
    bool is_in_solid;
} StlText;

/* A solid's name may hold any word. Some files are all on one line, though. */
static void skip_name(StlText *text) {
    const char *end = text->at + strcspn(text->at, "\r\n");
    while (text->at < end && !starts_with_any_case(text->at, "facet normal"))
        text->at++;
}

/* A facet should have three corners. One with more is taken as a fan. */
static bool read_corner(Draft *draft, StlText *text, Error *error) {
    double numbers[3];
    for (size_t i = 0; i < 3; i++) {
        if (!word_number(word_take(&text->at), &numbers[i], error))
            return false;
        if (!(fabs(numbers[i]) <= MAX_MODEL_NUMBER))
            return FAIL(error, "a coordinate is %g, which cannot be drawn", numbers[i]);
    }
    Vec3 triangle[] = {text->first, text->last, {numbers[0], numbers[1], numbers[2]}};
    draft_survey(draft, triangle[2]);
    *(text->corner_count == 0 ? &text->first : &text->last) = triangle[2];
    if (++text->corner_count >= 3)
        buffer_append(&text->triangles, triangle, sizeof triangle);
    return draft_check_size(0, text->triangles.length / sizeof triangle, error);
}

static bool read_keyword(Draft *draft, StlText *text, TextWord word, Error *error) {
    if (word_is(word, "vertex"))
        return read_corner(draft, text, error);
    if (word_is(word, "endloop") && text->corner_count < 3)
        return FAIL(error, "a facet needs three corners");
    if (word_is(word, "facet") || word_is(word, "loop")) {
        text->corner_count = 0;
        text->is_in_solid = true;
    } else if (starts_with_any_case(word.start, "solid") ||
               starts_with_any_case(word.start, "endsolid")) {
        text->is_in_solid = starts_with_any_case(word.start, "solid");
        skip_name(text);
    }
    return true;
}

static bool read_text(Draft *draft, const Buffer *content, Error *error) {
    StlText text = {content_start(content)};
    bool ok = true;
    size_t step = 0;
    for (TextWord word; ok && (word = word_take(&text.at)).length > 0; step++) {
        ok = read_keyword(draft, &text, word, error);
        draft_progress(draft, "reading", step,
                       (double)(text.at - content->data) / (double)content->length);
    }
    if (ok && text.is_in_solid)
        ok = FAIL(error, CUT_SHORT ": it has no endsolid");
    if (!ok)
        error_locate(error, "%s:%zu", draft->path, text_line(content->data, text.at));
    ok = ok && (!text.triangles.failed || FAIL_MEMORY(error)) &&
         add_material(draft, GREY_PAINT, error);
    for (size_t i = 0; ok && i < text.triangles.length / sizeof(Vec3); i += 3)
        ok = add_facet(draft, (const Vec3 *)text.triangles.data + i, WHITE_PAINT, error);
    buffer_free(&text.triangles);
    return ok;
}

/* A binary file may start with "solid" too, and some programs pad its end. */
static bool read_content(Draft *draft, Buffer *content, Error *error) {
    size_t count = content->length < HEADER_BYTES ? 0 : binary_word(content->data + TITLE_BYTES);
    bool has_room =
        content->length >= HEADER_BYTES && count <= (content->length - HEADER_BYTES) / FACET_BYTES;
    bool has_nul = memchr(content->data, 0, content->length);
    /* A binary file's title may be any bytes, even a byte-order mark. */
    if (has_room && has_nul)
        return read_binary(draft, content->data, count, error) ||
               FAIL_WITHIN(error, "%s", draft->path);
    if (!draft_decode(draft, draft->path, content, STRAY_BYTES_KEPT, error))
        return false;
    if (starts_with_any_case(content_start(content), "solid"))
        return read_text(draft, content, error);
    return FAIL(error, "%s: " CUT_SHORT ", or is not STL", draft->path);
}

bool stl_read(Draft *draft, Error *error) {
    Buffer content = {0};
    draft->is_solid = true;
    bool ok = content_read(draft->path, &content, error) && read_content(draft, &content, error);
    buffer_free(&content);
    return ok;
}
