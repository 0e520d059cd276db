#include "places/headers.h"

#include "base/error.h"
#include "base/number.h"
#include "places/coordinates.h"
#include "places/words.h"

#include <string.h>

#define NAME_WORDS "name nom nombre nome naam namn navn nazwa nimi название 名称 名前 "
#define CITY_WORDS                                                                                 \
    "city cities town municipality capital ville stadt ort ciudad cidade citta plaats stad "       \
    "miasto город place places location locations locality destination lieu lugar "
#define PROVINCE_WORDS "state states province region regions county district canton bundesland "
#define COUNTRY_WORDS                                                                              \
    "country countries nation territory entity economy pays land pais paese kraj страна "
#define SITE_WORDS                                                                                 \
    "site standort station stop venue office airport port store shop point waypoint feature "
#define LATITUDE_WORDS                                                                                    \
    "latitude lat lattitude latt latitud latitudine breite breitengrad breedtegraad широта 纬度 " \
    "緯度 "
#define LONGITUDE_WORDS                                                                            \
    "longitude lon lng long longtitude longt longitud longitudine lange laenge langengrad "        \
    "laengengrad lengtegraad "                                                                     \
    "долгота 经度 経度 "
#define PAIR_WORDS "latlon latlng latlong lonlat lnglat longlat "

/* A name has one of `words`, the likeliest first, and otherwise only `extras`. So "Link to private
 * folder" is no link, and "owner name" no label. */
static const struct {
    const char *words, *extras;
} ROLES[ROLE_COUNT] = {
    {"label " NAME_WORDS "title titel titre titulo " SITE_WORDS
     "place " CITY_WORDS PROVINCE_WORDS COUNTRY_WORDS "text ",
     "display short common official en english properties tags attributes admin 1 2 "},
    {"url link href website homepage uri web ", "site page properties tags "},
    {"color colour fill farbe couleur ", "marker pin hex code properties "},
    {CITY_WORDS, NAME_WORDS},
    {PROVINCE_WORDS, NAME_WORDS "code "},
    {COUNTRY_WORDS, NAME_WORDS "code iso or area 2 3 "},
    {"iata icao code iso fips geoid id m ",
     "a alpha numeric n 2 3 49 3166 1 geo " SITE_WORDS PROVINCE_WORDS COUNTRY_WORDS},
    {PAIR_WORDS
     "coordinates coordinate coords coord koordinaten coordonnees coordenadas wkt geometry "
     "geom position gps geolocation geo geopoint point location loc ",
     "the 2 d wgs 84 "}};

static const char *const END_WORDS[] = {"",
                                        "from origin source start departure dep src orig von 1 ",
                                        "to destination target end arrival arr dst dest nach 2 "};

static const char *next_word(const char *word) {
    return strchr(word, ' ') + 1;
}

int header_pair_order(const char *name) {
    FoldedWords words = words_of_header(name);
    int order = 0;
    for (const char *word = words.text; *word; word = next_word(word)) {
        int axis = words_rank(LONGITUDE_WORDS, word)  ? 1
                   : words_rank(LATITUDE_WORDS, word) ? -1
                                                      : 0;
        if (words_rank(PAIR_WORDS, word))
            return word[1] == 'a' ? -1 : 1;
        if (order && axis == -order)
            return order;
        order = order ? order : axis;
    }
    return 0;
}

size_t header_rank(const char *name, ColumnRole role, RouteEnd end) {
    FoldedWords words = words_of_header(name);
    size_t worst = 0, count = 0;
    if (end != END_NONE && !words_meet(words.text, END_WORDS[end]))
        return 0;
    if (role == ROLE_PAIR && header_pair_order(name) != 0)
        return 1;
    for (const char *word = words.text; *word; word = next_word(word)) {
        if (words_rank(END_WORDS[end], word))
            continue;
        size_t rank = words_rank(ROLES[role].words, word);
        if (!rank && !words_rank(ROLES[role].extras, word))
            return 0;
        worst = rank > worst ? rank : worst;
        count++;
    }
    /* "from" alone holds places, in either form. */
    if (count == 0 && end != END_NONE)
        return role == ROLE_CITY || role == ROLE_PAIR;
    /* "Country name" ranks as a country does, but a bare "station" may be its number. */
    bool is_spelled_out = count == 2 && worst > words_rank(ROLES[role].words, "title ") &&
                          words_meet(words.text, NAME_WORDS);
    return worst ? 8 * worst + (is_spelled_out ? 0 : count) : 0;
}

