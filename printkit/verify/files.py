"""Opens a PDF, or says why it cannot be measured."""

import re
from io import BytesIO
from pathlib import Path

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from printkit import limits
from printkit.errors import InputError

_ENDS = 2048  # how far from its ends a PDF's first and last marks may lie
_USER_UNIT = re.compile(rb"/UserUnit\s+(\d*\.?\d+)")


def _read(path: Path) -> bytes:
    try:
        if (size := path.stat().st_size) > limits.PDF_BYTES:
            raise InputError(f"{path}: {limits.over('bytes', size, limits.PDF_BYTES)}. Verify it in parts.")
        with path.open("rb") as file:
            head = file.read(_ENDS)
            if b"%PDF-" not in head:
                raise InputError(f"{path}: this is not a PDF. Name a PDF file, or a kit's folder.")
            return head + file.read(size or limits.PDF_BYTES)  # a pipe has no size to ask for
    except FileNotFoundError:
        raise InputError(f"{path}: no such file or folder. Check the name.") from None
    except (OSError, ValueError) as problem:
        reason = getattr(problem, "strerror", problem)
        raise InputError(f"{path}: cannot be read ({reason}). Close it elsewhere, or check its name.") from None


def _saved(document: pdfium.PdfDocument) -> bytes:
    out = BytesIO()
    document.save(out)
    return out.getvalue()


class PdfFile:
    def __init__(self, path: Path) -> None:
        data = _read(path)
        encrypted = InputError(f"{path}: this PDF is encrypted. Save a copy with no password, and verify that.")
        if b"%%EOF" not in data[-_ENDS:]:  # PDFium would mend it in silence
            raise InputError(f"{path}: this PDF is truncated: its end is missing. Make or fetch it again.")
        try:
            self.document = pdfium.PdfDocument(data)
        except pdfium.PdfiumError as problem:
            if problem.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY):
                raise encrypted from None
            raise InputError(f"{path}: this PDF is damaged, or has no pages. Make or fetch it again.") from None
        if raw.FPDF_GetSecurityHandlerRevision(self.document) != -1:
            raise encrypted
        self.path, self.pages = path, len(self.document)
        if self.pages > limits.PDF_PAGES:
            raise InputError(f"{path}: {limits.over('pages', self.pages, limits.PDF_PAGES)}. Verify it in parts.")
        self._has_units = bool(_USER_UNIT.search(_saved(self.document) if b"/ObjStm" in data else data))

    @property
    def keywords(self) -> str:
        try:
            return str(self.document.get_metadata_value("Keywords"))
        except UnicodeError:
            return ""

    def page(self, index: int) -> pdfium.PdfPage:
        try:
            return self.document[index]
        except pdfium.PdfiumError:
            raise InputError(f"{self.path}: page {index + 1} is damaged. Make or fetch the file again.") from None

    def unit(self, index: int) -> float:
        """Points to one of the page's own units. PDFium ignores /UserUnit, so it is read from a copy of the page."""
        if not self._has_units:
            return 1.0
        alone = pdfium.PdfDocument.new()
        alone.import_pages(self.document, [index])
        found = _USER_UNIT.search(_saved(alone))
        return (float(found[1]) or 1.0) if found else 1.0
