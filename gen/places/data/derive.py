#!/usr/bin/python3
"""Remakes the built-in outlines and names: derive.py PREFIX.

PREFIX is a conda environment that has conda-forge's cartopy_offlinedata. The names come from
Debian's libtimezonemap-data, iso-codes and unicode-cldr-core. See demos/CREDITS.md.
places/countries.c and places/gazetteer.c describe the files.
"""

from __future__ import annotations

import difflib
import gzip
import json
import re
import struct
import sys
import unicodedata
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from pathlib import Path
from xml.etree import ElementTree

NATURAL_EARTH = "share/cartopy/shapefiles/natural_earth/cultural/ne_50m_admin_0_countries"
GEONAMES = Path("/usr/share/libtimezonemap/ui")
ISO_CODES = Path("/usr/share/iso-codes/json")
CLDR = Path("/usr/share/unicode/cldr/common/main")
LANGUAGES = "ar cs da de el es fi fr hu id it ja ko nl no pl pt ro ru sv tr uk vi zh".split()
STEPS_A_DEGREE = 256
LARGE_CITY, FAIR_TOWN = 100_000, 40_000

# As the World Bank, the UN and everyday speech have them.
MORE_COUNTRY_NAMES = {
    "AE": "UAE", "BN": "Brunei", "BO": "Bolivia (Plurinational State of)",
    "CD": "Congo, Dem. Rep.|DR Congo|DRC|Zaire", "CG": "Congo|Congo, Rep.",
    "CV": "Cape Verde", "CZ": "Czech Republic", "EG": "Egypt, Arab Rep.",
    "FM": "Micronesia, Fed. Sts.",
    "GB": "Britain|Great Britain|England|Scotland|Wales|Northern Ireland",
    "HK": "Hong Kong SAR|Hong Kong, China", "IR": "Iran, Islamic Rep.", "KG": "Kyrgyz Republic",
    "KP": "Korea, Dem. Rep.|Korea, Dem. People's Rep.|DPRK", "KR": "Korea|Korea, Rep.",
    "LA": "Lao|Lao PDR", "MK": "Macedonia|Macedonia, FYR", "MM": "Burma",
    "MO": "Macau|Macao SAR, China|Macao, China", "NL": "Holland|Netherlands (Kingdom of the)",
    "PS": "West Bank and Gaza|State of Palestine", "SZ": "Swaziland", "TL": "East Timor",
    "TR": "Turkey|Türkiye", "TW": "Chinese Taipei", "US": "America", "VA": "Holy See|Vatican",
    "VE": "Venezuela, RB", "VI": "Virgin Islands (U.S.)", "YE": "Yemen, Rep."}
MORE_CODES = {"GB": ["UK"], "GR": ["EL"], "XK": ["XKX", "KOS"]}
MORE_CITY_NAMES = {"New York City": ["NYC"], "Washington, D.C.": ["Washington", "Washington DC"],
                   "Astana": ["Nur-Sultan"], "Kiev": ["Kyiv"]}

Point = tuple[float, float]  # longitude, latitude


@dataclass
class Country:
    name: str
    code: str
    people: int
    label: Point
    rings: list[list[Point]] = field(default_factory=list)
    names: list[str] = field(default_factory=list)
    foreign_names: list[str] = field(default_factory=list)
    codes: list[str] = field(default_factory=list)


def plain(name: str) -> str:
    return re.sub(r"[^\w ]", "", unicodedata.normalize("NFKD", name.lower()))


def distinct(names: Iterable[str], taken: set[str]) -> list[str]:
    """Those that are not yet taken, which they then are."""
    kept = []
    for name in names:
        if name and plain(name) not in taken:
            taken.add(plain(name))
            kept.append(name)
    return kept


def geonames(name: str) -> list[list[str]]:
    lines = (GEONAMES / name).read_text(encoding="utf-8-sig").splitlines()
    return [line.split("\t") for line in lines if line and line[0] != "#"]


