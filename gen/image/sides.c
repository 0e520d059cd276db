#include "image/sides.h"

#include "base/file.h"

#include <ctype.h>
#include <string.h>
#include <strings.h>

const SideAxes SIDES[SIDE_COUNT] = {
    {"front", {1, 0, 0}, {0, 1, 0}, {0, 0, 1}},  {"right", {0, 0, -1}, {0, 1, 0}, {1, 0, 0}},
    {"back", {-1, 0, 0}, {0, 1, 0}, {0, 0, -1}}, {"left", {0, 0, 1}, {0, 1, 0}, {-1, 0, 0}},
    {"top", {1, 0, 0}, {0, 0, 1}, {0, -1, 0}},   {"bottom", {1, 0, 0}, {0, 0, -1}, {0, 1, 0}}};

static const char *const ALIASES[SIDE_COUNT][6] = {
    {"front", "pz", "posz", "positivez", "zpos"},
    {"right", "px", "posx", "positivex", "xpos"},
    {"back", "nz", "negz", "negativez", "zneg"},
    {"left", "nx", "negx", "negativex", "xneg"},
    {"top", "py", "posy", "positivey", "ypos", "up"},
    {"bottom", "ny", "negy", "negativey", "yneg", "down"}};

static bool is_letter(char character) {
    return isalpha((unsigned char)character) || (character & 0x80);
}

/* A word starts after anything but a letter, and at the capital in skyFront. */
static bool starts_word(const char *name, const char *at) {
    return at == name || !is_letter(at[-1]) ||
           (isupper((unsigned char)at[0]) && islower((unsigned char)at[-1]));
}

/* Whatever its case and separators. */
static bool match_alias(const char *at, const char *alias) {
    for (const char *letter = alias; *letter; letter++, at++) {
        if (letter > alias && *at && strchr("-_ ", *at))
            at++;
        if (tolower((unsigned char)*at) != *letter)
            return false;
    }
    return !is_letter(*at);
}

static Side side_from_words(const char *name) {
    Side found = SIDE_COUNT;
    /* The last word that names a side counts, so left_wing_top.png is the top. */
    for (const char *at = name; *at; at++) {
        bool is_size = found != SIDE_COUNT && isdigit((unsigned char)at[-1]); /* top_512px */
        if (is_size || !starts_word(name, at))
            continue;
        for (Side side = 0; side < SIDE_COUNT; side++)
            for (size_t i = 0; i < COUNT_OF(ALIASES[side]) && ALIASES[side][i]; i++)
                if (match_alias(at, ALIASES[side][i]))
                    found = side;
    }
    return found;
}

/* Such short names count only just before the extension. Games join theirs to the word before. */
static Side side_from_ending(const char *name, Naming naming) {
    static const char *const endings[][SIDE_COUNT] = {
        [NAMING_GAME] = {"ft", "rt", "bk", "lf", "up", "dn"},
        [NAMING_LETTERS] = {"f", "r", "b", "l", "u", "d"}};
    const char *dot = strrchr(name, '.');
    size_t stem = dot ? (size_t)(dot - name) : strlen(name), length = strlen(endings[naming][0]);
    if (stem < length || (naming == NAMING_LETTERS && !starts_word(name, name + stem - length)))
        return SIDE_COUNT;
    Side side = 0;
    while (side < SIDE_COUNT &&
           strncasecmp(name + stem - length, endings[naming][side], length) != 0)
        side++;
    return side;
}

Side side_from_path(const char *path, Naming naming) {
    return naming == NAMING_NONE    ? SIDE_COUNT
           : naming == NAMING_WORDS ? side_from_words(path_name(path))
                                    : side_from_ending(path_name(path), naming);
}
