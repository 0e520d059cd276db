"""The lint of the code's layers finds each fault that it is there for."""

import pytest

from lint.layers import faults


@pytest.mark.parametrize("sources, complaint", [
    ({"base/a.c": '#include "image/b.h"'}, "not below it"),
    ({"pano/a.c": '#include "cube/cube.h"'}, "not below it"),
    ({"lesson/a.c": '#include "cube/layers.h"'}, "not the door"),
    ({"stage/a.c": '#include "stage/b.h"', "stage/b.h": '#include "stage/a.h"'}, "in a ring"),
    ({"base/a.c": "#include <endian.h>"}, "beyond POSIX"),
    ({"cube/a.c": 'puts("hello");'}, "prints or exits"),
    ({"cube/a.c": "} Job;\n", "pano/a.c": "} Job;\n"}, "means two things")])
def test_a_fault_is_found(sources, complaint):
    [fault] = faults(sources)
    assert complaint in fault


def test_the_lesson_may_use_the_cube():
    assert list(faults({"lesson/a.c": '#include "cube/cube.h"\n#include "lesson/a.h"'})) == []
