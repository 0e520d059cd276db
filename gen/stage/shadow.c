#include "stage/shadow.h"

#include "base/number.h"
#include "image/blur.h"
#include "render/raster.h"

/* Lengths here are shares of the object's size, and the picture has this many pixels to one. */
#define PIXELS_PER_SIZE 96

/* How far past the object its shadow can be seen, and where the last of it has gone. */
#define VISIBLE_REACH 0.09
#define FULL_REACH 0.28

/* A thin object would lose its shadow to the blur, so a faint one is deepened up to this much. */
#define MOST_GAIN 2.2

/* Black cannot show on a dark page, so the shadow lies in a pool of white, which a light page
 * hides. */
#define POOL_OPACITY 0.24
#define POOL_REACH 0.55

#define FAR_EYE 1000
#define GROUND_GAP_PX 0.5

/* What is nearer to the ground casts a darker and sharper shadow. */
static const struct {
    double height, blur, darkness;
} BANDS[] = {{0.03, 0.012, 0.62}, {0.2, 0.04, 0.45}, {1, 0.1, 0.42}};

/* A square of the ground, as a picture. */
typedef struct {
    Vec3 centre;
    double size, half; /* the object's size and half the square's side, in px */
    double pool_radius;
    int side;
    double *heights; /* of the lowest thing over each pixel */
    double *light;   /* the share of the sky's that reaches it */
} Ground;

/* An object that tumbles has no side to stand on. */
static bool has_ground(const Setup *setup) {
    const Motion *motion = &setup->motion;
    bool tumbles =
        (motion->kinds & MOTION_SPIN) && (motion->spin[AXIS_X] != 0 || motion->spin[AXIS_Z] != 0);
    if (tumbles)
        setup_ignore(setup, "shadow", "an object that does not tumble");
    return setup->stage.has_shadow && !tumbles;
}

Hull shadow_hull(Arena *arena, const Setup *setup, Hull hull) {
    /* A shadow may run off the edge of a window, but not end at a line in the middle of a post. */
    if (!has_ground(setup) || setup->stage.box.is_full || !setup->stage.is_fitted)
        return hull;
    Vec3 *points = arena_alloc(arena, 2 * hull.count, sizeof *points);
    if (!points)
        return hull;
    double lowest = hull.radius;
    for (size_t i = 0; i < hull.count; i++)
        lowest = fmax(lowest, hull.points[i].y);
    for (size_t i = 0; i < hull.count; i++) {
        Vec3 foot = {hull.points[i].x, 0, hull.points[i].z};
        points[i] = hull.points[i];
        points[hull.count + i] = vec3_add(
            foot, vec3_add(vec3_scale(vec3_unit(foot), VISIBLE_REACH), (Vec3){0, lowest, 0}));
    }
    return (Hull){points, 2 * hull.count, hull.radius};
}

/* The radius at which the ground leaves the stage at the start, at its bottom or a side. */
static double room_on_stage(const Setup *setup, double level) {
    const Stage *stage = &setup->stage;
    double pitch = radians(fabs(setup->pose.angles[AXIS_X])), eye = stage->perspective;
    double slope = stage->box.height / 2.0 / eye;
    double below = (slope * (eye + level * sin(pitch)) - level * cos(pitch)) /
                   (sin(pitch) + slope * cos(pitch));
    return stage->box.is_full ? INFINITY : fmin(below, stage->box.width / 2.0);
}

static Ground ground_under(const Setup *setup, const Vec3 *corners, size_t count) {
    Ground ground = {.centre.y = -INFINITY, .size = setup->stage.size};
    double radius = 0;
    for (size_t i = 0; i < count; i++) {
        ground.centre.y = fmax(ground.centre.y, corners[i].y);
        radius = fmax(radius, hypot(corners[i].x, corners[i].z));
    }
    Color page = setup->stage.background;
    if (page.a < 255 || color_is_dark(page))
        ground.pool_radius =
            clamp(radius, room_on_stage(setup, ground.centre.y), radius + POOL_REACH * ground.size);
    ground.half = fmax(ground.pool_radius, radius + FULL_REACH * ground.size);
    ground.side = (int)ceil(2 * ground.half / ground.size * PIXELS_PER_SIZE);
    return ground;
}

static void lower_heights(void *context, const Span *span) {
    Ground *ground = context;
    double *row = ground->heights + (size_t)span->y * (size_t)ground->side;
    for (int x = span->left; x < span->right; x++) {
        double depth = 1 / (span->nearness + (x - span->left) * span->step);
        row[x] = fmin(row[x], depth / ground->size - FAR_EYE);
    }
}

