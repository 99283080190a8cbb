"""Writes a set of files all together or not at all."""

import errno
import shutil
from collections.abc import Iterable, Mapping
from contextlib import suppress
from pathlib import Path
from tempfile import mkdtemp

from printkit.errors import InputError

_FIXES = {
    errno.ENOSPC: "Free some space on the disk",
    errno.EFBIG: "Free some space on the disk",
    errno.EROFS: "Choose a folder that you can write to with --out",
    errno.EACCES: "Close the file if a viewer has it open, or choose a folder that you can write to with --out",
    errno.EEXIST: "A file or a broken link has the folder's name, so choose another --out",
    errno.ENAMETOOLONG: "Choose a shorter name",
    errno.EBUSY: "Close the file in the program that has it open",
}


def replace_files(folder: Path, files: Mapping[str, bytes], remove: Iterable[str] = ()) -> None:
    """Names are relative to the folder. After a failure or an interrupt, the folder is as it was."""
    target, stage = folder, None
    made: list[Path] = []
    moves: list[tuple[Path, Path]] = []

    def move(source: Path, destination: Path) -> None:
        moves.append((source, destination))  # noted first, so that an interrupt between the two is undone as well
        source.replace(destination)

    def make_folder(path: Path) -> None:
        made.extend(step for step in [*reversed(path.parents), path] if not step.exists())
        path.mkdir(parents=True, exist_ok=True)

    try:
        make_folder(folder)
        stage = Path(mkdtemp(prefix=".printkit-", dir=folder))
        for index, (name, data) in enumerate(files.items()):
            target = folder / name
            if target.exists() and not target.is_file():
                obstacle = "a folder" if target.is_dir() else "a device or a pipe"
                raise InputError(f"{target}: {obstacle} is in the way. Choose another name for the output.")
            (stage / f"new-{index}").write_bytes(data)
        for index, name in enumerate([*files, *remove]):
            target = folder / name
            if target.exists():
                move(target, stage / f"old-{index}")
            if name in files:
                make_folder(target.parent)
                move(stage / f"new-{index}", target)
    except BaseException as problem:
        for source, destination in reversed(moves):
            if destination.exists() and not source.exists():
                destination.replace(source)
        if stage:
            shutil.rmtree(stage, ignore_errors=True)
        for path in reversed(made):
            with suppress(OSError):
                path.rmdir()
        if isinstance(problem, OSError):
            fix = _FIXES.get(problem.errno or 0, "Choose another place with --out")
            raise InputError(f"{target}: cannot be written ({problem.strerror}). {fix}. Nothing was changed.") from None
        raise
    shutil.rmtree(stage, ignore_errors=True)
