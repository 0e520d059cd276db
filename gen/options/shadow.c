#include "options/shadow.h"

#include "publish/request.h"

static bool parse_shadow(const Option *option, const char *text, void *field, Error *error) {
    unsigned choice = 0;
    bool ok = parse_choice(option, text, &choice, error);
    *(bool *)field = choice == 0;
    return ok;
}

const OptionGroup SHADOW_OPTIONS = {
    .title = "Ground",
    .options = (const Option[]){{"shadow", "soft|none", "soft",
                                 "a shadow on the ground, unless the object tumbles", parse_shadow,
                                 .offset = offsetof(Request, setup.stage.has_shadow)},
                                {0}}};
