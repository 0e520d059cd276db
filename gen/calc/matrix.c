#include "calc/matrix.h"

#include "calc/sharing.h"

enum { ALL_FOUR = 0xf };

Matrix matrix_identity(Formula *f) {
    Matrix m;
    for (size_t i = 0; i < 16; i++)
        m.at[i / 4][i % 4] = expr_number(f, i % 5 == 0);
    return m;
}

Point matrix_column(const Matrix *m, size_t column) {
    const Expr *const *entries = m->at[column];
    return (Point){{entries[0], entries[1], entries[2]}, entries[3]};
}

void matrix_set_column(Matrix *m, size_t column, Point value) {
    m->at[column][0] = value.xyz.x;
    m->at[column][1] = value.xyz.y;
    m->at[column][2] = value.xyz.z;
    m->at[column][3] = value.w;
}

static const Expr *apply_row(Formula *f, const Matrix *m, size_t row, Point p) {
    Vector linear = {m->at[0][row], m->at[1][row], m->at[2][row]};
    return expr_add(f, vector_dot(f, linear, p.xyz), expr_mul(f, m->at[3][row], p.w));
}

Point matrix_apply(Formula *f, const Matrix *m, Point p) {
    return (Point){{apply_row(f, m, 0, p), apply_row(f, m, 1, p), apply_row(f, m, 2, p)},
                   apply_row(f, m, 3, p)};
}

/* Of the columns and rows whose bits are set, by Laplace's expansion. */
static const Expr *determinant(Formula *f, const Matrix *m, unsigned columns, unsigned rows) {
    if (!columns)
        return expr_number(f, 1);
    unsigned column = 0;
    while (!(columns >> column & 1))
        column++;
    const Expr *total = expr_number(f, 0);
    bool is_odd = false;
    for (unsigned row = 0; row < 4; row++) {
        if (!(rows >> row & 1))
            continue;
        const Expr *minor = determinant(f, m, columns ^ 1U << column, rows ^ 1U << row);
        total = (is_odd ? expr_sub : expr_add)(f, total, expr_mul(f, m->at[column][row], minor));
        is_odd = !is_odd;
    }
    return total;
}

/* Such a row stays as it is in the inverse, where cofactors would make it d / d. */
static bool is_identity_row(const Matrix *m, size_t row) {
    for (size_t column = 0; column < 4; column++)
        if (!expr_is_constant(m->at[column][row]) || m->at[column][row]->value != (column == row))
            return false;
    return true;
}

bool matrix_invert(Formula *draft, Matrix *m) {
    const Matrix given = *m;
    const Expr *whole = share(draft, "d", determinant(draft, &given, ALL_FOUR, ALL_FOUR));
    if (expr_is_zero(whole))
        return false;
    for (unsigned row = 0; row < 4; row++)
        for (unsigned column = 0; column < 4 && !is_identity_row(&given, row); column++) {
            const Expr *minor =
                determinant(draft, &given, ALL_FOUR ^ 1U << row, ALL_FOUR ^ 1U << column);
            m->at[column][row] =
                expr_div(draft, (row + column) % 2 ? expr_neg(draft, minor) : minor, whole);
        }
    return true;
}
