#include "unit.h"

#include "geometry/partition.h"
#include "geometry/seams.h"
#include "model/face_matrix.h"
#include "model/occlusion.h"
#include "model/paint_order.h"

#include <stdlib.h>

static double uniform(unsigned *seed, double reach) {
    return reach * (2.0 * rand_r(seed) / RAND_MAX - 1);
}

static Vec3 random_point(unsigned *seed, double reach) {
    double x = uniform(seed, reach), y = uniform(seed, reach);
    return (Vec3){x, y, uniform(seed, reach)};
}

/* Corners on a circle, so it is convex. */
static Facet random_facet(unsigned *seed, size_t count, double radius) {
    Facet facet = {count, .normal = vec3_unit(random_point(seed, 1))};
    Vec3 centre = random_point(seed, 50);
    Vec3 right = vec3_unit(vec3_cross(facet.normal, random_point(seed, 1)));
    for (size_t i = 0; i < count; i++) {
        double angle = 6.283 * ((double)i + uniform(seed, 0.3)) / (double)count;
        facet.corners[i] = vec3_combine(right, vec3_cross(facet.normal, right), centre,
                                        (Vec3){radius * cos(angle), radius * sin(angle), 1});
    }
    return facet;
}

static Facets random_heap(unsigned seed, size_t count) {
    Facets facets = {0};
    for (size_t i = 0; i < count; i++) {
        Facet facet = random_facet(&seed, 3 + i % 3, 40);
        facets_add(&facets, &facet);
    }
    return facets;
}

static double area_of(const Facets *facets) {
    double area = 0;
    for (size_t i = 0; i < facets->count; i++)
        area += facet_area(&facets->items[i]);
    return area;
}

static void a_split_keeps_the_area_and_parts_the_sides(void **state) {
    (void)state;
    unsigned seed = 1;
    for (size_t tried = 0; tried < 200;) {
        Facet facet = random_facet(&seed, 3 + tried % (MAX_CORNERS - 2), 40);
        Facet blade = random_facet(&seed, 3, 40);
        if (facet_sides(&facet, &blade) != LIES_ACROSS)
            continue;
        tried++;
        Facets front = {0}, behind = {0};
        facet_split(&facet, &blade, &front, &behind);
        assert_near(area_of(&front) + area_of(&behind), facet_area(&facet), 1);
        assert_false(facet_sides(front.items, &blade) & LIES_BEHIND);
        assert_false(facet_sides(behind.items, &blade) & LIES_IN_FRONT);
        facets_free(&front);
        facets_free(&behind);
    }
}

static double miss_at(const double m[16], double x, double y, const Face *face) {
    double w = m[3] * x + m[7] * y + m[15], least = INFINITY;
    Vec3 point = vec3_combine((Vec3){m[0], m[1], m[2]}, (Vec3){m[4], m[5], m[6]},
                              (Vec3){m[12], m[13], m[14]}, (Vec3){x / w, y / w, 1 / w});
    assert_true(w > 0);
    for (size_t i = 0; i < face->corner_count; i++)
        least = fmin(least, vec3_length(vec3_sub(point, face->corners[i])));
    return least;
}

static void a_matrix_takes_a_box_to_its_face(void **state) {
    (void)state;
    unsigned seed = 2;
    for (size_t i = 0; i < 400; i++) {
        Facet facet = random_facet(&seed, 3 + i % 2, 3 * (double)(1 + i));
        Face face = {.corner_count = facet.count, .normal = facet.normal};
        memcpy(face.corners, facet.corners, sizeof face.corners);
        Buffer text = {0};
        face_matrix(&text, &face, PLAIN_BOX, PLAIN_BOX, 0.1);
        double m[16];
        char *at = text.data;
        for (size_t j = 0; j < 16; j++)
            m[j] = strtod(at + (j > 0), &at);
        for (size_t corner = 0; corner < facet.count; corner++)
            assert_near(miss_at(m, corner % 2 ? PLAIN_BOX : 0, corner > 1 ? PLAIN_BOX : 0, &face),
                        0, 0.1001);
        assert_true(vec3_dot((Vec3){m[8], m[9], m[10]}, face.normal) > 0);
        buffer_free(&text);
    }
}

static void the_facet_underneath_grows_most_at_a_t_junction(void **state) {
    (void)state;
    Facets facets = {0};
    Error error;
    facets_add(&facets, &(Facet){4, {{0, 0}, {10, 0}, {10, 20}, {0, 20}}, {0, 0, 1}});
    facets_add(&facets, &(Facet){4, {{10, 5}, {20, 5}, {20, 9}, {10, 9}}, {0, 0, 1}});
    assert_true(facets_close_seams(&facets, true, 1, &error));
    double under = facets.items[0].corners[1].x - 10, over = 10 - facets.items[1].corners[0].x;
    assert_true(over > 0 && under > 2 * over && under + over > 1);
    facets_free(&facets);
}

