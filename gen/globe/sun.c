#include "globe/sun.h"

#include "base/number.h"

#include <ctype.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <time.h>

#define SECONDS_A_DAY 86400.0

/* Noon on 1 January 2000, from which astronomers count, in days from 1970. */
#define J2000 10957.5

/* The Astronomical Almanac's low-precision formulas. */
static LatLon place_under_sun(double seconds) {
    double days = seconds / SECONDS_A_DAY - J2000;
    double anomaly = radians(357.528 + 0.9856003 * days);
    double longitude =
        radians(280.460 + 0.9856474 * days + 1.915 * sin(anomaly) + 0.020 * sin(2 * anomaly));
    double obliquity = radians(23.439 - 0.0000004 * days);
    double ascension = atan2(cos(obliquity) * sin(longitude), cos(longitude));
    double sidereal_time = 280.46062 + 360.98564737 * days;
    return (LatLon){asin(sin(obliquity) * sin(longitude)) * 180 / PI,
                    remainder(ascension * 180 / PI - sidereal_time, 360)};
}

static int days_in_month(int year, int month) {
    static const int lengths[] = {31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31};
    return lengths[month - 1] + (month == 2 && year % 4 == 0 && (year % 100 || year % 400 == 0));
}

/* Exactly `count` digits, after one of `separators` if that is there. */
static bool scan_field(const char **at, const char *separators, int count, int most, int *value) {
    const char *digit = *at + (**at && strchr(separators, **at));
    int number = 0;
    for (; count > 0; count--, digit++) {
        if (!isdigit((unsigned char)*digit))
            return false;
        number = 10 * number + (*digit - '0');
    }
    if (number > most)
        return false;
    *at = digit;
    *value = number;
    return true;
}

/* Days from 1970. */
static bool scan_date(const char **at, int *days) {
    int year = 0, month = 0, day = 0;
    if (!scan_field(at, "", 4, 9999, &year) || !scan_field(at, "-", 2, 12, &month) ||
        !scan_field(at, "-", 2, 31, &day) || year == 0 || month == 0 || day == 0 ||
        day > days_in_month(year, month))
        return false;
    *days = 365 * (year - 1) + (year - 1) / 4 - (year - 1) / 100 + (year - 1) / 400 - 719163 + day;
    while (--month > 0)
        *days += days_in_month(year, month);
    return true;
}

/* Hours, and any minutes and seconds, in seconds. */
static bool scan_clock(const char **at, const char *separators, int *seconds) {
    int hour = 0, minute = 0, second = 0;
    if (!scan_field(at, separators, 2, 24, &hour))
        return false;
    if (scan_field(at, ":", 2, 59, &minute) && scan_field(at, ":", 2, 60, &second) &&
        (**at == '.' || **at == ','))
        *at += 1 + strspn(*at + 1, "0123456789");
    *seconds = 3600 * hour + 60 * minute + second;
    return *seconds <= SECONDS_A_DAY;
}

/* A time with no zone is UTC, so that every machine reads it alike. A date alone means noon. */
static bool read_time(const char *at, double *seconds) {
    int days = 0, clock = 12 * 3600, offset = 0;
    if (!scan_date(&at, &days) || (*at && !scan_clock(&at, "Tt ", &clock)))
        return false;
    at += *at == ' ';
    int sign = *at == '-' ? -1 : 1;
    if (*at == '+' || *at == '-')
        scan_clock(&at, "+-", &offset);
    else if (*at == 'Z' || *at == 'z')
        at++;
    *seconds = days * SECONDS_A_DAY + clock - sign * offset;
    return !*at;
}

static bool read_now(double *seconds, Error *error) {
    const char *epoch = getenv("SOURCE_DATE_EPOCH"), *at = epoch;
    *seconds = (double)time(NULL);
    return !epoch || !*epoch || (number_scan(&at, seconds) && !*at && fabs(*seconds) < 1e12) ||
           FAIL_USAGE(error, "SOURCE_DATE_EPOCH must be a number of seconds");
}

bool parse_sun(const Option *option, const char *text, void *field, Error *error) {
    double seconds = 0;
    if (strcasecmp(text, "now") == 0) {
        if (!read_now(&seconds, error))
            return false;
    } else if (!read_time(text, &seconds)) {
        return reject_value(option, text, "now, or a time such as 2030-06-21T18:00Z", error);
    }
    *(Sun *)field = (Sun){true, place_under_sun(seconds)};
    return true;
}
