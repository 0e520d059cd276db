#include "stage/labels.h"

#include "base/number.h"

enum { YAWS = 36, TILTS = 3, POSES = YAWS * TILTS, TILT_STEP = 25 };

/* In px, as styles/stage/pins.css has them, with some to spare. */
#define LETTER_WIDTH 7.6
#define PADDING 18
#define WIDEST 234
#define LINE_HEIGHT 17
#define LIFT 10

/* How much farther apart pins are, at least, in a window that the same sheet takes for large. */
#define LARGE_SPREAD 1.6

/* Where a label's dot is in each pose, and its box. */
typedef struct {
    float x[POSES], y[POSES];
    bool shows[POSES];
    double width, height;
} LabelTrack;

/* A letter of three bytes or more is most often a wide one. */
static double text_width(const char *text) {
    double letters = 0;
    for (const unsigned char *at = (const unsigned char *)text; *at; at++)
        letters += *at >= 0xE0 ? 1.8 : (*at & 0xC0) != 0x80;
    return PADDING + LETTER_WIDTH * letters;
}

static bool shows_at(const Pin *pin, const Pose *pose, double eye) {
    if (!pin->arcs)
        return pose_apply(pose, pin->normal).z - vec3_dot(pin->normal, pin->point) / eye >
               LABEL_LEAN;
    for (const YawArc *arc = pin->arcs; arc < pin->arcs + pin->arc_count; arc++)
        if (fabs(remainder(pose->angles[AXIS_Y] - arc->middle, 360)) < arc->half_width)
            return true;
    return false;
}

static void follow(LabelTrack *track, const Pin *pin, const Setup *setup) {
    double eye = setup->stage.perspective, width = text_width(pin->place->text);
    double nearest = eye / (eye - fmin(eye / 2, vec3_length(pin->point)));
    track->width = nearest * fmin(width, WIDEST);
    track->height = nearest * (6 + LINE_HEIGHT * ceil(width / WIDEST));
    for (int i = 0; i < POSES; i++) {
        Pose pose = setup->pose;
        int tilt = i / YAWS - TILTS / 2;
        pose.angles[AXIS_Y] += setup->motion.kinds ? i % YAWS * 360.0 / YAWS : 0;
        pose.angles[AXIS_X] +=
            setup->motion.kinds & (MOTION_SCROLL_Y | MOTION_STORY) ? TILT_STEP * tilt : 0;
        Vec3 at = pose_apply(&pose, pin->point);
        track->x[i] = (float)(at.x * eye / (eye - at.z));
        track->y[i] = (float)(at.y * eye / (eye - at.z));
        track->shows[i] = shows_at(pin, &pose, eye);
    }
}

static double rise_of(const LabelTrack *track, LabelRoom room) {
    return (room == ROOM_ABOVE || room == ROOM_ABOVE_IF_LARGE ? 1 : -1) *
           (LIFT + track->height / 2);
}

static bool collide(const LabelTrack *a, LabelRoom room_a, const LabelTrack *b, LabelRoom room_b) {
    double rise = rise_of(a, room_a) - rise_of(b, room_b);
    double spread = room_a > ROOM_UNDER || room_b > ROOM_UNDER ? LARGE_SPREAD : 1;
    for (int i = 0; i < POSES; i++)
        if (a->shows[i] && b->shows[i] &&
            2 * spread * fabsf(a->x[i] - b->x[i]) < a->width + b->width &&
            2 * fabs(spread * (a->y[i] - b->y[i]) - rise) < a->height + b->height)
            return true;
    return false;
}

const LabelRoom *labels_arrange(Arena *arena, const Scene *scene) {
    size_t count = scene->setup.places.pin_count;
    LabelRoom *rooms = arena_alloc(arena, count, sizeof *rooms);
    LabelTrack *tracks = arena_alloc(arena, count, sizeof *tracks);
    /* From inside, zooming pulls labels apart. */
    for (size_t i = 0; rooms && tracks && !scene->setup.stage.is_inside && i < count; i++) {
        follow(&tracks[i], &scene->pins[i], &scene->setup);
        for (size_t other = 0; other < i && rooms[i] != ROOM_NONE;)
            if (rooms[other] != ROOM_NONE &&
                collide(&tracks[i], rooms[i], &tracks[other], rooms[other])) {
                rooms[i] = rooms[i] == ROOM_UNDER && !scene->setup.stage.box.is_full ? ROOM_NONE
                                                                                     : rooms[i] + 1;
                other = 0;
            } else {
                other++;
            }
    }
    return rooms;
}
