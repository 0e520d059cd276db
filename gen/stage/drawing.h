/* A scene on its way to becoming markup and CSS.
 *
 * document_open builds all that scenes share: the stage, the motion and the controls. The subject
 * then adds its faces to `body`, and document_finish makes the result fit its form.
 *
 *     .litcube > .lc-frame > .lc-window > [see scroller.h] .litcube-stage > .lc-view > .lc-body >
 * faces
 *
 * .lc-body has no size, and stands at the stage's centre. */
#ifndef LITCUBE_STAGE_DRAWING_H
#define LITCUBE_STAGE_DRAWING_H

#include "base/bundle.h"
#include "markup/css.h"
#include "markup/element.h"
#include "markup/form.h"
#include "scene/drive.h"
#include "scene/rig.h"

/* In a steered drawing the rig's yaw is a multiple of this input, and nothing else depends on it. A
 * top-level rule whose terms do gets keyframes (see steer.h), so an element can have one such rule.
 * The animations inside .lc-view take their timing from styles/stage/steered.css. */
#define TURNS_INPUT "--lc-turns"

typedef struct {
    Arena arena;
    const Scene *scene;
    const void *source; /* the subject's, for its DrawFaces */
    const Form *form;
    Bundle *assets;
    Drive drive;
    Error mistake; /* set by a subject that cannot draw what it was asked to */
    Sheet sheet;
    Element markup; /* holds the root */
    Element *root, *frame, *window, *stage, *view, *body, *controls;
    Css *hooks;      /* the root's defaults, which a host can override */
    Css *body_rule;  /* where the pose and what else the faces share is defined */
    Css *light_rule; /* on the body too: where L is defined */
    Css *steady_pose_rule, *steady_light_rule; /* on the view: what holds still during a spin */
    Css *shelter; /* or NULL: a rule that keeps what the reader changes from the elements inside */
    const Expr *turn, *tilt; /* the angles that the reader adds, which are in the rig already */
    const char
        *camera; /* the transform functions that put the eye in place, each followed by a space */
    const Expr
        *focal; /* from inside: the camera's distance in px, as a number that .lc-view knows */
    Rig rig;    /* for placing faces */
    Rig lamp;   /* for lighting them: the same, or the starting pose if the light is fixed */
} Drawing;

typedef void (*DrawFaces)(Drawing *drawing);

/* Keep the drawing where it is until drawing_free. A folder's pictures are added to `assets`. */
void drawing_init(Drawing *drawing, const Scene *scene, const Form *form, Bundle *assets);
void drawing_free(Drawing *drawing);

/* A new top-level rule. Its selector starts with an lc- class. */
#define drawing_rule(drawing, ...) css_rule(&(drawing)->sheet.root, __VA_ARGS__)

/* A rule for one element: its style attribute, or a class where the form allows none. */
Css *drawing_style(Drawing *drawing, Element *element);

/* Registers NAME-x and NAME-y, which inherit. */
void drawing_register_pair(Drawing *drawing, const char *name, Unit unit);

/* A public property with its default, where the drive has properties; otherwise just the value. */
const Expr *drawing_hook(Drawing *drawing, const char *name, const Expr *value);

/* The pose's rotate functions from place `from` in its order up to `to`. */
const char *drawing_rotations(Drawing *drawing, size_t from, size_t to);

/* The pose's rotate functions, each followed by a space. Empty where a wrapper does the turning. */
const char *drawing_rotation(Drawing *drawing);

/* The same after perspective(): all that comes before a face's own placement. */
const char *drawing_pose(Drawing *drawing);

/* The rotate functions that undo the pose, each after a space: they turn a box back to the viewer.
 */
const char *drawing_unrotation(Drawing *drawing, Css *rule);

/* The width that the stage's own is scaled to, in a window of this width and height. A fitted
 * object needs only the square in the middle of its stage. */
const char *drawing_room(Drawing *drawing, const char *width, const char *height);

/* For an encoded picture: url() around a data: URL or a file name. */
const char *drawing_url(Drawing *drawing, const Picture *picture);

/* Nothing inside an image is read out, so this moves that role from the stage to a box of its own.
 */
void drawing_expose_links(Drawing *drawing);

/* What remains where styles are stripped. */
void drawing_add_poster(Drawing *drawing, const Picture *poster);

#endif
