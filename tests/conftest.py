import pytest
from hypothesis import settings

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, max_examples=60)
settings.load_profile("seeded")


@pytest.fixture(autouse=True)
def _no_paper_from_the_environment(monkeypatch):
    monkeypatch.delenv("PRINTKIT_PAPER", raising=False)
