#include "publish/request.h"

#include "base/file.h"
#include "starter/starter.h"

#include <string.h>

#define MAX_BAKED_TURNS 60

static unsigned default_motion(const Request *request) {
    if (request->form.embed == EMBED_INLINE)
        return request->setup.motion.host_keyframes ? MOTION_SPIN : 0;
    if (request->form.embed == EMBED_STARTER)
        return MOTION_PAGE;
    bool holds_still = request->setup.motion.holds_still;
    if (request->setup.lighting == LIGHTING_BAKED)
        return holds_still ? MOTION_SCROLL_X : MOTION_SPIN;
    return (holds_still ? 0 : MOTION_SPIN) |
           (request->form.embed == EMBED_PAGE ? MOTION_SCROLL : MOTION_SCROLL_X);
}

/* A story starts at its first stop. A place may lie at a pole, so the pitch must reach both. */
static void look_at_places(Request *request) {
    Setup *setup = &request->setup;
    const Places *places = &setup->places;
    if (given_has(request->setup.given, "look-at")) {
        setup->pose = setup_facing(setup, request->places.look_at);
    } else if (places->stop_count > 0) {
        setup->pose = setup_facing(setup, places->stops->at);
    } else if (setup->motion.kinds != MOTION_FACES || request->poster ||
               !form_is_document(&request->form)) {
        setup_heed(setup, "yaw");
        setup_heed(setup, "pitch");
    }
    if (places->stop_count > 0 || places->pin_count > 0)
        setup_limit_pitch(setup, -90, 90);
}

static void fill_in(Request *request) {
    Setup *setup = &request->setup;
    if (request->output && strcmp(request->output, "-") == 0)
        request->output = NULL;
    request->form.is_folder =
        request->output && (!*path_name(request->output) || path_is_folder(request->output));
    if (!form_is_document(&request->form) && setup->stage.box.is_auto)
        setup->stage.box.is_full = false;
    if (setup->lighting == LIGHTING_AUTO)
        setup->lighting = request->form.embed == EMBED_INLINE ? LIGHTING_FIXED : LIGHTING_LIVE;
    setup->has_hooks = request->form.embed != EMBED_INLINE &&
                       (setup->lighting == LIGHTING_LIVE || setup->lighting == LIGHTING_NONE);
    look_at_places(request);
    if (setup->motion.kinds & MOTION_AUTO)
        setup->motion.kinds = default_motion(request);
    if (setup->light.driver == LIGHT_BY_AUTO)
        setup->light.driver = setup->motion.kinds && !(setup->motion.kinds & MOTION_SPIN)
                                  ? LIGHT_BY_SCROLL
                                  : LIGHT_BY_TIME;
}

static void heed_motion(const Setup *setup) {
    if (setup->motion.kinds & MOTION_SPIN)
        setup_heed(setup, "spin");
    if (setup_drivers(setup) & MOTION_SPIN)
        setup_heed(setup, "duration");
    if (setup_moves_light(setup))
        setup_heed(setup, "light-motion");
}

/* With no hook to turn it on, a highlight of no strength has no shape. */
static void heed_light(const Setup *setup) {
    if (setup->light.specular > 0 || setup->lighting == LIGHTING_LIVE)
        return;
    setup_ignore(setup, "shininess", "--specular above 0");
    setup_ignore(setup, "specular-model", "--specular above 0");
}

static bool check_inline(const Request *request, Error *error) {
    const Setup *setup = &request->setup;
    const double *spin = setup->motion.spin;
    unsigned kinds = setup->motion.kinds;
    if (request->form.is_folder)
        return FAIL_USAGE(error,
                          "--embed inline is one piece of markup; give -o a file, not a folder");
    if (setup->lighting == LIGHTING_LIVE || setup->lighting == LIGHTING_BAKED)
        return FAIL_USAGE(error, "--embed inline can only have --lighting fixed; for moving light "
                                 "use --embed fragment");
    if (kinds != 0 && !request->setup.motion.host_keyframes)
        return FAIL_USAGE(error, "--embed inline holds no keyframes; for --motion, name the host's "
                                 "with --host-keyframes, or use --embed fragment");
    if (kinds != 0 && kinds != MOTION_SPIN && kinds != MOTION_SCROLL_X)
        return FAIL_USAGE(error, "--host-keyframes drives one motion: --motion spin or scroll-x");
    if (kinds == MOTION_SPIN && (spin[AXIS_Y] == 0 || spin[AXIS_X] != 0 || spin[AXIS_Z] != 0))
        return FAIL_USAGE(error, "--host-keyframes turns about one axis; give --spin a yaw alone");
    return true;
}

