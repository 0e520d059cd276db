/* How a scene is staged, posed, moved, lit and described, whatever it shows. */
#ifndef LITCUBE_SCENE_SETUP_H
#define LITCUBE_SCENE_SETUP_H

#include "base/affine.h"
#include "base/color.h"
#include "base/given.h"
#include "formula/phong.h"
#include "formula/rotation.h"
#include "scene/places.h"

typedef struct {
    int width, height; /* with is_full, the size that the scene is scaled from */
    bool is_full;      /* fills the window */
    bool is_auto;      /* full only if the form is a page */
} StageBox;

typedef struct {
    StageBox box;
    Color background;
    double size;        /* a cube's edge, or the longest side of a model */
    double perspective; /* from the eye to the picture plane */
    bool is_fitted;     /* --size fit; stage_fit sets the size */
    bool has_shadow;    /* on the ground; see stage/shadow.h */
    bool is_inside;     /* the eye is at the centre, as in a panorama */
} Stage;

typedef struct {
    double angles[AXIS_COUNT]; /* degrees, indexed by Axis */
    AxisOrder order;
} Pose;

enum {
    MOTION_SPIN = 1,
    MOTION_SCROLL_X = 2,
    MOTION_SCROLL_Y = 4,
    MOTION_PAGE = 8,
    MOTION_STORY = 16,
    MOTION_FACES = 32,
    MOTION_AUTO = 64, /* until the request is settled */
    MOTION_SCROLL = MOTION_SCROLL_X | MOTION_SCROLL_Y
};

/* How the reader turns one angle, in degrees from the starting pose. */
typedef struct {
    double per_px; /* of scrolling right or down */
    double least, most;
    double spare; /* further each way, of which a zoom of z opens the share --lc-spare: 1 - 1/z */
} Travel;

/* As far as the yaw goes each way, where nothing limits it. */
#define ENDLESS_TURN 1440

bool travel_has_ends(Travel travel);

typedef struct {
    unsigned kinds;
    double spin[AXIS_COUNT]; /* degrees in one duration */
    double duration;         /* seconds */
    Travel yaw, pitch;
    double drag_per_px;    /* degrees, for a px of the stage at its own size */
    bool has_tilt_buttons; /* where only the yaw scrolls, buttons show the top and the bottom */
    int most_zoom;    /* buttons zoom by 1, 2, 4 and so on up to this, as --lc-zoom; 0 for none */
    bool holds_still; /* --motion auto has no spin, which would turn away from what it shows */
    bool acts; /* the subject plays something of its own, by --lc-play: it needs the pause button */
    const char *host_keyframes; /* the host's one-turn animation, where there is no style sheet */
} Motion;

/* The turn from the middle of the page motion to its end. */
#define PAGE_REACH 180

typedef enum { LIGHT_BY_AUTO, LIGHT_BY_TIME, LIGHT_BY_SCROLL } LightDriver;

typedef struct {
    double azimuth, elevation;
} Bearing;

typedef struct {
    Bearing direction;
    Bearing spin; /* degrees in one duration, or from one end of the scroll to the other */
    LightDriver driver;
    Color color;
    double distance; /* 0 for a distant light */
    double ambient, diffuse, specular, shininess;
    SpecularModel model;
} Light;

typedef enum {
    LIGHTING_AUTO,
    LIGHTING_LIVE,
    LIGHTING_BAKED,
    LIGHTING_FIXED,
    LIGHTING_NONE
} Lighting;

/* The words of the controls. --label replaces them. */
#define LABEL_NAMES                                                                                \
    "pause|play|drag|swipe|keys|views|level|top|bottom|left|right|zoom|pins|nodata|front|back"
typedef enum {
    LABEL_PAUSE,
    LABEL_PLAY,
    LABEL_DRAG,
    LABEL_SWIPE,
    LABEL_KEYS,
    LABEL_VIEWS,
    LABEL_LEVEL,
    LABEL_TOP,
    LABEL_BOTTOM,
    LABEL_LEFT,
    LABEL_RIGHT,
    LABEL_ZOOM,
    LABEL_PINS,
    LABEL_NO_DATA,
    LABEL_FRONT,
    LABEL_BACK,
    LABEL_COUNT
} Label;

/* Users' text, not yet escaped. Any but `alt` and `lang` may be NULL. */
typedef struct {
    const char *alt, *title, *lang, *caption, *credit;
    const char *labels[LABEL_COUNT];
} Words;

typedef struct {
    Stage stage;
    Pose pose;
    Motion motion;
    Light light;
    Lighting lighting;
    Words words;
    Places places;
    bool has_hooks; /* the pose follows custom properties, which a host can set */
    bool reads_yaw; /* the subject needs the yaw as a property, which keyframes do not set */
    GivenOption *given;
} Setup;

/* What no option sets: an object's scroller, and neutral values for options that a command lacks.
 */
extern const Setup SETUP_BASE;

/* From the object's axes to the viewer's, in plain numbers, for searches over many poses. */
AffineMap pose_map(const Pose *pose);

const char *lighting_name(Lighting lighting);

/* Whether the host's keyframes turn the scene, as a whole. */
bool motion_is_borrowed(const Motion *motion);

bool setup_moves_light(const Setup *setup);

/* The MOTION_ kinds that move anything, the light included. */
unsigned setup_drivers(const Setup *setup);

/* Call it where the value of an option with `needs` is used; see options/option.h. */
void setup_heed(const Setup *setup, const char *option);

/* For a shared option that this subject, as it is set up, does not read. */
void setup_ignore(const Setup *setup, const char *option, const char *needs);

/* Whether the reader, a story or a pin in focus can change the pitch. */
bool setup_tilts(const Setup *setup);

/* Where only the yaw scrolls, a mouse still drags the pitch if there are pins to reach. */
bool setup_drags_pitch(const Setup *setup);

/* The yaw and pitch that put a place in the middle, with north up. */
Pose setup_facing(const Setup *setup, LatLon place);

/* The turn from the starting pose to a yaw: within half a turn of `near` or, where the yaw has
 * ends, of their middle. */
double setup_turn_to(const Setup *setup, double yaw, double near);

/* Keeps the pitch between two angles. */
void setup_limit_pitch(Setup *setup, double low, double high);

/* The user's word, or else ours. */
const char *setup_label(const Setup *setup, Label label);

/* Whether one timeline, or none, drives everything, so that keyframes can hold the motion. */
bool setup_has_one_driver(const Setup *setup);

/* The number of durations after which all that spins is back where it started. */
int setup_spin_cycle(const Setup *setup);

/* The degrees that the object and the light turn, together, along the one driver's timeline. */
double setup_sweep(const Setup *setup);

#endif
