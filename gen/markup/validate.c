#include "markup/validate.h"

#include "base/file.h"
#include "base/resource.h"
#include "markup/element.h"
#include "markup/references.h"

#include <libxml/parser.h>
#include <libxml/valid.h>
#include <libxml/xmlerror.h>
#include <string.h>
#include <strings.h>

#if LIBXML_VERSION >= 21200
typedef const xmlError *XmlProblem;
#else
typedef xmlError *XmlProblem;
#endif

typedef struct {
    Site site;
    const char *name;
    Error *error;
    bool has_problem;
} Check;

static void on_problem(void *context, XmlProblem problem) {
    Check *check = context;
    if (check->has_problem || problem->level < XML_ERR_ERROR)
        return;
    const char *message = problem->message ? problem->message : "out of memory";
    check->has_problem = true;
    error_set(check->error, STATUS_FAILED, "%s:%d: %.*s%s", check->name, problem->line,
              (int)strcspn(message, "\n"), message,
              problem->domain == XML_FROM_PARSER && problem->code != XML_ERR_NO_MEMORY
                  ? " (the markup must also be well-formed XML)"
                  : "");
}

/* An XML parser takes <div/> for a whole element, and a browser for one that never ends. */
static bool check_empty_tags(const Check *check, const char *text) {
    int foreign_depth = 0;
    for (const char *at = text; (at = strchr(at, '<')); at++) {
        if (at[1] == '!') {
            const char *end = strstr(at, at[2] == '-' ? "-->" : at[2] == '[' ? "]]>" : ">");
            at = end ? end : at;
            continue;
        }
        bool closes = at[1] == '/';
        char tag[32] = "";
        size_t length = strcspn(at + 1 + closes, " \t\r\n/>");
        memcpy(tag, at + 1 + closes, length < sizeof tag ? length : sizeof tag - 1);
        const char *end = at;
        while (*(end += strcspn(end, "\"'>")) && *end != '>')
            end = strchrnul(end + 1, *end) + (strchr(end + 1, *end) != NULL);
        bool is_empty = end[-1] == '/';
        if (!is_empty && (strcmp(tag, "svg") == 0 || strcmp(tag, "math") == 0))
            foreign_depth += closes ? -1 : 1;
        if (is_empty && foreign_depth == 0 && !tag_is_void(tag))
            return FAIL(check->error, "%s:%ld: a browser leaves <%s/> open; write <%s></%s>",
                        check->name, 1 + count_lines(text, at), tag, tag, tag);
    }
    return true;
}

static bool check_attribute(const Check *check, const xmlNode *node, const xmlAttr *attribute) {
    const char *name = (const char *)attribute->name;
    const char *value = attribute->children ? (const char *)attribute->children->content : "";
    long line = xmlGetLineNo(node);
    if (strncasecmp(name, "on", 2) == 0)
        return FAIL(check->error, "%s:%ld: %s is an event handler; a page may hold no script",
                    check->name, line, name);
    if (strcmp(name, "style") == 0)
        return references_check_css(&check->site, check->name, line, value, check->error);
    if (strcmp(name, "src") != 0 && strcmp(name, "href") != 0)
        return true;
    Reference kind = xmlStrEqual(node->name, BAD_CAST "a") ? REFERENCE_LINK : REFERENCE_ASSET;
    return references_check_url(&check->site, check->name, line, value, kind, check->error);
}

static bool check_style(const Check *check, const xmlNode *node) {
    char *css = (char *)xmlNodeGetContent(node);
    if (!css)
        return FAIL_MEMORY(check->error);
    long line = xmlGetLineNo(node);
    const char *end = strcasestr(css, "</style");
    bool ok = end ? FAIL(check->error, "%s:%ld: a browser ends the style sheet at this </style>",
                         check->name, line + count_lines(css, end))
                  : references_check_css(&check->site, check->name, line, css, check->error);
    xmlFree(css);
    return ok;
}

static bool check_element(const Check *check, xmlNode *node) {
    long line = xmlGetLineNo(node);
    if (xmlStrcasecmp(node->name, BAD_CAST "script") == 0)
        return FAIL(check->error, "%s:%ld: a page may hold no <script>", check->name, line);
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
    const Resource *source = resource_find("gen/markup/page.dtd");
    xmlParserInputBuffer *input = xmlParserInputBufferCreateMem(
        (const char *)source->data, (int)source->length, XML_CHAR_ENCODING_NONE);
    xmlDtd *dtd = input ? xmlIOParseDTD(NULL, input, XML_CHAR_ENCODING_NONE) : NULL;
    xmlValidCtxt *context = dtd ? xmlNewValidCtxt() : NULL;
    bool ok = context && xmlValidateDtd(context, document, dtd);
    xmlFreeValidCtxt(context);
    xmlFreeDtd(dtd);
    return !check->has_problem && (ok || FAIL_MEMORY(check->error));
}

/* The doctype is left out, so a page cannot bring a DTD or entities of its own. A fragment gets a
 * root. Both keep their line numbers. */
static void as_xml(Buffer *xml, const char *text, size_t length) {
    size_t start = strncmp(text, "\xef\xbb\xbf", 3) == 0 ? 3 : 0;
    const char *doctype = strcasestr(text, "<!doctype html>");
    if (doctype) {
        buffer_append(xml, text + start, (size_t)(doctype - text) - start);
        start = (size_t)(doctype - text) + strlen("<!doctype html>");
    }
    buffer_add(xml, doctype ? "" : "<body>");
    buffer_append(xml, text + start, length - start);
    buffer_add(xml, doctype ? "" : "</body>");
}

static bool validate(Site site, const char *name, const Buffer *content, Error *error) {
    if (content->length > MAX_PAGE_BYTES)
        return FAIL(error, "%s: the page is over the limit of %d MB", name,
                    MAX_PAGE_BYTES / 1000000);
    Check check = {.site = site, .name = name, .error = error};
    Buffer xml = {0};
    as_xml(&xml, buffer_text(content), content->length);
    xmlSetStructuredErrorFunc(&check, on_problem);
    xmlDoc *document = xml.failed
                           ? NULL
                           : xmlReadMemory(xml.data, (int)xml.length, NULL, "UTF-8",
                                           XML_PARSE_HUGE | XML_PARSE_NONET | XML_PARSE_BIG_LINES);
    xmlNode *root = xmlDocGetRootElement(document);
    bool ok = !check.has_problem && (root || FAIL_MEMORY(error)) &&
              (xmlFirstElementChild(root) || FAIL(error, "%s:1: there is no markup in it", name)) &&
              check_element(&check, root) && check_empty_tags(&check, xml.data) &&
              check_against_dtd(&check, document);
    xmlSetStructuredErrorFunc(NULL, NULL);
    xmlFreeDoc(document);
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
