#include "geometry/partition.h"

#define MOST_CANDIDATES 96
#define DEEPEST_TIER 100

typedef struct {
    Facets ordered;
    Buffer *tiers;
    size_t spare; /* cuts that may still be made */
    bool fits;
} Partition;

/* A cut costs a face. A plane with nothing in front needs no tier, and one with much in front is
 * likely to part things that would cut each other. */
static double cost_of(const Facets *facets, const Facet *blade) {
    double cuts = 0, front = 0, behind = 0;
    for (size_t i = 0; i < facets->count; i++) {
        unsigned sides = facet_sides(&facets->items[i], blade);
        cuts += sides == LIES_ACROSS;
        front += sides == LIES_IN_FRONT;
        behind += sides == LIES_BEHIND;
    }
    return front + cuts == 0 ? -INFINITY : (cuts + 0.5) / sqrt(1 + fmin(front, behind));
}

static Facet choose_blade(const Facets *facets) {
    size_t best = 0, stride = 1 + facets->count / MOST_CANDIDATES;
    double least = INFINITY;
    for (size_t i = 0; i < facets->count && least > -INFINITY; i += stride) {
        double cost = cost_of(facets, &facets->items[i]);
        if (cost < least) {
            least = cost;
            best = i;
        }
    }
    return facets->items[best];
}

typedef struct {
    Facet blade;
    Facets own, front;
} PartitionNode;

/* Leaves in `facets` what is behind the node. */
static PartitionNode take_node(Partition *partition, Facets *facets) {
    PartitionNode node = {.blade = choose_blade(facets)};
    Facets behind = {0};
    for (const Facet *facet = facets->items; facet < facets->items + facets->count; facet++) {
        unsigned sides = facet_sides(facet, &node.blade);
        if (sides == LIES_ACROSS) {
            facet_split(facet, &node.blade, &node.front, &behind);
            partition->fits = partition->fits && partition->spare-- > 0;
        } else if (sides == 0 && vec3_dot(facet->normal, node.blade.normal) > 0) {
            facets_add(&node.own, facet);
        } else {
            facets_add(sides == LIES_BEHIND ? &behind : &node.front, facet);
        }
    }
    partition->ordered.storage.failed |=
        behind.storage.failed || node.own.storage.failed || node.front.storage.failed;
    facets_free(facets);
    *facets = behind;
    return node;
}

static void add_tree(Partition *partition, Facets *facets, int depth);

static void add_node(Partition *partition, PartitionNode *node, int depth) {
    for (size_t i = 0; i < node->own.count; i++)
        facets_add(&partition->ordered, &node->own.items[i]);
    if (node->front.count > 0) {
        size_t place = partition->tiers->length;
        Tier tier = {partition->ordered.count, 0, node->blade.normal,
                     vec3_dot(node->blade.normal, node->blade.corners[0])};
        buffer_append(partition->tiers, &tier, sizeof tier);
        add_tree(partition, &node->front, depth + 1);
        if (!partition->tiers->failed)
            ((Tier *)(void *)(partition->tiers->data + place))->end = partition->ordered.count;
    }
    facets_free(&node->own);
    facets_free(&node->front);
}

/* The chain of nodes behind one another is as long as a convex model, so it is a loop. */
static void add_tree(Partition *partition, Facets *facets, int depth) {
    Buffer chain = {0};
    partition->fits = partition->fits && depth <= DEEPEST_TIER;
    while (facets->count > 0 && partition->fits) {
        PartitionNode *node = (PartitionNode *)(void *)buffer_extend(&chain, sizeof *node);
        if (!node)
            break;
        *node = take_node(partition, facets);
    }
    for (size_t i = chain.length / sizeof(PartitionNode); i-- > 0;)
        add_node(partition, (PartitionNode *)(void *)chain.data + i, depth);
    partition->ordered.storage.failed |= chain.failed;
    buffer_free(&chain);
}

bool facets_partition(Facets *facets, size_t most, Buffer *tiers, bool *fits, Error *error) {
    Partition partition = {
        .tiers = tiers, .spare = most - facets->count, .fits = facets->count <= most};
    Facets rest = {0};
    for (size_t i = 0; i < facets->count; i++)
        facets_add(&rest, &facets->items[i]);
    add_tree(&partition, &rest, 0);
    bool failed = rest.storage.failed || tiers->failed || partition.ordered.storage.failed;
    facets_free(&rest);
    *fits = partition.fits;
    if (partition.fits && !failed)
        return facets_replace(facets, &partition.ordered, error);
    facets_free(&partition.ordered);
    buffer_truncate(tiers, 0);
    return !failed || FAIL_MEMORY(error);
}
