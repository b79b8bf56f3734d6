"""A real nginx with deploy/nginx.conf, changed only in its ports and paths."""

import contextlib
import os
import pwd
import shutil
import socket
import ssl
import subprocess
from pathlib import Path

from tests.live import wait_for

CONFIGURATION = Path(__file__).parents[2] / "deploy/nginx.conf"


@contextlib.contextmanager
def nginx(folder, *, https_port, http_port, upstream_ports):
    """Yields an SSL context that trusts the proxy's certificate, which is for localhost."""
    certificate = folder / "fullchain.pem"
    key = ["-newkey", "ec", "-pkeyopt", "ec_paramgen_curve:P-256", "-nodes", "-keyout", folder / "privkey.pem"]
    names = ["-subj", "/CN=localhost", "-addext", "subjectAltName=DNS:localhost"]
    subprocess.run(["openssl", "req", "-x509", *key, *names, "-out", certificate], check=True, capture_output=True)
    site = CONFIGURATION.read_text()
    for shipped, ours in {
        "server 127.0.0.1:8000;": "".join(f"server 127.0.0.1:{port};" for port in upstream_ports),
        "listen 80 ": f"listen 127.0.0.1:{http_port} ",
        "listen 443 ": f"listen 127.0.0.1:{https_port} ",
        "/etc/voiceshop/tls": str(folder),
        "/var/log/nginx": str(folder),
    }.items():
        assert shipped in site
        site = site.replace(shipped, ours)
    kinds = ("client_body", "proxy", "fastcgi", "uwsgi", "scgi")
    temporary = "".join(f"{kind}_temp_path {folder / kind};" for kind in kinds)
    user = f"user {pwd.getpwuid(0).pw_name};" if os.geteuid() == 0 else ""
    main = folder / "nginx.conf"
    main.write_text(f"daemon off; {user} pid {folder}/pid; events {{}} http {{ access_log off; {temporary}\n{site} }}")

    def listening():
        assert process.poll() is None, "nginx ended"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", https_port)) == 0

    program = shutil.which("nginx", path=f"{os.environ['PATH']}:/usr/sbin")
    assert program, "Install nginx"
    with subprocess.Popen([program, "-e", "stderr", "-c", main]) as process:
        try:
            wait_for(listening)
            yield ssl.create_default_context(cafile=certificate)
        finally:
            process.terminate()
