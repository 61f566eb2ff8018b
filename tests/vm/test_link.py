"""The link in the image, over TLS, against a Mosquitto on this machine's loopback."""

import sys
import tempfile
import time
from datetime import datetime
from pathlib import Path

from cabinet import switched_on
from disk import ROOT, Disk
from hands import Keyboard, install
from machines import pc
from report import check, equal, note, scenario
from waiting import wait_for

sys.path.append(str(ROOT / "tests/platform/link"))
from broker import PASSWORD, Broker  # noqa: E402

NAME, ADDRESS = "broker.example.org", "10.0.2.100"
PIN = "73190462"
WIFI_PASSWORD = 'Tr0ub"4dor#3'
NETWORK_UNITS = "upright-link systemd-networkd systemd-resolved systemd-timesyncd"


def wired_to(broker):
    """The guest can reach that one port, and nothing else."""
    relay = f"socat - TCP:127.0.0.1:{broker.port}"
    return ["-netdev", f"user,id=net,restrict=on,ipv6=off,guestfwd=tcp:{ADDRESS}:8883-cmd:{relay}",
            "-device", "e1000e,netdev=net,romfile="]


def serve_names_and_time(cabinet):
    install(cabinet, "lan")
    cabinet.run(f"(/run/lan {ADDRESS} >/dev/null 2>&1 &); mkdir -p /run/systemd/resolved.conf.d")
    cabinet.run(r"printf '[Resolve]\nDNS=127.0.0.1\n' >/run/systemd/resolved.conf.d/lan.conf")
    cabinet.run("systemctl restart systemd-resolved")


def check_confinement(cabinet):
    link = cabinet.run("systemctl show --value --property=MainPID upright-link")
    with check("the link has its own user, and can reach neither the PIN nor the Wi-Fi's password"):
        user = cabinet.run(f"stat -c %U /proc/{link}/")
        equal(user, "upright-link")
        seen = " ".join(f"/proc/{link}/root/{path}" for path in ["boot", "var", "run/upright"])
        assert cabinet.succeeds(f"grep -q {PIN} /boot/upright.ini")
        equal(cabinet.run(f"grep -rl {PIN} {seen} 2>/dev/null || true"), "")
        equal(cabinet.run("stat -c '%U %a' /run/upright/link/from-cabinet/wifi"), "upright 600")
        note(f"the game has {cabinet.resident_megabytes():.1f} MB; the link has "
             + cabinet.run(f"grep VmRSS /proc/{link}/status"))
    with check("the journal has no secret"):
        journal = cabinet.run("journalctl")
        equal([word for word in (PIN, PASSWORD, WIFI_PASSWORD) if word in journal], [])
    with check("no unit has failed, and the Wi-Fi's settings are ready for an adapter"):
        equal(cabinet.run("systemctl --failed --no-legend"), "")
        equal(cabinet.run(f"systemctl is-active {NETWORK_UNITS}").split(), ["active"] * 4)
        assert cabinet.succeeds("test -e /etc/resolv.conf && test -s /usr/lib/ssl/cert.pem")
        assert f'psk="{WIFI_PASSWORD}"' in cabinet.run("cat /run/upright-wifi.conf")
        assert cabinet.succeeds("/usr/sbin/wpa_supplicant -v")


def with_a_broker(cabinet, broker, topic):
    with check("it takes an address, and nothing listens but the DHCP client"):
        wait_for("an address", lambda: "10.0.2.15" in cabinet.run("busybox ip address"), 200)
        cabinet.until("the cause", lambda status: status["link"] == "unknown_host")
        ports = cabinet.run("busybox netstat -lntu").splitlines()[2:]
        equal([line for line in ports if ":68 " not in line], [])
    serve_names_and_time(cabinet)
    with check("it sets its clock from the network"):
        cabinet.until("the time", lambda status: status["clock"] and datetime.fromisoformat(
            status["clock"]).timestamp() > time.time() + 3000, 200)
    with check("it finds the broker by name, connects over TLS, and appears to Home Assistant"):
        cabinet.until("the link", lambda status: status["link"] == "online", 200)
        broker.until(topic + "online", b"yes")
        equal(broker.until_json(topic + "status")["name"], "The Anchor")
        assert wait_for("discovery", lambda: broker.held("^homeassistant/.*/problem/"))
    with check("a coin is reported, and a command is obeyed"):
        Keyboard(cabinet).insert_coin()
        broker.until_json(topic + "audits", lambda audits: audits["coins"]["lifetime"] == 1)
        broker.publish(topic + "set/sound.volume", "15")
        wait_for("the volume", lambda: cabinet.stored_settings()["sound.volume"] == "15")
    check_confinement(cabinet)
    with check("it comes back to a broker that was restarted"):
        broker.stop()
        cabinet.until("the loss", lambda status: status["link"] != "online")
        broker.start()
        broker.until_json(topic + "audits", lambda audits: audits["coins"]["lifetime"] == 1)
    with check("the network goes down when the cabinet withdraws its broker, and comes back"):
        cabinet.run("systemctl stop upright; rm /run/upright/link/from-cabinet/[rw]*")
        wait_for("quiet", lambda: not cabinet.succeeds(f"systemctl is-active {NETWORK_UNITS}"))
        wait_for("no carrier", lambda: cabinet.run("cat /sys/class/net/eth0/operstate") == "down")
        cabinet.run("systemctl start upright")
        cabinet.until("the link", lambda status: status["link"] == "online", 200)


@scenario("long")
def linked_to_a_broker():
    disk = Disk("link").flash()
    with tempfile.TemporaryDirectory() as folder:
        broker = Broker(Path(folder), subject=f"DNS:{NAME}")
        disk.write_file("broker-ca.pem", broker.certificate.read_bytes())
        disk.configure({
            "cabinet.name": "The Anchor", "cabinet.pin": PIN, "coins.free_play": "no",
            "coins.inputs": "standard", "network.broker": NAME, "network.password": PASSWORD,
            "network.wifi": "Bar", "network.wifi_password": WIFI_PASSWORD,
            "network.group": "bars", "network.control": "yes"})
        try:
            with switched_on(pc(disk, *wired_to(broker))) as cabinet:
                name = cabinet.until_attract()["id"]
                broker.set_users([name])
                with_a_broker(cabinet, broker.start(), f"upright/{name}/")
            with check("a power cut is reported"):
                broker.until(f"upright/{name}/online", b"no")
        finally:
            broker.stop()
