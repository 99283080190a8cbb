import random

import pytest

from printkit.layout.blocks import Strip, piled
from printkit.layout.breaks import evened, paginate


@pytest.mark.parametrize("seed", range(40))
def test_evening_pages_keeps_every_strip_in_order_on_no_more_pages(seed):
    dice, header = random.Random(seed), Strip(12, ["header"])
    pile = [
        Strip(dice.uniform(5, 120), [n], dice.choice([0, 2.5, 8]), dice.random() < 0.3, dice.choice([None, header]))
        for n in range(dice.randint(1, 40))
    ]
    first = paginate(pile, 300, True)
    pages = evened(first, 300)
    assert len(pages) <= len(first)
    assert [one.shapes[0] for page in pages for one in page if one.shapes != ["header"]] == list(range(len(pile)))
    assert max(piled(page, 100).height for page in pages) <= 300 + 1e-6


def test_a_last_page_is_not_left_with_one_strip():
    pages = evened(paginate([Strip(50, [n], 0) for n in range(7)], 300, True), 300)
    assert sorted(map(len, pages)) == [3, 4]
