"""The live cube that benchmarks compare with. It needs the files of samples.faces beside it."""

PLACES = {"front": (0, 0), "right": (90, 0), "back": (180, 0), "left": (270, 0), "top": (0, 90),
          "bottom": (0, -90)}
# One axis, one light that cannot move, and no controls.
HAND_WRITTEN = """<!DOCTYPE html><style>
@property --spin { syntax: "<angle>"; inherits: true; initial-value: 0deg }
@keyframes spin { to { --spin: 360deg } }
body { padding: 100px; perspective: 1000px }
div { width: 200px; height: 200px; animation: spin 20s linear infinite;
      transform: rotateX(-20deg) rotateY(var(--spin)); transform-style: preserve-3d }
img { position: absolute; width: 200px; --angle: calc(var(--spin) + var(--y));
      transform: rotateY(var(--y)) rotateX(var(--x)) translateZ(100px);
      filter: brightness(calc(.3 + .5 * max(0, sin(var(--angle)))
                              + pow(max(0, sin(2 * var(--angle))), 20))) }
</style><div>""" + "".join(f'<img src="{name}.png" style="--y: {y}deg; --x: {x}deg">'
                           for name, (y, x) in PLACES.items())
