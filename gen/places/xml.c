/* GPX and KML. A row is a waypoint, a track or a route; or a placemark. */
#include "places/formats.h"
#include "places/link.h"

#include "places/coordinates.h"

#include <libxml/SAX2.h>
#include <libxml/parser.h>
#include <stdio.h>
#include <string.h>

#define SPACES " \t\r\n"

enum { CHUNK_BYTES = 1 << 16 };

typedef struct {
    Features *features;
    xmlParserCtxt *parser;
    Error *error;
    bool failed;
    int depth, row_depth; /* the latter is 0 outside a row */
    GeometryKind kind;    /* of the coordinates to come */
    char key[100];        /* of the value to come */
    Buffer text;
} XmlReader;

typedef struct {
    int count;
    const xmlChar **fields; /* five for each: the value runs from the fourth to the fifth */
} XmlAttributes;

static bool is_named(const xmlChar *name, const char *wanted) {
    return strcmp((const char *)name, wanted) == 0;
}

/* The text lasts until the next element. libxml2 leaves an ampersand as a reference. */
static const char *attribute(XmlReader *reader, XmlAttributes attributes, const char *name) {
    buffer_truncate(&reader->text, 0);
    for (const xmlChar **each = attributes.fields; attributes.count-- > 0; each += 5)
        for (const xmlChar *at = each[3]; is_named(*each, name) && at < each[4]; at++) {
            buffer_add_char(&reader->text, (char)*at);
            at += each[4] - at >= 5 && memcmp(at, "&#38;", 5) == 0 ? 4 : 0;
        }
    return buffer_text(&reader->text);
}

static void check(XmlReader *reader, bool ok) {
    if (reader->failed || (ok && (!reader->text.failed || FAIL_MEMORY(reader->error)) &&
                           features_check(reader->features, reader->error)))
        return;
    error_locate(reader->error, "%s:%d", reader->features->path,
                 xmlSAX2GetLineNumber(reader->parser));
    reader->failed = true;
    xmlStopParser(reader->parser);
}

static bool add_point(XmlReader *reader, LatLon at) {
    size_t parts = 0;
    features_parts(reader->features, &parts);
    if (!lat_lon_settle(&at, reader->error))
        return false;
    if (parts > 0)
        features_add_point(reader->features, at);
    return true;
}

static bool add_gpx_point(XmlReader *reader, XmlAttributes attributes) {
    Coordinate north, east;
    if (!coordinate_parse(attribute(reader, attributes, "lat"), &north) ||
        !coordinate_parse(attribute(reader, attributes, "lon"), &east))
        return FAIL(reader->error, "the point needs a lat and a lon, in degrees");
    return add_point(reader, (LatLon){north.degrees, east.degrees});
}

/* LON,LAT[,HEIGHT] for each point; a track has spaces for the commas. */
static bool add_kml_points(XmlReader *reader, bool has_commas) {
    for (const char *at = buffer_text(&reader->text); *(at += strspn(at, SPACES));) {
        double numbers[3] = {0};
        size_t count = 0;
        for (bool goes_on = true; goes_on && count < 3 && number_scan(&at, &numbers[count]);) {
            count++;
            at += strspn(at, SPACES);
            goes_on = !has_commas || *at == ',';
            at += *at == ',';
        }
        if (count < 2)
            return FAIL(reader->error, "expected coordinates as LON,LAT, not \"%.20s\"", at);
        if (!add_point(reader, (LatLon){numbers[1], numbers[0]}))
            return false;
    }
    return true;
}

static bool start_within_row(XmlReader *reader, const xmlChar *name, XmlAttributes attributes) {
    if (is_named(name, "wpt"))
        features_add_part(reader->features, GEOMETRY_POINT);
    if (is_named(name, "wpt") || is_named(name, "trkpt") || is_named(name, "rtept"))
        return add_gpx_point(reader, attributes);
    if (is_named(name, "trkseg") || is_named(name, "rte") || is_named(name, "Track"))
        features_add_part(reader->features, GEOMETRY_LINE);
    else if (is_named(name, "coordinates"))
        features_add_part(reader->features, reader->kind);
    else if (is_named(name, "Point") || is_named(name, "LineString"))
        reader->kind = *name == 'P' ? GEOMETRY_POINT : GEOMETRY_LINE;
    else if (is_named(name, "outerBoundaryIs") || is_named(name, "innerBoundaryIs"))
        reader->kind = *name == 'o' ? GEOMETRY_RING : GEOMETRY_HOLE;
    else if (is_named(name, "Data") || is_named(name, "SimpleData"))
        snprintf(reader->key, sizeof reader->key, "%s", attribute(reader, attributes, "name"));
    else if (is_named(name, "link") && reader->depth == reader->row_depth + 1 &&
             link_is_absolute(attribute(reader, attributes, "href"))) /* or else an attached file */
        features_add_property(reader->features, "link", attribute(reader, attributes, "href"));
    return true;
}

