#include "calc/calc.h"

#include "calc/calculator.h"
#include "formula/calc.h"
#include "formula/mathml.h"
#include "markup/css_print.h"

#include <string.h>

/* Past about this many terms, a browser may give up on a value whose var()s it has pasted in. */
enum { MOST_PASTED_TERMS = 2000 };

typedef struct {
    const char *prefix;
    bool has_property, is_inverse, is_mathml;
} CalcArguments;

#define AT(field) .offset = offsetof(CalcArguments, field)

static bool parse_prefix(const Option *option, const char *text, void *field, Error *error) {
    return parse_name(option, text + (strncmp(text, "--", 2) == 0 ? 2 : 0), field, error);
}

static const OptionGroup CALC_OPTIONS = {
    .title = "Calculator",
    .is_own = true,
    .options = (const Option[]){
        {"prefix", "NAME", NULL, "name the results --NAMEx, --NAMEy and --NAMEz", parse_prefix,
         AT(prefix)},
        {"property", NULL, NULL, "add an @property rule for each name that is defined",
         parse_switch, AT(has_property)},
        {"inverse", NULL, NULL, "undo the transform", parse_switch, AT(is_inverse)},
        {"mathml", NULL, NULL, "print the formula as MathML, not as CSS", parse_switch,
         AT(is_mathml)},
        {0}}};

/* A property that refers to itself has no value at all. */
static bool check_names(const Calculation *c) {
    for (const Variable *variable = c->variables; variable; variable = variable->next)
        for (const Definition *line = c->lines.first; line; line = line->next)
            if (strcmp(variable->name, line->name) == 0)
                return FAIL_AT(&variable->place, variable->place.at,
                               "the output defines %s too; rename the results with --prefix",
                               line->name);
    return true;
}

static void add_properties(Buffer *out, const Formula *lines) {
    Sheet sheet;
    sheet_init(&sheet, lines->arena);
    for (const Definition *line = lines->first; line; line = line->next)
        css_register(&sheet, line->name, line->value->unit, true);
    css_print(out, &sheet.root, false);
    sheet_free(&sheet);
}

static void add_declarations(Buffer *out, const Formula *lines) {
    for (const Definition *line = lines->first; line; line = line->next) {
        buffer_format(out, "%s: ", line->name);
        calc_print(out, line->value);
        buffer_add(out, ";\n");
    }
}

/* A step such as --lc-x2 gets a subscript, and a result a prime, since x may be an input too. */
static const char *symbol_for(Arena *arena, const char *name, bool is_result, const char *prefix) {
    if (is_result)
        return arena_format(arena, "<mi>%s%s</mi>", name + strlen("--"), *prefix ? "" : "′");
    const char *stem = name + strlen(STEP_START) + strlen(prefix);
    return arena_format(arena, "<msub><mi>%c</mi><mn>%s</mn></msub>", *stem, stem + 1);
}

static void add_equations(Buffer *out, const Calculation *c, const char *prefix) {
    Arena *arena = c->lines.arena;
    size_t count = 0, i = 0;
    for (const Definition *line = c->lines.first; line; line = line->next)
        count++;
    Symbol *symbols = arena_alloc(arena, count + 1, sizeof *symbols);
    for (const Definition *line = c->lines.first; symbols && line; line = line->next, i++) {
        bool is_result = i + 3 >= count;
        const char *symbol = symbol_for(arena, line->name, is_result, prefix);
        buffer_format(
            out,
            "<math xmlns=\"http://www.w3.org/1998/Math/MathML\" display=\"block\">%s<mo>=</mo>",
            symbol);
        mathml_print(out, line->value, symbols);
        buffer_add(out, "</math>\n");
        if (!is_result)
            symbols[i] = (Symbol){line->name, symbol};
    }
}

/* What is left of `budget` once every name in `a` is replaced by its value; 0 if nothing is. */
static size_t spend_on_pasting(const Expr *a, size_t budget) {
    if (a->definition)
        return spend_on_pasting(a->definition->value, budget);
    for (size_t i = 0; i < 3 && a->operands[i] && budget > 0; i++)
        budget = spend_on_pasting(a->operands[i], budget - 1);
    return budget;
}

static bool needs_registering(const Formula *lines) {
    for (const Definition *line = lines->first; line; line = line->next)
        if (spend_on_pasting(line->value, MOST_PASTED_TERMS) == 0)
            return true;
    return false;
}

static bool run(const Request *request, void *own, Report *report, Error *error) {
    const CalcArguments *options = own;
    if (options->has_property && options->is_mathml)
        return FAIL_USAGE(error, "--property adds to the CSS, which --mathml replaces; choose one");
    Arena arena = {0};
    Buffer *text = &report->output;
    Calculation c;
    CalcInput input = {request->inputs[0], request->inputs[1],
                       options->prefix ? options->prefix : "", options->is_inverse};
    bool ok = calculate(&arena, &input, &c, error) && (options->is_mathml || check_names(&c));
    if (ok && options->is_mathml) {
        add_equations(text, &c, input.prefix);
    } else if (ok) {
        if (options->has_property)
            add_properties(text, &c.lines);
        else if (needs_registering(&c.lines))
            report_line(report, "a browser may drop a chain this long; add --property");
        add_declarations(text, &c.lines);
    }
    ok = ok && (!arena.failed || FAIL_MEMORY(error));
    arena_free(&arena);
    return ok;
}

const Command calc_command = {
    .name = "calc",
    .operands = "TRANSFORM X,Y,Z",
    .summary = "a transformed vector, as CSS calc() expressions",
    .description = "Prints the declarations that apply a CSS transform to a vector, ending with "
                   "--x, --y and --z. "
                   "TRANSFORM is a list of rotate, scale, translate, skew, matrix and perspective "
                   "functions. Their values, "
                   "and X, Y and Z, may be numbers in any absolute unit, var(), calc() or maths "
                   "functions. The results are "
                   "numbers, and a length counts in px.",
    .examples =
        (const char *const[]){
            "litcube calc 'rotateX(var(--pitch)) rotateY(var(--yaw))' 0,0,1",
            "litcube calc 'rotate3d(1, 1, 0, var(--a))' 0,0,1 --inverse --prefix light- --property",
            NULL},
    .least_inputs = 2,
    .most_inputs = 2,
    .own_size = sizeof(CalcArguments),
    .run = run,
    .groups = (const OptionGroup *const[]){&CALC_OPTIONS, NULL}};
