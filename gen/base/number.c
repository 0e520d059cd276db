#include "base/number.h"

#include "base/error.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>

NumberText number_text(double value, int decimals) {
    NumberText number;
    snprintf(number.text, sizeof number.text, "%.*f", decimals, clamp(-1e24, value, 1e24));
    if (strchr(number.text, '.')) {
        char *end = number.text + strlen(number.text);
        while (end[-1] == '0')
            end--;
        end[end[-1] == '.' ? -1 : 0] = '\0';
    }
    return strcmp(number.text, "-0") == 0 ? (NumberText){"0"} : number;
}

bool number_scan(const char **cursor, double *value) {
    char *end = NULL;
    *value = strtod(*cursor, &end);
    /* strtod also reads hexadecimal, which CSS does not. */
    for (const char *at = *cursor; at < end; at++)
        if (*at == 'x' || *at == 'X')
            return false;
    if (end == *cursor || !isfinite(*value))
        return false;
    *cursor = end;
    return true;
}

bool angle_scan(const char **cursor, double *degrees) {
    static const struct {
        const char *name;
        double degrees;
    } units[] = {{"deg", 1}, {"turn", 360}, {"rad", 180 / PI}, {"grad", 0.9}, {"°", 1}};
    if (!number_scan(cursor, degrees))
        return false;
    for (size_t i = 0; i < COUNT_OF(units); i++) {
        size_t length = strlen(units[i].name);
        if (strncasecmp(*cursor, units[i].name, length) == 0) {
            *cursor += length;
            *degrees *= units[i].degrees;
            break;
        }
    }
    return isfinite(*degrees);
}

int number_compare(const void *a, const void *b) {
    return (*(const double *)a > *(const double *)b) - (*(const double *)a < *(const double *)b);
}

static int highest_first(const void *a, const void *b) {
    const Ranked *first = a, *second = b;
    if (first->rank != second->rank)
        return first->rank > second->rank ? -1 : 1;
    return first->index < second->index ? -1 : 1;
}

void ranked_sort(Ranked *items, size_t count) {
    qsort(items, count, sizeof *items, highest_first);
}
