/* Both lists are lines of fields between tabs, and a field's names have | between them.
 * countries.gz: latitude, longitude, people, English names, codes, other languages' names.
 * cities.gz: latitude, longitude, thousands of people, names. A line "=N" with a province's names
 * comes before its cities, where N is the country's line, from 0. */
#include "places/gazetteer.h"

#include "base/text.h"
#include "places/packed.h"
#include "places/words.h"

#include <ctype.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#define CLEAR_LEAD 5
#define FAIR_TOWN 40000
#define SAME_PLACE_RADIANS 0.002

enum { MOST_CANDIDATES = 64, MOST_SHOWN = 5, MOST_QUALIFIERS = 3 };

typedef enum { ENTRY_COUNTRY, ENTRY_PROVINCE, ENTRY_CITY } EntryKind;
typedef enum { NAMED_PLAINLY, NAMED_BY_CODE, NAMED_ABROAD } NameKind;

/* The countries come first. */
typedef struct {
    EntryKind kind;
    const char *name; /* up to a bar, a tab or the line's end */
    LatLon at;
    double people;
    size_t country, province;
} GazetteerEntry;

typedef struct {
    const char *text;
    uint32_t entry, next; /* the next name with the same key; 0 after the last */
    NameKind kind;
} EntryName;

typedef struct {
    const GazetteerEntry *entries[MOST_CANDIDATES]; /* the largest first */
    size_t count;
    bool is_code;
} Candidates;

void gazetteer_free(Gazetteer *gazetteer) {
    arena_free(&gazetteer->arena);
    buffer_free(&gazetteer->entries);
    buffer_free(&gazetteer->names);
    key_map_free(&gazetteer->first_name);
}

static const GazetteerEntry *entry_at(const Gazetteer *gazetteer, size_t number) {
    return (const GazetteerEntry *)gazetteer->entries.data + number;
}

static int name_length(const char *name) {
    return (int)strcspn(name, "|\t\n");
}

static const EntryName *first_named(const Gazetteer *gazetteer, uint64_t key) {
    size_t number = key_map_get(&gazetteer->first_name, key);
    return number == NOT_FOUND ? NULL : (const EntryName *)gazetteer->names.data + number;
}

static const EntryName *next_named(const Gazetteer *gazetteer, const EntryName *name) {
    return name->next ? (const EntryName *)gazetteer->names.data + name->next : NULL;
}

/* Reads a field of the last entry's names, and returns the next field. */
static const char *add_names(Gazetteer *gazetteer, const char *at, NameKind kind) {
    for (size_t length; (length = (size_t)name_length(at)) > 0;
         at += length + (at[length] == '|')) {
        size_t number = gazetteer->names.length / sizeof(EntryName);
        size_t first = key_map_add(&gazetteer->first_name, name_key(at, length), number);
        EntryName name = {at, (uint32_t)(gazetteer->entries.length / sizeof(GazetteerEntry) - 1), 0,
                          kind};
        if (first < number && !gazetteer->names.failed) {
            EntryName *head = (EntryName *)gazetteer->names.data + first;
            name.next = head->next;
            head->next = (uint32_t)number;
        }
        buffer_append(&gazetteer->names, &name, sizeof name);
    }
    return at + 1;
}

/* A province stands where the people of its cities do, on average. */
static void add_to_province(GazetteerEntry *province, const GazetteerEntry *city) {
    province->people += city->people;
    double share = city->people / province->people;
    province->at.latitude += share * (city->at.latitude - province->at.latitude);
    province->at.longitude += share * remainder(city->at.longitude - province->at.longitude, 360);
}

static const char *add_entry(Gazetteer *gazetteer, const char *at, GazetteerEntry entry) {
    if (entry.kind != ENTRY_PROVINCE) {
        number_scan(&at, &entry.at.latitude);
        number_scan(&at, &entry.at.longitude);
        number_scan(&at, &entry.people);
        entry.people *= entry.kind == ENTRY_CITY ? 1000 : 1;
    }
    entry.name = at + 1;
    if (entry.kind == ENTRY_CITY && !gazetteer->entries.failed)
        add_to_province((GazetteerEntry *)gazetteer->entries.data + entry.province, &entry);
    buffer_append(&gazetteer->entries, &entry, sizeof entry);
    return add_names(gazetteer, entry.name, NAMED_PLAINLY);
}

