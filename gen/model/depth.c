#include "model/build.h"

#include "base/number.h"
#include "model/paint_order.h"

/* Cuts may add this share of faces to a fixed order, and this share to a partition. */
#define ORDER_CUTS 0.25
#define PARTITION_CUTS 2.0
#define FREE_CUTS 32
#define LEAST_FRONT_SHARE 0.1

/* Among the facets of a small model that only spins, a fault is tiny and soon past. */
#define PASSING_CONTRAST 160

static size_t with_cuts(const Facets *facets, double share) {
    return FREE_CUTS + (size_t)((1 + share) * (double)facets->count);
}

/* A model that is well under a lively size can afford more. */
static size_t most_in_order(const Facets *facets) {
    return (size_t)clamp((double)with_cuts(facets, ORDER_CUTS), LIVELY_TRIANGLES,
                         (double)with_cuts(facets, 2 * ORDER_CUTS));
}

/* A closed surface shows as much front as back, so only an open one can be mostly back. */
static bool warn_of_backs(const Facets *facets, const Setup *setup, Report *report, Error *error) {
    Views views;
    double areas[2] = {0}; /* as seen, of backs and of fronts */
    if (!views_init(&views, (Viewing){setup, setup->motion.kinds ? REACH_YAW : REACH_START}, facets,
                    error))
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

static bool drop_hidden(Facets *facets, Viewing viewing, Report *report, Error *error) {
    Views views;
    size_t before = facets->count;
    viewing.phase = 0.25;
    if (!views_init(&views, viewing, facets, error) ||
        !occlusion_drop_hidden(facets, &views, error))
        return false;
    if (facets->count == 0)
        report_line(report, "warning: no face shows; if they look away, try --double-sided");
    else if (facets->count < before)
        report_line(report, "dropped %s that no pose shows",
                    COUNTED(before - facets->count, "face"));
    return true;
}

static bool fix_order(Facets *facets, Viewing viewing, int jobs, Report *report, Error *error) {
    Viewing ordered = viewing;
    if (viewing.reach == REACH_MOTION && !motion_tumbles(&viewing.setup->motion))
        ordered.reach = REACH_BAND;
    Views views;
    WrongPixels wrong;
    size_t uncut = facets->count;
    if (!paint_order_solve(facets, ordered, most_in_order(facets), jobs, error))
        return false;
    /* Cuts leave pieces that are buried in other parts. */
    if (viewing.setup->lighting != LIGHTING_LIVE && facets->count > uncut &&
        !(views_init(&views, viewing, facets, error) &&
          occlusion_drop_hidden(facets, &views, error)))
        return false;
    if (!paint_order_measure(facets, ordered, jobs, &wrong, error))
        return false;
    if (viewing.reach == REACH_START && !viewing.tracks)
        report_line(report, "sorted ahead for the one pose: %.2f%% of pixels wrong",
                    100 * wrong.mean);
    else
        report_line(report, "sorted ahead for the motion: %.2f%% of pixels wrong, %.2f%% at worst",
                    100 * wrong.mean, 100 * wrong.worst);
    return true;
}

bool build_arrange_depth(ModelBuild *build, Depth *depth, Buffer *tiers, Report *report,
                         Error *error) {
    const Setup *setup = &build->request->setup;
    Facets *facets = &build->facets;
    Viewing viewing = {setup, reach_of(&setup->motion), arrangement_of(build->scene)->tracks};
    if (setup->motion.kinds == MOTION_SPIN && !setup->stage.box.is_full &&
        !surface_is_in_studio(&build->surface))
        viewing.forgiven_contrast = PASSING_CONTRAST;
    bool is_free = setup->lighting == LIGHTING_LIVE || motion_tumbles(&setup->motion);
    Sort sort = build->options->sort;
    bool turns_whole = motion_is_borrowed(&setup->motion) ||
                       (setup->lighting == LIGHTING_BAKED && viewing.reach == REACH_MOTION);
    bool by_browser = sort == SORT_BROWSER || turns_whole, has_tiers = false;
    Viewing all_round = {setup, REACH_ALL, viewing.tracks};
    if (!warn_of_backs(facets, setup, report, error) ||
        !drop_hidden(facets, is_free || sort == SORT_BROWSER ? all_round : viewing, report, error))
        return false;
    if (is_free && !by_browser && !viewing.tracks &&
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
    return fix_order(facets, viewing, build->request->jobs, report, error);
}
