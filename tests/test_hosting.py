"""Serves a site through real nginx, with the configuration in the manual."""

import base64
import shutil
import socket
import subprocess
import time
from http.client import HTTPConnection
from pathlib import Path

import pytest

from tests.test_manual import ROOT, blocks

pytestmark = pytest.mark.skipif(not shutil.which("nginx"), reason="nginx is not installed")


@pytest.fixture
def get(callaudit, workspace):
    callaudit("build", "exports")
    Path("passwords").write_text("reviewer:{PLAIN}secret\n")
    (location,) = blocks(ROOT / "references" / "hosting.md", "nginx")
    location = location.replace("/srv/callaudit", f"{workspace}/site")
    location = location.replace("/etc/nginx/callaudit.htpasswd", f"{workspace}/passwords")
    with socket.create_server(("127.0.0.1", 0)) as free:
        port = free.getsockname()[1]
    scratch = " ".join(f"{kind}_temp_path .;" for kind in ("client_body", "proxy", "fastcgi", "uwsgi", "scgi"))
    Path("nginx.conf").write_text(
        "daemon off; master_process off; pid nginx.pid; error_log stderr; events {}"
        f"http {{ access_log off; {scratch} server {{ listen 127.0.0.1:{port}; {location} }} }}"
    )

    def request(path, password="secret"):
        connection = HTTPConnection("127.0.0.1", port, timeout=10)
        credentials = base64.b64encode(f"reviewer:{password}".encode()).decode()
        connection.request("GET", f"/callaudit/{path}", headers={"Authorization": f"Basic {credentials}"})
        return connection.getresponse()

    with subprocess.Popen(["nginx", "-p", workspace, "-c", "nginx.conf", "-e", "stderr"]) as server:
        for _ in range(200):
            if Path("nginx.pid").exists() or server.poll() is not None:
                break
            time.sleep(0.05)
        yield request
        server.terminate()


def test_the_site_needs_the_password_and_comes_with_a_strict_policy(get):
    assert get("", password="wrong").status == 401
    overview = get("")
    assert overview.read() == Path("site/index.html").read_bytes()
    assert overview.getheader("Content-Security-Policy").startswith("default-src 'self'")

    marker = next(path for path in Path("site/.callaudit").iterdir() if path.is_file())
    assert get(f".callaudit/{marker.name}").status == 404

    snapshot = next(Path("site/snapshots").glob("*.html"))
    assert get(f"snapshots/{snapshot.name}", password="wrong").status == 401
    download = get(f"snapshots/{snapshot.name}")
    assert download.read() == snapshot.read_bytes()
    assert "style-src 'unsafe-inline'" in download.getheader("Content-Security-Policy")
