/* cmocka, with the headers that it needs before it. */
#pragma once

#include <setjmp.h>
#include <stdarg.h>
#include <stddef.h>
#include <stdint.h>

#include <cmocka.h>

#include <math.h>
#include <string.h>

#define assert_near(actual, wanted, tolerance)                                                     \
    do {                                                                                           \
        double actual_ = (actual), wanted_ = (wanted);                                             \
        if (!(fabs(actual_ - wanted_) <= (tolerance)))                                             \
            fail_msg("%s is %.12g, not %.12g", #actual, actual_, wanted_);                         \
    } while (0)

#define assert_contains(text, part)                                                                \
    do {                                                                                           \
        if (!strstr(text, part))                                                                   \
            fail_msg("\"%s\" is not in \"%s\"", part, text);                                       \
    } while (0)
