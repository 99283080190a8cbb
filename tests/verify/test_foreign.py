import cmath
import math

import pytest
from reportlab.pdfgen.canvas import Canvas

from printkit.verify import verify_scale
from tests.verify.spoiling import failures, with_keywords


def _draw(canvas, style, size, turn, squash):
    for row in range(4):
        for column in range(4):
            centre = size * complex(column + row % 2 / 2, row * math.sqrt(3) / 2)
            corners = [centre + cmath.rect(size / math.sqrt(3), math.pi * (n / 3 + 0.5)) for n in range(7)]
            turned = (corner * cmath.rect(1, math.radians(turn)) + 350 + 100j for corner in corners)
            points = [(round(point.real, 2), round(point.imag * squash, 2)) for point in turned]
            if style == "lines":
                for n in range(6):
                    canvas.line(*points[n], *points[n + 1])
            else:
                path = canvas.beginPath()
                path.moveTo(*points[0])
                for point in points[1:6]:
                    path.lineTo(*point)
                path.close()
                canvas.drawPath(path)


def hex_map(path, style="polygons", sizes=(72,), turn=0, squash=1):
    canvas = Canvas(str(path), pagesize=(800, 600))
    for number, size in enumerate(sizes):
        canvas.rect(10, 10, 780, 580)
        if style == "form":
            canvas.beginForm(f"grid{number}", 0, 0, 2000, 2000)
            _draw(canvas, "polygons", size * 2, turn, squash)
            canvas.endForm()
            canvas.scale(0.5, 0.5)
            canvas.doForm(f"grid{number}")
        else:
            _draw(canvas, style, size, turn, squash)
        canvas.showPage()
    canvas.save()
    return path


@pytest.mark.parametrize("turn", [0, 90, 17])
@pytest.mark.parametrize("style", ["polygons", "lines", "form"])
def test_a_grid_is_found_however_it_is_drawn(style, turn, tmp_path):
    path = hex_map(tmp_path / "other.pdf", style, turn=turn)
    (verdict,) = verify_scale(path)
    assert verdict.ok
    assert verdict.checks[0].measured.startswith("1.000 in (25.40 mm)")
    assert failures(path, hex="1in") == {}
    assert len(failures(path, hex="25mm")) == 3


def test_a_squashed_grid_fails_with_no_size_given(tmp_path):
    assert failures(hex_map(tmp_path / "other.pdf", squash=0.997))


def test_one_page_off_is_named_but_a_small_overview_is_not(tmp_path):
    failed = failures(hex_map(tmp_path / "other.pdf", sizes=(12, 72, 70, 72)), hex="1in")
    assert {page for _, page in failed} == {3}


def test_squares_and_triangles_are_no_hex_grid(tmp_path, cli):
    canvas = Canvas(str(tmp_path / "other.pdf"))
    canvas.grid(range(50, 500, 50), range(50, 500, 50))
    canvas.showPage()
    for row in range(5):
        for column in range(5):
            at = 100 + 100j + 50 * (column + row * cmath.rect(1, math.pi / 3))
            for end in (at + cmath.rect(50, math.pi * n / 3) for n in range(3)):
                canvas.line(at.real, at.imag, end.real, end.imag)
    canvas.save()
    ran = cli("verify", "other.pdf", "--hex", "3in")
    assert ran.code == 1
    assert "no hex grid found" in ran.out


def test_our_own_map_with_its_record_stripped(board, spoilt):
    assert failures(with_keywords(board, spoilt, "hex, map"), hex="2in") == {}


def test_a_folder_that_is_no_kit_has_every_pdf_measured(tmp_path):
    hex_map(tmp_path / "a.pdf")
    hex_map(tmp_path / "map.pdf", squash=0.9)
    assert sorted((verdict.file[-5:], verdict.ok) for verdict in verify_scale(tmp_path)) == [
        ("a.pdf", True),
        ("p.pdf", False),
    ]
