import re
import subprocess
import sys

import pytest

from tests.hall.programs import need
from tests.hall.server import ROOT, Server


def python(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def wheel(folder):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", folder, cwd=ROOT)
    [built] = folder.glob("*.whl")
    return built


def git_url(folder):
    """A repository of what a commit of this checkout would hold, so an ignored file is missed here too."""
    if not (ROOT / ".git").exists():
        pytest.skip("this is not a git checkout")
    repository = folder / "megabattle.git"
    git = [need("git"), "-c", "user.name=test", "-c", "user.email=test@hall.test", "-c", "commit.gpgsign=no"]
    subprocess.run([*git, "init", "--quiet", "--bare", repository], check=True)
    for step in (["add", "."], ["commit", "--quiet", "--message", "Everything"]):
        subprocess.run([*git, "--git-dir", repository, "--work-tree", ROOT, *step], cwd=ROOT, check=True)
    return f"git+{repository.as_uri()}"


@pytest.mark.parametrize("source", [wheel, git_url])
def test_an_install_serves_pages_with_their_styles_outside_the_checkout(tmp_path, monkeypatch, source):
    site = tmp_path / "site"
    offline = ["--no-index", "--no-deps", "--no-build-isolation", "--no-cache-dir"]
    python("-m", "pip", "install", *offline, "--target", site, source(tmp_path), cwd=tmp_path)
    # The dependencies are this environment's, so the test needs no network. Our own code must be the copy's.
    monkeypatch.setenv("PYTHONPATH", str(site))
    where = "import megabattle.settings as s, scenarios; print(s.ASSETS); print(scenarios.__file__)"
    assert all(line.startswith(str(site)) for line in python("-c", where, cwd=tmp_path).splitlines())

    with Server(tmp_path, program=[site / "bin" / "megabattle"], migrated=False) as server:
        code, _ = server.new(sample_armies=True)
        for path in ("/", f"/b/{code}/"):
            page = server.get(path)
            assert page.status_code == 200
            assets = re.findall(r'"/(static/[^"#?]+)', page.text)
            assert any(asset.endswith(".css") for asset in assets)
            for asset in set(assets):
                assert server.get(f"/{asset}").content == (ROOT / asset).read_bytes()
