"""Tunes the interpreter for one short run. Only the command does this: the Python API leaves its host alone."""

import gc
import os
import sys
from importlib.util import LazyLoader, find_spec, module_from_spec
from threading import Thread

from printkit.resources import font_data


def tune() -> None:
    gc.disable()  # many small objects are made, and next to no cycles
    sys.setswitchinterval(0.0005)  # so that a thread that works mostly in C is not kept waiting between calls
    os.environ.setdefault("PYDANTIC_DISABLE_PLUGINS", "1")  # looking for them reads every installed package's metadata


def _load_on_first_use(name: str) -> None:
    if name in sys.modules or not ((spec := find_spec(name)) and spec.loader):
        return
    spec.loader = LazyLoader(spec.loader)
    sys.modules[name] = module = module_from_spec(spec)
    spec.loader.exec_module(module)
    package, _, own_name = name.rpartition(".")
    setattr(sys.modules[package], own_name, module)


def get_ready_to_print() -> None:
    _load_on_first_use("PIL.Image")  # reportlab imports it, and uses it only for pictures
    # Each weight is unpacked on its first import, which another core can do while this one imports the rest.
    Thread(target=lambda: [font_data(bold) for bold in (True, False)]).start()
