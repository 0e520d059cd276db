#include "pano/pano.h"

#include "base/number.h"
#include "image/narrow_map.h"

/* A face is cut into LEAST_GRID tiles a side, each with a whole pixel at its middle. */
#define SIZE_STEP (2 * LEAST_GRID)
#define LARGEST_EMBEDDED 4096
#define PREVIEW_QUALITY 60
#define MOST_ZOOM 8

/* Of a map's detail, at the very middle of a face; elsewhere a face has up to twice the map's. It
 * gives the usual photos round sizes, such as 2560 px for 8192, and so the fewest tiles. */
#define MAP_DETAIL 0.98

/* Past this, one file holds a narrow photo as tiles, not as whole faces. */
#define LARGEST_WASTEFUL 1280

/* A panorama fills the width of a full stage, which is taken to have this many pixels. */
#define FULL_WIDTH 2560

/* Six pictures, each of one part of a face and the tiles' border around that. */
typedef struct {
    int size;
    Region windows[SIDE_COUNT];
    Image images[SIDE_COUNT];
} FacePictures;

static int whole_steps(double size) {
    return SIZE_STEP * (int)fmax(1, ceil(size / SIZE_STEP - 1e-9));
}

/* Enough for so many of the screen's pixels to each of the stage's. */
static double size_for_density(const Pano *pano, const Stage *stage, double density) {
    int largest = coverage_is_narrow(pano->cube_map.coverage) ? MAX_FACE_SIZE : LARGEST_EMBEDDED;
    return fmin(fmin(2 * stage->perspective * density, largest),
                cube_map_native_size(&pano->cube_map));
}

static double best_size(const Pano *pano, const Request *request) {
    const Stage *stage = &request->setup.stage;
    if (request->texture_size > 0)
        return request->texture_size;
    if (request->form.is_folder)
        return fmin(cube_map_native_size(&pano->cube_map) *
                        (pano->cube_map.layout == LAYOUT_MAP ? MAP_DETAIL : 1),
                    MAX_FACE_SIZE);
    return size_for_density(pano, stage,
                            stage->box.is_full ? (double)FULL_WIDTH / stage->box.width : 2);
}

static bool is_wasteful(const CubeMap *cube_map, int size) {
    return coverage_is_narrow(cube_map->coverage) && size > LARGEST_WASTEFUL;
}

static bool make_pictures(const CubeMap *cube_map, int size, int jobs, FacePictures *out,
                          Error *error) {
    out->size = size;
    if (is_wasteful(cube_map, size))
        return narrow_map_windows(&cube_map->map, cube_map->coverage, size, TILE_BORDER,
                                  out->windows, out->images, error);
    Image faces[SIDE_COUNT] = {{0}};
    Region region = {-TILE_BORDER, -TILE_BORDER, size + 2 * TILE_BORDER, size + 2 * TILE_BORDER};
    bool ok = cube_map_faces(cube_map, size, jobs, faces, error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++) {
        out->windows[side] = (Region){0, 0, size, size};
        ok = faces_cut(faces, side, region, &out->images[side], error);
    }
    faces_free(faces);
    return ok;
}

static void place_face(Face *face, Side side, const Picture *picture, Region window, int size) {
    static const Uv corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    Uv margin = {(double)TILE_BORDER / picture->image.width,
                 (double)TILE_BORDER / picture->image.height};
    *face = (Face){.name = SIDES[side].name,
                   .corner_count = COUNT_OF(corners),
                   .normal = vec3_scale(seen_from_inside(SIDES[side].normal), -1),
                   .color = {255, 255, 255, 255},
                   .texture = picture};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        Vec3 corner = side_point(side, (window.left + corners[i].u * window.width) / size,
                                 (window.top + corners[i].v * window.height) / size);
        face->corners[i] = vec3_scale(seen_from_inside(corner), 1000);
        face->uvs[i] = (Uv){fabs(corners[i].u - margin.u), fabs(corners[i].v - margin.v)};
    }
}

