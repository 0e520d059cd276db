"""Pins as they are typed and saved, and the options of stories."""

import html
import json
import re

import pytest

from harness.commands import write_inputs

GLOBE = ("globe", "map.png", "--texture-size=16", "--sky=plain", "--stage=200x200")
TYPED = ("--pin=48.86,2.35,Paris, France,https://example.org/a b", "--pin=-33.9,-70.5,Viña")
ROWS = ['48.86,2.35,"Paris, France",https://example.org/a b', "-33.9,-70.5,Viña,"]


@pytest.fixture(autouse=True)
def inputs(litcube):
    write_inputs(litcube.folder)


def pins_of(page):
    found = re.findall(r'class="lc-link" (?:href="([^"]*)")?.*?dir="auto">([^<]*)', page)
    return [(html.unescape(text), html.unescape(url)) for url, text in found]


def point(longitude, latitude, **properties):
    return {"type": "Feature", "properties": properties,
            "geometry": {"type": "Point", "coordinates": [longitude, latitude, 35]}}


@pytest.mark.parametrize("typed, text, url", [
    *((text, text, "") for text in (
        "Price, 4.50", "Main hall, St.Paul", "Sleeps 4, w/balcony", "Open daily, 9:00",
        "1,000 steps", "Price,4.50", "Hall, east", "<b>{{ x }} & </b>")),
    ("Hall, east,../east/", "Hall, east", "../east/"), ("A, B, next.html", "A, B", "next.html"),
    ("Hall,kitchen", "Hall", "kitchen"), ("Hall, #top", "Hall", "#top"),
    ("Hall,my room/index.html", "Hall", "my%20room/index.html"),
    ("Map, https://example.org/?at=1,2", "Map", "https://example.org/?at=1,2")])
def test_a_comma_starts_a_link_only_before_one(litcube, typed, text, url):
    done = litcube.ok(*GLOBE, f"--pin=0,0,{typed}")
    assert pins_of(done.stdout) == [(text, url)]
    assert f'pin "{text}": ' + ("links to" if url else "no link") in done.stderr


@pytest.mark.parametrize("saved", [
    "lat,lon,name,url\n" + "\n".join(ROWS), "\n".join(ROWS) + "\n",
    "\ufeffMy trip,,,\r\n\r\nLatitude (°), Longitude (°),Label,Link\r\n" + "\r\n,,,\r\n".join(ROWS),
    "sep=;\nCity;URL;Lng;Lat\nParis, France;https://example.org/a b;2,35;48,86\nViña;;−70,5;−33,9",
    "lat\tlon\tname\turl\r48.86° N\t2°21'E\tParis, France\thttps://example.org/a b\r"
    "33°54′S\t70.5W\tViña",
    json.dumps({"type": "FeatureCollection", "features": [
        point(2.35, 48.86, name="Paris, France", url="https://example.org/a b"),
        {"type": "Feature", "geometry": None}, point(-70.5, -33.9, TITLE="Viña")]})],
    ids=["plain", "headless", "excel", "european", "degrees", "geojson"])
def test_a_file_gives_the_pins_that_typing_does(litcube, saved):
    (litcube.folder / "pins.txt").write_bytes(saved.encode())
    assert litcube.ok(*GLOBE, "--pins=pins.txt").stdout == litcube.ok(*GLOBE, *TYPED).stdout


def test_a_pin_has_its_own_colour_or_the_common_one(litcube):
    (litcube.folder / "pins.csv").write_text("lat,lon,name,colour\n1,2,A,teal\n3,4,B,\n")
    page = litcube.ok(*GLOBE, "--pins=pins.csv", "--pin-color=gold").stdout
    assert re.findall(r"--lc-tint: (#\w+)", page) == ["#008080", "#ffd700"]


@pytest.mark.parametrize("saved, complaint", [
    (b'lat,lon,name\n1,2,"Two\nlines"\n151.2,-33.9,Sydney', r"pins:4: .*151.2 .*may be swapped"),
    (json.dumps({"features": [point(-33.9, 151.2, name="A")]}).encode(), r"feature 1: .*swapped"),
    (b'{"features": [\n{,}]}', r"pins:2: not valid JSON"),
    (b"lat,lon,name\n1,east,A", r'pins:2: .*longitude.*"east"'),
    (b"lat,lon,name\n1,2,Paris, France", r"pins:2: .*quotes"),
    (b'lat,lon,name\n1,2,"Paris', r"quotation mark"),
    (b"lat,lon,name,url\n1,2,A,javascript:alert(1)", r"pins:2: .*URL"),
    (b"lat,lon,name,color\n1,2,A,red;}", r"pins:2: .*colour"),
    ("lat,lon,name\n1,2,Viña".encode("cp1252"), r"pins:2: .*UTF-8"),
    ("lat,lon,name\n1,2,A".encode("utf-16"), r"UTF-16"),
    (b"a,b\nc,d", r"no columns of latitude"), (b"lat,lon,name\n", r"no pins"),
    (b"1,2,A\n" * 501, r"pins:501: .*at most 500")], ids=lambda value: str(value)[:24])
def test_a_bad_file_is_refused_with_its_cause(litcube, saved, complaint):
    (litcube.folder / "pins").write_bytes(saved)
    assert re.search(complaint, litcube.fails(1, *GLOBE, "--pins=pins"))


def test_a_file_of_pins_is_never_written_over(litcube):
    (litcube.folder / "pins.csv").write_text("1,2,A")
    litcube.fails(1, *GLOBE, "--pins=pins.csv", "-o", "pins.csv")
    assert (litcube.folder / "pins.csv").read_text() == "1,2,A"


@pytest.mark.parametrize("flags, complaint", [
    ("--pin=151,-33,A", "swapped"), ("--pin=1,2", "LAT,LON,TEXT"), ("--motion=story", "--stop"),
    ("--stop=1,2 --motion=spin", "--motion story"), ("--stop=1,2,99", "between"),
    ("--pin=1,2,A --embed=inline", "fragment"),
    ("--label=stop=Halt", "pause|play")])
def test_wrong_usage_is_explained(litcube, flags, complaint):
    assert complaint in litcube.fails(2, *GLOBE, *flags.split())


def test_look_at_is_a_yaw_and_a_pitch(litcube):
    def poster(*flags):
        litcube.make("page.html", *GLOBE, *flags, "--poster=poster.png")
        return (litcube.folder / "poster.png").read_bytes()

    assert poster("--look-at=40,-70") == poster("--yaw=70", "--pitch=-40") != poster()


def test_a_size_that_will_be_cut_off_gets_a_warning_and_fit_does_not(litcube):
    cube = ("cube", "map.png", "--texture-size=8", "--quiet")
    largest = re.search(r"up to (\d+) stays whole", litcube.ok(*cube, "--size=400").stderr)[1]
    assert 220 < int(largest) < 235
    assert litcube.ok(*cube, f"--size={largest}").stderr == ""
    fitted = litcube.ok(*cube, "--size=fit", "--motion=still", "--yaw=0", "--pitch=0")
    assert fitted.stderr == "" and "inset: -155px" in fitted.stdout
