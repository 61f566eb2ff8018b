"""The image of an earlier release, built from this repository's history."""

import os
import subprocess

from disk import BUILD, ROOT

FIRST_RELEASE = "c09dd10"


def released_image(commit):
    folder = BUILD / f"release-{commit}"
    image = folder / "build/upright-x86.img"
    if not image.exists():
        folder.mkdir(exist_ok=True)
        files = subprocess.check_output(["git", "-C", ROOT, "archive", commit])
        subprocess.run(["tar", "-x", "-C", folder], input=files, check=True)
        # A cache of its own, or it would evict the steps of today's image.
        cache = {"UPRIGHT_IMAGE_CACHE": "/var/cache/upright-image-release"}
        subprocess.run([folder / "image/build", "x86", "--no-xz"], env=os.environ | cache,
                       check=True)
    return image