static bool check_form(const Request *request, Error *error) {
    const Form *form = &request->form;
    ImageFormat format;
    if (form->asset_url && !form->is_folder)
        return FAIL_USAGE(error, "--asset-url needs a folder to write: -o DIR/");
    if (request->poster && !format_from_extension(path_extension(request->poster), &format))
        return FAIL_USAGE(error, "--poster: the name must end in .png, .jpg or .webp");
    if (form->embed == EMBED_INLINE)
        return check_inline(request, error);
    return !request->setup.motion.host_keyframes ||
           FAIL_USAGE(error, "--host-keyframes is for --embed inline");
}

static bool check_light(const Setup *setup, Error *error) {
    if (setup_moves_light(setup) && setup->lighting == LIGHTING_FIXED)
        return FAIL_USAGE(error, "painted-on light cannot move; --light-spin needs --lighting live "
                                 "or baked, in a page or a fragment");
    if (setup_moves_light(setup) && setup->light.driver == LIGHT_BY_SCROLL &&
        !(setup->motion.kinds & (MOTION_SCROLL | MOTION_PAGE)))
        return FAIL_USAGE(error, "--light-motion scroll needs --motion scroll, scroll-x or page");
    if (setup->lighting == LIGHTING_BAKED && !setup_has_one_driver(setup))
        return FAIL_USAGE(error, "--lighting baked follows one timeline; use one of --motion spin, "
                                 "scroll-x and page, for the light too, or --lighting live");
    if (setup->lighting == LIGHTING_BAKED && setup_sweep(setup) > 360 * MAX_BAKED_TURNS)
        return FAIL_USAGE(error,
                          "--lighting baked holds %d turns, and this motion takes more to repeat; "
                          "give --spin a few whole turns, or use --lighting live",
                          MAX_BAKED_TURNS);
    return true;
}

/* The corners of the object's box reach √3/2 of its size from the centre. */
static bool check_distances(const Setup *setup, Error *error) {
    double reach =
        setup->stage.is_inside || setup->stage.is_fitted ? 0 : ceil(0.87 * setup->stage.size);
    if (setup->stage.perspective <= reach)
        return FAIL_USAGE(error, "--perspective must be over %.0f, or the eye is inside the object",
                          reach);
    if (setup->light.distance > 0 && setup->light.distance <= reach)
        return FAIL_USAGE(
            error, "--light-distance must be over %.0f, or the lamp is inside the object", reach);
    return true;
}

static bool check_places(const Request *request, Error *error) {
    const Setup *setup = &request->setup;
    bool is_story = setup->motion.kinds & MOTION_STORY;
    const char *moving = is_story                              ? "--motion story"
                         : setup->motion.kinds == MOTION_FACES ? "--motion faces"
                         : setup->places.pin_count > 0         ? "a pin or a hotspot"
                                                               : NULL;
    if (setup->places.pin_count > MAX_PINS)
        return FAIL(error, "this scene holds at most %d pins; a globe takes more", MAX_PINS);
    if (is_story != (setup->places.stop_count > 0))
        return FAIL_USAGE(error, is_story ? "--motion story needs a --stop PLACE for each paragraph"
                                          : "--stop needs --motion story");
    if (is_story && (setup->motion.kinds & MOTION_PAGE))
        return FAIL_USAGE(error,
                          "--motion story and page both follow the page's scroll; choose one");
    if (moving && request->form.embed == EMBED_INLINE)
        return FAIL_USAGE(error, "%s needs a style sheet; use --embed fragment", moving);
    return !moving || setup->lighting != LIGHTING_BAKED ||
           FAIL_USAGE(error,
                      "%s turns the view freely, which baked light cannot follow; use --lighting "
                      "live or fixed",
                      moving);
}

bool request_settle(Request *request, Error *error) {
    fill_in(request);
    heed_motion(&request->setup);
    heed_light(&request->setup);
    return (request->form.embed != EMBED_STARTER || starter_settle(&request->setup, error)) &&
           check_places(request, error) && check_form(request, error) &&
           check_light(&request->setup, error) && check_distances(&request->setup, error);
}
