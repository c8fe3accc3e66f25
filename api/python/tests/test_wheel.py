import importlib.metadata
import subprocess
import sys
from pathlib import Path

from conftest import REPOSITORY

import antsvsbees
from antsvsbees import Client


def test_the_servers_wheel_installs_what_the_source_does(url, tmp_path):
    built = importlib.metadata.distribution("antsvsbees")
    path = f"/assets/antsvsbees-{built.version}-py3-none-any.whl"
    assert Client(url).request("GET", "/v1/server")["python_package"] == url + path
    for page in ("README.md", "docs/bots.md"):
        assert path in (REPOSITORY / page).read_text("utf-8")
    pip = [sys.executable, "-m", "pip", "install", "--quiet", "--no-index", "--no-cache-dir", "--no-compile"]
    subprocess.run([*pip, "--target", tmp_path, url + path], capture_output=True, check=True)

    [served] = importlib.metadata.distributions(path=[str(tmp_path)])
    for field in ("Name", "Version", "Summary", "License-Expression", "Requires-Python", "Requires-Dist"):
        assert served.metadata.get_all(field) == built.metadata.get_all(field)
    assert [entry.value for entry in served.entry_points] == [entry.value for entry in built.entry_points]

    def contents(folder):
        return {file.name: file.read_bytes() for file in folder.iterdir() if file.is_file()}

    assert contents(tmp_path / "antsvsbees") == contents(Path(antsvsbees.__file__).parent)