static bool check_loaded(const Gazetteer *gazetteer, const char *data, Error *error) {
    return (data && !gazetteer->entries.failed && !gazetteer->names.failed &&
            !gazetteer->first_name.failed) ||
           FAIL_MEMORY(error);
}

bool gazetteer_load_countries(Gazetteer *gazetteer, Error *error) {
    if (gazetteer->has_countries)
        return true;
    const char *at = packed_read(&gazetteer->arena, "gen/places/data/countries.gz", &(size_t){0});
    for (size_t country = 0; at && *at; country++) {
        at = add_entry(gazetteer, at,
                       (GazetteerEntry){ENTRY_COUNTRY, .country = country, NOT_FOUND});
        at = add_names(gazetteer, add_names(gazetteer, at, NAMED_BY_CODE), NAMED_ABROAD);
    }
    return gazetteer->has_countries = check_loaded(gazetteer, at, error);
}

bool gazetteer_load(Gazetteer *gazetteer, Error *error) {
    if (!gazetteer_load_countries(gazetteer, error))
        return false;
    if (gazetteer->has_cities)
        return true;
    const char *at = packed_read(&gazetteer->arena, "gen/places/data/cities.gz", &(size_t){0});
    for (GazetteerEntry entry = {0}; at && *at; at = add_entry(gazetteer, at, entry)) {
        char *end = NULL;
        entry.kind = *at == '=' ? ENTRY_PROVINCE : ENTRY_CITY;
        if (entry.kind == ENTRY_PROVINCE) {
            entry.country = strtoul(at + 1, &end, 10);
            entry.province = gazetteer->entries.length / sizeof entry;
            at = end;
        }
    }
    return gazetteer->has_cities = check_loaded(gazetteer, at, error);
}

static const EntryName *find_country(const Gazetteer *gazetteer, const char *name) {
    const EntryName *best = NULL;
    for (const EntryName *each = first_named(gazetteer, name_key(name, strlen(name))); each;
         each = next_named(gazetteer, each))
        if (entry_at(gazetteer, each->entry)->kind == ENTRY_COUNTRY &&
            (!best || each->kind < best->kind))
            best = each;
    return best;
}

size_t gazetteer_country(const Gazetteer *gazetteer, const char *name, bool *is_code) {
    const EntryName *found = find_country(gazetteer, name);
    *is_code = found && found->kind == NAMED_BY_CODE;
    return found ? found->entry : NOT_FOUND;
}

RegionNumbers gazetteer_regions(const Gazetteer *gazetteer, uint64_t key) {
    RegionNumbers found = {.count = 0};
    for (const EntryName *each = first_named(gazetteer, key);
         each && found.count < COUNT_OF(found.numbers); each = next_named(gazetteer, each))
        if (entry_at(gazetteer, each->entry)->kind != ENTRY_CITY &&
            !isdigit((unsigned char)*each->text))
            found.numbers[found.count++] = each->entry;
    return found;
}

void nearest_name_consider(NearestName *nearest, const char *name, size_t length) {
    size_t wanted_length = strlen(nearest->wanted), allowed = wanted_length < 4 ? 0
                                                              : wanted_length < 8
                                                                  ? 1 + wanted_length / 5
                                                                  : 3;
    if (length >= sizeof nearest->name || length > wanted_length + allowed ||
        length + allowed < wanted_length)
        return;
    FoldedWords wanted = words_fold(nearest->wanted, wanted_length);
    size_t distance = text_distance(wanted.text, words_fold(name, length).text);
    if (distance <= allowed && (!*nearest->name || distance < nearest->distance)) {
        snprintf(nearest->name, sizeof nearest->name, "%.*s", (int)length, name);
        nearest->distance = distance;
    }
}

void gazetteer_nearest(const Gazetteer *gazetteer, bool wants_country, NearestName *nearest) {
    const EntryName *names = (const EntryName *)gazetteer->names.data;
    /* Of two names that are as near, a large place's is the likelier. */
    for (int is_large = 1; is_large >= 0; is_large--)
        for (size_t i = 0; i < gazetteer->names.length / sizeof *names; i++) {
            const GazetteerEntry *entry = entry_at(gazetteer, names[i].entry);
            bool is_main =
                entry->kind == ENTRY_COUNTRY
                    ? names[i].kind == NAMED_PLAINLY
                    : entry->kind == ENTRY_CITY && !wants_country && names[i].text == entry->name;
            if (is_main && (entry->people >= 400000) == is_large)
                nearest_name_consider(nearest, names[i].text, (size_t)name_length(names[i].text));
        }
}

