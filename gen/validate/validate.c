#include "validate/validate.h"

#include "base/file.h"
#include "base/resource.h"
#include "base/text.h"
#include "validate/polyglot.h"
#include "validate/users_markup.h"

#include <libxml/parser.h>
#include <libxml/valid.h>
#include <libxml/xmlerror.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *XmlProblem;
#else
typedef xmlError *XmlProblem;
#endif

typedef struct {
    const char *name;
    long line;
} Id;

typedef struct {
    Site site;
    const char *name;
    Error *error;
    bool has_problem;
    Arena arena;
    Buffer ids; /* of Id */
} Check;

static const char *advice_for(XmlProblem problem) {
    if (problem->code == XML_ERR_INVALID_ENCODING)
        return " (save the file as UTF-8)";
    if (problem->domain != XML_FROM_PARSER || problem->code == XML_ERR_NO_MEMORY)
        return "";
    return problem->code == XML_ERR_UNDECLARED_ENTITY
               ? " (write the character itself, or its number, as in &#160;)"
               : " (the markup must also be well-formed XML)";
}

static void on_problem(void *context, XmlProblem problem) {
    Check *check = context;
    if (check->has_problem || problem->level < XML_ERR_ERROR)
        return;
    const char *message = problem->message ? problem->message : "out of memory";
    check->has_problem = true;
    error_set(check->error, STATUS_FAILED, "%s:%d: %.*s%s", check->name, problem->line,
              (int)strcspn(message, "\n"), message, advice_for(problem));
}

static bool check_attribute(const Check *check, const xmlNode *node, const xmlAttr *attribute) {
    const char *value = attribute->children ? (const char *)attribute->children->content : "";
    return markup_check_attribute(&check->site, check->name, xmlGetLineNo(node),
                                  (const char *)node->name, (const char *)attribute->name, value,
                                  check->error);
}

static bool check_style(const Check *check, const xmlNode *node) {
    char *css = (char *)xmlNodeGetContent(node);
    if (!css)
        return FAIL_MEMORY(check->error);
    long line = xmlGetLineNo(node);
    bool ok = references_check_css(&check->site, check->name, line, css, check->error);
    xmlFree(css);
    return ok;
}

static int by_name_and_line(const void *a, const void *b) {
    const Id *first = a, *second = b;
    int order = strcmp(first->name, second->name);
    return order ? order : (first->line > second->line) - (first->line < second->line);
}

/* The DTD could say this, but libxml2's table of ids takes quadratic time. */
static bool check_ids(const Check *check) {
    Id *ids = (void *)check->ids.data;
    size_t count = check->ids.length / sizeof *ids;
    if (count > 1)
        qsort(ids, count, sizeof *ids, by_name_and_line);
    for (size_t i = 1; i < count; i++)
        if (strcmp(ids[i - 1].name, ids[i].name) == 0)
            return FAIL(check->error, "%s:%ld: ID %s already defined, on line %ld", check->name,
                        ids[i].line, ids[i].name, ids[i - 1].line);
    return !check->ids.failed || FAIL_MEMORY(check->error);
}

/* Takes the attribute away from the DTD's sight, and keeps its value for check_ids. */
static bool take_id(Check *check, xmlAttr *attribute, const xmlChar *value, long line) {
    if (!xmlValidateNameValue(value))
        return FAIL(check->error, "%s:%ld: the id \"%.80s\" is not a name", check->name, line,
                    value);
    Id id = {arena_format(&check->arena, "%s", value), line};
    buffer_append(&check->ids, &id, sizeof id);
    xmlRemoveProp(attribute);
    return !check->arena.failed || FAIL_MEMORY(check->error);
}

static bool check_users_element(const Check *check, xmlNode *node) {
    bool ok =
        markup_check_tag(check->name, xmlGetLineNo(node), (const char *)node->name, check->error) &&
        (!xmlStrEqual(node->name, BAD_CAST "style") || check_style(check, node));
    for (const xmlAttr *attribute = node->properties; ok && attribute; attribute = attribute->next)
        ok = check_attribute(check, node, attribute);
    for (xmlNode *child = xmlFirstElementChild(node); ok && child;
         child = xmlNextElementSibling(child))
        ok = check_users_element(check, child);
    return ok;
}

/* HTML as people type it follows no DTD, so once checked it is taken away from the DTD's sight. */
static bool check_face(const Check *check, xmlNode *node) {
    if (!check_users_element(check, node))
        return false;
    xmlNodeSetContent(node, NULL);
    while (node->properties)
        xmlRemoveProp(node->properties);
    return true;
}