static void a_cycle_breaks_at_its_lightest_wish(void **state) {
    (void)state;
    Constraints constraints = {0};
    Error error;
    size_t places[3000];
    for (uint32_t i = 0; i < COUNT_OF(places); i++)
        constraints_add(&constraints,
                        (Constraint){i, (i + 1) % COUNT_OF(places), i == 700 ? 1 : 9});
    assert_true(ordering_solve(&constraints, COUNT_OF(places), places, &error));
    for (size_t i = 0; i < COUNT_OF(places); i++)
        assert_int_equal(places[i] > places[(i + 1) % COUNT_OF(places)], i != 700);
    constraints_free(&constraints);
}

static double wrong_share(const Facets *facets, const Views *views) {
    WrongPixels wrong;
    Error error;
    assert_true(occlusion_measure(facets, views, &wrong, &error));
    return wrong.worst;
}

static void cuts_mend_what_no_order_can(void **state) {
    (void)state;
    Facets facets = random_heap(3, 30);
    Views views;
    Error error;
    Viewing viewing = {&SETUP_BASE, REACH_START};
    assert_true(views_init(&views, viewing, &facets, &error));
    double unsorted = wrong_share(&facets, &views);
    assert_true(paint_order_solve(&facets, viewing, 0, 1, &error));
    double uncut = wrong_share(&facets, &views);
    assert_true(uncut < unsorted && uncut > 0.01);
    assert_true(paint_order_solve(&facets, viewing, 1000, 1, &error));
    assert_near(wrong_share(&facets, &views), 0, 0.002);
    facets_free(&facets);
}

/* Paints as a browser would: sunken tiers first, the last of them lowest, and then the rest. */
static void stack(const Facets *facets, const Tier *tiers, size_t count, Tier run, Vec3 eye,
                  Facets *out) {
    Buffer inner = {0};
    for (size_t i = 0, at = run.first; i < count && tiers[i].first < run.end; i++)
        if (tiers[i].first >= at) {
            buffer_append(&inner, &i, sizeof i);
            at = tiers[i].end;
        }
    const size_t *own = (const size_t *)(void *)inner.data;
    size_t own_count = inner.length / sizeof *own, next = 0;
    for (size_t i = own_count; i-- > 0;)
        if (vec3_dot(tiers[own[i]].normal, eye) < tiers[own[i]].offset)
            stack(facets, tiers + own[i] + 1, count - own[i] - 1, tiers[own[i]], eye, out);
    for (size_t at = run.first; at < run.end;) {
        const Tier *tier = next < own_count ? &tiers[own[next]] : NULL;
        if (!tier || tier->first != at) {
            facets_add(out, &facets->items[at++]);
            continue;
        }
        if (vec3_dot(tier->normal, eye) >= tier->offset)
            stack(facets, tier + 1, count - own[next] - 1, *tier, eye, out);
        at = tier->end;
        next++;
    }
    buffer_free(&inner);
}

static void a_partition_is_right_from_every_side(void **state) {
    (void)state;
    Facets facets = random_heap(4, 20);
    Buffer tiers = {0};
    Views views, one = {.count = 1};
    Error error;
    bool fits = true;
    assert_true(facets_partition(&facets, 21, &tiers, &fits, &error));
    assert_true(!fits && facets.count == 20 && tiers.length == 0);
    assert_true(facets_partition(&facets, 2000, &tiers, &fits, &error) && fits);
    assert_true(views_init(&views, (Viewing){&SETUP_BASE, REACH_ALL}, &facets, &error));
    for (size_t i = 0; i < views.count; i += 7) {
        const Camera *camera = memcpy(one.cameras, &views.cameras[i], sizeof *camera);
        Facets painted = {0};
        stack(&facets, (const Tier *)(void *)tiers.data, tiers.length / sizeof(Tier),
              (Tier){0, facets.count},
              vec3_scale((Vec3){camera->x.z, camera->y.z, camera->z.z}, camera->eye_z), &painted);
        assert_int_equal(painted.count, facets.count);
        assert_near(wrong_share(&painted, &one), 0, 0.002);
        facets_free(&painted);
    }
    buffer_free(&tiers);
    facets_free(&facets);
}

int main(void) {
    const struct CMUnitTest tests[] = {
        cmocka_unit_test(a_split_keeps_the_area_and_parts_the_sides),
        cmocka_unit_test(a_matrix_takes_a_box_to_its_face),
        cmocka_unit_test(the_facet_underneath_grows_most_at_a_t_junction),
        cmocka_unit_test(a_cycle_breaks_at_its_lightest_wish),
        cmocka_unit_test(cuts_mend_what_no_order_can),
        cmocka_unit_test(a_partition_is_right_from_every_side),
    };
    return cmocka_run_group_tests(tests, NULL, NULL);
}
