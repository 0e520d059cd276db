"""Tables of regions: how rows find their shapes, and values their colours."""

import html
import json
import re
from xml.etree import ElementTree

import pytest

GLOBE = ("globe", "--stage=100x100", "--look-at=0,0", "--zoom=1")


def run(litcube, table, *flags, status=0):
    (litcube.folder / "table").write_text(table)
    done = litcube(*GLOBE, "--regions=table", *flags)
    assert done.returncode == status, done.stderr
    return done


def words_of(markup):
    return [html.unescape(text) for text in re.findall(r">([^<>\n]*[^<>\s][^<>\n]*)<", markup)]


def legend_of(page):
    legend = ElementTree.fromstring(page).find(".//*[@class='litcube-legend lc-legend']")
    return " ".join(" ".join(legend.itertext()).split())


def test_a_region_has_many_names_and_strays_are_counted_once(litcube):
    names = ["UK", "usa", "NA", "Türkiye", "Cote d’Ivoire", "Congo, Dem. Rep.", "Korea, Rep.",
             "Deutschland", "World", "Euro area", "Swizerland", "GB"]
    summary = run(litcube, "\n".join(names)).stderr
    assert "8 regions" in summary
    assert re.findall("warning.*", summary) == [
        'warning: table: 3 names match no country: "World", "Euro area", "Swizerland" '
        "(Switzerland?)"]


def test_codes_give_the_page_that_names_do(litcube):
    pages = {run(litcube, table).stdout for table in (
        "Kenya\nNamibia\nNorway", "country\nke\nNA\nno", "KEN, NAM, NOR", '["Kenya", "NAM", "NO"]',
        "rank,ISO numeric\n4,404\n8,516\n12,578")}
    assert len(pages) == 1 and "Namibia" in pages.pop()


@pytest.mark.parametrize("table", [
    'Wealth\nA bank\n\ncountry,value,note\nKE,"1,234.5",SECRET\nNO,"12,000",\nPE,..,\nFR,7,',
    "Land;value\nKE;1.234,5\nNO;12.000\nPE;-\nFR;7"])
def test_values_are_read_as_they_are_typed(litcube, table):
    page = run(litcube, table, "--color-by=value").stdout
    assert legend_of(page).startswith("value 7 1234.5 12000") and "SECRET" not in page


def test_breaks_and_colours_can_be_chosen(litcube):
    page = run(litcube, "country,share\nKE,5%\nNO,20%\nPE,45%", "--color-by=share",
               "--breaks=10,30", "--palette=#102030,rgb(64,80,96),#708090").stdout
    assert "10%" in legend_of(page) and all(c in page for c in ("#102030", "#405060", "#708090"))


def test_categories_get_a_colour_each(litcube):
    page = run(litcube, "country,status\nKE,Lived\nNO,been\nPE,Been", "--color-by=status").stdout
    assert legend_of(page) == "status Lived been No data"


@pytest.mark.parametrize("table, flags, complaint", [
    ("country,year,n\nPeru,2020,1\nPER,2021,2", "--color-by=n", r"table:3: Peru is repeated"),
    ("country;n\nPeru;1,234", "--color-by=n", r"1,234 .*--decimal-mark"),
    ("country,n\nPeru,1", "--color-by=m", r'no column "m".* country, n'),
    ("country,n\nPeru,high", "--color-by=n --scale=diverging", r'expected numbers.*"high"'),
    ("value\n12\n4", "", r"no row names a country"),
    ("Texas\nOhio", "", r"no row names a country.*--shapes")])
def test_a_doubtful_table_is_refused_with_its_cause(litcube, table, flags, complaint):
    assert re.search(complaint, run(litcube, table, *flags.split(), status=1).stderr)


def test_rows_find_their_shapes_by_any_property(litcube):
    (litcube.folder / "shapes").write_text(json.dumps({"features": [
        {"type": "Feature", "id": f"0{n}", "properties": {"NAME": name, "owner": "SECRET"},
         "geometry": {"type": "Polygon", "coordinates": [[[n, 0], [n + 1, 0], [n + 1, 9]]]}}
        for n, name in enumerate(("Texas", "Église"), 1)]}))
    pages = {run(litcube, table, "--shapes=shapes", "--color-by=crop").stdout for table in (
        "rank,area,crop\n2,TX,rye\n1,Église,oats", "crop,fips\nrye,1\noats,2")}
    assert len(pages) == 1
    assert {"Texas", "rye", "Église", "oats"} <= set(words_of(page := pages.pop()))
    assert "SECRET" not in page
