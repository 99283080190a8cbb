"""Ways to spoil a finished PDF that leave its metadata alone, as a careless tool would."""

import base64
import json
import re
import zlib

from pypdf import PdfReader, PdfWriter
from pypdf.generic import ArrayObject, DecodedStreamObject, DictionaryObject, FloatObject, NameObject

from printkit.verify import verify_scale


def rewritten(source, target, change=None, pages=None, order=None):
    """`order` lists the pages to keep, and `pages` those of the result to change, both from 1."""
    reader, writer = PdfReader(source), PdfWriter()
    for number in order or range(1, len(reader.pages) + 1):
        writer.add_page(reader.pages[number - 1])
    writer.add_metadata(reader.metadata)
    for number, page in enumerate(writer.pages, 1):
        if change and (pages is None or number in pages):
            change(writer, page)
    writer.write(target)
    return target


def _stream(data):
    stream = DecodedStreamObject()
    stream.set_data(data)
    return stream


def edited(edit):
    def change(writer, page):
        before = page.get_contents().get_data()
        assert edit(before) != before
        page[NameObject("/Contents")] = writer._add_object(_stream(edit(before)))

    return change


def between(before="", after=""):
    return edited(lambda data: b"q %b\n%b\nQ %b" % (before.encode(), data, after.encode()))


def scaled(across, down, about=(306, 396)):
    return between(f"{across} 0 0 {down} {about[0] * (1 - across):f} {about[1] * (1 - down):f} cm")


def wrapped(scale=1):
    """The whole page as a form inside a new one."""

    def change(writer, page):
        form = _stream(page.get_contents().get_data())
        form[NameObject("/Subtype")] = NameObject("/Form")
        form[NameObject("/BBox")], form[NameObject("/Resources")] = page.mediabox, page["/Resources"]
        form[NameObject("/Matrix")] = ArrayObject(map(FloatObject, (2, 0, 0, 2, 0, 0)))
        forms = DictionaryObject({NameObject("/Page"): writer._add_object(form)})
        page[NameObject("/Resources")] = DictionaryObject({NameObject("/XObject"): forms})
        content = f"{scale / 2} 0 0 {scale / 2} 0 0 cm /Page Do".encode()
        page[NameObject("/Contents")] = writer._add_object(_stream(content))

    return change


def with_keywords(source, target, keywords):
    writer = PdfWriter(clone_from=source)
    writer.add_metadata({"/Keywords": keywords})
    writer.write(target)
    return target


def with_manifest(source, target, edit):
    _, number, packed = PdfReader(source).metadata["/Keywords"].split(":")
    content = json.loads(zlib.decompress(base64.b64decode(packed)))
    edit(content)
    packed = base64.b64encode(zlib.compress(json.dumps(content).encode())).decode()
    return with_keywords(source, target, f"printkit:{number}:{packed}")


def percentages(path, name):
    """By page, how each check with this in its name ends: for a wrong size, that is how far off it is."""
    found = {}
    for check in verify_scale(path)[0].checks:
        if check.page and re.search(name, check.check):
            found.setdefault(check.page, []).append(check.measured.rpartition(", ")[2])
    return found


def failures(path, **options):
    """What was measured, by (check, page)."""
    checks = (check for verdict in verify_scale(path, **options) for check in verdict.checks)
    return {(check.check, check.page): check.measured for check in checks if not check.ok}
