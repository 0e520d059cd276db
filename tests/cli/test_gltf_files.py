"""A glTF file that went through an optimiser or a converter looks like the plain one."""

import base64
import io
import json
import struct
import subprocess

import numpy as np
import pytest
from PIL import Image, PngImagePlugin

from harness import models, samples
from harness.compare import save

# Optimisers reorder triangles, which changes the faces that grow over each edge.
ALIKE = 4


def data_uri(kind, data):
    return f"data:{kind};base64,{base64.b64encode(data).decode()}"


@pytest.fixture
def plain(tmp_path):
    """The JSON of a textured box, from m.obj. Its data is in m.bin, and its picture in a.png."""
    save(tmp_path / "a.png", samples.pattern(32, 32))
    models.write(tmp_path / "m.obj", ("map_Kd a.png", models.box((1, 2, 3), (2, 1.5, 1), 2)))
    return pack(tmp_path, "m.obj", "m.gltf", "-noq")


def pack(folder, source, name, *flags):
    subprocess.run(["gltfpack", "-i", source, "-o", name, *flags], cwd=folder, check=True)
    return json.loads((folder / name).read_text()) if name.endswith(".gltf") else None


def poster(litcube, model, *options):
    if isinstance(model, dict):
        (litcube.folder / "changed.gltf").write_text(json.dumps(model))
        model = "changed.gltf"
    litcube.make("page.html", "mesh", model, "--motion=still", "--size=100", "--stage=160x160",
                 "--background=#f0f", "--poster=poster.png", *options)
    return np.asarray(Image.open(litcube.folder / "poster.png").convert("RGB"), float)


def difference(litcube, model):
    """From the OBJ file's picture, out of 255, over what either draws."""
    seen, wanted = poster(litcube, model), poster(litcube, "m.obj")
    drawn = (seen != (255, 0, 255)).any(-1) | (wanted != (255, 0, 255)).any(-1)
    return np.abs(seen - wanted)[drawn].mean()


@pytest.mark.parametrize("flags", [["-noq"], [], ["-c"], ["-cc"]], ids=str)
def test_gltfpack_keeps_the_picture(litcube, tmp_path, plain, flags):
    pack(tmp_path, "m.gltf", "packed.glb", *flags)
    assert difference(litcube, "packed.glb") < ALIKE


def test_vertex_colours_blend_as_light(litcube, tmp_path):
    (tmp_path / "ramp.obj").write_text(
        "v -1 -1 0 0 0 0\nv 1 -1 0 1 1 1\nv 1 1 0 1 1 1\nv -1 1 0 0 0 0\nf 1 2 3 4\n")
    corners = np.array([[-1, -1, 0, 0], [1, -1, 0, 1], [1, 1, 0, 1], [-1, 1, 0, 0]], "<f4")
    data = corners[:, [0, 1, 2, 3, 3, 3]].tobytes()
    ramp = dict(
        buffers=[dict(uri=data_uri("", data))], bufferViews=[dict(buffer=0, byteStride=24)],
        accessors=[dict(bufferView=0, byteOffset=at, type="VEC3", componentType=5126, count=4)
                   for at in (0, 12)], nodes=[dict(mesh=0)],
        meshes=[dict(primitives=[dict(mode=6, attributes=dict(POSITION=0, COLOR_0=1))])])
    flat = "--yaw=0", "--pitch=0", "--ambient=1", "--diffuse=0", "--specular=0"
    middles = [poster(litcube, model, *flat)[160, 160, 1] for model in (ramp, "ramp.obj")]
    assert middles == pytest.approx([188, 128], abs=4)


def test_another_texture_is_another_picture(litcube, tmp_path, plain):
    save(tmp_path / "b.png", samples.pattern(32, 32)[::-1, ::-1])
    plain["images"] = [dict(uri="b.png")]
    assert difference(litcube, plain) > 3 * ALIKE


