"""The usual errors and notes, in the page's language."""

import io
from types import SimpleNamespace

import openpyxl
import pytest

import printkit
from printkit.web import retelling
from printkit.web.usual_messages import MESSAGES, PARTS, PLACES
from tests.web.test_engine import ask

TYPED = {
    "students": ["x", "1", "2000"],
    "hex": ["7", "seven", "-3cm", "0", "3 ells", "1,500mm", "99m", "1mm"],
    "board": ["180"],
    "hexes": ["x"],
    "paper": ["a9"],
    "line_color": ["rouge"],
    "margin": ["9cm"],
    "minutes": ["10"],
}
REGISTER = (
    "Classe 4e B\n\nName;Role;Status;Email\nMARTIN, Hélène;Teacher;;\nDUPONT, Zoé;;;z@x.fr\nDUPONT, Zoé;;;z@x.fr\n"
    "Roux, Léa;;;\nOld Boy;;withdrawn;\nTest Student;;;\n;;;e@x.fr\nMoyenne;;;\nDate;;;\nName;Mark\nZoé;3\n"
)
LISTS = [
    REGISTER,
    "Name;Email;Note\nAmy;a@x.fr;très bien\nBen;b@x.fr;\nDate;;\n",
    "Klasse 7b\nFrau Weiß\nAmy\nBen\nCy\n",
    "Name;Klasse\nAmy;7a\nBen;7b\n" + "Total;\n" * 22,
    "Name;section\nAmy;7a\nBen;7a\nCy;7b\nDee;7b\n",
    "Name;section\nAmy;7a\nBen;7a\nCy;7b\n",
    "Name;section\nAmy;7a\nBen;7a\nCy;\n",
    "Name;table\nAmy;1\n;2\n",
    "Name;side\nAmy;x\nBen;y\n",
    "Name,Mark\nAmy,1,5\nBen,2\n",
    "Amy,Ben,Cy",
    "Amy",
    "Amy\nTotal",
    "Amy\n" * 201,
]
SMALL = {"board": "24x12in", "hex": "1in", "zeppelins": 1, "biplanes": 4}


def workbook(**tabs):
    book, out = openpyxl.Workbook(), io.BytesIO()
    for name, rows in tabs.items():
        sheet = book.create_sheet(name)
        for row in rows:
            sheet.append(row)
    book.save(out)
    return out.getvalue()


def said(what, options=None, files=None, language="fr", **details):
    reply = ask(what, options, files, language=language, **details)
    return [reply["problem"]] if "problem" in reply else reply.get("notes", reply.get("warnings"))


def of_list(data, name="4B.csv", language="fr"):
    return said("roll", {"class_list": name}, {name: data}, language)


def usual_mistakes():
    yield from (said("roll", {name: value}) for name, values in TYPED.items() for value in values)
    yield from (of_list(text.encode("cp1252")) for text in LISTS)
    yield from (of_list(b"x", name) for name in ("4B.xls", "4B.xlsx"))
    yield of_list(workbook(A=[["Name"], ["Amy"]], B=[["Name"], ["Ben"]]), "4B.xlsx")
    yield of_list(workbook(A=[["Name", "table"], ["Amy", 1], [None, 2]]), "4B.xlsx")
    yield said("roll", {"class_list": [{"name": "Amy"}, {"name": ""}]})
    yield said("roll", {"students": 4, "tables": 3})
    yield said("roll", {"source": "a.csv"}, {"a.csv": b"label,width\nA,5\n"})
    yield from (said("plan", SMALL | more) for more in ({"biplanes": 900}, {"board": "5x5in"}))
    yield said("plan", {"class_list": ["Amy", "李明"], "minutes": 25, "hex": "0.6in", "zeppelins": 4, "biplanes": 8})
    yield said("plan", {}, game="zeppelin-duel")
    for across, down in [("10cm", "24cm"), ("24cm", "18cm"), ("173mm", "231mm")]:
        yield said("profile", typed={"paper": "a4", "across": across, "down": down})


def test_each_usual_message_is_still_made_in_the_words_that_it_is_known_by(monkeypatch):
    met, pattern = set(), retelling._pattern

    def watched(english):
        def fullmatch(text):
            if found := pattern(english).fullmatch(text):
                met.add(english)
            return found

        return SimpleNamespace(fullmatch=fullmatch)

    monkeypatch.setattr(retelling, "_pattern", watched)
    assert [one for told in usual_mistakes() for one in told if one["lang"] != "fr"] == []
    assert {english for known in (MESSAGES, PLACES, *PARTS.values()) for english in known} - met == set()


def test_names_rows_and_numbers_are_carried_over():
    _, left_out = of_list("Name;Role\nO'Hara {x} (Mme);Teacher\nZoé;\nLéa;\nTotal;\n".encode(), language="de")
    assert left_out["message"] == (
        "4B.csv: Ausgelassen: Zeile 2, „O'Hara {x} (Mme)“ (Rolle: Teacher) und Zeile 5, „Total“ (kein Name)."
    )
    assert said("roll", {"students": "2000"}, language="de") == [
        {"field": "students", "lang": "de", "message": "2.000 ist zu viel. Wählen Sie höchstens 200."}
    ]


def test_a_rarer_message_stays_english_in_full_and_says_so():
    (problem,) = said("roll", {"hex": "1/0in"})
    assert (problem["lang"], problem["message"]) == ("en", "'1/0' divides by zero. Write a fraction such as 1/8in.")


def test_the_english_page_and_python_keep_the_message_as_it_was_made():
    made = "'7' needs a unit. Write 7in, 7cm or 7mm."
    assert said("roll", {"hex": "7"}, language="en")[0]["message"] == made
    with pytest.raises(printkit.InputError, match=made):
        printkit.render_kit(hex="7", language="fr")
