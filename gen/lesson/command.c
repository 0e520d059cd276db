#include "lesson/lesson.h"
#include "options/shared.h"

#include <stdint.h>

static bool parse_step(const Option *option, const char *text, void *field, Error *error) {
    unsigned index = 0;
    bool ok = parse_choice(option, text, &index, error);
    *(const Step **)field = &STEPS[index];
    return ok;
}

static const OptionGroup STEP_OPTIONS = {
    .title = "Lesson",
    .is_own = true,
    .options = (const Option[]){
        {"step", STEP_NAMES, NULL, "write only this step, in any embed form that can carry it",
         parse_step, offsetof(LessonOptions, step)},
        {"bare", NULL, NULL, "write the step's scene and its controls, without its text",
         parse_switch, offsetof(LessonOptions, is_bare),
         .needs = "--step, as a page or a fragment"},
        {0}}};

static const OptionGroup WORD_OPTIONS = {
    .title = "Text",
    .options = (const Option[]){{"title", "TEXT", NULL, "the page's title", parse_text,
                                 offsetof(Request, setup.words.title), .needs = "--embed page"},
                                {"credit", "TEXT", NULL, "who made the pictures", parse_text,
                                 offsetof(Request, setup.words.credit)},
                                {0}}};

static bool run(const Request *request, void *own, Report *report, Error *error) {
    return lesson_publish(request, *(const LessonOptions *)own, report, error);
}

const Command lesson_command = {
    .name = "lesson",
    .operands = "[IMAGES]",
    .summary = "an interactive page that teaches the maths",
    .description =
        "Writes a lesson that builds a lit cube step by step, with sliders, formulas and the CSS "
        "behind each scene. IMAGES is as for cube; with none, it is the earth. With -o DIR/, each "
        "step is also a page of its own.",
    .examples =
        (const char *const[]){"litcube lesson -o lesson.html", "litcube lesson faces/ -o lesson/",
                              "litcube lesson --step diffuse --bare --embed fragment -o post.html",
                              NULL},
    .most_inputs = SIZE_MAX,
    .own_size = sizeof(LessonOptions),
    .run = run,
    .groups = (const OptionGroup *const[]){&STEP_OPTIONS, &OUTPUT_OPTIONS, &LAYOUT_OPTIONS,
                                           &PICTURE_OPTIONS, &WORD_OPTIONS, &EMBED_OPTIONS, NULL},
    .omits = (const char *const[]){"layout=jacket", "embed=starter", "host-keyframes", NULL}};
