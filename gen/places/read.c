#include "places/read.h"

#include "base/file.h"
#include "base/text.h"
#include "places/formats.h"

#include <string.h>

static bool refuse_binary(const char *path, const Buffer *content, Error *error) {
    static const struct {
        const char *start, *advice;
    } kinds[] = {
        {"PK\x03\x04", "a zip file, as .xlsx and .kmz are; save a sheet as CSV, or unzip it"},
        {"\xD0\xCF\x11\xE0", "a spreadsheet's own format; save it as CSV"},
        {"\x1F\x8B\x08\x08", "gzipped; unpack it"},
        {"\x1F\x8B\x08\x00", "gzipped; unpack it"},
        {"\x00\x00\x27\x0A", "a shapefile; convert it to GeoJSON"},
        {"SQLi", "a database, as a GeoPackage is; convert it to GeoJSON"}};
    for (size_t i = 0; i < COUNT_OF(kinds) && content->length >= 4; i++)
        if (memcmp(content->data, kinds[i].start, 4) == 0)
            return FAIL(error, "%s: this is %s", path, kinds[i].advice);
    return true;
}

/* A table may start with a bracket too, as in "[Trip],lat,lon". */
static bool is_json(const char *start) {
    const char *next = start + (*start != '\0');
    next += strspn(next, " \t\r\n");
    return *start == '{' || (*start == '[' && strchr("{[\"]-0123456789", *next));
}

bool features_parse(Features *features, Buffer *content, FeatureOptions options, Error *error) {
    const char *path = features->path;
    if (!refuse_binary(path, content, error) ||
        !text_decode(content, path, options.encoding, STRAY_BYTES_KEPT, error))
        return false;
    bool is_utf8 = text_decode(content, path, NULL, STRAY_BYTES_REFUSED, error);
    const char *text = buffer_text(content), *start = text + strspn(text, " \t\r\n");
    if (*start == '<' && (is_utf8 || (starts_with_any_case(start, "<?xml") &&
                                      !text_find(start, "encoding=\"utf-8"))))
        return features_from_xml(features, start, is_utf8, error);
    if (!is_utf8)
        return false;
    if (!*start)
        return FAIL(error, "%s: the file is empty", path);
    return is_json(start) || ends_with_any_case(path, "json")
               ? features_from_json(features, text, options.layer, error)
               : features_from_csv(features, text, error);
}

bool features_read(Features *features, FeatureOptions options, Error *error) {
    Buffer content = {0};
    bool ok = file_read(features->path, MAX_PLACE_FILE_BYTES, &content, error) &&
              features_parse(features, &content, options, error);
    buffer_free(&content);
    return ok;
}
