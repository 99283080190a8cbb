import re

import pytest

from printkit.drawing.art import art_size
from printkit.resources import resource_folder

SUBJECTS = sorted(path.stem for path in resource_folder("art").glob("*.svg") if not path.stem.endswith("-line"))


@pytest.mark.parametrize("name", SUBJECTS)
def test_each_subject_has_a_line_version_of_the_same_size_in_black_and_white(name):
    assert art_size(name, True) == art_size(name, False)
    colours = re.findall(r'(?:fill|stroke)="([^"]*)"', (resource_folder("art") / f"{name}-line.svg").read_text("utf-8"))
    assert set(colours) <= {"none", "#000", "#fff"}


@pytest.mark.parametrize(
    ("name", "span", "length"),
    [
        ("be2c", 11.2, 8.3),
        ("camel", 8.5, 5.7),
        ("re8", 13, 8.5),
        ("dh2", 8.6, 7.7),
        ("dr1", 7.2, 5.8),
        ("albatros", 9, 7.3),
    ],
)
def test_aircraft_have_their_real_proportions(name, span, length):
    assert art_size(name, False) == pytest.approx((span * 100, length * 100), abs=5)
