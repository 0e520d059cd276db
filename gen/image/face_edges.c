#include "image/face_edges.h"

#include "base/number.h"

#include <string.h>

/* A face's edges are numbered clockwise from its top, and each is read clockwise. */
enum { EDGES = 4, ALL_EDGES = EDGES * SIDE_COUNT, STRETCHES = 32, SAMPLES = 8 };

/* A mean difference out of 255, across an edge that surely meets. */
#define SEAMLESS 5

/* What a change must gain, in the sum of the seams. A cube meets as well however it is turned as a
 * whole, so these also choose its front and its top. */
#define TURNED_POLE 3
#define OTHER_ORDER 8
#define TURNED_WALL 12

/* One seam may fail, as where a lens flare was painted on one face. */
#define MISS 1000
#define TOO_COSTLY (2 * MISS)

#define LEAST_TELLING_SEAMS 4

/* Where the mean seam is less than this, as in a night sky, a smaller gain counts. */
#define FULL_CONTRAST 20

/* Mean colours by stretches, so that grain cancels. */
typedef struct {
    double rgb[STRETCHES][3];
} EdgeColors;

typedef struct {
    double seams[ALL_EDGES][ALL_EDGES];
    double grain[ALL_EDGES]; /* between an edge and the pixels just inside it */
    double usual;            /* the mean seam */
    bool is_plain[SIDE_COUNT];
    int toward[SIDE_COUNT][SIDE_COUNT]; /* the edge of one side that another touches, or -1 */
    KnownSides known;
    FaceOrder trial, best;
    double least_cost;
} Search;

static EdgeColors read_edge(const Image *image, Region face, int edge, int inset) {
    EdgeColors out = {0};
    int last = face.width - 1;
    for (int i = 0; i < STRETCHES * SAMPLES; i++) {
        int x = (2 * i + 1) * face.width / (2 * STRETCHES * SAMPLES), y = last > 0 ? inset : 0;
        for (int turn = 0; turn < edge; turn++) {
            int before = x;
            x = last - y;
            y = before;
        }
        const uint8_t *pixel = image_at(image, face.left + x, face.top + y);
        for (int channel = 0; channel < 3; channel++)
            out.rgb[i / SAMPLES][channel] += (double)pixel[channel] / SAMPLES;
    }
    return out;
}

/* Two faces' edges run against each other where they touch. */
static double difference(const EdgeColors *a, const EdgeColors *b, bool is_reversed) {
    double sum = 0;
    for (int i = 0; i < STRETCHES; i++)
        for (int channel = 0; channel < 3; channel++)
            sum += fabs(a->rgb[i][channel] - b->rgb[is_reversed ? STRETCHES - 1 - i : i][channel]);
    return sum / (3 * STRETCHES);
}

static void measure(Search *search, const Image *const images[], const Region regions[]) {
    EdgeColors edges[ALL_EDGES];
    for (int i = 0; i < ALL_EDGES; i++) {
        edges[i] = read_edge(images[i / EDGES], regions[i / EDGES], i % EDGES, 0);
        EdgeColors inner = read_edge(images[i / EDGES], regions[i / EDGES], i % EDGES, 1);
        search->grain[i] = difference(&edges[i], &inner, false);
    }
    for (int a = 0; a < ALL_EDGES; a++)
        for (int b = 0; b < ALL_EDGES; b++) {
            search->seams[a][b] = difference(&edges[a], &edges[b], true);
            search->usual += search->seams[a][b] / (ALL_EDGES * ALL_EDGES);
        }
    for (int face = 0; face < SIDE_COUNT; face++) {
        search->is_plain[face] = true;
        for (int i = 0; i < EDGES * EDGES; i++)
            search->is_plain[face] &=
                search->seams[EDGES * face + i / EDGES][EDGES * face + i % EDGES] <= SEAMLESS;
    }
}

static int edge_toward(Side side, Side other) {
    double right = vec3_dot(SIDES[other].normal, SIDES[side].right);
    double down = vec3_dot(SIDES[other].normal, SIDES[side].down);
    return down < 0 ? 0 : right > 0 ? 1 : down > 0 ? 2 : right < 0 ? 3 : -1;
}

