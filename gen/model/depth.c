#include "model/model.h"

#include "model/occlusion.h"
#include "model/paint_order.h"

/* Cuts may add this share of faces to a fixed order, and this share to a partition. */
#define ORDER_CUTS 0.25
#define PARTITION_CUTS 2.0
#define FREE_CUTS 32
#define LEAST_FRONT_SHARE 0.1

static size_t with_cuts(const Facets *facets, double share) {
    return FREE_CUTS + (size_t)((1 + share) * (double)facets->count);
}

/* A closed surface shows as much front as back, so only an open one can be mostly back. */
static bool warn_of_backs(const Facets *facets, const Setup *setup, Report *report, Error *error) {
    Views views;
    double areas[2] = {0}; /* as seen, of backs and of fronts */
    if (!views_init(&views, setup, reach_of(&setup->motion), 0, facets, error))
        return false;
    for (const Facet *facet = facets->items; facet < facets->items + facets->count; facet++) {
        Vec3 normal = vec3_scale(facet->normal, facet_area(facet));
        for (const Camera *camera = views.cameras; camera < views.cameras + views.count; camera++) {
            double seen = vec3_combine(camera->x, camera->y, camera->z, normal).z;
            areas[seen > 0] += fabs(seen);
        }
    }
    if (areas[1] < LEAST_FRONT_SHARE * areas[0])
        report_line(report, "warning: the model is an open sheet that is seen from behind, where "
                            "its faces do not show; try --double-sided");
    return true;
}

static bool drop_hidden(Facets *facets, const Setup *setup, Reach reach, Report *report,
                        Error *error) {
    Views views;
    size_t before = facets->count;
    if (!views_init(&views, setup, reach, 0.25, facets, error) ||
        !occlusion_drop_hidden(facets, &views, error))
        return false;
    if (facets->count == 0)
        report_line(report, "warning: no face shows; if they look away, try --double-sided");
    else if (facets->count < before)
        report_line(report, "dropped %s that no pose shows",
                    COUNTED(before - facets->count, "face"));
    return true;
}

static bool fix_order(Facets *facets, const Request *request, Report *report, Error *error) {
    const Setup *setup = &request->setup;
    bool has_hooks = setup->lighting == LIGHTING_LIVE;
    /* A product shot is seen large, where a few wrong pixels are a line. */
    OrderEffort effort = {with_cuts(facets, ORDER_CUTS), 6, 4e-6, request->jobs};
    Views views;
    WrongPixels wrong;
    Reach reach = reach_of(&setup->motion);
    size_t uncut = facets->count;
    if (!views_init(&views, setup, reach, 0, facets, error) ||
        !paint_order_solve(facets, &views, effort, error) ||
        (!has_hooks && facets->count > uncut && !occlusion_drop_hidden(facets, &views, error)) ||
        !views_init(&views, setup, reach, 0.5, facets, error) ||
        !occlusion_measure(facets, &views, &wrong, error))
        return false;
    if (reach == REACH_START)
        report_line(report, "sorted ahead for the one pose: %.2f%% of pixels wrong",
                    100 * wrong.mean);
    else
        report_line(report, "sorted ahead for the motion: %.2f%% of pixels wrong, %.2f%% at worst",
                    100 * wrong.mean, 100 * wrong.worst);
    return true;
}

bool depth_arrange(Facets *facets, const Exhibit *exhibit, const Request *request, Depth *depth,
                   Buffer *tiers, Report *report, Error *error) {
    const Setup *setup = &request->setup;
    Reach reach = reach_of(&setup->motion);
    bool has_hooks = setup->lighting == LIGHTING_LIVE;
    bool is_free = has_hooks || (reach == REACH_MOTION && !exhibit_keeps_one_order(exhibit, setup));
    Sort sort = exhibit->options->sort;
    bool turns_whole = motion_is_borrowed(&setup->motion) ||
                       (setup->lighting == LIGHTING_BAKED && reach == REACH_MOTION);
    bool by_browser = sort == SORT_BROWSER || turns_whole, has_tiers = false;
    if (!warn_of_backs(facets, setup, report, error) ||
        !drop_hidden(facets, setup, is_free || sort == SORT_BROWSER ? REACH_ALL : reach, report,
                     error))
        return false;
    if (is_free && !by_browser &&
        !facets_partition(facets, with_cuts(facets, PARTITION_CUTS), tiers, &has_tiers, error))
        return false;
    if (has_tiers) {
        *depth = DEPTH_BY_TIERS;
        report_line(report, "sorted ahead for every pose, by a partition of space");
        return true;
    }
    if (by_browser || (is_free && sort == SORT_AUTO)) {
        *depth = DEPTH_BY_BROWSER;
        report_line(report, "sorted by the browser");
        return true;
    }
    *depth = DEPTH_BY_ORDER;
    return fix_order(facets, request, report, error);
}

bool depth_needs_properties(const Scene *scene) {
    return arrangement_of(scene)->depth != DEPTH_BY_BROWSER && motion_tumbles(&scene->setup.motion);
}
