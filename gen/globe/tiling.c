#include "globe/tiling.h"

/* Rings that have as many tiles line up, and their cells then fill most of their rectangles. */
#define COUNT_STEP 6

PlaneAxes tile_axes(const Ring *ring, int index) {
    double longitude = 360.0 * index / ring->count;
    Vec3 out = sphere_point((LatLon){ring->latitude, longitude});
    Vec3 right = sphere_point((LatLon){0, longitude + 90});
    return (PlaneAxes){right, vec3_cross(out, right), out};
}

PlaneCell tile_cell(const Tiling *tiling, const Ring *ring, int index) {
    PlaneAxes axes = tile_axes(ring, index);
    double nearby = cos(1.6 * PI / (double)(tiling->ring_count - 1));
    PlaneCell cell = {0};
    for (const Ring *other = tiling->rings; other < tiling->rings + tiling->ring_count; other++)
        for (int i = 0; i < other->count; i++) {
            Vec3 centre = tile_axes(other, i).out;
            double cosine = vec3_dot(centre, axes.out);
            if (cosine < nearby || (other == ring && i == index) ||
                cell.edge_count == MAX_CELL_EDGES)
                continue;
            double x = vec3_dot(centre, axes.right), y = vec3_dot(centre, axes.down);
            double sine = hypot(x, y);
            cell.edges[cell.edge_count++] =
                (CellEdge){x / sine, y / sine, tiling->radius * (1 - cosine) / sine};
        }
    return cell;
}

double tiling_reach(const Tiling *tiling, Vec3 direction) {
    double nearest = 0;
    for (const Ring *ring = tiling->rings; ring < tiling->rings + tiling->ring_count; ring++) {
        int index = (int)lround(sphere_place(direction).longitude / 360 * ring->count);
        nearest = fmax(nearest, vec3_dot(direction, tile_axes(ring, index).out));
    }
    return 1 / nearest;
}

RowReach cell_reach(const PlaneCell *cell, double y, double margin) {
    RowReach reach = {-HUGE_VAL, HUGE_VAL};
    for (const CellEdge *edge = cell->edges; edge < cell->edges + cell->edge_count; edge++) {
        double room = edge->offset + margin - edge->y * y;
        if (edge->x < 0)
            reach.left = fmax(reach.left, room / edge->x);
        else
            reach.right = fmin(reach.right, room / fmax(1e-12, edge->x));
    }
    return reach;
}

static int side_to_hold(double reach) {
    return TILE_SIDE_STEP * (int)ceil(2 * reach / TILE_SIDE_STEP);
}

/* Each ring goes on the first shelf that has room for it, and the longest rings go first. */
static void shelve_rings(Tiling *tiling) {
    struct {
        int top, height, used;
    } shelves[MAX_RINGS] = {{0}};
    size_t middle = tiling->ring_count / 2;
    for (size_t i = 0; i < tiling->ring_count; i++) {
        Ring *ring = &tiling->rings[i % 2 ? middle - (i + 1) / 2 : middle + i / 2];
        int length = ring->count * ring->width;
        size_t n = 0;
        while (shelves[n].used > 0 &&
               (shelves[n].used + length > tiling->width || shelves[n].height < ring->height))
            n++;
        if (shelves[n].used == 0) {
            shelves[n].top = tiling->height;
            shelves[n].height = ring->height;
            tiling->height += ring->height;
        }
        ring->left = shelves[n].used;
        ring->top = shelves[n].top;
        shelves[n].used += length;
    }
}

Tiling tiling_make(size_t ring_count, double radius, double margin) {
    Tiling tiling = {.ring_count = ring_count, .radius = radius};
    double step = 180 / (double)(ring_count - 1);
    for (size_t i = 0; i < ring_count; i++) {
        double latitude = 90 - step * (double)i, tiles = 360 * cos(radians(latitude)) / step;
        tiling.rings[i] = (Ring){latitude, (int)fmax(1, COUNT_STEP * round(tiles / COUNT_STEP)),
                                 (int)tiling.tile_count};
        tiling.tile_count += (size_t)tiling.rings[i].count;
    }
    for (Ring *ring = tiling.rings; ring < tiling.rings + ring_count; ring++) {
        for (int i = 0; i < ring->count; i++) {
            PlaneCell cell = tile_cell(&tiling, ring, i);
            CellExtent extent = cell_extent(&cell);
            ring->width = (int)fmax(ring->width, side_to_hold(extent.across + margin));
            ring->height = (int)fmax(ring->height, side_to_hold(extent.down + margin));
        }
        tiling.width = (int)fmax(tiling.width, ring->count * ring->width);
    }
    shelve_rings(&tiling);
    return tiling;
}
