"""Each game's setup, spoilt at random: never a traceback, and whatever is printed verifies."""

import copy
import datetime
import tomllib
from pathlib import Path
from random import Random

import pytest
import tomli_w

SETUPS = sorted((Path(__file__).parents[1] / "released").glob("setup-*.toml"))
TEXTS = [
    "{x}",
    "{{ 7*7 }}",
    "{% a",
    "%s",
    "<b>&amp;",
    "**a** | #",
    "\x1b[31m\0a",
    "\u202eabc",
    "שלום (1)",
    "漢",
    "W" * 60,
]
VALUES = [*TEXTS, "", 0, -1, 2**63 - 1, 1.5, float("nan"), True, [], [[]], [{}], {}, datetime.date(1916, 4, 1), "9999"]
OPTIONS = ["--bw", "--paper=a3", "--margin=1in", "--backs=fold", "--backs=duplex", "--flip=short", "--gap=0", "--desk"]


def places(value):
    for key in value if isinstance(value, dict) else range(len(value)):
        yield value, key
        if isinstance(value[key], dict | list):
            yield from places(value[key])


@pytest.mark.parametrize("source", SETUPS, ids=lambda path: path.stem)
def test_a_spoilt_setup_is_judged_or_refused(cli, source):
    chance, codes = Random(source.name), set()
    for _ in range(12):
        setup = tomllib.loads(source.read_text("utf-8"))
        holder, key = chance.choice(list(places(setup)))
        if chance.random() < 0.3:
            del holder[key]
        else:
            holder[key] = copy.deepcopy(chance.choice(VALUES))
        Path("spoilt.toml").write_text(tomli_w.dumps(setup), "utf-8")
        ran = cli("validate", "spoilt.toml")
        assert ran.code in (0, 1) or ran.err.startswith("error: "), setup
        codes.add(ran.code)
    assert 2 in codes


@pytest.mark.parametrize(
    "source", [path for path in SETUPS if 'side = "' in path.read_text("utf-8")], ids=lambda path: path.stem
)
def test_odd_names_and_options_print_and_verify(cli, source):
    chance, setup = Random(source.name), tomllib.loads(source.read_text("utf-8"))
    named = [(holder, key) for holder, key in places(setup) if key in ("id", "name")]
    for (holder, key), text in zip(named, chance.sample(TEXTS, len(named)), strict=True):
        holder[key] = text
    Path("odd.toml").write_text(tomli_w.dumps(setup), "utf-8")
    options = chance.sample(OPTIONS, 3)
    for part in ("counters", "rosters"):
        assert cli(part, "odd.toml", "--force", "--out", f"{part}.pdf", *options).code == 0
    checked = cli("verify", "counters.pdf", "rosters.pdf")
    assert checked.code == 0, checked.out
