#include "places/words.h"

#include "base/text.h"
#include "places/key_map.h"

#include <ctype.h>
#include <string.h>

/* The letter under the accent, or a dash, for each character from U+00C0 and from U+1E00. */
static const char LATIN[] =
    "aaaaaa-ceeeeiiiidnooooo-ouuuuy--aaaaaa-ceeeeiiiidnooooo-ouuuuy-yaaaaaaccccccccdd"
    "ddeeeeeeeeeegggggggghhhhiiiiiiiiii--jjkkkllllllllllnnnnnnnnnoooooo--rrrrrrssssss"
    "ssttttttuuuuuuuuuuuuwwyyyzzzzzz----------------a----------------oo-------------u"
    "u----------------------------aaiioouuuuuuuuuu-aaaa----ggkkoooo--j---gg--nnaa----"
    "aaaaeeeeiiiioooorrrruuuusstt--hh";
static const char MORE_LATIN[] =
    "aabbbbbbccddddddddddeeeeeeeeeeffgghhhhhhhhhhiiiikkkkkkllllllllmmmmmmnnnnnnnnoooo"
    "oooopppprrrrrrrrssssssssssttttttttuuuuuuuuuuvvvvwwwwwwwwwwxxxxyyzzzzzzhtwy------"
    "aaaaaaaaaaaaaaaaaaaaaaaaeeeeeeeeeeeeeeeeiiiioooooooooooooooooooooooouuuuuuuuuuuu"
    "uuyyyyyyyy------";

typedef struct {
    FoldedWords words;
    size_t length, word_start;
} WordFolder;

static void add_byte(WordFolder *folder, int byte) {
    if (folder->length + 2 < sizeof folder->words.text)
        folder->words.text[folder->length++] = (char)byte;
}

static void end_word(WordFolder *folder) {
    if (folder->length > folder->word_start)
        folder->words.text[folder->length++] = ' ';
    folder->word_start = folder->length;
}

static const char *spelled_out(int character) {
    static const struct {
        int capital, small;
        const char *letters;
    } pairs[] = {{0xC6, 0xE6, "ae"},
                 {0xDE, 0xFE, "th"},
                 {0x1E9E, 0xDF, "ss"},
                 {0x152, 0x153, "oe"},
                 {0x132, 0x133, "ij"}};
    for (size_t i = 0; i < COUNT_OF(pairs); i++)
        if (character == pairs[i].capital || character == pairs[i].small)
            return pairs[i].letters;
    return NULL;
}

static int plain_letter(int character) {
    int letter = '-';
    if (character >= 0xC0 && character < 0xC0 + (int)sizeof LATIN - 1)
        letter = (unsigned char)LATIN[character - 0xC0];
    else if (character >= 0x1E00 && character < 0x1E00 + (int)sizeof MORE_LATIN - 1)
        letter = (unsigned char)MORE_LATIN[character - 0x1E00];
    if (letter != '-')
        return letter;
    /* The capitals of Greek and Cyrillic. */
    if ((character >= 0x391 && character <= 0x3A9) || (character >= 0x410 && character < 0x430))
        return character + 0x20;
    return character >= 0x400 && character < 0x410 ? character + 0x50 : character;
}

/* Apostrophes and loose accents, and the dots of U.S.A. but not that of St.Paul. */
static bool is_silent(const WordFolder *folder, int character, const char *next) {
    if (character == '.')
        return folder->length - folder->word_start == 1 || !*next || next[1] == '.' || !next[1];
    return character == '\'' || character == '`' || character == 0xB4 || character == 0x2018 ||
           character == 0x2019 || (character >= 0x2B9 && character < 0x370);
}

static void add_character(WordFolder *folder, int character) {
    const char *letters = character < 0x80 ? NULL : spelled_out(character);
    character = character < 0x80 ? tolower(character) : plain_letter(character);
    if (letters) {
        add_byte(folder, letters[0]);
        add_byte(folder, letters[1]);
    } else if (character < 0x80 && isalnum(character)) {
        add_byte(folder, character);
    } else if (character < 0xC0 || (character >= 0x2000 && character < 0x2C00) ||
               character >= 0xFE00) {
        end_word(folder);
    } else {
        if (character >= 0x800)
            add_byte(folder, 0xE0 | character >> 12);
        add_byte(folder, (character >= 0x800 ? 0x80 : 0xC0) | (character >> 6 & 0x3F));
        add_byte(folder, 0x80 | (character & 0x3F));
    }
}

static bool starts_word(int last, int character) {
    return last < 0x80 && character < 0x80 &&
           ((islower(last) && isupper(character)) || !isdigit(last) != !isdigit(character));
}

static FoldedWords fold(const char *text, size_t length, bool is_header) {
    WordFolder folder = {0};
    int last = 0;
    for (const char *end = text + length; text < end;) {
        int character = text_take_character(&text);
        if (character < 0)
            character = (unsigned char)*text++;
        if (is_header && (character == '.' || starts_word(last, character)))
            end_word(&folder);
        if (!is_silent(&folder, character, text < end ? text : ""))
            add_character(&folder, character);
        last = character;
    }
    end_word(&folder);
    return folder.words;
}

FoldedWords words_fold(const char *text, size_t length) {
    return fold(text, length, false);
}

FoldedWords words_of_header(const char *text) {
    return fold(text, strlen(text), true);
}

size_t words_rank(const char *list, const char *word) {
    size_t length = strcspn(word, " ") + 1;
    for (size_t rank = 1; *list; list = strchr(list, ' ') + 1, rank++)
        if (*list == *word && strncmp(list, word, length) == 0)
            return rank;
    return 0;
}

bool words_meet(const char *words, const char *list) {
    while (*words && !words_rank(list, words))
        words = strchr(words, ' ') + 1;
    return *words != '\0';
}

static const char *in_full(const char *word) {
    static const char *const words[] = {"saint ",  "sainte ",  "republic ", "democratic ",
                                        "fort ",   "islands ", "islands ",  "federated ",
                                        "states ", "mount "};
    size_t rank = words_rank("st ste rep dem ft is isl fed sts mt ", word);
    return rank ? words[rank - 1] : word;
}

uint64_t name_key(const char *text, size_t length) {
    FoldedWords words = words_fold(text, length);
    const char *first_gap = strchr(words.text, ' ');
    /* Alone, AND is Andorra, IS is Iceland, and 004 is 4. */
    if (first_gap && !first_gap[1]) {
        const char *word = words.text;
        while (*word == '0' && isdigit((unsigned char)word[1]))
            word++;
        return key_of_text(word, (size_t)(first_gap - word));
    }
    /* Words may come in any order, but "Zone 1-2" is not "Zone 2-1". */
    uint64_t key = 0, numbers = 0;
    for (const char *word = words.text; *word; word = strchr(word, ' ') + 1) {
        const char *full = in_full(word);
        uint64_t weight = isdigit((unsigned char)*word) ? 2 * ++numbers + 1 : 1;
        if (!words_rank("the of and ", word))
            key += weight * key_of_text(full, strcspn(full, " "));
    }
    return key;
}
