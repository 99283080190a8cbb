"""What printkit brings with it: art, templates and its typeface."""

from pathlib import Path


def resource_folder(name: str) -> Path:
    """art/ or templates/: inside the package once installed, beside it in a checkout."""
    package = Path(__file__).parent
    return package / name if (package / name).is_dir() else package.parent / name


def font_data(bold: bool) -> bytes:
    import pymupdf_fonts

    return bytes(pymupdf_fonts.myfont("figbo" if bold else "figo"))
