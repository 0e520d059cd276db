// Musl reads a number as a long double, which WebAssembly has only in software.
#include <fast_float/fast_float.h>

#include <cstring>

extern "C" double __real_strtod(const char *text, char **end);

// What C reads differently, such as a sign of plus, hexadecimal or an overflow, is left to musl.
extern "C" double __wrap_strtod(const char *text, char **end) {
    const char *last = text;
    while ((*last >= '0' && *last <= '9') || *last == '.' || *last == '-')
        last++;
    double value = 0;
    auto read = fast_float::from_chars(text, last, value);
    if (read.ec != std::errc() || last - text > 100 || (*last && strchr("eExX", *last)))
        return __real_strtod(text, end);
    if (end)
        *end = const_cast<char *>(read.ptr);
    return value;
}
