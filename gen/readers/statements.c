#include "readers/statements.h"

#include "base/file.h"
#include "base/number.h"
#include "base/text.h"
#include "geometry/model.h"
#include "readers/content.h"

#include <string.h>

#define PROGRESS_STEP 16384
#define BYTE_ORDER_MARK "\xEF\xBB\xBF"

static bool is_blank(char character) {
    return character == ' ' || character == '\t';
}

static bool ends_word(char character) {
    return !character || is_blank(character);
}

static char *skip_blanks(char *text) {
    while (is_blank(*text))
        text++;
    return text;
}

/* Within a line only a # that stands alone surely starts a comment: 3ds Max names its materials
 * "Material #25". */
static char *content_end(char *start, char *end) {
    for (char *at = start; (at = memchr(at, '#', (size_t)(end - at))); at++)
        if (at == start || (is_blank(at[-1]) && (at + 1 == end || is_blank(at[1])))) {
            end = at;
            break;
        }
    while (end > start && is_blank(end[-1]))
        end--;
    return end;
}

/* Cuts out the line at *cursor, joined in place to those that continue it. */
static char *take_line(char **cursor, size_t *line_count) {
    /* Files that were joined with cat have a mark in the middle, too. */
    if (strncmp(*cursor, BYTE_ORDER_MARK, 3) == 0)
        *cursor += 3;
    /* ZBrush hides its colours in comments. */
    *cursor += strncmp(*cursor, "#MRGB ", 6) == 0;
    char *line = *cursor, *tail = line;
    for (bool goes_on = true; goes_on;) {
        char *start = skip_blanks(*cursor), *end = start + strcspn(start, "\r\n");
        *cursor = end + (end[0] == '\r' && end[1] == '\n' ? 2 : *end != '\0');
        ++*line_count;
        size_t length = (size_t)(content_end(start, end) - start);
        goes_on = length > 0 && start[length - 1] == '\\';
        tail = (char *)memmove(tail, start, length) + length;
        if (goes_on)
            tail[-1] = ' ';
    }
    while (tail > line && is_blank(tail[-1]))
        tail--;
    *tail = '\0';
    return skip_blanks(line);
}

/* Keywords that we do not know are passed over, so one that is merely damaged must not be. */
static bool check_keyword(const char *keyword, Error *error) {
    return !strstr(keyword, NO_BREAK_SPACE) ||
           FAIL(error, "the line has a no-break space; replace it with a plain one");
}

bool statements_read(const Draft *draft, const char *path, StatementReader reader, void *context,
                     Error *error) {
    Buffer text = {0};
    bool ok = file_read(path, MAX_FILE_BYTES, &text, error) &&
              draft_decode(draft, path, &text, STRAY_BYTES_KEPT, error) &&
              (strlen(buffer_text(&text)) == text.length ||
               FAIL(error,
                    "%s: this is not text; if it is UTF-16 with no byte-order mark, give "
                    "--encoding utf-16le",
                    path));
    size_t line_count = 0;
    for (char *cursor = text.data; ok && cursor && *cursor;) {
        Statement statement = {.line = line_count + 1};
        statement.rest = take_line(&cursor, &line_count);
        statement.keyword = statement_word(&statement);
        if (line_count % PROGRESS_STEP == 0)
            report_progress(draft->report, "reading",
                            (double)(cursor - text.data) / (double)text.length);
        if (!statement.keyword)
            continue;
        lower_case(statement.keyword);
        ok = (check_keyword(statement.keyword, error) && reader(context, &statement, error)) ||
             FAIL_WITHIN(error, "%s:%zu", path, statement.line);
    }
    buffer_free(&text);
    return ok;
}

char *statement_word(Statement *statement) {
    char *word = statement->rest, *end = word;
    if (!*word || *word == '#')
        return NULL;
    while (!ends_word(*end) && *end != '#')
        end++;
    statement->rest = *end == '#' ? end : skip_blanks(end);
    *end = '\0';
    return word;
}

bool statement_number(Statement *statement, double *value) {
    const char *end = statement->rest;
    double number;
    if (!number_scan(&end, &number) || !(ends_word(*end) || *end == '#') ||
        fabs(number) > MAX_MODEL_NUMBER)
        return false;
    statement->rest = skip_blanks(statement->rest + (end - statement->rest));
    *value = number;
    return true;
}

size_t statement_numbers(Statement *statement, size_t least, size_t most, double *values,
                         Error *error) {
    size_t count = 0;
    for (double value; statement_number(statement, &value);)
        if (count < most)
            values[count++] = value;
    const char *word = statement_word(statement);
    if (word && strchr(word, ','))
        return FAIL(error, "\"%.40s\" is not a number; write a decimal point, and no commas", word);
    if (word)
        return FAIL(error, "\"%.40s\" is not a number from -%g to %g", word, MAX_MODEL_NUMBER,
                    MAX_MODEL_NUMBER);
    if (count < least)
        return FAIL(error, "%s has too few numbers", statement->keyword);
    return count;
}

static bool is_undefined(const char *word) {
    static const char *const starts[] = {"nan", "inf", "1.#IND", "1.#INF", "1.#QNAN", "1.#SNAN"};
    word += *word == '-' || *word == '+';
    for (size_t i = 0; i < COUNT_OF(starts); i++)
        if (starts_with_any_case(word, starts[i]))
            return true;
    return false;
}

bool statement_clear_undefined(Statement *statement, size_t count) {
    bool is_found = false;
    char *word = strpbrk(statement->rest, "nN") ? statement->rest : "";
    for (size_t i = 0; *word && *word != '#'; i++) {
        size_t length = strcspn(word, " \t");
        if (is_undefined(word)) {
            *(char *)memset(word, ' ', length) = '0';
            is_found |= i < count;
        }
        word = skip_blanks(word + length);
    }
    return is_found;
}
