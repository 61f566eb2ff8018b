"""A Mosquitto on the loopback, with the access list of the owner's page, and all it carries."""

import getpass
import json
import pathlib
import re
import shutil
import socket
import subprocess
import threading
import time

MANUAL = pathlib.Path(__file__).resolve().parents[3] / "docs/owners/network.md"
PATIENCE_SECONDS = 15
PASSWORD = "Sw0rd#fish;9"
OWNER = "homeassistant"


def wait_for(what, probe, seconds=PATIENCE_SECONDS):
    deadline = time.monotonic() + seconds
    while not (value := probe()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"waited {seconds} s for {what}")
        time.sleep(0.02)
    return value


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as server:
        return server.getsockname()[1]


def make_certificate(folder, name, subject="IP:127.0.0.1"):
    """As the owner's page does. It is its own authority."""
    subprocess.run(["openssl", "req", "-x509", "-newkey", "ec", "-pkeyopt",
                    "ec_paramgen_curve:P-256", "-nodes", "-days", "2", "-subj", "/CN=broker",
                    "-addext", f"subjectAltName={subject}", "-keyout", f"{name}.key",
                    "-out", f"{name}.pem"], cwd=folder, check=True, capture_output=True)
    return folder / f"{name}.pem"


class Broker:
    """`port` has TLS and `plain_port` has none. Both want a password unless `open_to_all`."""

    def __init__(self, folder, users=(), subject="IP:127.0.0.1", open_to_all=False):
        self.folder = folder
        self.port, self.plain_port = free_port(), free_port()
        self.certificate = make_certificate(folder, "broker", subject)
        self.history, self.latest = [], {}
        self.process = self.watcher = None
        (folder / "acl").write_text(re.search(r"```\n(user .*?)```", MANUAL.read_text(), re.S)[1])
        self.set_users(users)
        access = "allow_anonymous true" if open_to_all else "password_file passwords\nacl_file acl"
        (folder / "mosquitto.conf").write_text(
            f"user {getpass.getuser()}\n{access}\nset_tcp_nodelay true\n"
            f"listener {self.plain_port} 127.0.0.1\n"
            f"listener {self.port} 127.0.0.1\ncertfile broker.pem\nkeyfile broker.key\n")

    def set_users(self, users):
        """From the next start."""
        path = self.folder / "passwords"
        path.write_text("".join(f"{user}:{PASSWORD}\n" for user in [OWNER, *users]))
        subprocess.run(["mosquitto_passwd", "-U", path], check=True, capture_output=True)

    def login(self, user=OWNER):
        return ["-h", "127.0.0.1", "-p", str(self.plain_port), "-u", user, "-P", PASSWORD]

    def listens(self):
        assert self.process.poll() is None, "the broker did not start"
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0

    def start(self, watched=True):
        self.latest.clear()
        program = shutil.which("mosquitto") or "/usr/sbin/mosquitto"
        self.process = subprocess.Popen([program, "-c", "mosquitto.conf"], cwd=self.folder,
                                        stderr=subprocess.DEVNULL)
        wait_for("the broker", self.listens)
        if watched:
            self.watcher = subprocess.Popen(
                ["mosquitto_sub", *self.login(), "-t", "#", "-F", "%x %t"], stdout=subprocess.PIPE)
            self.reader = threading.Thread(target=self.watch, args=[self.watcher.stdout])
            self.reader.start()
        return self

    def watch(self, lines):
        for line in lines:
            payload, topic = line.decode().rstrip("\n").split(" ", 1)
            self.latest[topic] = bytes.fromhex(payload)
            self.history.append((topic, bytes.fromhex(payload)))

    def stop(self):
        """It keeps nothing."""
        for process in filter(None, [self.watcher, self.process]):
            process.kill()
            process.wait()
        if self.watcher:
            self.reader.join()
            self.watcher.stdout.close()
        self.process = self.watcher = None

    def publish(self, topic, payload, *options, user=OWNER):
        payload = payload.encode() if isinstance(payload, str) else payload
        subprocess.run(["mosquitto_pub", *self.login(user), "-q", "1", "-t", topic, *options,
                        *([] if "-l" in options else ["-s" if payload else "-n"])],
                       input=payload, check=True)

    def until(self, topic, payload):
        wait_for(f"{topic} to be {payload}", lambda: self.latest.get(topic) == payload)

    def until_json(self, topic, condition=lambda _: True):
        def probe():
            text = self.latest.get(topic)
            return text and condition(value := json.loads(text)) and [value]
        return wait_for(topic, probe)[0]

    def held(self, pattern):
        return {topic: payload for topic, payload in self.latest.copy().items()
                if payload and re.search(pattern, topic)}
