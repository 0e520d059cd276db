#include "cube/card.h"

#include "base/number.h"
#include "base/text.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

/* In em, as styles/cube/cards.css has them. */
#define FACE_SIDE 16
#define PADDING 1.3
#define LINE_HEIGHT 1.4
#define BLOCK_GAP 0.6

#define LETTER_WIDTH 0.52
#define FIRST_WIDE_CHARACTER 0x2e80

/* Text as it fills a column, in em. */
typedef struct {
    double width, height;
    double line;   /* the length of the text since the last break */
    Image *sketch; /* or NULL */
    double top;    /* of the text in the sketch */
    double pixels; /* of the sketch, to an em */
} TextColumn;

double card_font_size(double width, double height) {
    return clamp(8, fmin(fmax(width, height) / FACE_SIDE, fmin(width, height) / 4), 20);
}

static bool is_one_of(const Element *element, const char *tags) {
    char word[16];
    snprintf(word, sizeof word, " %s ", element->tag);
    return strstr(tags, word) != NULL;
}

static void draw_bar(const TextColumn *column, double top, double length, double thickness) {
    Image *sketch = column->sketch;
    Color ground = image_get(sketch, 0, 0);
    uint8_t level = color_is_dark(ground) ? 255 : 0;
    Color ink = color_over((Color){level, level, level, thickness > 0.5 ? 200 : 100}, ground);
    int right = (int)fmin(sketch->width, column->pixels * (PADDING + length));
    int bottom = (int)fmin(sketch->height, column->pixels * (top + thickness));
    for (int y = (int)(column->pixels * top); y < bottom; y++)
        for (int x = (int)(column->pixels * PADDING) + 1; x < right; x++)
            image_put(sketch, x, y, ink);
}

static void break_line(TextColumn *column, double size) {
    double height = size * (size > 1 ? 1.15 : LINE_HEIGHT);
    for (; column->line > 0; column->line -= column->width) {
        if (column->sketch)
            draw_bar(column, column->top + column->height + height / 2 - size / 4,
                     fmin(column->line, column->width), size / 2);
        column->height += height;
    }
    column->line = 0;
}

static void add_text(TextColumn *column, const char *text, double size) {
    for (int last = ' ', character; *text && (character = text_take_character(&text)) > 0;
         last = character)
        if (character > ' ' || last > ' ')
            column->line += size * (character >= FIRST_WIDE_CHARACTER ? 1 : LETTER_WIDTH);
}

static void fill(TextColumn *column, const Element *parent, double size) {
    for (const Element *child = parent->first; child; child = child->next) {
        if (!child->tag) {
            add_text(column, child->text, size);
            continue;
        }
        if (is_one_of(child, " svg select "))
            continue;
        bool has_gap = is_one_of(child, " p h1 h2 h3 h4 ul ol dl pre table blockquote ");
        bool breaks = has_gap || is_one_of(child, " br div li dt dd tr section ");
        double own = is_one_of(child, " h1 ") ? 1.9 : is_one_of(child, " h2 ") ? 1.5 : size;
        if (breaks)
            break_line(column, size);
        column->height += has_gap && column->height > 0 ? BLOCK_GAP : 0;
        fill(column, child, own);
        if (breaks)
            break_line(column, own);
    }
}

static TextColumn laid_out(const Card *card, TextColumn column) {
    fill(&column, &card->body, 1);
    break_line(&column, 1);
    return column;
}

double card_fullness(const Card *card, double width, double height) {
    double em = card_font_size(width, height);
    double text = laid_out(card, (TextColumn){fmax(1, width / em - 2 * PADDING)}).height;
    return text > 0 ? (text + PADDING) * em / height : 0;
}

void card_sketch(const Card *card, double width, double height, Image *image) {
    double em = card_font_size(width, height);
    double spare = fmax(0, 1 - card_fullness(card, width, height)) * height / em;
    laid_out(card, (TextColumn){fmax(1, width / em - 2 * PADDING), .sketch = image,
                                .top = (spare + PADDING) / 2, .pixels = image->width * em / width});
}
