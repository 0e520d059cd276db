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
        "1,000 steps", "Price,4.50", "Hall, east", "Paris,France", "Hall,kitchen", "Shop,Open:9-5",
        "<b>{{ x }} & </b>")),
    ("Hall, east,../east/", "Hall, east", "../east/"), ("A, B, next.html", "A, B", "next.html"),
    ("Hall, #top", "Hall", "#top"), ("Us,www.example.org", "Us", "https://www.example.org"),
    ("Us, mailto:a@example.org", "Us", "mailto:a@example.org"), ("Us,tel:+15", "Us", "tel:+15"),
    ("Hall,my room/index.html", "Hall", "my%20room/index.html"),
    ("Map, https://example.org/?at=1,2", "Map", "https://example.org/?at=1,2")])
def test_a_comma_starts_a_link_only_before_one(litcube, typed, text, url):
    done = litcube.ok(*GLOBE, f"--pin=0,0,{typed}")
    assert pins_of(done.stdout) == [(text, url)]
    if "," in typed:
        assert f'pin "{text}": ' + ("links to" if url else "no link") in done.stderr


def read_pins(litcube, saved, *flags):
    (litcube.folder / "pins").write_bytes(saved if isinstance(saved, bytes) else saved.encode())
    return litcube.ok(*GLOBE, "--pins=pins", *flags)


LINK = "https://example.org/a b"
SAVED = {
    "plain": "lat,lon,name,url\n" + "\n".join(ROWS),
    "headless": "\n".join(ROWS) + "\n",
    "name first": f'"Paris, France",48.86,2.35,{LINK}\nViña,-33.9,-70.5',
    "excel": "\ufeffMy trip,,,\r\n\r\nLatitude (°), Longitude (°),Label,Link\r\n"
             + "\r\n,,,\r\n".join(ROWS) + "\r\nTotal,-68.15",
    "european": f"sep=;\nNom;URL;Lng;Lat\nParis, France;{LINK};2,35;48,86\nViña;-;−70,5;−33,9",
    "degrees": f"lat\tlon\tname\turl\r48.86° N\t2°21'00\"E\tParis, France\t{LINK}\r"
               "S 33 54\t70.5W\tViña".encode("utf-16"),
    "parts": "name|LatD|LatM|LatS|NS|LonD|LonM|EW|url\n"
             f"Paris, France|48|51|36|N|2|21|E|{LINK}\nViña|33|54|0|S|70|30|W|N/A",
    "apart": "name,lat_deg,lon_deg,lat_min,lon_min,website\n"
             '"Paris, France",48,2,51.6,21,example.org/a b\nViña,-33,-70,54,30,',
    "rivals": "place_id,Latitude error,decimalLatitude,stop_lon,display_name,link_id,url\n"
              f'7,1,48.86,362.35,"Paris, France",8,{LINK}\n8,1,NA,NA,Lost,9,\n9,1,-33.9,289.5,Viña',
    "one cell": f"name;where;url\nParis, France;POINT (2.35 48.86);{LINK}\nViña;-33.9, -70.5;none",
    "weather": f"name;Latitude(s);Longitude(s);url\nParis, France;48.86;2.35;{LINK}\n"
               "Viña;-33.9;-70.5;#REF!",
    "exiftool": f"name;GPSLatitude;Longtitude;url\nParis, France;48 deg 51' 36.0\" N;2.35;{LINK}\n"
                "Viña;-33.9;-70.5;file:///C:/a.jpg",
    "sf": f"name;geometry;url\nParis, France;c(2.35, 48.86);{LINK}\nViña;c(-70.5, -33.9);",
    "records": json.dumps({"data": [
        {"name": "Paris, France", "location": {"lat": 48.86, "lng": 2.35}, "url": LINK},
        {"location": {"lat": "33.9 S", "lng": -70.5}, "name": "Viña"}]}),
    "geojson": json.dumps({"type": "FeatureCollection", "features": [
        point(2.35, 48.86, location={"name": "Paris, France"}, url=LINK), point(0, 0),
        {"type": "Feature", "geometry": None}, point(-70.5, -33.9, location={"name": "Viña"})]}),
    "gpx": ('<?xml version="1.0" encoding="ISO-8859-1"?><gpx><wpt lat="48.86" lon="2.35"><name>'
            f'Paris, France</name><link href="{LINK}"><text>More</text></link></wpt>'
            '<wpt lat="-33.9" lon="-70.5"><name>Viña</name></wpt></gpx>').encode("latin-1"),
    "kml": "<kml><Folder><name>Trip</name><Placemark><name><![CDATA[Paris, France]]></name>"
           f'<ExtendedData><Data name="url"><value>{LINK}</value></Data></ExtendedData><Point>'
           "<coordinates>2.35,48.86,0</coordinates></Point></Placemark><Placemark><name>Viña</name>"
           "<Point><coordinates> -70.5, -33.9</coordinates></Point></Placemark></Folder></kml>"}


@pytest.mark.parametrize("kind", SAVED)
def test_a_file_gives_the_pins_that_typing_does(litcube, kind):
    assert read_pins(litcube, SAVED[kind]).stdout == litcube.ok(*GLOBE, *TYPED).stdout


