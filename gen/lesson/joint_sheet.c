#include "lesson/joint_sheet.h"

#include "base/text.h"
#include "markup/css_print.h"

#include <string.h>

struct JointRule {
    const char *key;   /* what makes two of them the same */
    const char *text;  /* a global rule's */
    const char *users; /* a selector list */
    JointRule *next;
};

static JointRule **find(JointRule **link, const char *key) {
    while (*link && strcmp((*link)->key, key) != 0)
        link = &(*link)->next;
    return link;
}

/* Adds `user` to the rule with this key at or after `from`, or to a new one at `from`. Returns the
 * place after that rule. */
static JointRule **share(Arena *arena, JointRule **from, const char *key, const char *user) {
    JointRule *rule = *find(from, key);
    if (rule) {
        rule->users = arena_format(arena, "%s, %s", rule->users, user);
        return &rule->next;
    }
    if (!(rule = arena_alloc(arena, 1, sizeof *rule)))
        return from;
    *rule = (JointRule){.key = key, .users = user, .next = *from};
    *from = rule;
    return &rule->next;
}

static const char *printed(const JointSheet *joint, const Css *rule) {
    Css alone = *rule, holder = {.first = &alone};
    Buffer text = {0};
    alone.next = NULL;
    css_print(&text, &holder, joint->minify);
    return arena_take(joint->arena, &text);
}

/* A name is registered once for the page. It inherits if any scene needs it to. */
static void add_global(JointSheet *joint, const Css *rule) {
    JointRule **link = find(&joint->global, rule->name);
    const char *text = printed(joint, rule);
    if (!*link)
        share(joint->arena, link, arena_format(joint->arena, "%s", rule->name), "");
    if (*link && (!(*link)->text || strstr(text, "true")))
        (*link)->text = text;
}

static void take_pictures(JointSheet *joint, const char *scope, Css *rule) {
    for (Css **link = &rule->first; *link;) {
        const Css *node = *link;
        if (node->kind != CSS_DECLARATION || !starts_with_any_case(node->value, "url(")) {
            link = &(*link)->next;
            continue;
        }
        const char *key = arena_format(joint->arena, "%s: %s", node->name, node->value);
        share(joint->arena, find(&joint->pictures, key), key,
              arena_format(joint->arena, "%s :is(%s)", scope, rule->name));
        *link = node->next;
    }
}

static bool is_global(const Css *rule) {
    return starts_with_any_case(rule->name, "@property") ||
           starts_with_any_case(rule->name, "@keyframes") ||
           starts_with_any_case(rule->name, "@counter-style");
}

/* Each scene's rules keep their order, on which the cascade depends. */
void joint_sheet_add(JointSheet *joint, const char *id, Sheet *sheet) {
    const char *scope = arena_format(joint->arena, "#%s", id);
    JointRule **place = &joint->scoped;
    for (Css *rule = sheet->root.first; rule; rule = rule->next) {
        if (rule->kind != CSS_RULE)
            continue;
        if (is_global(rule)) {
            add_global(joint, rule);
            continue;
        }
        take_pictures(joint, scope, rule);
        const char *text = printed(joint, rule);
        if (*text)
            place = share(joint->arena, place, text, scope);
    }
}

void joint_sheet_print(Buffer *out, const JointSheet *joint) {
    const char *line_end = joint->minify ? "" : "\n", *open = NULL;
    for (const JointRule *rule = joint->scoped; rule; rule = rule->next) {
        if (!open)
            buffer_format(out, ":where(%s) {%s", open = rule->users, line_end);
        buffer_add(out, rule->key);
        if (!rule->next || strcmp(rule->next->users, open) != 0) {
            buffer_format(out, "}%s", line_end);
            open = NULL;
        }
    }
    for (const JointRule *rule = joint->global; rule; rule = rule->next)
        buffer_add(out, rule->text);
    for (const JointRule *rule = joint->pictures; rule; rule = rule->next)
        buffer_format(out, "%s { %s; }%s", rule->users, rule->key, line_end);
}
