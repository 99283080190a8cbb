"""What printkit brings with it: art, templates and its typeface."""

from pathlib import Path
from threading import Thread


def resource_folder(name: str) -> Path:
    """art/ or templates/: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def font_data(bold: bool) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))


def unpack_fonts_early() -> None:
    """Each weight is unpacked on its first import, which another core can do while this one imports the rest."""
    for bold in (True, False):
        Thread(target=font_data, args=(bold,)).start()
