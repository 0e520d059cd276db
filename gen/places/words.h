/* Names, as they are compared: without letter case, accents or punctuation. */
#ifndef LITCUBE_PLACES_WORDS_H
#define LITCUBE_PLACES_WORDS_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

/* Words with one space after each. What does not fit is left out. */
typedef struct {
    char text[160];
} FoldedWords;

FoldedWords words_fold(const char *text, size_t length);

/* For a column's name, whose words may also run together, as in decimalLatitude or lat1. */
FoldedWords words_of_header(const char *text);

/* Where the word at `word` is in a list of words, each followed by a space, from 1; or else 0. */
size_t words_rank(const char *list, const char *word);

/* Whether any of the words is in the list. */
bool words_meet(const char *words, const char *list);

/* The same for "Korea, Rep." and "the Republic of Korea". It is 0 for a name with no letters. */
uint64_t name_key(const char *text, size_t length);

#endif
