/* The syntax that OBJ and MTL share: a keyword and its arguments on each line. */
#ifndef LITCUBE_READERS_STATEMENTS_H
#define LITCUBE_READERS_STATEMENTS_H

#include "readers/draft.h"

typedef struct {
    char *keyword; /* in lower case */
    char *rest;    /* what has not been taken yet, with no blank at either end */
    size_t line;
} Statement;

typedef bool (*StatementReader)(void *context, Statement *statement, Error *error);

/* Calls `reader` for each statement of a file, and puts the file and line before its error. */
bool statements_read(const Draft *draft, const char *path, StatementReader reader, void *context,
                     Error *error);

/* Takes the next word. NULL at the end of the line, or at a comment. */
char *statement_word(Statement *statement);

/* Takes the next word only if it is a number. */
bool statement_number(Statement *statement, double *value);

/* Takes the rest of the line: at least `least` numbers, of which the first `most` are kept.
 * Returns how many were kept, or 0 with an error. */
size_t statement_numbers(Statement *statement, size_t least, size_t most, double *values,
                         Error *error);

/* Replaces each nan and inf, in any C library's spelling, with a zero. Returns whether there was
 * one among the first `count` words. */
bool statement_clear_undefined(Statement *statement, size_t count);

#endif
