/* Prints random expressions, a line each: the C evaluation, a tab, and the CSS. */
#include "../unit/random_formula.h"
#include "formula/calc.h"

#include <stdio.h>

int main(void) {
    for (unsigned run = 0; run < 500; run++) {
        Arena arena = {0};
        Buffer css = {0};
        unsigned seed = run;
        const Expr *tree = random_formula(&(Formula){.arena = &arena}, &seed, 4).tree;
        calc_print(&css, tree);
        printf("%.9g\t%s\n", expr_evaluate(tree, SAMPLE_INPUTS), buffer_text(&css));
        buffer_free(&css);
        arena_free(&arena);
    }
    return 0;
}
