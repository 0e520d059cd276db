#include "places/value.h"

#include "base/error.h"
#include "base/number.h"

#include <ctype.h>
#include <math.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

enum { LONGEST_NUMBER = 64 };

bool value_is_missing(const char *text) {
    static const char *const marks[] = {
        "",    "na",      "n/a",     "#n/a",    "n.a.",    "nan",   "null",   "none",   "nil",
        "\\n", "no data", "unknown", "tbd",     "missing", "<na>",  "(null)", "–",      "—",
        "…",   "#div/0!", "#ref!",   "#value!", "#name?",  "#num!", "#null!", "#error!"};
    if (isdigit((unsigned char)text[*text == '-']))
        return false;
    for (size_t i = 0; i < COUNT_OF(marks); i++)
        if (strcasecmp(text, marks[i]) == 0)
            return true;
    return !text[strspn(text, "-.?:")];
}

/* The one of the `choices` that is here, or "". */
static const char *take_choice(const char **cursor, const char *const *choices) {
    const char *at = *cursor + (**cursor == ' ');
    while (*choices && strncmp(at, *choices, strlen(*choices)) != 0)
        choices++;
    *cursor = *choices ? at + strlen(*choices) : *cursor;
    return *choices ? *choices : "";
}

/* Copies digits, points and commas. A space or an apostrophe before three digits is passed over. */
static size_t take_figures(const char **cursor, char *figures) {
    static const char *const gaps[] = {"'", "’", NULL};
    const char *at = *cursor + (**cursor == ' ');
    size_t length = 0;
    while (length + 1 < LONGEST_NUMBER) {
        const char *next = at;
        take_choice(&next, gaps);
        next += *next == ' ';
        at = length > 0 && strspn(next, DIGITS) == 3 && isdigit((unsigned char)at[-1]) ? next : at;
        if (!*at || !strchr(DIGITS ".,", *at))
            break;
        figures[length++] = *at++;
    }
    figures[length] = '\0';
    *cursor = at;
    return length;
}

/* The decimal mark among the figures, or NULL. */
static const char *find_decimal_mark(const char *figures, DecimalMark mark, TypedValue *out) {
    const char *first = strpbrk(figures, ".,"), *last = first;
    for (const char *at = first; at; at = strpbrk(at + 1, ".,"))
        last = at;
    if (!first)
        return NULL;
    DecimalMark written = *last == '.' ? DECIMAL_POINT : DECIMAL_COMMA;
    if (first != last && *first == *last) {
        out->shown = written == DECIMAL_POINT ? DECIMAL_COMMA : DECIMAL_POINT;
        return NULL;
    }
    out->is_ambiguous = first == last && strlen(last + 1) == 3 && first > figures &&
                        first - figures <= 3 && *figures != '0';
    out->shown = out->is_ambiguous ? DECIMAL_UNKNOWN : written;
    return !out->is_ambiguous || written == (mark ? mark : DECIMAL_POINT) ? last : NULL;
}

/* Groups have three digits, but in India those before the last have two. */
static bool read_figures(const char *figures, const char *decimal_mark, double *number) {
    char plain[LONGEST_NUMBER] = "";
    size_t length = 0;
    for (const char *at = figures; *at; at++) {
        size_t group = strspn(at + 1, DIGITS);
        if (at == decimal_mark || isdigit((unsigned char)*at))
            plain[length++] = (char)(at == decimal_mark ? '.' : *at);
        else if (group != 3 && !(group == 2 && at[3] == *at))
            return false;
    }
    return number_scan(&(const char *){plain}, number);
}

static double take_factor(const char **cursor) {
    static const char *const letters[] = {"k", "K", "M", "bn", "B", NULL};
    const char *at = *cursor + 1;
    double power = 0;
    if ((**cursor == 'e' || **cursor == 'E') && *at != ' ' && number_scan(&at, &power)) {
        *cursor = at;
        return pow(10, power);
    }
    const char *letter = take_choice(cursor, letters);
    return !*letter ? 1 : *letter == 'M' ? 1e6 : tolower((unsigned char)*letter) == 'k' ? 1e3 : 1e9;
}

bool value_parse(const char *text, DecimalMark mark, TypedValue *out) {
    static const char *const currencies[] = {"$", "€", "£", "¥", "₹", NULL};
    static const char *const units[] = {"%", "‰", "€", "$", "£", "°C", "°F", NULL};
    static const char *const signs[] = {"+", "-", "−", "–", "(", NULL};
    const char *at = text + (*text == '\''), *sign = take_choice(&at, signs);
    *out = (TypedValue){.prefix = take_choice(&at, currencies)};
    sign = *sign ? sign : take_choice(&at, signs);
    char figures[LONGEST_NUMBER] = "";
    if (take_figures(&at, figures) == 0 ||
        !read_figures(figures, find_decimal_mark(figures, mark, out), &out->number))
        return false;
    out->number *= take_factor(&at) * (*sign && *sign != '+' ? -1 : 1);
    out->suffix = take_choice(&at, units);
    /* Accountants put a loss in brackets. */
    return strcmp(at, *sign == '(' ? ")" : "") == 0 && fabs(out->number) < 1e21;
}