def dbase_records(data: bytes) -> Iterator[dict[str, str]]:
    count, start, length = struct.unpack_from("<IHH", data, 4)
    columns = [(data[at:at + 11].rstrip(b"\0").decode(), data[at + 16])
               for at in range(32, start - 1, 32)]
    layout = "x" + "".join(f"{width}s" for _, width in columns)
    for n in range(count):
        cells = struct.unpack_from(layout, data, start + n * length)
        yield {name: cell.decode().strip("\0 ") for (name, _), cell in zip(columns, cells)}


def shapefile_rings(data: bytes) -> Iterator[list[list[Point]]]:
    at = 100
    while at < len(data):
        ring_count, count = struct.unpack_from("<II", data, at + 44)
        starts = struct.unpack_from(f"<{ring_count}I", data, at + 52)
        numbers = struct.unpack_from(f"<{2 * count}d", data, at + 52 + 4 * ring_count)
        points = list(zip(numbers[::2], numbers[1::2]))
        yield [points[start:end] for start, end in zip(starts, (*starts[1:], count))]
        at += 8 + 2 * struct.unpack_from(">I", data, at + 4)[0]


def outlined_countries(stem: Path) -> list[Country]:
    countries = [
        Country(record["NAME_EN" if re.search(r"\.|^St-|^e", record["NAME"]) else "NAME"],
                record["ISO_A2_EH"].replace("-99", ""), int(float(record["POP_EST"])),
                (float(record["LABEL_X"]), float(record["LABEL_Y"])), rings,
                [record[key] for key in ("NAME", "NAME_LONG", "NAME_EN", "ADMIN", "FORMAL_EN",
                                         "NAME_SORT", "NAME_CIAWF")])
        for record, rings in zip(dbase_records(stem.with_suffix(".dbf").read_bytes()),
                                 shapefile_rings(stem.with_suffix(".shp").read_bytes()))]
    # Outlying islands carry their country's code.
    codes: set[str] = set()
    for country in sorted(countries, key=lambda each: -each.people):
        country.code = "".join(distinct([country.code], codes))
    return countries


def countries_with_no_outline(known: set[str], cities: list[list[str]]) -> Iterator[Country]:
    """Such as Gibraltar and Réunion, each at its largest town."""
    names = dict(reversed(list(territory_names("en"))))
    for row in geonames("countryInfo.txt"):
        town = next((city for city in cities if city[8] == row[0]), None)
        if town and row[0] not in known:
            yield Country(names[row[0]], row[0], int(row[7]), (float(town[5]), float(town[4])))


def territory_names(language: str) -> Iterator[tuple[str, str]]:
    for each in ElementTree.parse(CLDR / f"{language}.xml").iterfind(".//territories/territory"):
        yield each.attrib["type"], each.text or ""


def name_countries(countries: list[Country]) -> None:
    """No name is left with two countries."""
    coded = {country.code: country for country in countries}
    nowhere = Country("", "", 0, (0, 0))
    for entry in json.loads((ISO_CODES / "iso_3166-1.json").read_text())["3166-1"]:
        country = coded.get(entry["alpha_2"], nowhere)
        country.codes = [entry["alpha_3"], entry["numeric"]]
        country.names += [entry.get(key, "") for key in ("name", "common_name", "official_name")]
    short_names = [(row[0], row[4]) for row in geonames("countryInfo.txt")]
    for code, name in [*territory_names("en"), *short_names]:
        coded.get(code, nowhere).names.append(name.strip())
    for language in LANGUAGES:
        for code, name in territory_names(language):
            coded.get(code, nowhere).foreign_names.append(name)
    for country in countries:
        country.codes = [*filter(None, [country.code]), *country.codes,
                         *MORE_CODES.get(country.code, [])]
    taken = {plain(name) for each in countries for name in (each.name, *each.codes)}
    for country in countries:
        more = MORE_COUNTRY_NAMES.get(country.code, "").split("|")
        country.names = distinct([*more, *country.names], taken)
    for country in countries:
        country.foreign_names = distinct(country.foreign_names, taken)


def varint(signed: int) -> bytes:
    rest, out = 2 * signed if signed >= 0 else -2 * signed - 1, bytearray()
    while rest > 127:
        out.append(rest & 127 | 128)
        rest >>= 7
    return bytes([*out, rest])