static bool check_element(Check *check, xmlNode *node) {
    if (xmlHasProp(node, BAD_CAST FACE_ATTRIBUTE))
        return check_face(check, node);
    long line = xmlGetLineNo(node);
    if (xmlStrEqual(node->name, BAD_CAST "style") && !check_style(check, node))
        return false;
    bool is_picture = false, is_named = false;
    for (xmlAttr *attribute = node->properties, *next; attribute; attribute = next) {
        const xmlChar *value = attribute->children ? attribute->children->content : BAD_CAST "";
        next = attribute->next;
        if (!check_attribute(check, node, attribute))
            return false;
        is_picture |=
            xmlStrEqual(attribute->name, BAD_CAST "role") && xmlStrEqual(value, BAD_CAST "img");
        is_named |= xmlStrncmp(attribute->name, BAD_CAST "aria-label", 10) == 0 && *value;
        /* A DTD cannot allow a family of names. */
        if (xmlStrncmp(attribute->name, BAD_CAST "data-", 5) == 0 ||
            xmlStrncmp(attribute->name, BAD_CAST "aria-", 5) == 0)
            xmlRemoveProp(attribute);
        else if (!attribute->ns && xmlStrEqual(attribute->name, BAD_CAST "id") &&
                 !take_id(check, attribute, value, line))
            return false;
    }
    if (is_picture && !is_named)
        return FAIL(check->error, "%s:%ld: role=\"img\" needs its alt text in aria-label",
                    check->name, line);
    for (xmlNode *child = xmlFirstElementChild(node); child; child = xmlNextElementSibling(child))
        if (!check_element(check, child))
            return false;
    return true;
}

static bool check_against_dtd(Check *check, xmlDoc *document) {
    const Resource *source = resource_find("gen/validate/page.dtd");
    xmlParserInputBuffer *input = xmlParserInputBufferCreateMem(
        (const char *)source->data, (int)source->length, XML_CHAR_ENCODING_NONE);
    xmlDtd *dtd = input ? xmlIOParseDTD(NULL, input, XML_CHAR_ENCODING_NONE) : NULL;
    xmlValidCtxt *context = dtd ? xmlNewValidCtxt() : NULL;
    bool ok = context && xmlValidateDtd(context, document, dtd);
    if (context)
        xmlFreeValidCtxt(context);
    xmlFreeDtd(dtd);
    return !check->has_problem && (ok || FAIL_MEMORY(check->error));
}

/* A page loses its doctype, and a fragment gets a root. Both keep their line numbers. Returns
 * whether it added a root. */
static bool as_xml(Buffer *xml, const char *text, size_t length) {
    size_t start = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    const char *doctype = text_find(text, "<!doctype html>");
    if (doctype) {
        buffer_append(xml, text + start, (size_t)(doctype - text) - start);
        start = (size_t)(doctype - text) + strlen("<!doctype html>");
    }
    buffer_add(xml, doctype ? "" : "<body>");
    buffer_append(xml, text + start, length - start);
    buffer_add(xml, doctype ? "" : "</body>");
    return !doctype;
}

static bool check_xml(Check *check, const Buffer *xml) {
    xmlSetStructuredErrorFunc(check, on_problem);
    xmlDoc *document = xmlReadMemory(xml->data, (int)xml->length, NULL, "UTF-8",
                                     XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_BIG_LINES);
    xmlNode *root = xmlDocGetRootElement(document);
    bool ok = !check->has_problem && (root || FAIL_MEMORY(check->error)) &&
              (xmlFirstElementChild(root) ||
               FAIL(check->error, "%s:1: there is no markup in it", check->name)) &&
              check_element(check, root) && check_ids(check) && check_against_dtd(check, document);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(document);
    buffer_free(&check->ids);
    arena_free(&check->arena);
    return ok;
}

static bool validate(Site site, const char *name, const Buffer *content, Error *error) {
    if (content->length > MAX_PAGE_BYTES)
        return FAIL(error, "%s: the page is over the limit of %d MB", name,
                    MAX_PAGE_BYTES / 1000000);
    Check check = {.site = site, .name = name, .error = error};
    Buffer xml = {0};
    bool is_wrapped = as_xml(&xml, buffer_text(content), content->length);
    bool ok = (!xml.failed || FAIL_MEMORY(error)) &&
              polyglot_check(name, &xml, is_wrapped, error) && check_xml(&check, &xml);
    buffer_free(&xml);
    return ok;
}

bool validate_bundle(const Bundle *bundle, const char *asset_url, Error *error) {
    Site site = {.bundle = bundle, .asset_url = asset_url};
    for (size_t i = 0; i < bundle->count; i++) {
        const BundleFile *file = &bundle->files[i];
        if (strcmp(path_extension(file->name), "html") == 0 &&
            !validate(site, file->name, &file->content, error))
            return FAIL_WITHIN(error, "the page did not validate");
    }
    return true;
}

bool validate_file(const char *path, Error *error) {
    Buffer content = {0};
    bool ok = file_read(path, MAX_PAGE_BYTES, &content, error) &&
              validate((Site){0}, path, &content, error);
    buffer_free(&content);
    return ok;
}
