#include "scene/fit.h"

#include "base/number.h"

#define FILLED_SHARE 0.92
#define YAW_SAMPLES 48
#define LARGE_SCREEN_HEIGHT 1200

/* Half the stage, and the eye's distance. */
typedef struct {
    double across, down, eye;
} Sightlines;

/* The inverse of the largest size at which the points stay in sight in one pose. */
static double spread_in(const Pose *pose, Hull hull, Sightlines sight) {
    AffineMap map = pose_map(pose);
    double spread = 0;
    Vec3 scale = {1 / sight.across, 1 / sight.down, 1 / sight.eye};
    for (size_t i = 0; i < hull.count; i++) {
        Vec3 at = affine_vector(&map, hull.points[i]);
        double across = fabs(at.x) * scale.x, down = fabs(at.y) * scale.y;
        double own = (across > down ? across : down) + at.z * scale.z;
        spread = own > spread ? own : spread;
    }
    return spread;
}

static double hull_radius(Hull hull) {
    double radius = hull.radius;
    for (size_t i = 0; i < hull.count; i++)
        radius = fmax(radius, vec3_length(hull.points[i]));
    return radius;
}

/* From face to face it turns about one axis at a time. */
static double spread_of_steps(const Setup *setup, Hull hull, Sightlines sight) {
    double spread = 0;
    for (Axis axis = AXIS_X; axis <= AXIS_Y; axis++)
        for (int turn = 0; turn < YAW_SAMPLES; turn++) {
            Pose pose = setup->pose;
            pose.angles[AXIS_X] = pose.angles[AXIS_Y] = 0;
            pose.angles[axis] = 360.0 * turn / YAW_SAMPLES;
            spread = fmax(spread, spread_in(&pose, hull, sight));
        }
    return spread;
}

static double largest_size(const Setup *setup, Hull hull, double share) {
    const Motion *motion = &setup->motion;
    StageBox box = setup->stage.box;
    double width = box.is_full && setup->stage.is_fitted ? fmin(box.width, box.height) : box.width;
    Sightlines sight = {share * width / 2, share * box.height / 2, setup->stage.perspective};
    if (motion->kinds & MOTION_FACES)
        return 1 / spread_of_steps(setup, hull, sight);
    double ball_spread = hypot(1 / fmin(sight.across, sight.down), 1 / sight.eye);
    if ((motion->kinds & MOTION_SPIN) && (motion->spin[AXIS_X] != 0 || motion->spin[AXIS_Z] != 0))
        return 1 / (hull_radius(hull) * ball_spread);
    double spread = hull.radius * ball_spread,
           range = setup_tilts(setup) ? motion->pitch.most - motion->pitch.least : 0;
    int tilts = (int)ceil(range / 10);
    for (int tilt = 0; tilt <= tilts; tilt++)
        for (int turn = 0; turn < (motion->kinds ? YAW_SAMPLES : 1); turn++) {
            Pose pose = setup->pose;
            pose.angles[AXIS_Y] += 360.0 * turn / YAW_SAMPLES;
            pose.angles[AXIS_X] += tilts > 0 ? motion->pitch.least + range * tilt / tilts : 0;
            spread = fmax(spread, spread_in(&pose, hull, sight));
        }
    return spread > 0 ? 1 / spread : setup->stage.size;
}

void stage_fit(Setup *setup, Hull hull, Report *report) {
    Stage *stage = &setup->stage;
    /* However wide the view, neither the eye nor a lamp may come inside the object. */
    double nearest = setup->light.distance > 0 ? fmin(setup->light.distance, stage->perspective)
                                               : stage->perspective;
    double whole = floor(largest_size(setup, hull, 1));
    if (stage->is_fitted)
        stage->size = fmax(1, floor(fmin(nearest, largest_size(setup, hull, FILLED_SHARE))));
    else if (stage->size > whole + 1)
        report_line(
            report,
            "warning: the stage cuts off --size %s; up to %s stays whole, or give --size fit",
            NUM(stage->size), NUM(whole));
    double radius = stage->size / 2;
    setup->motion.drag_per_px = clamp(0.05, 180 / PI * (1 / radius - 1 / stage->perspective), 0.6);
}

double stage_density(const Stage *stage) {
    return stage->box.is_full ? (double)LARGE_SCREEN_HEIGHT / stage->box.height : 2;
}