def test_a_packed_animation_keeps_its_pose(litcube, tmp_path, plain):
    data = struct.pack("<2f8f", 0, 2, 0, 0, 0, 1, 0, 0.6, 0, 0.8)
    buffer, view, accessor = (len(plain[key]) for key in ("buffers", "bufferViews", "accessors"))
    plain["buffers"].append(dict(byteLength=40, uri=data_uri("application/octet-stream", data)))
    plain["bufferViews"].append(dict(buffer=buffer, byteLength=40))
    rows = dict(bufferView=view, componentType=5126, count=2)
    plain["accessors"] += [dict(rows, type="SCALAR", min=[0], max=[2]),
                           dict(rows, type="VEC4", byteOffset=8)]
    plain["animations"] = [dict(name="Turn", samplers=[dict(input=accessor, output=accessor + 1)],
                                channels=[dict(sampler=0, target=dict(node=0, path="rotation"))])]
    (tmp_path / "moving.gltf").write_text(json.dumps(plain))
    pack(tmp_path, "moving.gltf", "packed.glb", "-cc")
    plain["nodes"][0]["rotation"] = [0, 0.6, 0, 0.8]
    turned, at_rest = poster(litcube, plain), poster(litcube, "packed.glb")
    posed = poster(litcube, "packed.glb", "--pose=Turn@2")
    assert np.abs(posed - turned).mean() < np.abs(at_rest - turned).mean() / 10


@pytest.fixture
def draco(tmp_path, plain):
    """The same JSON, with its mesh as Draco's encoder stores it."""
    subprocess.run(["draco_encoder", "-i", "m.obj", "-o", "m.drc", "-qp", "14", "-qt", "14"],
                   cwd=tmp_path, check=True, capture_output=True)
    length = (tmp_path / "m.drc").stat().st_size
    plain.update(buffers=[dict(uri="m.drc", byteLength=length)],
                 bufferViews=[dict(buffer=0, byteLength=length)],
                 extensionsRequired=["KHR_draco_mesh_compression"])
    for accessor in plain["accessors"]:
        del accessor["bufferView"]
    plain["meshes"][0]["primitives"][0]["extensions"] = dict(KHR_draco_mesh_compression=dict(
        bufferView=0, attributes=dict(POSITION=0, TEXCOORD_0=1)))
    # The encoder keeps OBJ's v, which runs up.
    plain["materials"][0]["pbrMetallicRoughness"]["baseColorTexture"]["extensions"] = dict(
        KHR_texture_transform=dict(offset=[0, 1], scale=[1, -1]))
    return plain


def test_draco_keeps_the_picture(litcube, draco):
    assert difference(litcube, draco) < ALIKE


def test_damaged_draco_is_named(litcube, tmp_path, draco):
    draco["bufferViews"][0]["byteLength"] = 40
    (tmp_path / "cut.gltf").write_text(json.dumps(draco))
    assert "cut.gltf: cannot unpack a Draco mesh" in litcube.fails(1, "mesh", "cut.gltf")


def test_a_webp_texture_is_read(litcube, tmp_path, plain):
    before, webp = poster(litcube, plain), io.BytesIO()
    Image.open(tmp_path / "a.png").save(webp, "WEBP", lossless=True)
    plain.update(images=[dict(uri=data_uri("image/webp", webp.getvalue()))],
                 textures=[dict(extensions=dict(EXT_texture_webp=dict(source=0)))],
                 extensionsRequired=["EXT_texture_webp"])
    assert (poster(litcube, plain) == before).all()


def test_a_textures_gamma_is_ignored(litcube, tmp_path, plain):
    before = poster(litcube, plain)
    chunks = PngImagePlugin.PngInfo()
    chunks.add(b"gAMA", struct.pack(">I", 100_000))
    Image.open(tmp_path / "a.png").save(tmp_path / "a.png", pnginfo=chunks)
    assert (poster(litcube, plain) == before).all()
    assert difference(litcube, plain) > 3 * ALIKE  # an OBJ file's texture follows it