static bool lies_in(const Gazetteer *gazetteer, const GazetteerEntry *entry, uint64_t key) {
    RegionNumbers regions = gazetteer_regions(gazetteer, key);
    for (size_t i = 0; i < regions.count; i++)
        if (regions.numbers[i] == entry->country || regions.numbers[i] == entry->province)
            return true;
    return false;
}

static void add_candidate(Candidates *candidates, const GazetteerEntry *entry) {
    size_t at = 0;
    while (at < candidates->count && candidates->entries[at] != entry &&
           candidates->entries[at]->people >= entry->people)
        at++;
    if (candidates->count == MOST_CANDIDATES ||
        (at < candidates->count && candidates->entries[at] == entry))
        return;
    for (size_t i = candidates->count++; i > at; i--)
        candidates->entries[i] = candidates->entries[i - 1];
    candidates->entries[at] = entry;
}

/* Singapore is one place. Brasília is a city, though it is Finnish for Brazil, and so is Van. */
static void add_country(const Gazetteer *gazetteer, const char *name, Candidates *candidates) {
    const EntryName *found = find_country(gazetteer, name);
    double rival = candidates->count > 0 ? candidates->entries[0]->people : 0;
    if (!found || isdigit((unsigned char)*name) ||
        (found->kind == NAMED_ABROAD && rival >= FAIR_TOWN) ||
        (found->kind == NAMED_BY_CODE && rival > 0 && !isupper((unsigned char)name[1])))
        return;
    size_t kept = 0;
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->entries[i]->country != found->entry)
            candidates->entries[kept++] = candidates->entries[i];
    candidates->count = kept;
    add_candidate(candidates, entry_at(gazetteer, found->entry));
    candidates->is_code = found->kind == NAMED_BY_CODE;
}

/* The list has some cities twice, as it has London and the City of London. */
static bool has_neighbour(const Candidates *candidates, const GazetteerEntry *entry) {
    for (size_t i = 0; i < candidates->count; i++)
        if (candidates->entries[i]->country == entry->country &&
            vec3_length(vec3_sub(sphere_point(candidates->entries[i]->at),
                                 sphere_point(entry->at))) < SAME_PLACE_RADIANS)
            return true;
    return false;
}

static Candidates find_of_kind(const Gazetteer *gazetteer, EntryKind kind, const char *name,
                               const uint64_t *qualifiers, size_t count) {
    Candidates all = {0};
    for (const EntryName *each = first_named(gazetteer, name_key(name, strlen(name))); each;
         each = next_named(gazetteer, each)) {
        const GazetteerEntry *entry = entry_at(gazetteer, each->entry);
        bool fits = entry->kind == kind && (kind == ENTRY_CITY || name_length(each->text) > 3);
        for (size_t i = 0; i < count; i++)
            fits = fits && lies_in(gazetteer, entry, qualifiers[i]);
        if (fits)
            add_candidate(&all, entry);
    }
    Candidates apart = {0};
    for (size_t i = 0; i < all.count; i++)
        if (!has_neighbour(&apart, all.entries[i]))
            add_candidate(&apart, all.entries[i]);
    return apart;
}

/* A province is the last resort; but Scotland, which colours the United Kingdom, is not at its
 * middle. */
static Candidates find_candidates(const Gazetteer *gazetteer, const char *name,
                                  const uint64_t *qualifiers, size_t count) {
    Candidates found = find_of_kind(gazetteer, ENTRY_CITY, name, qualifiers, count);
    Candidates provinces = find_of_kind(gazetteer, ENTRY_PROVINCE, name, qualifiers, count);
    if (count == 0)
        add_country(gazetteer, name, &found);
    if (found.count == 0 || provinces.count == 0)
        return found.count ? found : provinces;
    const GazetteerEntry *best = *found.entries;
    bool is_part =
        best->kind == ENTRY_COUNTRY && best->country == provinces.entries[0]->country &&
        name_key(best->name, (size_t)name_length(best->name)) != name_key(name, strlen(name));
    return is_part ? provinces : found;
}

