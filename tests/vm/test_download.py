"""The files that an owner downloads."""

import hashlib
import lzma
from pathlib import Path

from disk import image
from report import check, equal, note, scenario
from systems import bundle


def digest(file):
    with file:
        return hashlib.file_digest(file, "sha256").hexdigest()


def check_download(board, most_megabytes):
    download = Path(f"{image(board)}.xz")
    with check(f"the download is the image, has its checksum, and is at most {most_megabytes} MB"):
        megabytes = download.stat().st_size / 1e6
        note(f"{megabytes:.0f} MB")
        assert megabytes <= most_megabytes
        equal(digest(lzma.open(download)), digest(open(image(board), "rb")))
        equal(Path(f"{download}.sha256").read_text().split(),
              [digest(open(download, "rb")), download.name])
        assert "linux-image" in Path(f"{image(board)}.versions").read_text()
    with check("the update is no larger than that limit"):
        note(f"{bundle(board).stat().st_size / 1e6:.0f} MB")
        assert bundle(board).stat().st_size <= most_megabytes * 1e6


@scenario("long")
def x86_download():
    check_download("x86", 185)


@scenario("pi")
def pi_download():
    check_download("pi", 120)
