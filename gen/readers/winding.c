/* Triangles that share an edge form a shell, and agree if they run along it in opposite ways. Once
 * a shell's triangles are made to agree, the sign of its volume says which way they look. */
#include "readers/winding.h"

#include "geometry/adjacency.h"
#include "geometry/corners.h"
#include "geometry/weld.h"

#include <stdlib.h>

/* The share of a shell that may be missing, as slivers and pinholes often are. */
#define LEAK 0.02

typedef struct {
    Adjacency adjacency;
    uint32_t *shell; /* its triangles */
    uint8_t *sides;  /* for each triangle, 1 or 2 by the way that it is wound; 0 until reached */
} Topology;

/* Sums over a surface. By the divergence theorem, a closed one's normals cancel, and measuring its
 * volume along any axis gives one result. That holds at T-junctions too, where edges do not pair.
 */
typedef struct {
    Vec3 centre, normal, volumes;
    double area;
} Enclosure;

static void enclose(Enclosure *sums, const Model *model, size_t triangle, double sign) {
    Corners corners = corners_of(model, triangle);
    if (sums->area == 0)
        sums->centre = corners.a;
    Vec3 normal = vec3_scale(corners_normal(corners), sign);
    Vec3 middle = vec3_sub(corners_mix(corners, (Vec3){1.0 / 3, 1.0 / 3, 1.0 / 3}), sums->centre);
    sums->normal = vec3_add(sums->normal, normal);
    sums->volumes = vec3_add(sums->volumes,
                             (Vec3){normal.x * middle.x, normal.y * middle.y, normal.z * middle.z});
    sums->area += vec3_length(normal);
}

/* 1 if it is closed and looks outward, -1 if inward, and 0 if it is open. */
static int facing_of(const Enclosure *sums) {
    Vec3 volumes = sums->volumes;
    double low = fmin(volumes.x, fmin(volumes.y, volumes.z));
    double high = fmax(volumes.x, fmax(volumes.y, volumes.z));
    if (vec3_length(sums->normal) > LEAK * sums->area ||
        high - low >= 5 * LEAK * fabs(high + low) / 2)
        return 0;
    return high > 0 ? 1 : -1;
}

static bool topology_init(Topology *topology, const Model *model, Error *error) {
    *topology = (Topology){.shell = calloc(model->triangle_count, sizeof(uint32_t)),
                           .sides = calloc(model->triangle_count, 1)};
    return topology->shell && topology->sides ? adjacency_init(&topology->adjacency, model, error)
                                              : FAIL_MEMORY(error);
}

static void topology_free(Topology *topology) {
    adjacency_free(&topology->adjacency);
    free(topology->shell);
    free(topology->sides);
}

/* Returns the number of triangles in the shell of `start`. */
static size_t gather_shell(Topology *topology, uint32_t start, Enclosure *sums) {
    size_t count = 1;
    topology->shell[0] = start;
    topology->sides[start] = 1;
    for (size_t i = 0; i < count; i++) {
        size_t triangle = topology->shell[i];
        uint8_t side = topology->sides[triangle];
        enclose(sums, topology->adjacency.model, triangle, side == 1 ? 1 : -1);
        for (size_t edge = 3 * triangle; edge < 3 * triangle + 3; edge++) {
            size_t other;
            if (!adjacency_cross(&topology->adjacency, edge, &other) || topology->sides[other / 3])
                continue;
            bool agrees = adjacency_agrees(&topology->adjacency, edge, other);
            topology->sides[other / 3] = agrees ? side : (uint8_t)(3 - side);
            topology->shell[count++] = (uint32_t)(other / 3);
        }
    }
    return count;
}

static void turn_over(ModelTriangle *triangle) {
    uint32_t first = triangle->corners[0];
    triangle->corners[0] = triangle->corners[2];
    triangle->corners[2] = first;
}

/* Returns how many triangles show only an inward side. */
static size_t find_inward(Topology *topology, Model *model, bool turns_them) {
    size_t inward = 0;
    for (uint32_t start = 0; start < model->triangle_count; start++) {
        if (topology->sides[start])
            continue;
        Enclosure sums = {0};
        size_t count = gather_shell(topology, start, &sums);
        int facing = count < 4 ? 0 : facing_of(&sums);
        for (size_t i = 0; facing != 0 && i < count; i++) {
            ModelTriangle *triangle = &model->triangles[topology->shell[i]];
            if ((topology->sides[topology->shell[i]] == 1) == (facing > 0) ||
                model->materials[triangle->material].is_double_sided)
                continue;
            inward++;
            if (turns_them)
                turn_over(triangle);
        }
    }
    return inward;
}

static int facing_as_wound(const Model *model) {
    Enclosure sums = {0};
    for (size_t i = 0; i < model->triangle_count; i++)
        enclose(&sums, model, i, 1);
    return facing_of(&sums);
}

bool model_check_winding(Model *model, bool is_solid, Report *report, Error *error) {
    int facing = facing_as_wound(model);
    if (model->triangle_count < 4 || (!is_solid && facing > 0))
        return true;
    /* This also mends solids that touch, whose shells are open where they do. */
    bool turns_all = is_solid && facing < 0;
    for (size_t i = 0; turns_all && i < model->triangle_count; i++)
        turn_over(&model->triangles[i]);
    Topology topology;
    bool ok = topology_init(&topology, model, error);
    size_t inward = ok ? find_inward(&topology, model, is_solid) : 0;
    inward = turns_all ? model->triangle_count - inward : inward;
    topology_free(&topology);
    if (inward > 0 && is_solid)
        report_line(report, "note: turned %s outward, as the solid was wound inside out there",
                    COUNTED(inward, "triangle"));
    else if (inward > 0)
        report_line(
            report,
            "note: a closed surface has %s facing inward; unless it is a room, try --double-sided",
            COUNTED(inward, "triangle"));
    return ok && (inward == 0 || !is_solid || model_weld(model, error));
}
