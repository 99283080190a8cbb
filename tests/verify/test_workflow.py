import os
import re
import subprocess
import sys
from pathlib import Path

import pytest

ROOT = Path(__file__).parents[2]


@pytest.mark.skipif(os.name != "posix", reason="the workflow runs in bash")
def test_the_workflow_in_the_docs_runs(tmp_path):
    script = re.search(r"run: \|\n((?: {10}.*\n)+)", (ROOT / "docs" / "ci.md").read_text())[1]
    (tmp_path / "setups").mkdir()
    (tmp_path / "setups" / "night raid.toml").write_text('game = "luftschiff"\n')
    command = f'printkit() {{ "{sys.executable}" -m printkit "$@"; }}\n{script}'
    subprocess.run(["bash", "-ec", command], cwd=tmp_path, env={**os.environ, "PYTHONPATH": str(ROOT)}, check=True)
    assert 'name="kits/night raid" tests=' in (tmp_path / "verify.xml").read_text()
