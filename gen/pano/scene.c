#include "pano/pano.h"

#include "base/number.h"

/* A face is cut into LEAST_GRID tiles a side, each with a whole pixel at its middle. */
#define SIZE_STEP (2 * LEAST_GRID)
#define LARGEST_EMBEDDED 4096
#define LARGEST_PREVIEW 256
#define PREVIEW_QUALITY 60

/* A full stage is taken to be a window this wide, on a 1x screen. */
#define FULL_WIDTH 1920

static int whole_steps(double size) {
    return SIZE_STEP * (int)fmax(1, ceil(size / SIZE_STEP - 1e-9));
}

/* Enough for a 2x screen. */
static double size_for_stage(const Pano *pano, const Stage *stage) {
    double density = stage->box.is_full ? (double)FULL_WIDTH / stage->box.width : 2;
    return fmin(fmin(2 * stage->perspective * density, LARGEST_EMBEDDED),
                cube_map_native_size(&pano->cube_map));
}

/* Fills six empty images with faces of that size, plus the tiles' border. */
static bool bordered_faces(const CubeMap *cube_map, int size, int jobs, Image out[SIDE_COUNT],
                           Error *error) {
    Image faces[SIDE_COUNT] = {{0}};
    Region region = {-TILE_BORDER, -TILE_BORDER, size + 2 * TILE_BORDER, size + 2 * TILE_BORDER};
    bool ok = cube_map_faces(cube_map, size, jobs, faces, error);
    for (Side side = 0; ok && side < SIDE_COUNT; side++)
        ok = faces_cut(faces, side, region, &out[side], error);
    faces_free(faces);
    return ok;
}

static void place_face(Face *face, Side side, const Picture *picture) {
    static const Uv corners[] = {{0, 0}, {1, 0}, {1, 1}, {0, 1}};
    double margin = (double)TILE_BORDER / picture->image.width;
    *face = (Face){.name = SIDES[side].name,
                   .corner_count = COUNT_OF(corners),
                   .normal = vec3_scale(seen_from_inside(SIDES[side].normal), -1),
                   .color = {255, 255, 255, 255},
                   .texture = picture};
    for (size_t i = 0; i < COUNT_OF(corners); i++) {
        Vec3 corner = seen_from_inside(side_point(side, corners[i].u, corners[i].v));
        face->corners[i] = vec3_scale(corner, 1000);
        face->uvs[i] = (Uv){fabs(corners[i].u - margin), fabs(corners[i].v - margin)};
    }
}

/* The pictures are what a poster is drawn from. Where `previews` is not NULL, the page shows those
 * in their place. */
static bool add_faces(Scene *scene, Image images[SIDE_COUNT], const Image *previews,
                      Encoding encoding, Error *error) {
    if (!scene_make_faces(scene, SIDE_COUNT, error))
        return false;
    for (Side side = 0; side < SIDE_COUNT; side++) {
        Picture *picture = scene_add_picture(scene, SIDES[side].name, &images[side], encoding);
        if (!picture)
            return FAIL_MEMORY(error);
        if (previews && !image_encode(&previews[side], encoding, &picture->bytes, error))
            return false;
        place_face(&scene->faces[side], side, picture);
    }
    return true;
}

static bool make_one_level(Pano *pano, const Request *request, Fidelity fidelity, Scene *scene,
                           Report *report, Error *error) {
    double best = request->texture_size > 0 ? request->texture_size
                                            : size_for_stage(pano, &request->setup.stage);
    int size = pano->panorama.face_size = whole_steps(best * fidelity.scale);
    Image images[SIDE_COUNT] = {{0}};
    for (Side side = 0; side < SIDE_COUNT; side++)
        pano->panorama.windows[side] = (Region){0, 0, size, size};
    bool ok = bordered_faces(&pano->cube_map, size, request->jobs, images, error) &&
              add_faces(scene, images, NULL, (Encoding){request->encoding.format, fidelity.quality},
                        error);
    faces_free(images);
    report_line(report, "one level, with faces of %d px", size);
    return ok;
}

static void describe_pyramid(const Pyramid *pyramid, Report *report) {
    size_t count = 0;
    for (const Level *level = pyramid->levels; level < pyramid->levels + pyramid->level_count;
         level++)
        for (int i = 0; i < SIDE_COUNT * level->grid * level->grid; i++)
            count += level->tiles[i].length > 0;
    report_line(report, "%zu tiles in %d level%s, with faces of up to %d px", count,
                pyramid->level_count, pyramid->level_count == 1 ? "" : "s",
                pyramid->levels[pyramid->level_count - 1].size);
}

static bool make_pyramid(Pano *pano, const Request *request, Fidelity fidelity, Scene *scene,
                         Report *report, Error *error) {
    Pyramid *pyramid = &pano->panorama.pyramid;
    int best =
        request->texture_size > 0 ? request->texture_size : cube_map_native_size(&pano->cube_map);
    Tiling tiling = {whole_steps(fmin(best, MAX_FACE_SIZE) * fidelity.scale),
                     {request->encoding.format, fidelity.quality},
                     request->jobs,
                     report->on_progress};
    pyramid_free(pyramid);
    if (!pyramid_make(pyramid, &pano->cube_map, tiling, error))
        return false;
    describe_pyramid(pyramid, report);

    int size = pano->panorama.face_size = whole_steps(fmin(LARGEST_PREVIEW, tiling.size / 10.0));
    Encoding encoding = {tiling.encoding.format, (int)fmin(fidelity.quality, PREVIEW_QUALITY)};
    bool has_poster = request->poster || request->form.embed != EMBED_PAGE;
    Image previews[SIDE_COUNT] = {{0}}, sharp[SIDE_COUNT] = {{0}};
    bool ok = bordered_faces(&pyramid->remainder, size, request->jobs, previews, error) &&
              (!has_poster ||
               bordered_faces(&pano->cube_map, (int)ceil(size_for_stage(pano, &scene->setup.stage)),
                              request->jobs, sharp, error)) &&
              add_faces(scene, has_poster ? sharp : previews, has_poster ? previews : NULL,
                        encoding, error);
    faces_free(previews);
    faces_free(sharp);
    return ok;
}

bool pano_make_scene(void *source, const Request *request, Fidelity fidelity, Scene *scene,
                     Report *report, Error *error) {
    return (request->form.is_folder ? make_pyramid : make_one_level)(source, request, fidelity,
                                                                     scene, report, error);
}
