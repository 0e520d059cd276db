#include "image/formats.h"

#include <setjmp.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include <jpeglib.h>

/* After jpeglib.h, whose settings decide which messages exist. */
#include <jerror.h>

typedef struct {
    struct jpeg_error_mgr manager;
    jmp_buf escape;
    Error *error;
    bool has_run_out; /* of bytes, before an end marker */
} Trap;

typedef struct {
    struct jpeg_destination_mgr manager;
    Buffer *out;
    JOCTET chunk[16384];
} JpegSink;

static void on_error(j_common_ptr jpeg) {
    Trap *trap = (Trap *)jpeg->err;
    char message[JMSG_LENGTH_MAX] = "the file is truncated";
    if (!trap->has_run_out)
        trap->manager.format_message(jpeg, message);
    error_set(trap->error, STATUS_FAILED, "cannot %s the JPEG: %s",
              jpeg->is_decompressor ? "read" : "make", message);
    longjmp(trap->escape, 1);
}

/* libjpeg only warns of missing data, and paints the rest grey. */
static void on_message(j_common_ptr jpeg, int level) {
    int code = jpeg->err->msg_code;
    if (level < 0 && code == JWRN_JPEG_EOF)
        ((Trap *)jpeg->err)->has_run_out = true;
    if (level < 0 && code == JWRN_HIT_MARKER)
        on_error(jpeg);
}

/* A file that ends between two scans draws no warning, and nor does an arithmetic-coded one. */
static bool has_every_scan(j_decompress_ptr jpeg) {
    for (int component = 0; component < jpeg->num_components; component++) {
        if (!jpeg->comp_info[component].quant_table)
            return false;
        for (int i = 0; jpeg->progressive_mode && i < DCTSIZE2; i++)
            if (jpeg->coef_bits[component][i] != 0)
                return false;
    }
    return !jpeg->arith_code;
}

static struct jpeg_error_mgr *trap_init(Trap *trap, Error *error) {
    jpeg_std_error(&trap->manager);
    trap->manager.error_exit = on_error;
    trap->manager.emit_message = on_message;
    trap->error = error;
    trap->has_run_out = false;
    return &trap->manager;
}

/* The first marker that starts with `mark` and a NUL, or NULL. */
static jpeg_saved_marker_ptr find_marker(j_decompress_ptr jpeg, const char *mark) {
    size_t length = strlen(mark) + 1;
    jpeg_saved_marker_ptr marker = jpeg->marker_list;
    while (marker && (marker->data_length <= length || memcmp(marker->data, mark, length) != 0))
        marker = marker->next;
    return marker;
}

static void read_metadata(j_decompress_ptr jpeg, Decoded *out) {
    static const char xmp_mark[] = "http://ns.adobe.com/xap/1.0/";
    jpeg_saved_marker_ptr exif = find_marker(jpeg, "Exif"), xmp = find_marker(jpeg, xmp_mark);
    if (exif)
        buffer_append(&out->exif, exif->data, exif->data_length);
    if (xmp)
        buffer_append(&out->xmp, xmp->data + sizeof xmp_mark, xmp->data_length - sizeof xmp_mark);
    JOCTET *profile = NULL;
    unsigned length = 0;
    if (jpeg_read_icc_profile(jpeg, &profile, &length))
        buffer_append(&out->profile, profile, length);
    free(profile);
}

static bool read_jpeg(j_decompress_ptr jpeg, const uint8_t *bytes, size_t length, Decoded *out) {
    Trap *trap = (Trap *)jpeg->err;
    if (setjmp(trap->escape))
        return false;
    jpeg_create_decompress(jpeg);
    jpeg_mem_src(jpeg, bytes, length);
    jpeg_save_markers(jpeg, JPEG_APP0 + 1, 0xffff);
    jpeg_save_markers(jpeg, JPEG_APP0 + 2, 0xffff);
    jpeg_read_header(jpeg, TRUE);
    read_metadata(jpeg, out);
    out->is_cmyk = jpeg->jpeg_color_space == JCS_CMYK || jpeg->jpeg_color_space == JCS_YCCK;
    jpeg->out_color_space = out->is_cmyk ? JCS_CMYK : JCS_RGB;
    if (!image_init(&out->image, (int)jpeg->image_width, (int)jpeg->image_height,
                    out->is_cmyk ? 4 : 3, trap->error))
        return false;
    jpeg_start_decompress(jpeg);
    while (jpeg->output_scanline < jpeg->output_height) {
        JSAMPROW row = image_at(&out->image, 0, (int)jpeg->output_scanline);
        jpeg_read_scanlines(jpeg, &row, 1);
    }
    if (trap->has_run_out && !has_every_scan(jpeg))
        on_error((j_common_ptr)jpeg);
    return true;
}

bool jpeg_decode(const uint8_t *bytes, size_t length, Decoded *out, Error *error) {
    Trap trap;
    struct jpeg_decompress_struct jpeg = {.err = trap_init(&trap, error)};
    bool ok = read_jpeg(&jpeg, bytes, length, out);
    jpeg_destroy_decompress(&jpeg);
    return ok;
}

static void start_chunk(j_compress_ptr jpeg) {
    JpegSink *destination = (JpegSink *)jpeg->dest;
    destination->manager.next_output_byte = destination->chunk;
    destination->manager.free_in_buffer = sizeof destination->chunk;
}

static boolean flush_full_chunk(j_compress_ptr jpeg) {
    JpegSink *destination = (JpegSink *)jpeg->dest;
    buffer_append(destination->out, destination->chunk, sizeof destination->chunk);
    start_chunk(jpeg);
    return TRUE;
}

static void flush_last_chunk(j_compress_ptr jpeg) {
    JpegSink *destination = (JpegSink *)jpeg->dest;
    buffer_append(destination->out, destination->chunk,
                  sizeof destination->chunk - destination->manager.free_in_buffer);
}

static bool write_jpeg(j_compress_ptr jpeg, const Image *image, Encoding encoding,
                       JpegSink *destination) {
    if (setjmp(((Trap *)jpeg->err)->escape))
        return false;
    jpeg_create_compress(jpeg);
    jpeg->dest = &destination->manager;
    jpeg->image_width = (JDIMENSION)image->width;
    jpeg->image_height = (JDIMENSION)image->height;
    jpeg->input_components = image->channels;
    jpeg->in_color_space = image->channels == 4 ? JCS_EXT_RGBX : JCS_RGB;
    jpeg_set_defaults(jpeg);
    jpeg_set_quality(jpeg, encoding.quality, TRUE);
    jpeg->optimize_coding = !encoding.is_hasty;
    jpeg_start_compress(jpeg, TRUE);
    for (int y = 0; y < image->height; y++) {
        JSAMPROW row = image_at(image, 0, y);
        jpeg_write_scanlines(jpeg, &row, 1);
    }
    jpeg_finish_compress(jpeg);
    return true;
}

bool jpeg_encode(const Image *image, Encoding encoding, Buffer *out, Error *error) {
    Trap trap;
    struct jpeg_compress_struct jpeg = {.err = trap_init(&trap, error)};
    JpegSink destination = {.manager = {.init_destination = start_chunk,
                                        .empty_output_buffer = flush_full_chunk,
                                        .term_destination = flush_last_chunk},
                            .out = out};
    bool ok = write_jpeg(&jpeg, image, encoding, &destination);
    jpeg_destroy_compress(&jpeg);
    return ok;
}
