#include "model/posture.h"

#include "base/number.h"
#include "scene/setup.h"

#define DEGREES (180 / PI)

AffineMap posture_map(const Posture *posture, AxisOrder order) {
    const double *shift = &posture->numbers[POSTURE_SHIFT];
    const double *scale = &posture->numbers[POSTURE_SCALE];
    double slope = tan(radians(posture->numbers[POSTURE_SKEW]));
    Pose pose = {.order = order};
    for (size_t i = 0; i < AXIS_COUNT; i++)
        pose.angles[order.axes[i]] = posture->numbers[POSTURE_TURN + i];
    AffineMap turn = pose_map(&pose);
    turn.origin = (Vec3){shift[0], shift[1], shift[2]};
    return affine_compose(
        &turn, &(AffineMap){{scale[0], 0, 0}, {scale[0] * slope, scale[1], 0}, {0, 0, scale[2]}});
}

Posture posture_between(const Posture *from, const Posture *to, double share) {
    Posture between = *from;
    for (size_t i = 0; i < POSTURE_NUMBERS; i++)
        between.numbers[i] += share * (to->numbers[i] - from->numbers[i]);
    return between;
}

void posture_round(Posture *posture, const Posture *reach, double px) {
    for (size_t i = 0; i < POSTURE_NUMBERS; i++) {
        double coarsest = i >= POSTURE_SCALE && i < POSTURE_SKEW ? 0.1 : 2;
        double most = fmin(coarsest, px / fmax(reach->numbers[i], 1e-9)) * (1 + 1e-9);
        double power = pow(10, floor(log10(most)));
        double step = power * (most >= 5 * power ? 5 : most >= 2 * power ? 2 : 1);
        posture->numbers[i] = step * round(posture->numbers[i] / step);
    }
    /* A flat piece has no depth to scale. */
    if (reach->numbers[POSTURE_SCALE + 2] < 0.01)
        posture->numbers[POSTURE_SCALE + 2] = 1;
}

void posture_turn_to(Posture *posture, const AffineMap *axes, AxisOrder order,
                     const Posture *near) {
    const double r[3][3] = {{axes->x.x, axes->y.x, axes->z.x},
                            {axes->x.y, axes->y.y, axes->z.y},
                            {axes->x.z, axes->y.z, axes->z.z}};
    const double *before = &near->numbers[POSTURE_TURN];
    Axis i = order.axes[0], j = order.axes[1], k = order.axes[2];
    double sign = j == (i + 1) % AXIS_COUNT ? 1 : -1, level = hypot(r[j][k], r[k][k]);
    /* Where the first and last axes line up, the first angle is free, and so stays. */
    double a = level > 1e-4 ? atan2(-sign * r[j][k], r[k][k]) : radians(before[0]);
    double b = atan2(sign * r[i][k], level);
    double c = atan2(sign * cos(a) * r[j][i] + sin(a) * r[k][i],
                     cos(a) * r[j][j] + sign * sin(a) * r[k][j]);
    const double ways[2][3] = {{a, b, c}, {a + PI, PI - b, c + PI}};
    double steps[2][3], lengths[2] = {0};
    for (size_t way = 0; way < 2; way++)
        for (size_t n = 0; n < 3; n++) {
            steps[way][n] = remainder(DEGREES * ways[way][n] - before[n], 360);
            lengths[way] += fabs(steps[way][n]);
        }
    for (size_t n = 0; n < 3; n++)
        posture->numbers[POSTURE_TURN + n] = before[n] + steps[lengths[1] < lengths[0] - 1e-6][n];
}
