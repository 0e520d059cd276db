/* Numbers as CSS writes them. litcube never calls setlocale, so the point is always a point. */
#ifndef LITCUBE_BASE_NUMBER_H
#define LITCUBE_BASE_NUMBER_H

#include <stdbool.h>
#include <stddef.h>

#define PI 3.14159265358979323846

typedef struct {
    char text[48];
} NumberText;

/* At most `decimals` places, with no exponent, trailing zero or "-0". */
NumberText number_text(double value, int decimals);

/* For printf arguments: NUM(0.5) is "0.5". The text lives until the end of the statement. */
#define NUM(value) (number_text(value, 5).text)

/* Each reads one finite decimal value at *cursor and moves past it. */
bool number_scan(const char **cursor, double *value);
bool angle_scan(const char **cursor, double *degrees); /* deg, turn, rad, grad, or no unit */

/* For qsort, on doubles. */
int number_compare(const void *a, const void *b);

typedef struct {
    double rank;
    size_t index;
} Ranked;

/* Sorts the highest first, and equals by their index. */
void ranked_sort(Ranked *items, size_t count);

static inline double radians(double degrees) {
    return degrees * (PI / 180);
}

static inline double clamp(double low, double value, double high) {
    return value > high ? high : value > low ? value : low;
}

#endif
