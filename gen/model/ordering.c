#include "model/ordering.h"

#include "base/arena.h"

#include <math.h>
#include <stdlib.h>

#define MOST_PASSES 12

void constraints_free(Constraints *constraints) {
    free(constraints->slots);
    *constraints = (Constraints){0};
}

static void put(Constraints *constraints, Constraint constraint) {
    size_t at =
        (size_t)((((uint64_t)constraint.over << 32 | constraint.under) * 0x9e3779b97f4a7c15U) >>
                 32);
    Constraint *slot = &constraints->slots[at & (constraints->capacity - 1)];
    while (slot->weight > 0 && (slot->over != constraint.over || slot->under != constraint.under))
        slot = &constraints->slots[++at & (constraints->capacity - 1)];
    constraints->count += slot->weight == 0;
    constraint.weight += slot->weight;
    *slot = constraint;
}

void constraints_add(Constraints *constraints, Constraint constraint) {
    if (2 * constraints->count >= constraints->capacity) {
        Constraints larger = {.capacity = constraints->capacity ? 2 * constraints->capacity : 1024};
        larger.slots = constraints->failed ? NULL : calloc(larger.capacity, sizeof(Constraint));
        constraints->failed = !larger.slots;
        if (constraints->failed)
            return;
        for (size_t i = 0; i < constraints->capacity; i++)
            if (constraints->slots[i].weight > 0)
                put(&larger, constraints->slots[i]);
        free(constraints->slots);
        *constraints = larger;
    }
    put(constraints, constraint);
}

void constraints_absorb(Constraints *constraints, Constraints *from) {
    if (constraints->capacity == 0 && !constraints->failed) {
        *constraints = *from;
        *from = (Constraints){0};
    }
    /* An odd stride visits every slot. In the table's own order they would pile up in runs. */
    for (size_t i = 0; i < from->capacity; i++) {
        Constraint constraint = from->slots[i * 40503 & (from->capacity - 1)];
        if (constraint.weight > 0)
            constraints_add(constraints, constraint);
    }
    constraints->failed |= from->failed;
    constraints_free(from);
}

typedef struct Node Node;

typedef struct {
    Node *other;
    double weight; /* positive if the other should come first */
    double place;  /* the other's, when last sorted */
} Link;

struct Node {
    Link *links;
    size_t link_count;
    double waiting, awaited; /* the weight of the unplaced that should come before, and after */
    double place;
    bool is_placed;
};

static void link_nodes(Node *nodes, size_t count, Link *links, const Constraints *constraints) {
    const Constraint *end = constraints->slots + constraints->capacity;
    for (const Constraint *constraint = constraints->slots; constraint < end; constraint++) {
        nodes[constraint->over].link_count += constraint->weight > 0;
        nodes[constraint->under].link_count += constraint->weight > 0;
    }
    for (Node *node = nodes; node < nodes + count; node++) {
        node->links = links;
        links += node->link_count;
        node->link_count = 0;
    }
    for (const Constraint *constraint = constraints->slots; constraint < end; constraint++) {
        Node *over = &nodes[constraint->over], *under = &nodes[constraint->under];
        if (constraint->weight == 0)
            continue;
        over->links[over->link_count++] = (Link){under, constraint->weight};
        under->links[under->link_count++] = (Link){over, -(double)constraint->weight};
        over->waiting += constraint->weight;
        under->awaited += constraint->weight;
    }
}

static void place_node(Node *node, size_t place) {
    node->place = (double)place;
    node->is_placed = true;
    for (const Link *link = node->links; link < node->links + node->link_count; link++)
        *(link->weight > 0 ? &link->other->awaited : &link->other->waiting) -= fabs(link->weight);
}

/* Takes whatever waits for nothing or, in a cycle, what waits least against what waits for it. */
static void place_greedily(Node *nodes, size_t count) {
    for (size_t placed = 0; placed < count;) {
        size_t before = placed;
        Node *best = NULL;
        for (Node *node = nodes; node < nodes + count; node++) {
            if (node->is_placed)
                continue;
            if (node->waiting == 0)
                place_node(node, placed++);
            else if (!best || node->waiting * best->awaited < best->waiting * node->awaited ||
                     best->awaited == 0)
                best = node;
        }
        if (placed == before && best)
            place_node(best, placed++);
    }
}

