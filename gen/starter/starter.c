#include "starter/starter.h"

#include "base/number.h"
#include "image/sides.h"
#include "markup/asset.h"
#include "markup/element.h"
#include "starter/faces.h"
#include "starter/maths.h"
#include "starter/template.h"

#define FACES_A_LINE 2
#define SCROLLING (MOTION_SCROLL | MOTION_PAGE)

static bool refuse(const char *what, Error *error) {
    return !what ||
           FAIL_USAGE(error, "--embed starter is too short for %s; use --embed page", what);
}

bool starter_settle(Setup *setup, Error *error) {
    unsigned kinds = setup->motion.kinds;
    if (setup->stage.has_shadow)
        setup_ignore(setup, "shadow", "another --embed than starter");
    setup->stage.has_shadow = false;
    setup_ignore(setup, "minify", "another --embed than starter, which is for reading");
    setup_ignore(setup, "id", "another --embed than starter, whose names are plain");
    setup_heed(setup, "title");
    setup_heed(setup, "lang");
    if (kinds)
        setup_heed(setup, "duration");
    return refuse(kinds & ~(unsigned)(MOTION_SPIN | SCROLLING)       ? "this --motion"
                  : (kinds & MOTION_PAGE) && (kinds & MOTION_SCROLL) ? "--motion page with scroll"
                  : setup->lighting != LIGHTING_LIVE                 ? "--lighting other than live"
                  : setup->light.distance > 0                        ? "--light-distance"
                  : setup->places.pin_count > 0                      ? "pins"
                                                                     : NULL,
                  error);
}

static bool check_scene(const Scene *scene, Error *error) {
    bool has_layers = scene->has_round_normals;
    for (const Face *face = scene->faces; face < scene->faces + scene->face_count; face++)
        has_layers |= face->water || face->night || face->normals[0];
    return refuse(has_layers ? "light per pixel, or a water or night map"
                  : scene->backdrop || scene->glow.a > 0 ? "stars or an atmosphere"
                                                         : NULL,
                  error);
}

static const char *printed(const Element *holder) {
    Buffer text = {0};
    if (!holder->arena->failed)
        element_print(&text, holder, false);
    return arena_take(holder->arena, &text);
}

static const char *title_markup(Arena *arena, const Words *words) {
    Element holder;
    element_init(&holder, arena);
    element_add_text(element_add(&holder, "title", NULL),
                     words->title && *words->title ? words->title : words->alt);
    return printed(&holder);
}

static const char *link_markup(Arena *arena, const Form *form) {
    Element holder;
    element_init(&holder, arena);
    Element *link = element_add(&holder, "link", NULL);
    element_set(link, "rel", "stylesheet");
    element_set(link, "href", asset_address(arena, form, STARTER_SHEET));
    return printed(&holder);
}

static const char *body_markup(Arena *arena, const Scene *scene) {
    const Words *words = &scene->setup.words;
    Element holder;
    element_init(&holder, arena);
    Element *root = element_add(&holder, "main", "litcube");
    Element *stage = element_add(root, "div", "litcube-stage"), *parent = stage;
    element_set(stage, "role", "img");
    element_set(stage, "aria-label", words->alt);
    if (scene->setup.motion.kinds & MOTION_SCROLL) {
        element_set(stage, "tabindex", "0");
        parent = element_add(stage, "div", "track");
    }
    Element *cube = element_add(parent, "div", "cube");
    cube->is_compact = true;
    for (size_t i = 0; i <= scene->face_count; i++) {
        bool is_end = i == scene->face_count;
        if (i % FACES_A_LINE == 0 || is_end)
            element_add_markup(cube,
                               arena_format(arena, "\n%*s", 3 + (parent != stage) - is_end, ""));
        if (!is_end)
            element_add(cube, "div", arena_format(arena, "face %s", scene->faces[i].name));
    }
    if (words->caption || words->credit) {
        Element *line = element_add(root, "p", NULL);
        line->is_compact = true;
        if (words->caption)
            element_add_text(line, arena_format(arena, "%s ", words->caption));
        if (words->credit)
            element_add_text(element_add(line, "small", NULL), words->credit);
    }
    return printed(&holder);
}

static const char *quantity(Arena *arena, double value, const char *unit) {
    return arena_format(arena, "%s%s", NUM(value), unit);
}

static const char *size_text(Arena *arena, const Stage *stage) {
    StageBox box = stage->box;
    double basis = box.is_full ? fmin(box.width, box.height) : box.width;
    NumberText share = number_text(100 * stage->size / basis, 1);
    return box.is_full ? arena_format(arena, "%svmin", share.text)
                       : arena_format(arena, "min(%spx, %svw)", NUM(stage->size), share.text);
}

