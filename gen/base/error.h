/* Why something failed. The caller owns the struct; only cli/ prints it. */
#ifndef LITCUBE_BASE_ERROR_H
#define LITCUBE_BASE_ERROR_H

#include <stdbool.h>

#define PRINTF_LIKE(pattern, first) __attribute__((format(printf, pattern, first)))
#define COUNT_OF(array) (sizeof(array) / sizeof((array)[0]))

/* These are also the program's exit statuses. */
typedef enum { STATUS_OK = 0, STATUS_FAILED = 1, STATUS_USAGE = 2 } Status;

typedef struct {
    Status status;
    char message[1024];
} Error;

void error_set(Error *error, Status status, const char *format, ...) PRINTF_LIKE(3, 4);

/* Puts "PLACE: " before the message, as in "front.png: the file is empty". */
void error_locate(Error *error, const char *format, ...) PRINTF_LIKE(2, 3);

/* For `return FAIL(...)`. They are macros so that the static analyser sees the false. */
#define FAIL(error, ...) (error_set(error, STATUS_FAILED, __VA_ARGS__), false)
#define FAIL_USAGE(error, ...) (error_set(error, STATUS_USAGE, __VA_ARGS__), false)
#define FAIL_MEMORY(error) FAIL(error, "out of memory")
#define FAIL_WITHIN(error, ...) (error_locate(error, __VA_ARGS__), false)

#endif