static void describe(const Gazetteer *gazetteer, const GazetteerEntry *entry, bool with_province,
                     Buffer *out) {
    buffer_append(out, entry->name, (size_t)name_length(entry->name));
    if (entry->kind == ENTRY_COUNTRY)
        return;
    const char *province = entry_at(gazetteer, entry->province)->name;
    const char *country = entry_at(gazetteer, entry->country)->name;
    if (with_province && entry->kind == ENTRY_CITY && name_length(province) > 0)
        buffer_format(out, ", %.*s", name_length(province), province);
    buffer_format(out, ", %.*s", name_length(country), country);
}

static bool refuse(const Gazetteer *gazetteer, const char *typed, const char *name,
                   Candidates candidates, Error *error) {
    bool is_ambiguous = candidates.count > 0;
    Buffer list = {0};
    NearestName nearest = {name};
    candidates = is_ambiguous ? candidates : find_candidates(gazetteer, name, NULL, 0);
    for (size_t i = 0; i < candidates.count && i < MOST_SHOWN; i++) {
        buffer_add(&list, i ? "; \"" : "\"");
        describe(gazetteer, candidates.entries[i], true, &list);
        buffer_format(&list, "\" at %s,%s", NUM(candidates.entries[i]->at.latitude),
                      NUM(candidates.entries[i]->at.longitude));
    }
    if (candidates.count == 0)
        gazetteer_nearest(gazetteer, false, &nearest);
    if (*nearest.name)
        buffer_format(&list, "\"%s\"", nearest.name);
    if (is_ambiguous)
        error_set(error, STATUS_FAILED,
                  "\"%.80s\" is the name of several places; add the country or the "
                  "province, or give LAT,LON: %s",
                  typed, buffer_text(&list));
    else
        error_set(error, STATUS_FAILED,
                  "\"%.80s\" is no country or town of over 15,000 people that "
                  "litcube knows; give LAT,LON%s%s",
                  typed, list.length ? ", or did you mean " : "", buffer_text(&list));
    buffer_free(&list);
    return false;
}

/* A name may hold a comma itself, as "Congo, Dem. Rep." does. */
static size_t measure_name(const Gazetteer *gazetteer, const char *text) {
    size_t first = strcspn(text, ","),
           both = text[first] ? first + 1 + strcspn(text + first + 1, ",") : first;
    uint64_t key = name_key(text, both);
    return key != name_key(text, first) && first_named(gazetteer, key) ? both : first;
}

bool gazetteer_find(Gazetteer *gazetteer, const char *text, FoundPlace *out, Error *error) {
    if (!gazetteer_load(gazetteer, error))
        return false;
    char name[200], typed[200];
    size_t length = measure_name(gazetteer, text), count = 0;
    *out = (FoundPlace){.length = length, .name_length = length};
    snprintf(name, sizeof name, "%.*s", (int)length, text);
    uint64_t qualifiers[MOST_QUALIFIERS];
    while (text[length] && count < MOST_QUALIFIERS) {
        size_t more = measure_name(gazetteer, text + length + 1);
        qualifiers[count] = name_key(text + length + 1, more);
        if (gazetteer_regions(gazetteer, qualifiers[count]).count == 0)
            break;
        length += 1 + more;
        count++;
    }
    Candidates candidates = find_candidates(gazetteer, name, qualifiers, count);
    out->length = candidates.count > 0 ? length : out->length;
    /* In "Kenya,Nairobi" the second is text. */
    if (candidates.count == 0 && count > 0)
        add_country(gazetteer, name, &candidates);
    snprintf(typed, sizeof typed, "%.*s", (int)length, text);
    const GazetteerEntry *const *found = candidates.entries;
    if (candidates.count == 0 ||
        (candidates.count > 1 && found[0]->people < CLEAR_LEAD * found[1]->people))
        return refuse(gazetteer, typed, name, candidates, error);
    Buffer full = {0};
    describe(gazetteer, *found, count > 0 && find_candidates(gazetteer, name, NULL, 0).count > 1,
             &full);
    out->at = (*found)->at;
    out->is_code = candidates.is_code && (*found)->kind == ENTRY_COUNTRY;
    snprintf(out->name, sizeof out->name, "%.*s", name_length((*found)->name), (*found)->name);
    snprintf(out->full_name, sizeof out->full_name, "%s", buffer_text(&full));
    bool ok = !full.failed || FAIL_MEMORY(error);
    buffer_free(&full);
    return ok;
}
