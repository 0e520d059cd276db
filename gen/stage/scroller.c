#include "stage/scroller.h"

#include "base/number.h"

/* An odd number of cells, so that the middle one is zero. The grid spans the whole track. */
static int cells_for(int stages, int cells_per_stage) {
    return (stages * cells_per_stage) | 1;
}

/* The scroll progress, from -1 to 1, that brings a cell to the middle of the stage. */
static double progress_at(int cell, int cells, int stages) {
    return (2.0 * cell + 1 - cells) / cells * stages / (stages - 1);
}

static void map_cells(Css *guard, const char *tag, const char *property, int cells, int stages) {
    for (int cell = 0; cell < cells; cell++)
        if (2 * cell + 1 != cells)
            css_set(
                css_rule(guard, ".lc-scroller:has(.lc-grid %s:nth-child(%d):hover)", tag, cell + 1),
                property, "%s", number_text(progress_at(cell, cells, stages), 3).text);
}

static void add_hover_grid(Drawing *drawing, Element *track) {
    const Motion *motion = &drawing->scene->setup.motion;
    bool has_rows = motion->kinds & MOTION_SCROLL_Y;
    int columns = cells_for(motion->track_width, 9);
    int rows = has_rows ? cells_for(motion->track_height, 5) : 1;
    css_include(&drawing->sheet, "stage/hover-grid");
    Element *grid = element_add(track, "div", "lc-grid");
    grid->is_compact = true;
    for (int row = 0; row < rows; row++) {
        Element *line = element_add(grid, "b", NULL);
        for (int column = 0; column < columns; column++)
            element_add(line, "i", NULL);
    }
    Css *guard = drawing_rule(drawing, "@supports not (animation-timeline: scroll())");
    map_cells(guard, "i", "--lc-hover-x", columns, motion->track_width);
    map_cells(guard, "b", "--lc-hover-y", rows, motion->track_height);
}

Element *scroller_draw(Drawing *drawing) {
    const Motion *motion = &drawing->scene->setup.motion;
    css_include(&drawing->sheet, "stage/scroller");
    Css *rule = drawing_rule(drawing, ".lc-track");
    css_set(rule, "width", "%d%%", 100 * motion->track_width);
    css_set(rule, "height", "%d%%",
            motion->kinds & MOTION_SCROLL_Y ? 100 * motion->track_height : 100);

    Element *scroller = element_add(drawing->window, "div", "lc-scroller");
    element_set(scroller, "tabindex", "0");
    element_set(scroller, "role", "group");
    element_set(scroller, "aria-label", "Scroll, or use the arrow keys, to turn the view");
    element_set(scroller, "dir", "ltr");
    Element *track = element_add(scroller, "div", "lc-track");
    if (drawing->drive != DRIVE_BORROWED) {
        element_add(track, "div", "lc-middle");
        add_hover_grid(drawing, track);
    }
    return track;
}