def test_a_header_can_give_the_hemisphere_and_an_option_the_encoding(litcube):
    saved = "name,Latitude (°S),Longitude (°W)\nViña,33.9,70.5".encode("cp1252")
    assert (read_pins(litcube, saved, "--encoding=windows-1252").stdout
            == litcube.ok(*GLOBE, "--pin=33.9S,70°30'W,Viña").stdout)


@pytest.mark.parametrize("saved", [
    "text,description,name,lat,lon\nSECRET,SECRET,Lima,1,2\nSECRET,SECRET,,3,4",
    "Location notes,owner name,Site,lat,lon\nSECRET,SECRET,Lima,1,2",
    "name,lat,lon,Link to private folder,website\nLima,1,2,https://example.org/SECRET,SECRET",
    "1,2,Lima,SECRET@example.org",
    '<gpx><wpt lat="1" lon="2"><name>Lima</name><link href="/home/SECRET/a.jpg"/></wpt></gpx>',
    "country name,city,lat,lon\nSECRET,Lima,1,2"], ids=lambda saved: saved[:24])
def test_only_labels_and_links_reach_the_page(litcube, saved):
    page = read_pins(litcube, saved).stdout
    assert "SECRET" not in page and ("Lima", "") in pins_of(page)


def test_the_summary_names_the_columns_and_options_choose_others(litcube):
    saved = "name,lat,lon,note,b,a,more\nLima,1,2,Home,3,4,/home/\nCusco,,,Away,5,6,/away/"
    summary = read_pins(litcube, saved).stderr
    assert 'latitude from "lat", longitude from "lon", labels from "name"; 1 pin' in summary
    assert re.search(r'warning: 1 row has no place.*"Cusco", at pins:3', summary)
    chosen = read_pins(litcube, saved, "--lat-column=b", "--lon-column=6", "--label-column=NOTE",
                       "--link-column=more")
    typed = litcube.ok(*GLOBE, "--pin=3,4,Home,/home/", "--pin=5,6,Away,/away/")
    assert chosen.stdout == typed.stdout
    assert (read_pins(litcube, saved, "--label-column=none").stdout
            == read_pins(litcube, "lat,lon\n1,2").stdout == litcube.ok(*GLOBE, "--pin=1,2").stdout)


@pytest.mark.parametrize("saved, typed", [
    ("lat,lon,Hotel,Description\n1,2,A,Private", "1,2"),
    ("station,lat,lon,min,max\nA,51,10,30,45", "51,10,A")])
def test_other_columns_change_nothing(litcube, saved, typed):
    assert read_pins(litcube, saved).stdout == litcube.ok(*GLOBE, f"--pin={typed}").stdout


@pytest.mark.parametrize("saved", ["name,north,east\nParis,33.66,-95.55",
                                   'name,coordinates\nParis,"-95.55,33.66,0"'])
def test_a_name_does_not_stand_in_for_unread_coordinates(litcube, saved):
    (litcube.folder / "pins").write_text(saved)
    assert "seems to hold coordinates" in litcube.fails(1, *GLOBE, "--pins=pins")


def test_places_round_a_pole_are_not_shown_from_above_it(litcube):
    said = litcube.ok(*GLOBE, "--pin=London", "--pin=New York", "--pin=Tokyo").stderr
    assert "--look-at 30," in said


def test_a_budget_keeps_fewer_labels_of_a_crowd(litcube):
    saved = "lat,lon,name\n" + "".join(f"{n % 90},{n % 179},Place {n}\n" for n in range(1200))
    assert len(read_pins(litcube, saved, "--max-bytes=90k").stdout) <= 90_000


@pytest.mark.parametrize("link", ["/texas/", "/fr/", "#ct", "france.html"])
def test_a_link_after_a_name_is_no_province(litcube, link):
    done = litcube.ok(*GLOBE, f"--pin=Paris,{link}")
    assert pins_of(done.stdout) == [("Paris", link)] and "France, at" in done.stderr


def test_several_files_give_the_pins_of_all(litcube):
    (litcube.folder / "more.csv").write_text("title,lat,lon\nB,3,4")
    assert pins_of(read_pins(litcube, "1,2,A", "--pins=more.csv").stdout) == [("A", ""), ("B", "")]


@pytest.mark.parametrize("name, place", [
    ("Lisbon", "38.72,-9.13,Lisbon"), ("sao paulo,Office", "-23.55,-46.64,Office"),
    ("valencia, Spain", "39.47,-0.38,Valencia"), ("London", "51.51,-0.13,London"),
    ("Cambridge, MA,/mit/", "42.38,-71.11,Cambridge,/mit/"), ("Geneva", "46.2,6.15,Geneva"),
    ("KE", "0.55,37.91,Kenya"), ("Brasília", "-15.78,-47.93,Brasília")])
def test_a_name_stands_for_its_coordinates(litcube, name, place):
    done = litcube.ok(*GLOBE, f"--pin={name}")
    assert done.stdout == litcube.ok(*GLOBE, f"--pin={place}").stdout
    assert ", at " + ",".join(place.split(",")[:2]) in done.stderr