static void start_element(void *context, const xmlChar *name, const xmlChar *prefix,
                          const xmlChar *uri, int namespace_count, const xmlChar **namespaces,
                          int count, int defaulted, const xmlChar **fields) {
    (void)prefix, (void)uri, (void)namespace_count, (void)namespaces, (void)defaulted;
    XmlReader *reader = context;
    if (++reader->depth == 1 && !is_named(name, "gpx") && !is_named(name, "kml"))
        check(reader, FAIL(reader->error, "this is <%.40s>, and not GPX or KML", name));
    if (!reader->row_depth && (is_named(name, "Placemark") || is_named(name, "wpt") ||
                               is_named(name, "trk") || is_named(name, "rte"))) {
        features_add_row(reader->features, (size_t)xmlSAX2GetLineNumber(reader->parser));
        reader->row_depth = reader->depth;
        reader->kind = GEOMETRY_LINE;
    }
    if (reader->row_depth)
        check(reader, start_within_row(reader, name, (XmlAttributes){count, fields}));
    buffer_truncate(&reader->text, 0);
}

static void end_element(void *context, const xmlChar *name, const xmlChar *prefix,
                        const xmlChar *uri) {
    (void)prefix, (void)uri;
    XmlReader *reader = context;
    const char *text = buffer_text(&reader->text);
    if (reader->row_depth && (is_named(name, "coordinates") || is_named(name, "coord")))
        check(reader, add_kml_points(reader, !is_named(name, "coord")));
    else if (reader->row_depth && (is_named(name, "value") || is_named(name, "SimpleData")))
        features_add_property(reader->features, reader->key, text);
    /* KML's description is a balloon of HTML, so it goes by GPX's name, which is no label's. */
    else if (reader->row_depth && reader->depth == reader->row_depth + 1 &&
             text[strspn(text, SPACES)])
        features_add_property(reader->features,
                              is_named(name, "description") ? "desc" : (const char *)name, text);
    reader->row_depth = reader->depth-- == reader->row_depth ? 0 : reader->row_depth;
    buffer_truncate(&reader->text, 0);
}

static void take_text(void *context, const xmlChar *text, int length) {
    buffer_append(&((XmlReader *)context)->text, text, (size_t)length);
}

bool features_from_xml(Features *features, const char *text, bool is_utf8, Error *error) {
    /* With no handlers for them, no entity is declared and no other file is opened. */
    xmlSAXHandler handler = {.initialized = XML_SAX2_MAGIC,
                             .startElementNs = start_element,
                             .endElementNs = end_element,
                             .characters = take_text,
                             .cdataBlock = take_text};
    XmlReader reader = {features, .error = error};
    features->has_geometry = true;
    if (!(reader.parser = xmlCreatePushParserCtxt(&handler, &reader, NULL, 0, NULL)))
        return FAIL_MEMORY(error);
    xmlCtxtUseOptions(reader.parser, XML_PARSE_NONET | XML_PARSE_NOERROR | XML_PARSE_NOWARNING |
                                         (is_utf8 ? XML_PARSE_IGNORE_ENC : 0));
    for (size_t length = 1; length > 0 && reader.parser->wellFormed && !reader.failed;
         text += length) {
        length = strnlen(text, CHUNK_BYTES);
        xmlParseChunk(reader.parser, text, (int)length, length == 0);
    }
    const xmlError *fault = xmlCtxtGetLastError(reader.parser);
    const char *message = fault && fault->message ? fault->message : "out of memory";
    if (!reader.failed)
        check(&reader,
              (reader.parser->wellFormed && reader.depth == 0) ||
                  FAIL(error, "not valid XML: %.*s", (int)strcspn(message, "\n"), message));
    xmlFreeDoc(reader.parser->myDoc);
    xmlFreeParserCtxt(reader.parser);
    buffer_free(&reader.text);
    return !reader.failed;
}
