"""Splits CSV and TSV text into cells, as a spreadsheet would."""

import csv
import re
from collections.abc import Iterator
from pathlib import Path

from printkit import limits
from printkit.errors import InputError
from printkit.inputs.files import read_text

SEPARATORS = ",;\t|"


def read_lines(path: Path) -> list[str]:
    # Spreadsheets can save a million empty rows after the last real one.
    text = read_text(path, limits.SHEET_BYTES).rstrip(f"{SEPARATORS} \r\n\x1a")
    text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace("\r", "\n")
    if (rows := text.count("\n") + 1) > limits.SHEET_ROWS:
        raise InputError(f"{path}: {limits.over('rows', rows, limits.SHEET_ROWS)}. Use a shorter sheet.")
    if (cells := max(map(text.count, SEPARATORS))) > limits.SHEET_CELLS:
        raise InputError(f"{path}: {limits.over('cells', cells, limits.SHEET_CELLS)}. Delete the unused columns.")
    return ["" if line.startswith("```") else line for line in text.split("\n")]  # fences come with pasted text


def declared_separator(lines: list[str]) -> str | None:
    """From a first line such as sep=; which Excel obeys."""
    declared = re.fullmatch(r'"?sep=([^"\w])"?[,;\t ]*', lines[0], re.IGNORECASE)
    return declared[1] if declared else None


def split_rows(path: Path, lines: list[str], separator: str) -> Iterator[tuple[int, list[str]]]:
    """Each row that is not empty, with its number."""
    lines = [f"{line}\n" for line in lines]
    if declared_separator([lines[0].rstrip("\n")]):
        lines[0] = "\n"
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True)
    number = lines_read = 0
    try:
        for cells in reader:
            if any("\n" in cell for cell in cells):  # a line break in a cell, or a stray quote that swallowed rows
                record = [re.sub(r'" +', '"', line) for line in lines[lines_read : reader.line_num]]
                next(csv.reader(record, delimiter=separator, skipinitialspace=True, strict=True))
            number, lines_read = number + 1, reader.line_num
            if any(cells := [cell.strip() for cell in cells]):
                yield number, cells
    except csv.Error:
        fix = 'Close any quote (") that it opens, or shorten the cell.'
        raise InputError(f"{path}: row {number + 1}: a cell runs on too far. {fix}") from None