static const char *stage_text(Arena *arena, StageBox box) {
    return box.is_full ? "height: 100vh"
                       : arena_format(arena, "margin: auto; max-width: %dpx; aspect-ratio: %d / %d",
                                      box.width, box.width, box.height);
}

static const char *on(bool is_on) {
    return is_on ? "on" : NULL;
}

static const char *sheet_text(Arena *arena, const Scene *scene, const Form *form, Bundle *files) {
    const Setup *setup = &scene->setup;
    const Light *light = &setup->light;
    const Stage *stage = &setup->stage;
    unsigned kinds = setup->motion.kinds;
    bool spins = setup_drivers(setup) & MOTION_SPIN, tilts = kinds & MOTION_SCROLL_Y;
    bool has_scroller = kinds & MOTION_SCROLL;
    bool drifts = (kinds & SCROLLING) && !(kinds & MOTION_SPIN);
    StarterMaths maths = starter_maths(arena, setup, drifts);
    StarterFaces faces = starter_faces(arena, scene, form, files);
    const TemplateSlot slots[] = {
        {"yaw", quantity(arena, setup->pose.angles[AXIS_Y], "deg")},
        {"pitch", quantity(arena, setup->pose.angles[AXIS_X], "deg")},
        {"roll", quantity(arena, setup->pose.angles[AXIS_Z], "deg")},
        {"azimuth", quantity(arena, light->direction.azimuth, "deg")},
        {"elevation", quantity(arena, light->direction.elevation, "deg")},
        {"ambient", quantity(arena, light->ambient, "")},
        {"diffuse", quantity(arena, light->diffuse, "")},
        {"specular", quantity(arena, light->specular, "")},
        {"shininess", quantity(arena, light->shininess, "")},
        {"size", size_text(arena, stage)},
        {"eye", arena_format(arena, "%s", number_text(stage->perspective / stage->size, 3).text)},
        {"pose", maths.pose},
        {"normal", maths.normal},
        {"light", maths.light},
        {"turns", maths.turns},
        {"properties", maths.properties},
        {"faces", faces.rules},
        {"inset", faces.inset},
        {"move", faces.move},
        {"fill", faces.fill},
        {"pictures", faces.pictures},
        {"airy", on(scene->face_count <= SIDE_COUNT)},
        {"spins", on(spins)},
        {"scrolls", on(kinds & SCROLLING)},
        {"tilts", on(tilts)},
        {"drifts", on(drifts)},
        {"page", on(kinds & MOTION_PAGE)},
        {"words", on(setup->words.caption || setup->words.credit)},
        {"duration", quantity(arena, setup->motion.duration, "s")},
        {"cycle", quantity(arena, setup_spin_cycle(setup) * setup->motion.duration, "s")},
        {"way", has_scroller ? "-1turn" : "1turn"},
        {"animations", tilts ? "turn 1s linear both, tilt 1s linear both" : "turn 1s linear both"},
        {"timelines", tilts          ? "scroll(x), scroll(y)"
                      : has_scroller ? "scroll(x)"
                                     : "scroll(root)"},
        {"room", kinds & SCROLLING ? ", with room to scroll" : ""},
        {"background", arena_format(arena, "%s", color_text(stage->background).text)},
        {"scheme", stage->background.a > 0 && color_is_dark(stage->background) ? "dark" : "light"},
        {"stage", stage_text(arena, stage->box)},
        {"overflow", has_scroller ? "auto; scrollbar-width: none" : "clip"},
        {"track", tilts          ? "400%"
                  : has_scroller ? "100%"
                                 : NULL},
        {"anchor", has_scroller ? "sticky" : "absolute"},
        {0}};
    return template_fill(arena, "sheet", slots);
}

static void add_file(Bundle *files, const char *name, const char *text) {
    Buffer content = {0};
    buffer_add(&content, text);
    bundle_add(files, name, &content);
}

bool starter_write(const Scene *scene, const Form *form, const char *name, Bundle *files,
                   Error *error) {
    if (!check_scene(scene, error))
        return false;
    Arena arena = {0};
    const char *sheet = sheet_text(&arena, scene, form, files);
    if (form->is_folder)
        add_file(files, STARTER_SHEET, sheet);
    const TemplateSlot slots[] = {{"lang", scene->setup.words.lang},
                                  {"title", title_markup(&arena, &scene->setup.words)},
                                  {"link", form->is_folder ? link_markup(&arena, form) : NULL},
                                  {"sheet", form->is_folder ? NULL : sheet},
                                  {"body", body_markup(&arena, scene)},
                                  {0}};
    add_file(files, name, template_fill(&arena, "page", slots));
    bool ok = !(arena.failed || files->failed) || FAIL_MEMORY(error);
    arena_free(&arena);
    return ok;
}
