#include "base/text.h"

#include <errno.h>
#include <iconv.h>
#include <stdint.h>
#include <string.h>
#include <strings.h>

#define DIGITS "0123456789"

int text_take_character(const char **cursor) {
    static const int least[] = {0, 0x80, 0x800, 0x10000};
    const unsigned char *at = (const unsigned char *)*cursor;
    int more = *at < 0x80 ? 0 : *at < 0xE0 ? 1 : *at < 0xF0 ? 2 : 3;
    int character = more ? *at & (0x3F >> more) : *at;
    if (more && (*at < 0xC0 || *at > 0xF4))
        return -1;
    for (int i = 1; i <= more; i++) {
        if ((at[i] & 0xC0) != 0x80)
            return -1;
        character = character << 6 | (at[i] & 0x3F);
    }
    if (character < least[more] || character > 0x10FFFF ||
        (character >= 0xD800 && character < 0xE000))
        return -1;
    *cursor += more + 1;
    return character;
}

size_t text_line(const char *text, const char *place) {
    size_t line = 1;
    for (const char *at = text; at < place; at++)
        line += *at == '\n' || (*at == '\r' && at[1] != '\n');
    return line;
}

/* Takes the mark off, and returns the encoding that it stands for, or NULL. */
static const char *take_mark(Buffer *content) {
    static const struct {
        const char *bytes;
        size_t length;
        const char *encoding;
    } marks[] = {{"\xEF\xBB\xBF", 3, "UTF-8"},
                 {"\xFF\xFE\0\0", 4, "UTF-32LE"},
                 {"\0\0\xFE\xFF", 4, "UTF-32BE"},
                 {"\xFF\xFE", 2, "UTF-16LE"},
                 {"\xFE\xFF", 2, "UTF-16BE"}};
    for (size_t i = 0; i < COUNT_OF(marks); i++) {
        size_t length = marks[i].length;
        if (content->length >= length && memcmp(content->data, marks[i].bytes, length) == 0) {
            memmove(content->data, content->data + length, content->length - length);
            buffer_truncate(content, content->length - length);
            return marks[i].encoding;
        }
    }
    return NULL;
}

/* The first stray byte or NUL, or else the end. */
static const char *past_utf8(const char *at, bool *is_ascii) {
    for (;;) {
        while (*at && !(*at & 0x80))
            at++;
        if (!*at || text_take_character(&at) < 0)
            return at;
        *is_ascii = false;
    }
}

static bool replace_content(Buffer *content, Buffer *text, Error *error) {
    buffer_free(content);
    *content = *text;
    return !content->failed || FAIL_MEMORY(error);
}

static bool convert(Buffer *content, const char *path, const char *encoding, Error *error) {
    iconv_t converter = iconv_open("UTF-8", encoding);
    if ((intptr_t)converter == -1)
        return errno == ENOMEM
                   ? FAIL_MEMORY(error)
                   : FAIL_USAGE(error,
                                "--encoding: \"%.80s\" is not known; `iconv -l` lists the "
                                "names, such as windows-1252",
                                encoding);
    Buffer text = {0};
    char *from = content->data;
    bool ok = true;
    for (size_t left = content->length; ok && left > 0;) {
        char piece[4096], *to = piece;
        size_t room = sizeof piece;
        ok = iconv(converter, &from, &left, &to, &room) != (size_t)-1 || errno == E2BIG;
        buffer_append(&text, piece, sizeof piece - room);
    }
    iconv_close(converter);
    const char *start = buffer_text(&text);
    ok = ok || FAIL(error, "%s:%zu: this is not %.80s text", path,
                    text_line(start, start + text.length), encoding);
    return replace_content(content, &text, error) && ok;
}

static bool replace_strays(Buffer *content, Error *error) {
    Buffer text = {0};
    for (const char *at = content->data, *end = at + content->length; at < end;) {
        const char *stop = past_utf8(at, &(bool){0});
        buffer_append(&text, at, (size_t)(stop - at));
        if (stop < end)
            buffer_append(&text, *stop ? "\xEF\xBF\xBD" : "", *stop ? 3 : 1);
        at = stop + 1;
    }
    return replace_content(content, &text, error);
}

bool text_decode(Buffer *content, const char *path, const char *encoding, StrayBytes strays,
                 Error *error) {
    const char *marked = take_mark(content);
    bool is_ascii = true;
    const char *stop = past_utf8(buffer_text(content), &is_ascii);
    bool is_whole = stop == buffer_text(content) + content->length;
    if (marked || (is_whole && !is_ascii))
        encoding = marked && strcmp(marked, "UTF-8") != 0 ? marked : NULL;
    if (encoding) {
        if (!convert(content, path, encoding, error))
            return false;
        stop = past_utf8(buffer_text(content), &is_ascii);
    }
    const char *text = buffer_text(content);
    if (stop == text + content->length || strays == STRAY_BYTES_KEPT)
        return true;
    if (strays == STRAY_BYTES_REPLACED)
        return replace_strays(content, error);
    if (memchr(text, '\0', content->length))
        return FAIL(error,
                    "%s: this is not text; if it is UTF-16 with no byte-order mark, give "
                    "--encoding utf-16le",
                    path);
    return FAIL(error,
                "%s:%zu: this is not UTF-8 text; save it so, or name its encoding, as in "
                "--encoding windows-1252",
                path, text_line(text, stop));
}

bool starts_with_any_case(const char *text, const char *prefix) {
    return strncasecmp(text, prefix, strlen(prefix)) == 0;
}

bool ends_with_any_case(const char *text, const char *suffix) {
    size_t length = strlen(text), tail = strlen(suffix);
    return length >= tail && strcasecmp(text + length - tail, suffix) == 0;
}

const char *text_find(const char *text, const char *wanted) {
    for (; *text; text++)
        if (starts_with_any_case(text, wanted))
            return text;
    return NULL;
}

const char *text_until(const char *text, char wanted) {
    const char *found = strchr(text, wanted);
    return found ? found : text + strlen(text);
}

size_t text_distance(const char *a, const char *b) {
    size_t row[201] = {0}, length = strnlen(a, COUNT_OF(row) - 1);
    for (size_t i = 0; i <= length; i++)
        row[i] = i;
    for (; *b; b++) {
        size_t diagonal = row[0]++;
        for (size_t i = 1; i <= length; i++) {
            size_t swap = diagonal + (a[i - 1] != *b);
            size_t skip = 1 + (row[i] < row[i - 1] ? row[i] : row[i - 1]);
            diagonal = row[i];
            row[i] = swap < skip ? swap : skip;
        }
    }
    return row[length];
}

int text_compare_naturally(const char *a, const char *b) {
    size_t same = 0;
    while (a[same] && a[same] == b[same])
        same++;
    size_t start = same;
    while (start > 0 && strchr(DIGITS, a[start - 1]))
        start--;
    size_t digits_a = strspn(a + start, DIGITS), digits_b = strspn(b + start, DIGITS);
    /* Numbers with leading zeros are padded to sort as text. */
    if (digits_a > 0 && digits_b > 0 && digits_a != digits_b && a[start] != '0' && b[start] != '0')
        return digits_a < digits_b ? -1 : 1;
    return strcmp(a + same, b + same);
}
