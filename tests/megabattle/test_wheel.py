import re
import subprocess
import sys

from tests.hall.server import ROOT, Server


def python(*arguments, cwd):
    done = subprocess.run([sys.executable, *arguments], cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


def test_the_wheel_serves_pages_with_their_styles_outside_the_checkout(tmp_path, monkeypatch):
    python("-m", "hatchling", "build", "--target", "wheel", "--directory", tmp_path, cwd=ROOT)
    [wheel] = tmp_path.glob("*.whl")
    site = tmp_path / "site"
    python("-m", "pip", "install", "--no-index", "--no-deps", "--target", site, wheel, cwd=tmp_path)
    # The dependencies are this environment's, so the test needs no network. Our own code must be the wheel's.
    monkeypatch.setenv("PYTHONPATH", str(site))
    where = "import megabattle.settings as s, scenarios; print(s.ASSETS); print(scenarios.__file__)"
    assert all(line.startswith(str(site)) for line in python("-c", where, cwd=tmp_path).splitlines())

    with Server(tmp_path, program=[site / "bin" / "megabattle"]) as server:
        code, _ = server.new(sample_armies=True)
        for path in ("/", f"/b/{code}/"):
            page = server.get(path)
            assert page.status_code == 200
            assets = re.findall(r'"/(static/[^"#?]+)', page.text)
            assert any(asset.endswith(".css") for asset in assets)
            for asset in set(assets):
                assert server.get(f"/{asset}").content == (ROOT / asset).read_bytes()
