"""fleet.py PROGRAM [CABINETS]: runs the fleet's benchmark against a Mosquitto of its own."""

import pathlib
import resource
import subprocess
import sys
import tempfile

from broker import Broker

program, cabinets, *_ = *sys.argv[1:], "1000"
_, most_files = resource.getrlimit(resource.RLIMIT_NOFILE)
resource.setrlimit(resource.RLIMIT_NOFILE, (min(most_files, 16384), most_files))
with tempfile.TemporaryDirectory(dir="/dev/shm") as folder:
    broker = Broker(pathlib.Path(folder), open_to_all=True)
    try:
        broker.start(watched=False)
        result = subprocess.run([program, f"127.0.0.1:{broker.port}", broker.certificate, folder,
                                 cabinets], stderr=subprocess.PIPE, text=True)
    finally:
        broker.stop()
for line in result.stderr.splitlines():
    if "Connected to" not in line:
        print(line, file=sys.stderr)
sys.exit(result.returncode)