/* An insertion sort, since the links are nearly in order after the first pass. */
static void sort_links(Node *node) {
    for (size_t i = 0; i < node->link_count; i++) {
        Link link = node->links[i];
        link.place = link.other->place;
        size_t j = i;
        for (; j > 0 && node->links[j - 1].place > link.place; j--)
            node->links[j] = node->links[j - 1];
        node->links[j] = link;
    }
}

/* Moves a node to the gap among its neighbours that meets most weight, and says if that gained. */
static bool sift(Node *node) {
    sort_links(node);
    double met = 0, now = 0, most = 0;
    double place = node->link_count > 0 ? node->links[0].place - 0.5 : 0;
    for (size_t i = 0; i < node->link_count; i++) {
        const Link *link = &node->links[i];
        double next = i + 1 < node->link_count ? link[1].place : link->place + 1;
        met += link->weight;
        now = link->place < node->place ? met : now;
        if (met > most && next > link->place) {
            most = met;
            place = (link->place + next) / 2;
        }
    }
    if (most > now)
        node->place = place;
    return most > now;
}

static int by_place(const void *a, const void *b) {
    const Node *first = *(Node *const *)a, *second = *(Node *const *)b;
    if (first->place != second->place)
        return first->place < second->place ? -1 : 1;
    return first < second ? -1 : 1;
}

static void improve(Node *nodes, Node **ranking, size_t count) {
    bool has_gained = true;
    for (int pass = 0; pass < MOST_PASSES && has_gained; pass++) {
        has_gained = false;
        for (size_t i = 0; i < count; i++) {
            has_gained |= sift(&nodes[i]);
            ranking[i] = &nodes[i];
        }
        qsort(ranking, count, sizeof(Node *), by_place);
        for (size_t i = 0; i < count; i++)
            ranking[i]->place = (double)i;
    }
}

bool ordering_solve(const Constraints *constraints, size_t count, size_t *places, Error *error) {
    Arena arena = {.failed = constraints->failed};
    Node *nodes = arena_alloc(&arena, count, sizeof *nodes);
    Node **ranking = arena_alloc(&arena, count, sizeof(Node *));
    Link *links = arena_alloc(&arena, 2 * constraints->count, sizeof *links);
    bool ok = (nodes && ranking && links) || FAIL_MEMORY(error);
    if (ok) {
        if (constraints->count > 0)
            link_nodes(nodes, count, links, constraints);
        place_greedily(nodes, count);
        improve(nodes, ranking, count);
        for (size_t i = 0; i < count; i++)
            places[i] = (size_t)nodes[i].place;
    }
    arena_free(&arena);
    return ok;
}

static int heaviest_first(const void *a, const void *b) {
    uint32_t first = ((const Constraint *)a)->weight, second = ((const Constraint *)b)->weight;
    return (first < second) - (first > second);
}

bool ordering_find_layers(const Constraints *constraints, const size_t *places, const size_t *usual,
                          size_t *layers, Error *error) {
    /* Each has the place of its `under` for a weight, so that its `over` is settled before it. */
    Constraint *met = calloc(constraints->count + 1, sizeof *met);
    if (!met)
        return FAIL_MEMORY(error);
    size_t count = 0;
    for (size_t i = 0; i < constraints->capacity; i++) {
        Constraint each = constraints->slots[i];
        if (each.weight > 0 && places[each.over] > places[each.under])
            met[count++] = (Constraint){each.over, each.under, (uint32_t)places[each.under]};
    }
    qsort(met, count, sizeof *met, heaviest_first);
    for (const Constraint *each = met; each < met + count; each++) {
        size_t least = layers[each->over] + (usual[each->over] < usual[each->under]);
        layers[each->under] = least > layers[each->under] ? least : layers[each->under];
    }
    free(met);
    return true;
}
