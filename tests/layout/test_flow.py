from printkit.layout.blocks import folded, heading, paragraph, space, table
from printkit.layout.flow import reading_area, reading_pages
from printkit.layout.pages import Document
from printkit.layout.sheets import Sheet
from printkit.render.pdf import pdf_bytes
from tests.pdfs import page_texts

LETTER = Sheet(612, 792, 18, 43.2)


def printed(*blocks):
    return page_texts(pdf_bytes([Document("game", "part", "Title", False, reading_pages(LETTER, "Title", blocks))]))


def test_a_long_table_keeps_every_row_and_repeats_its_header():
    pages = printed(table(["Header"], [[f"row{n}."] for n in range(100)]))
    assert len(pages) == 3 and all("Header" in page for page in pages)
    assert [word for page in pages for word in page.split() if word.startswith("row")] == [
        f"row{n}." for n in range(100)
    ]


def test_a_heading_goes_over_with_its_text():
    first, second = printed(space(reading_area(LETTER).height - 30), heading("Heading"), paragraph("Words"))
    assert "Heading" not in first and "Heading Words" in second


def test_columns_are_read_downward():
    assert folded([["a"], ["b"], ["c"]], 2) == [["a", "c"], ["b", ""]]