@pytest.mark.parametrize("saved", [
    "Lisbon\nValencia, Spain", "city,country\nLisbon,\nValencia,ES",
    "name,country\nLisbon,Portugal\nValencia,Spain"])
def test_a_table_may_have_names_in_place_of_coordinates(litcube, saved):
    places = re.findall(r'" is (\w+),.* at (\S+)', read_pins(litcube, saved).stderr)
    assert places == [("Lisbon", "38.72,-9.13"), ("Valencia", "39.47,-0.38")]


def test_a_view_may_be_a_name_a_pin_or_a_face(litcube):
    run = (*GLOBE, "--pin=5,6,Camp")
    named = litcube.ok(*run, "--look-at=Kenya", "--stop=camp,2", "--stop=right", "--stop=Oslo")
    assert named.stdout == litcube.ok(*run, "--look-at=0.55,37.91", "--stop=5,6,2", "--stop=0,90",
                                      "--stop=59.91,10.75").stdout


@pytest.mark.parametrize("saved", [
    "from,to\nOslo,HQ", "origin;destination\n59.91, 10.75;ABC", "Oslo\nHQ",
    "start_lat,start_lon,end_lat,end_lon\n59.91,10.75,5,6",
    '{"type": "LineString", "coordinates": [[10.75, 59.91], [6, 5]]}',
    '<gpx><trk><trkseg/><trkseg><trkpt lat="59.91" lon="10.75"/><trkpt lat="5" lon="6"/></trkseg>'
    "</trk></gpx>",
    '<kml xmlns:gx="gx"><Placemark><gx:Track><gx:coord>10.75 59.91 3</gx:coord>'
    "<gx:coord>6 5 3</gx:coord></gx:Track></Placemark></kml>"], ids=lambda saved: saved[:16])
def test_a_file_gives_the_route_that_typing_does(litcube, saved):
    (litcube.folder / "way").write_text(saved)
    pins = "iata,name,lat,lon\nABC,HQ,5,6"
    page = read_pins(litcube, pins, "--route=way").stdout
    assert page == read_pins(litcube, pins, "--route=Oslo:5,6").stdout and "lc-route" in page


def test_a_track_says_that_its_waypoints_are_not_shown(litcube):
    (litcube.folder / "walk.gpx").write_text(
        '<gpx><wpt lat="1" lon="2"><name>Hut</name></wpt>'
        '<rte><rtept lat="1" lon="2"/><rtept lat="9" lon="9"/></rte></gpx>')
    assert "1 point; give it to --pins" in litcube.ok(*GLOBE, "--route=walk.gpx").stderr
    assert "give it" not in litcube.ok(*GLOBE, "--route=walk.gpx", "--pins=walk.gpx").stderr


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
    (b'lat,lon,name\n1,2,"Paris\n3,4,"Lima"', r"pins:2: .*quotation mark"),
    (b"name,x,y\nA,448251.8,5411932.7", r"pins:2: .*projected.*degrees"),
    (b"7,12,77,Lima", r"ambiguous"), (b"name,Lon (W),lat\nA,-77,1", r"pins:2: .*either side"),
    (b'[{"coordinates": [1, 2]}]', r"latlon or lonlat"), (b"PK\x03\x04", r"xlsx"),
    (b'<gpx>\n<wpt lat="1" lon="2"></gpx>', r"pins:2: not valid XML"),
    (b"city\nOslo\nCambridge\nOlso", r'pins:3: .*Massachusetts.*fail too: "Olso"'),
    ("lat,lon,name\n1,2,Viña".encode("cp1252"), r"pins:2: .*--encoding"),
    ("lat,lon,name\n1,2,A".encode("utf-16-le"), r"UTF-16"),
    (b"a,b\n1,2", r"no columns of latitude"), (b"lat,lon,name\n", r"no pins"),
    (b"1,2,A\n" * 100_001, r"pins:100001: .*at most 100000")], ids=lambda value: str(value)[:24])
def test_a_bad_file_is_refused_with_its_cause(litcube, saved, complaint):
    (litcube.folder / "pins").write_bytes(saved)
    assert re.search(complaint, litcube.fails(1, *GLOBE, "--pins=pins"))


def test_a_file_of_pins_is_never_written_over(litcube):
    (litcube.folder / "pins.csv").write_text("1,2,A")
    litcube.fails(1, *GLOBE, "--pins=pins.csv", "-o", "pins.csv")
    assert (litcube.folder / "pins.csv").read_text() == "1,2,A"


@pytest.mark.parametrize("flags, complaint", [
    ("--pin=151,-33,A", "swapped"), ("--pin=1", "LAT,LON"), ("--motion=story", "--stop"),
    ("--stop=1,2 --motion=spin", "--motion story"), ("--stop=1,2,99", "between"),
    ("--pin=1,2,A --embed=inline", "fragment"), ("--pin=Lisbno", 'did you mean "Lisbon"'),
    ("--pin=Valencia", "Venezuela"), ("--look-at=Paris,Italy", "Texas"),
    ("--route=Oslo", "two or more places"), ("--route=0,0:0,180", "opposite"),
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