def packed_outline(country: Country) -> Iterator[bytes]:
    def steps(point: Point) -> tuple[int, int]:
        return round(point[1] * STEPS_A_DEGREE), round(point[0] * STEPS_A_DEGREE)

    yield country.name.encode() + b"\0"
    last = steps(country.label)
    yield from map(varint, (*last, len(country.rings)))
    for ring in country.rings:
        # In a shapefile, the holes run anticlockwise.
        is_hole = sum(a[0] * b[1] - b[0] * a[1] for a, b in zip(ring, ring[1:])) > 0
        yield varint((len(ring) - 1) * (-1 if is_hole else 1))
        for point in map(steps, ring[:-1]):
            yield varint(point[0] - last[0]) + varint(point[1] - last[1])
            last = point


def country_lines(countries: list[Country]) -> Iterator[str]:
    for each in countries:
        yield "\t".join([f"{each.label[1]:.2f}", f"{each.label[0]:.2f}", str(each.people),
                         "|".join([each.name, *each.names]), "|".join(each.codes),
                         "|".join(each.foreign_names)])


def other_city_names(city: list[str], people_by_name: dict[str, int]) -> Iterator[str]:
    """Those in Latin letters. Transliterations are in lower case, and airports in upper."""
    yield from MORE_CITY_NAMES.get(city[1], [])
    yield city[2]
    for name in city[3].split(",") if int(city[14]) >= LARGE_CITY or city[7] == "PPLC" else []:
        likeness = difflib.SequenceMatcher(None, plain(name), plain(city[1])).ratio()
        # Harare is not to be taken for Salisbury, nor Pune for Puno. But Geneva is Genève, though
        # a small town has that name, and Santa Cruz may be Santa Cruz de la Sierra.
        rival = people_by_name.get(plain(name), 0)
        is_short_form = city[1].startswith(name + " ") and int(city[14]) > rival
        is_anothers = not is_short_form and (rival >= FAIR_TOWN or (rival > 0 and likeness < 0.5))
        if re.fullmatch(r"[A-ZÀ-Þ][a-zß-ž][-' A-Za-zÀ-ž]{1,16}", name) and not is_anothers:
            yield name


def city_lines(countries: list[Country], cities: list[list[str]]) -> Iterator[str]:
    numbers = {country.code: n for n, country in enumerate(countries)}
    provinces = {row[0]: row[1:3] for row in geonames("admin1Codes.txt")}
    letters = {(each["code"][:2], plain(each["name"])): each["code"][3:]
               for each in json.loads((ISO_CODES / "iso_3166-2.json").read_text())["3166-2"]
               if each["code"][:2] in ("AU", "BR", "CA", "US")}
    people_by_name, last = {plain(city[1]): int(city[14]) for city in reversed(cities)}, None
    for city in sorted(cities, key=lambda each: (each[8], each[10], each[1])):
        if city[8] not in numbers:
            continue
        if last != (city[8], city[10]):
            last, names = (city[8], city[10]), provinces.get(f"{city[8]}.{city[10]}", [""])
            names = [*names, letters.get((city[8], plain(names[0])), "")]
            yield f"={numbers[city[8]]}\t" + "|".join(distinct(names, set()))
        names = distinct([city[1], *other_city_names(city, people_by_name)], set())
        yield "\t".join([f"{float(city[4]):.2f}", f"{float(city[5]):.2f}",
                         str(max(1, round(int(city[14]) / 1000))), "|".join(names)])


def main(prefix: Path) -> None:
    cities = sorted(geonames("cities15000.txt"), key=lambda city: -int(city[14]))
    countries = outlined_countries(prefix / NATURAL_EARTH)
    countries += countries_with_no_outline({each.code for each in countries}, cities)
    name_countries(countries)
    files = {"outlines.gz": b"".join(part for each in countries for part in packed_outline(each)),
             "countries.gz": "".join(f"{line}\n" for line in country_lines(countries)).encode(),
             "cities.gz": "".join(f"{line}\n" for line in city_lines(countries, cities)).encode()}
    for name, content in files.items():
        Path(__file__).with_name(name).write_bytes(gzip.compress(content, mtime=0))


if __name__ == "__main__":
    main(Path(sys.argv[1])) if len(sys.argv) == 2 else sys.exit(__doc__)
