#include "places/coordinates.h"

#include "base/text.h"

#include <ctype.h>
#include <string.h>

/* A longitude may be a turn or two out. Anything larger is not in degrees. */
#define MOST_DEGREES 720

enum { LONGEST_PLACE = 96 };

static const char *const MINUS_SIGNS[] = {"-", "−", "–", NULL};
static const char *const MARKS[][8] = {{"°", "º", "˚", "deg", NULL},
                                       {"'", "′", "’", "´", NULL},
                                       {"\"", "″", "”", "''", "′′", "’’", NULL}};

static const char *past_spaces(const char *at) {
    while (*at == ' ' || *at == '\t')
        at++;
    return at;
}

static bool take_any(const char **cursor, const char *const *marks) {
    const char *at = past_spaces(*cursor);
    for (; *marks; marks++)
        if (*at == **marks && starts_with_any_case(at, *marks)) {
            *cursor = at + strlen(*marks);
            return true;
        }
    return false;
}

static char take_side(const char **cursor) {
    static const char *const words[] = {"North", "South", "East", "West"};
    const char *at = past_spaces(*cursor);
    for (size_t i = 0; i < COUNT_OF(words) && isalpha((unsigned char)*at); i++) {
        size_t length = starts_with_any_case(at, words[i]) ? strlen(words[i]) : 1;
        if (toupper((unsigned char)*at) == *words[i] && !isalpha((unsigned char)at[length])) {
            *cursor = at + length;
            return *words[i];
        }
    }
    return 0;
}

/* Minutes and seconds follow a whole number. They need a mark before them, except when `is_alone`.
 */
static void take_sixtieths(const char **cursor, bool is_marked, bool is_alone, double *degrees) {
    double part = *degrees;
    for (int i = 1; i <= 2 && part == floor(part) && (is_marked || is_alone); i++) {
        const char *at = past_spaces(*cursor + (is_alone && **cursor == ':'));
        if (!isdigit((unsigned char)*at) || !number_scan(&at, &part) || part > 60 ||
            take_any(&at, MARKS[0]))
            return;
        /* Two apostrophes are no minute's mark, and minutes that are left out are none. */
        i += i == 1 && take_any(&(const char *){at}, MARKS[2]);
        *degrees += part / (i == 1 ? 60 : 3600);
        is_marked = take_any(&at, MARKS[i]);
        *cursor = at;
    }
}

static bool take_coordinate(const char **cursor, bool is_alone, Coordinate *out) {
    const char *at = *cursor;
    out->side = take_side(&at);
    bool is_negative = take_any(&at, MINUS_SIGNS);
    at = past_spaces(at);
    if (*at == '-' || !angle_scan(&at, &out->degrees))
        return false;
    bool is_marked = take_any(&at, MARKS[0]) || !(isdigit((unsigned char)at[-1]) || at[-1] == '.');
    take_sixtieths(&at, is_marked, is_alone, &out->degrees);
    if (!out->side)
        out->side = take_side(&at);
    if (is_negative || out->side == 'S' || out->side == 'W')
        out->degrees = -out->degrees;
    *cursor = at;
    return true;
}

/* Degrees never reach a thousand, so a comma between digits is a decimal one. */
static bool copy_with_points(const char *text, char *copy) {
    size_t length = strlen(text);
    if (length >= LONGEST_PLACE)
        return false;
    memcpy(copy, text, length + 1);
    for (char *comma = copy; !strchr(text, '.') && (comma = strchr(comma, ',')); comma++)
        if (comma > copy && isdigit((unsigned char)comma[-1]) && isdigit((unsigned char)comma[1]))
            *comma = '.';
    return true;
}

bool coordinate_parse(const char *text, Coordinate *out) {
    char copy[LONGEST_PLACE] = "";
    const char *at = copy;
    /* An apostrophe is how a spreadsheet keeps a number as text. */
    return copy_with_points(text + (*text == '\''), copy) && take_coordinate(&at, true, out) &&
           !*past_spaces(at);
}

char side_parse(const char *text) {
    char side = take_side(&text);
    return *text ? 0 : side;
}

static bool take_pair(const char **cursor, bool is_longitude_first, LatLon *out) {
    Coordinate first, second;
    const char *at = *cursor;
    if (!take_coordinate(&at, false, &first))
        return false;
    const char *gap = at;
    at = past_spaces(at);
    at += *at == ',' || *at == ';' || *at == '/';
    if ((at == gap && !first.side) || !take_coordinate(&at, false, &second))
        return false;
    bool first_is_east = first.side == 'E' || first.side == 'W';
    bool second_is_east = second.side == 'E' || second.side == 'W';
    if (first.side && second.side && first_is_east == second_is_east)
        return false;
    if (first.side || second.side)
        is_longitude_first = first.side ? first_is_east : !second_is_east;
    *out = is_longitude_first ? (LatLon){second.degrees, first.degrees}
                              : (LatLon){first.degrees, second.degrees};
    *cursor = at;
    return true;
}

bool lat_lon_scan(const char **cursor, LatLon *at) {
    return take_pair(cursor, false, at);
}

static bool parse_bracketed(const char *text, bool is_longitude_first, LatLon *out) {
    text += starts_with_any_case(text, "SRID=4326;") ? strlen("SRID=4326;") : 0;
    /* R writes c(x, y). */
    bool is_wkt = starts_with_any_case(text, "POINT") || starts_with_any_case(text, "c(");
    const char *at = is_wkt ? text_until(text, '(') : text;
    at += starts_with_any_case(at, "geo:") ? strlen("geo:") : *at == '(' || *at == '[';
    if (!take_pair(&at, is_longitude_first || is_wkt, out))
        return false;
    for (double height; is_wkt && number_scan(&at, &height);)
        continue;
    at = past_spaces(at);
    return !at[*at == ')' || *at == ']'];
}

bool lat_lon_parse(const char *text, bool is_longitude_first, LatLon *at) {
    char copy[LONGEST_PLACE] = "";
    return parse_bracketed(text, is_longitude_first, at) ||
           (copy_with_points(text, copy) && parse_bracketed(copy, is_longitude_first, at));
}

/* One place comes to the same numbers however it was spelled, and adding 0 drops the sign of -0. */
static double rounded(double degrees) {
    return rint(degrees * 1e9) / 1e9 + 0.0;
}

bool lat_lon_settle(LatLon *at, Error *error) {
    if (!(fabs(at->latitude) <= MOST_DEGREES && fabs(at->longitude) <= MOST_DEGREES))
        return FAIL(error,
                    "%s and %s look like projected coordinates, such as metres; latitude and "
                    "longitude in degrees (WGS 84) are needed",
                    NUM(at->latitude), NUM(at->longitude));
    /* Unpacking an outline can leave a pole or the 180° line just past its place. */
    if (fabs(at->latitude) > 90.000001)
        return FAIL(error, "the latitude %s is past 90; latitude and longitude may be swapped",
                    NUM(at->latitude));
    double east = fabs(at->longitude) > 180.000001 ? remainder(at->longitude, 360) : at->longitude;
    *at = (LatLon){rounded(clamp(-90, at->latitude, 90)), rounded(clamp(-180, east, 180))};
    return true;
}
