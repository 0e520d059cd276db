#include "markup/css_arrange.h"

#include "base/text.h"

static const char *const HEADINGS[PART_COUNT] = {[PART_RESET] = "A clean slate",
                                                 [PART_KNOBS] = "The knobs",
                                                 [PART_POSE] =
                                                     "The pose, and the normals N that it turns",
                                                 [PART_LIGHT] = "The light L",
                                                 [PART_FACES] = "The faces",
                                                 [PART_STAGE] = "The stage",
                                                 [PART_MOTION] = "Motion",
                                                 [PART_CONTROLS] = "The controls",
                                                 [PART_PINS] = "The pins",
                                                 [PART_EXTRAS] = "Around the scene",
                                                 [PART_PAGE] = "The page",
                                                 [PART_PICTURES] = "The pictures",
                                                 [PART_PROPERTIES] = "Registered properties"};

static SheetPart part_of(const Css *rule) {
    if (starts_with_any_case(rule->name, "@property"))
        return PART_PROPERTIES;
    bool is_picture = rule->first && rule->first == rule->last &&
                      starts_with_any_case(rule->first->value, "url(");
    return is_picture ? PART_PICTURES : rule->part;
}

static bool is_printed(const Css *rule) {
    return rule->kind == CSS_RULE && rule->first && !rule->element;
}

void css_arrange(Sheet *sheet) {
    Css *firsts[PART_COUNT] = {0}, *lasts[PART_COUNT] = {0}, *root = &sheet->root;
    bool has_rules[PART_COUNT] = {0};
    for (Css *start = root->first, *end = start; end; end = end->next) {
        if (end->kind == CSS_COMMENT && end->next)
            continue;
        SheetPart part = part_of(end);
        *(lasts[part] ? &lasts[part]->next : &firsts[part]) = start;
        lasts[part] = end;
        has_rules[part] |= is_printed(end);
        start = end->next;
    }
    root->first = root->last = NULL;
    for (SheetPart part = 0; part < PART_COUNT; part++) {
        if (has_rules[part] && HEADINGS[part])
            css_comment(root, arena_format(sheet->arena, "======== %s ========", HEADINGS[part]));
        if (!firsts[part])
            continue;
        *(root->last ? &root->last->next : &root->first) = firsts[part];
        root->last = lasts[part];
        root->last->next = NULL;
    }
}
