#include "model/playback.h"

#include "base/number.h"
#include "model/holder.h"
#include "model/pane.h"

/* A paused animation may take any time. A long one makes the delay that picks its moment exact. */
#define PAUSED_SECONDS 1000

/* In px: the steps in which a box is placed in its track. */
#define BOX_STEP 0.4

static bool is_always(const PartTrack *track, size_t first, size_t count, double value) {
    for (const TrackKey *key = track->keys; key < track->keys + track->key_count; key++)
        for (size_t i = first; i < first + count; i++)
            if (fabs(key->posture.numbers[i] - value) > 1e-9)
                return false;
    return true;
}

/* Every key of a track has the same functions, or the browser would blend them as matrices. */
static const char *functions_of(Arena *arena, const PartTrack *track, const TrackKey *key) {
    const double *shift = &key->posture.numbers[POSTURE_SHIFT];
    const double *scale = &key->posture.numbers[POSTURE_SCALE];
    Buffer text = {0};
    buffer_format(&text, "translate3d(%spx,%spx,%spx)", NUM(shift[0]), NUM(shift[1]),
                  NUM(shift[2]));
    for (size_t i = 0; i < AXIS_COUNT; i++)
        if (!is_always(track, POSTURE_TURN + i, 1, 0))
            buffer_format(&text, "%s(%sdeg)", axis_function_name(track->order.axes[i]),
                          NUM(key->posture.numbers[POSTURE_TURN + i]));
    if (!is_always(track, POSTURE_SCALE + 2, 1, 1))
        buffer_format(&text, "scale3d(%s,%s,%s)", NUM(scale[0]), NUM(scale[1]), NUM(scale[2]));
    else if (!is_always(track, POSTURE_SCALE, 2, 1))
        buffer_format(&text, "scale(%s,%s)", NUM(scale[0]), NUM(scale[1]));
    if (!is_always(track, POSTURE_SKEW, 1, 0))
        buffer_format(&text, "skewX(%sdeg)", NUM(key->posture.numbers[POSTURE_SKEW]));
    return arena_take(arena, &text);
}

static void set_transform(Css *rule, const PartTrack *track, const TrackKey *key) {
    css_set(rule, "transform", "var(--lc-p)%svar(--lc-q)",
            functions_of(rule->formula.arena, track, key));
}

/* Even a matrix that stays the same is taken apart to be blended, and WebKit then gets a half turn
 * wrong. So the box has a posture too. */
void playback_place_box(Css *rule, const Face *face) {
    const Vec3 *at = face->corners;
    Region box = holder_cell(face);
    Vec3 across = vec3_sub(at[1], at[0]), down = vec3_sub(at[3], at[0]), x = vec3_unit(across);
    AffineMap axes = {x, vec3_cross(face->normal, x), face->normal};
    double scale = vec3_length(across) / box.width, slope = vec3_dot(down, x) / box.height / scale;
    TrackKey key = {0,
                    {{at->x, at->y, at->z, 0, 0, 0, scale, vec3_dot(down, axes.y) / box.height, 1,
                      atan(slope) * 180 / PI}}};
    PartTrack track = {.order = {{AXIS_X, AXIS_Y, AXIS_Z}}, .keys = &key, .key_count = 1};
    double turn = radians(fmax(vec3_length(across), vec3_length(down)));
    Posture reach = {{1, 1, 1, turn, turn, turn, box.width + fabs(slope) * box.height, box.height,
                      0, radians(scale * box.height * (1 + slope * slope))}};
    posture_turn_to(&key.posture, &axes, track.order, &(Posture){0});
    posture_round(&key.posture, &reach, BOX_STEP);
    css_set(rule, "--lc-q", "%s", functions_of(rule->formula.arena, &track, &key));
}

static bool are_alike(const Posture *a, const Posture *b) {
    for (size_t i = 0; i < POSTURE_NUMBERS; i++)
        if (a->numbers[i] != b->numbers[i])
            return false;
    return true;
}

/* The rule itself has the first key, which is then right where no animation runs. */
static void draw_track(Drawing *drawing, const PartTrack *track, size_t index, const char *spin) {
    Css *rule = drawing_rule(drawing, ".lc-body .lc-t%zu", index);
    css_set(rule, "animation-name", "%s, lc-t%zu", spin, index);
    set_transform(rule, track, track->keys);
    Css *keyframes = drawing_rule(drawing, "@keyframes lc-t%zu", index);
    const TrackKey *last = &track->keys[track->key_count - 1];
    for (const TrackKey *key = track->keys + 1; key <= last; key++)
        if (key < last || !are_alike(&key->posture, &track->keys->posture))
            set_transform(css_rule(keyframes, "%s%%", number_text(100 * key->share, 3).text), track,
                          key);
}

/* On a page it plays while the scene is well in sight. */
static const Expr *scrolled_share(Drawing *drawing) {
    Formula *f = &drawing->body_rule->formula;
    const Expr *share =
        drawing->scene->setup.motion.kinds & MOTION_STORY
            ? expr_input(f, "--lc-story-progress", UNIT_NONE, 0)
            : expr_add(f, expr_number(f, 0.5), expr_input(f, "--lc-page", UNIT_NONE, 0));
    return pane_hand_down(drawing, "--lc-played",
                          expr_clamp(f, expr_number(f, 0), share, expr_number(f, 0.9999)));
}

static void time_tracks(Drawing *drawing, const Tracks *tracks, Css *faces) {
    bool is_timed = drawing->scene->setup.motion.acts;
    css_include(&drawing->sheet, "model/playback");
    css_set(faces, "animation-duration", "var(--lc-duration, 1s), %ss",
            NUM(is_timed ? tracks->seconds : PAUSED_SECONDS));
    css_set(faces, "animation-play-state", "var(--lc-play, paused), %s",
            is_timed ? "var(--lc-play, paused)" : "paused");
    if (is_timed)
        css_set(faces, "animation-delay", "0s");
    else
        css_set(faces, "animation-delay", "0s, calc(-%ds * %s)", PAUSED_SECONDS,
                css_term(faces, scrolled_share(drawing)));
}

void playback_draw(Drawing *drawing, const Tracks *tracks, Css *faces, const char *pose,
                   const char *spin) {
    css_set(faces, "--lc-p", "%s", *pose ? pose : "rotateY(0deg)");
    time_tracks(drawing, tracks, faces);
    SheetPart part = drawing->sheet.part;
    drawing->sheet.part = PART_PICTURES;
    css_comment(&drawing->sheet.root, "The animation. Faces that move as one piece share a track.");
    for (size_t i = STILL_TRACK + 1; i < tracks->count; i++)
        draw_track(drawing, &tracks->items[i], i, spin);
    drawing->sheet.part = part;
}