static AxisPart axis_part(const char *words) {
    if (words_meet(words, "dir direction hem hemi hemisphere ns ew ref "))
        return AXIS_PART_SIDE;
    if (words_meet(words, "deg degree degrees d dd dms "))
        return AXIS_PART_DEGREES;
    return words_meet(words, "min mins minute minutes m ") ? AXIS_PART_MINUTES
           : words_meet(words, "sec secs second seconds ") ? AXIS_PART_SECONDS
                                                           : AXIS_PART_DEGREES;
}

/* "Latitude (N/S)" and "Longitude (west negative)" leave the side to each cell. */
static char only_side(const char *words) {
    char found = 0;
    for (const char *word = words; *word; word = next_word(word)) {
        size_t rank = words_rank("n s e w north south east west ", word);
        if (rank && found)
            return 0;
        found = (char)(rank ? "NSEW"[(rank - 1) % 4] : found);
    }
    return words_meet(words, "negative neg minus ") ? 0 : found;
}

static bool names_axis(const char *word, bool is_longitude) {
    const char *whole = is_longitude ? "longitude " : "latitude ";
    size_t length = (size_t)(next_word(word) - word), tail = strlen(whole);
    return words_rank(is_longitude ? LONGITUDE_WORDS : LATITUDE_WORDS, word) ||
           (length > tail && strncmp(word + length - tail, whole, tail) == 0);
}

AxisHeader header_axis(const char *name, bool is_longitude, RouteEnd end) {
    static const char harmless[] =
        "deg degree degrees d dd dms decimal dec wgs 84 gps geo coord coords coordinate "
        "coordinates point position location geometry n s e w north south east west ";
    FoldedWords words = words_of_header(name);
    size_t named = 0, lettered = 0, others = 0;
    for (const char *word = words.text; *word; word = next_word(word))
        if (names_axis(word, is_longitude))
            named++;
        else if (words_rank(is_longitude ? "x easting " : "y northing ", word))
            lettered++;
        else
            others += !words_rank(harmless, word) && !words_rank(END_WORDS[end], word);
    if ((!named && (!lettered || others)) || header_pair_order(name) != 0 ||
        (end != END_NONE && !words_meet(words.text, END_WORDS[end])) ||
        words_meet(words.text,
                   "error err accuracy uncertainty precision sigma std sd delta offset "))
        return (AxisHeader){0};
    bool is_scaled = strstr(words.text, " e 7 ") != NULL;
    bool is_plural = strstr(name, "e(s)") != NULL;
    return (AxisHeader){named ? 1 + others : 100, axis_part(words.text),
                        (char)(is_scaled || is_plural ? 0 : only_side(words.text)),
                        is_scaled                                ? 1e-7
                        : words_meet(words.text, "rad radians ") ? 180 / PI
                                                                 : 1};
}

bool header_is_known(const char *name) {
    for (ColumnRole role = 0; role < ROLE_COUNT; role++)
        if (header_rank(name, role, END_NONE) && strlen(name) > 1)
            return true;
    size_t north = header_axis(name, false, END_NONE).rank;
    size_t east = header_axis(name, true, END_NONE).rank;
    return north == 1 || north == 2 || east == 1 || east == 2 || north == 100 || east == 100 ||
           (!coordinate_parse(name, &(Coordinate){0}) &&
            (header_rank(name, ROLE_CITY, END_FROM) || header_rank(name, ROLE_CITY, END_TO)));
}