/* Of the face that is placed on `side`. */
static int placed_edge(const Search *search, const FaceOrder *order, Side side, Side other) {
    return EDGES * (int)order->from[side] +
           (search->toward[side][other] + EDGES - order->turns[side]) % EDGES;
}

static double contrast_of(const Search *search) {
    return clamp(0.1, search->usual / FULL_CONTRAST, 1);
}

static bool edges_meet(const Search *search, int a, int b) {
    double allowed = fmin(search->grain[a] + search->grain[b], search->usual / 2);
    return search->seams[a][b] <= fmax(fmax(SEAMLESS, search->usual / 5), allowed);
}

/* Of the newest face, against those before it. Many skies have a plain floor that meets nothing. */
static double cost_of(const Search *search, Side side) {
    const FaceOrder *trial = &search->trial;
    bool is_pole = side >= SIDE_TOP, is_first_moved = trial->from[side] != side;
    double cost = 0, change = trial->turns[side] == 0 ? 0 : is_pole ? TURNED_POLE : TURNED_WALL;
    for (Side other = 0; other < side; other++) {
        is_first_moved &= trial->from[other] == other;
        if (search->toward[side][other] < 0)
            continue;
        int a = placed_edge(search, trial, side, other),
            b = placed_edge(search, trial, other, side);
        cost += edges_meet(search, a, b)                         ? search->seams[a][b]
                : is_pole && search->is_plain[trial->from[side]] ? search->usual / 2
                                                                 : MISS;
    }
    return cost + contrast_of(search) * (change + is_first_moved * OTHER_ORDER);
}

static void place_from(Search *search, Side side, unsigned used, double cost) {
    if (cost >= search->least_cost)
        return;
    if (side == SIDE_COUNT) {
        search->least_cost = cost;
        search->best = search->trial;
        return;
    }
    bool is_anchor = search->known != KNOWN_NONE && side == SIDE_FRONT;
    for (unsigned i = 0; i < (is_anchor || search->known == KNOWN_ALL ? 1 : SIDE_COUNT); i++) {
        Side face = (side + i) % SIDE_COUNT;
        for (int turns = 0; !(used & 1U << face) && turns < (is_anchor ? 1 : EDGES); turns++) {
            search->trial.from[side] = face;
            search->trial.turns[side] = turns;
            place_from(search, side + 1, used | 1U << face, cost + cost_of(search, side));
        }
    }
}

/* Whether no other face's edge would do nearly as well as `b`. */
static bool is_telling(const Search *search, int a, int b) {
    for (int other = 0; other < ALL_EDGES; other++)
        if (other != b && other / EDGES != a / EDGES &&
            search->seams[a][other] < 1.5 * search->seams[a][b] + contrast_of(search))
            return false;
    return edges_meet(search, a, b);
}

FaceOrder face_order_find(const Image *const images[SIDE_COUNT], const Region regions[SIDE_COUNT],
                          KnownSides known) {
    Search search = {.known = known, .trial.meets = true, .least_cost = TOO_COSTLY};
    measure(&search, images, regions);
    for (Side side = 0; side < SIDE_COUNT; side++) {
        search.best.from[side] = side;
        for (Side other = 0; other < SIDE_COUNT; other++)
            search.toward[side][other] = edge_toward(side, other);
    }
    place_from(&search, SIDE_FRONT, 0, 0);
    int telling = 0;
    for (Side side = 0; side < SIDE_COUNT; side++)
        for (Side other = 0; other < side; other++)
            telling += search.toward[side][other] >= 0 &&
                       is_telling(&search, placed_edge(&search, &search.best, side, other),
                                  placed_edge(&search, &search.best, other, side));
    search.best.is_sure = search.best.meets && telling >= LEAST_TELLING_SEAMS;
    return search.best;
}

bool face_order_apply(const FaceOrder *order, Image faces[SIDE_COUNT], Error *error) {
    static const int orientations[EDGES] = {1, 6, 3, 8};
    Image before[SIDE_COUNT];
    memcpy(before, faces, sizeof before);
    for (Side side = 0; side < SIDE_COUNT; side++)
        faces[side] = before[order->from[side]];
    for (Side side = 0; side < SIDE_COUNT; side++)
        if (!image_orient(&faces[side], orientations[order->turns[side]], error))
            return false;
    return true;
}
