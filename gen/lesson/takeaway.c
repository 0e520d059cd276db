#include "lesson/takeaway.h"

#include "lesson/prose.h"
#include "lesson/step_scene.h"
#include "starter/starter.h"

#define STARTER_PAGE "starter.html"

/* Plain faces, so that the whole of it can be read and copied. */
static bool write_starter(const Form *form, Bundle *files, Error *error) {
    Face faces[SIDE_COUNT];
    Scene scene = {.setup = SETUP_BASE, .faces = faces, .face_count = SIDE_COUNT};
    Setup *setup = &scene.setup;
    step_adapt_setup(STEP_PLAIN, setup);
    setup->stage.box.is_full = true;
    setup->stage.background = (Color){1, 5, 25, 255};
    setup->light.specular = 0.5;
    setup->motion.kinds = MOTION_PAGE;
    setup->motion.duration = 20;
    setup->words = (Words){.alt = "A lit cube", .lang = "en"};
    for (Side side = 0; side < SIDE_COUNT; side++) {
        faces[side] = (Face){.name = SIDES[side].name,
                             .corner_count = 4,
                             .normal = SIDES[side].normal,
                             .color = {255, 127, 80, 255}};
        for (int i = 0; i < 4; i++)
            faces[side].corners[i] =
                vec3_scale(side_point(side, i == 1 || i == 2, i >= 2), STEP_CUBE_SIZE / 2.0);
    }
    return starter_write(&scene, form, STARTER_PAGE, files, error);
}

static void add_link(Element *section) {
    Element *line = element_add(section, "p", NULL);
    element_add_text(line, "It is also in this folder: open ");
    Element *link = element_add(line, "a", NULL);
    element_set(link, "href", STARTER_PAGE);
    element_add_text(link, STARTER_PAGE);
    element_add_text(line, ", and edit " STARTER_SHEET ".");
}

static void add_source(Element *section, const Buffer *source) {
    Element *box = element_add(section, "div", "lc-listing lc-takeaway");
    element_add_text(element_add(box, "p", "lc-how"), "cube.html: a click selects all of it");
    Element *pre = element_add(box, "pre", "lc-code");
    element_set(pre, "tabindex", "0");
    element_add_text(pre, arena_copy(section->arena, source->data, source->length));
}

bool takeaway_add(Element *parent, const Form *form, Bundle *files, Error *error) {
    Element *section = element_add(parent, "section", "lc-step");
    element_set(section, "id", "starter");
    prose_add(section, "starter", NULL, NULL);
    if (form->is_folder)
        add_link(section);
    Bundle one_file = {0};
    bool ok = write_starter(&(Form){EMBED_STARTER}, &one_file, error) &&
              (!form->is_folder || write_starter(form, files, error));
    if (ok)
        add_source(section, &bundle_find(&one_file, STARTER_PAGE)->content);
    bundle_free(&one_file);
    return ok;
}