/* A poster is drawn from `drawn`. The page holds `shown`: the same, or previews for under tiles. */
static bool add_faces(Scene *scene, Panorama *panorama, FacePictures *drawn,
                      const FacePictures *shown, Encoding encoding, Error *error) {
    if (!scene_make_faces(scene, SIDE_COUNT, error))
        return false;
    panorama->face_size = shown->size;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Picture *picture =
            scene_add_picture(scene, SIDES[side].name, &drawn->images[side], encoding);
        if (!picture)
            return FAIL_MEMORY(error);
        Encoding preview = {encoding.format, (int)fmin(encoding.quality, PREVIEW_QUALITY)};
        if (panorama->pyramid.level_count > 0 &&
            !image_encode(shown == drawn ? &picture->image : &shown->images[side], preview,
                          &picture->bytes, error))
            return false;
        place_face(&scene->faces[side], side, picture, drawn->windows[side], drawn->size);
        panorama->windows[side] = shown->windows[side];
    }
    return true;
}

static bool make_one_level(Pano *pano, TileOptions tiling, Scene *scene, Report *report,
                           Error *error) {
    FacePictures pictures = {0};
    bool ok = make_pictures(&pano->cube_map, tiling.size, tiling.jobs, &pictures, error) &&
              add_faces(scene, &pano->panorama, &pictures, &pictures, tiling.encoding, error);
    faces_free(pictures.images);
    report_line(report, "one level, with faces of %d px", tiling.size);
    return ok;
}

static void describe_pyramid(const Pyramid *pyramid, Report *report) {
    size_t count = 0;
    for (const Level *level = pyramid->levels; level < pyramid->levels + pyramid->level_count;
         level++)
        for (int i = 0; i < SIDE_COUNT * level->grid * level->grid; i++)
            count += level->tiles[i].length > 0;
    report_line(report, "%s in %s, with faces of up to %d px", COUNTED(count, "tile"),
                COUNTED(pyramid->level_count, "level"),
                pyramid->levels[pyramid->level_count - 1].size);
}

static bool make_pyramid(Pano *pano, TileOptions tiling, bool has_poster, Scene *scene,
                         Report *report, Error *error) {
    Pyramid *pyramid = &pano->panorama.pyramid;
    if (!pyramid_make(pyramid, &pano->cube_map, tiling, error))
        return false;
    describe_pyramid(pyramid, report);

    int preview_size =
        whole_steps(fmin(cube_map_native_size(&pyramid->remainder), tiling.size / 10.0));
    int poster_size = whole_steps(size_for_density(pano, &scene->setup.stage, 2));
    FacePictures previews = {0}, sharp = {0};
    bool ok =
        make_pictures(&pyramid->remainder, preview_size, tiling.jobs, &previews, error) &&
        (!has_poster || make_pictures(&pano->cube_map, poster_size, tiling.jobs, &sharp, error)) &&
        add_faces(scene, &pano->panorama, has_poster ? &sharp : &previews, &previews,
                  tiling.encoding, error);
    faces_free(previews.images);
    faces_free(sharp.images);
    return ok;
}

/* Each step doubles, until the finest pixels are about twice the size of the screen's. */
static int most_zoom(const Panorama *panorama, const Stage *stage) {
    const Pyramid *pyramid = &panorama->pyramid;
    int finest = pyramid->level_count > 0 ? pyramid->levels[pyramid->level_count - 1].size
                                          : panorama->face_size;
    return (int)clamp(2, finest / stage->perspective, MOST_ZOOM);
}

static bool make_hotspots(Scene *scene, Error *error) {
    if (!scene_make_pins(scene, error))
        return false;
    for (size_t i = 0; i < scene->setup.places.pin_count; i++)
        scene->pins[i].point = seen_from_inside(scene->pins[i].point);
    return true;
}

bool pano_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error) {
    Pano *pano = source;
    const Form *form = &request->form;
    TileOptions tiling = {whole_steps(best_size(pano, request) * fidelity.scale),
                          {request->encoding.format, fidelity.quality},
                          request->jobs,
                          report};
    pyramid_free(&pano->panorama.pyramid);
    bool is_tiled = form->is_folder ||
                    (form->embed != EMBED_INLINE && is_wasteful(&pano->cube_map, tiling.size));
    bool ok = is_tiled ? make_pyramid(pano, tiling, request->poster || form->embed != EMBED_PAGE,
                                      scene, report, error)
                       : make_one_level(pano, tiling, scene, report, error);
    scene->setup.motion.most_zoom = most_zoom(&pano->panorama, &scene->setup.stage);
    return ok && make_hotspots(scene, error);
}