/* Looks straight up from far below, with x across the picture and z down it. */
static void measure_heights(Ground *ground, const Vec3 *corners, size_t triangle_count) {
    double distance = FAR_EYE * ground->size;
    Camera camera = {.x = {1, 0, 0},
                     .y = {0, 0, 1},
                     .z = {0, 1, 0},
                     .eye_z = ground->centre.y + distance,
                     .focal = distance * ground->side / (2 * ground->half),
                     .width = ground->side,
                     .height = ground->side};
    for (int i = 0; i < ground->side * ground->side; i++) {
        ground->heights[i] = INFINITY;
        ground->light[i] = 1;
    }
    for (size_t i = 0; i < triangle_count; i++)
        raster_polygon(&camera, corners + 3 * i, 3, lower_heights, ground);
    /* An upright sheet covers no pixel, but its corners still stand somewhere. */
    for (const Vec3 *corner = corners; corner < corners + 3 * triangle_count; corner++) {
        int x = (int)(ground->side * (1 + corner->x / ground->half) / 2);
        int y = (int)(ground->side * (1 + corner->z / ground->half) / 2);
        double *height = &ground->heights[y * ground->side + x];
        *height = fmin(*height, (ground->centre.y - corner->y) / ground->size);
    }
}

static bool shade_ground(const Ground *ground, Image *scratch, Error *error) {
    size_t count = (size_t)ground->side * (size_t)ground->side;
    uint8_t *alpha = scratch->pixels + 3;
    for (size_t band = 0; band < COUNT_OF(BANDS); band++) {
        for (size_t i = 0; i < count; i++)
            alpha[4 * i] = color_byte(255 * (2 - 2 * ground->heights[i] / BANDS[band].height));
        if (!image_blur_alpha(scratch, BANDS[band].blur * PIXELS_PER_SIZE, error))
            return false;
        double fullest = 255 / MOST_GAIN;
        for (size_t i = 0; i < count; i++)
            fullest = fmax(fullest, alpha[4 * i]);
        for (size_t i = 0; i < count; i++)
            ground->light[i] *= 1 - BANDS[band].darkness * alpha[4 * i] / fullest;
    }
    return true;
}

static double pool_at(const Ground *ground, int x, int y) {
    double middle = (ground->side - 1) / 2.0;
    double distance = hypot(x - middle, y - middle) * 2 * ground->half / ground->side;
    if (distance >= ground->pool_radius)
        return 0;
    return POOL_OPACITY * pow(1 - pow(distance / ground->pool_radius, 2), 2);
}

static void paint_ground(const Ground *ground, Image *image) {
    for (int y = 0; y < ground->side; y++)
        for (int x = 0; x < ground->side; x++) {
            double light = ground->light[y * ground->side + x];
            double white = pool_at(ground, x, y) * light * light * light;
            double cover = 1 - light + white;
            uint8_t grey = cover > 0 ? color_byte(255 * white / cover) : 0;
            image_put(image, x, y, (Color){grey, grey, grey, color_byte(255 * cover)});
        }
}

static Face ground_face(const Ground *ground) {
    Face face = {.corner_count = 4, .uvs = {{0, 0}, {1, 0}, {1, 1}, {0, 1}}, .normal = {0, -1, 0}};
    for (size_t i = 0; i < 4; i++)
        face.corners[i] =
            (Vec3){(2 * face.uvs[i].u - 1) * ground->half, ground->centre.y + GROUND_GAP_PX,
                   (2 * face.uvs[i].v - 1) * ground->half};
    return face;
}

bool shadow_cast(Scene *scene, const Vec3 *corners, size_t triangle_count, Encoding encoding,
                 Error *error) {
    if (!has_ground(&scene->setup) || triangle_count == 0)
        return true;
    Ground ground = ground_under(&scene->setup, corners, 3 * triangle_count);
    size_t count = (size_t)ground.side * (size_t)ground.side;
    ground.heights = arena_alloc(&scene->arena, count, sizeof *ground.heights);
    ground.light = arena_alloc(&scene->arena, count, sizeof *ground.light);
    if (!ground.heights || !ground.light)
        return FAIL_MEMORY(error);
    measure_heights(&ground, corners, triangle_count);
    Image image = {0};
    bool ok = image_init(&image, ground.side, ground.side, 4, error) &&
              shade_ground(&ground, &image, error);
    if (ok) {
        paint_ground(&ground, &image);
        scene->shadow = ground_face(&ground);
        scene->shadow.texture = scene_add_picture(scene, "shadow", &image, encoding);
    }
    image_free(&image);
    return ok;
}

void shadow_draw(Drawing *drawing) {
    const Face *shadow = &drawing->scene->shadow;
    if (!shadow->texture)
        return;
    /* The box has the picture's few pixels, and is enlarged: that is less for a browser to keep. */
    double half = shadow->texture->image.width / 2.0;
    css_include(&drawing->sheet, "stage/shadow");
    element_add(drawing->body, "div", "lc-shadow");
    Css *rule = drawing_rule(drawing, ".lc-shadow");
    css_set(rule, "inset", "%spx", NUM(-ceil(half)));
    css_set(rule, "transform", "%stranslateY(%spx) rotateX(90deg) scale(%s)", drawing_pose(drawing),
            number_text(shadow->corners[2].y, 2).text,
            number_text(shadow->corners[2].x / ceil(half), 3).text);
    css_set(drawing_rule(drawing, ".lc-shadow"), "background-image", "%s",
            drawing_url(drawing, shadow->texture));
}
