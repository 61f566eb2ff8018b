"""Measures the scenes, prints the table and the targets, and writes build/bench.json."""

import argparse
import collections
import json
import platform
import random
import re
import subprocess
import sys
from pathlib import Path

FOLDER = Path("build/bench")
PROGRAMS = FOLDER / "tests/bench"
ARM64 = ["qemu-aarch64", "-L", "build/shaders/files"]
SCREENS = {
    "wide": (1920, 1080, 0),
    "rotated": (1920, 1080, 90),
    "320x240": (320, 240, 0),
    "3840x2160": (3840, 2160, 0),
}
BOSSES = 3
PEERS = ("cairo_ms", "cairo_damage_ms", "sdl_ms", "sdl_damage_ms")

# A Pi 3's GPU has 12 units at 300 MHz, and each takes 4 clocks for an instruction on 16 pixels.
PI_3_PIXEL_INSTRUCTIONS_PER_MS = 12 * 300e3 * 16 / 4

# A frame of 320x240 fits the processor's cache, so a copy of it is no measure of anything.
LARGE = ("wide", "rotated", "3840x2160")
FULL_HD = ("wide", "rotated")

Target = collections.namedtuple("Target", "title figure worst limit screens")
TARGETS = [
    Target("times as fast as the faster peer",
           lambda s: min(s[peer] for peer in PEERS) / s["upright_ms"], min, 2, SCREENS),
    Target("mean frame, in copies", lambda s: s["upright_ms"] / s["copy_ms"], max, 2, LARGE),
    Target("99th percentile, in copies", lambda s: s["p99_ms"] / s["copy_ms"], max, 3, LARGE),
    Target("percent of the screen written", lambda s: 100 * s["written"], max, 25, LARGE),
    Target("million instructions", lambda s: s["instructions"] / 1e6, max, 5, FULL_HD),
    Target("million instructions on arm64",
           lambda s: s["arm64_instructions"] / 1e6, max, 6, FULL_HD),
    Target("ms on a Pi 3's GPU", lambda s: s["pi3_gpu_ms"], max, 5, FULL_HD),
    Target("draw calls", lambda s: s["draw_calls"], max, 8, SCREENS),
    Target("texture uploads", lambda s: s["uploads"], max, 0, SCREENS),
    Target("allocations", lambda s: s["allocations"], max, 0, FULL_HD),
]


def output_of(*command):
    return subprocess.run(
        [str(word) for word in command], check=True, stdout=subprocess.PIPE, text=True
    ).stdout


def takes():
    """Each scene's name, its screen's, and the numbers that the programs know it by."""
    modes = output_of(PROGRAMS / "bench-measure").splitlines()
    for screen, size in SCREENS.items():
        for index, mode in enumerate(modes):
            yield f"{mode} {screen}", screen, (index, 0, *size)
            if screen == "wide" and mode.endswith(" arcade"):
                for boss in range(1, BOSSES + 1):
                    yield f"{mode.split()[0]} boss {boss} {screen}", screen, (index, boss, *size)


def count(emulator, program, arguments, profile):
    """Instructions a frame, and allocations. Leaves each function's part in `profile`."""
    plugin = ["-plugin", PROGRAMS / "libcounter.so", "-d", "plugin", "-D", profile]
    counts = json.loads(output_of(*emulator, *plugin, program, *arguments))
    functions = collections.Counter()
    for line in profile.read_text().splitlines():
        instructions, function = line.split()
        functions[function] += int(instructions) / counts["frames"]
    profile.write_text("".join(f"{n:9.0f} {name}\n" for name, n in (+functions).most_common()))
    return round(functions.total()), counts["allocations"]


def pi_3_gpu_ms(pixels_by_brush):
    """tests/shaders/run has had the real compiler list each brush's shader, in their order."""
    log = Path("build/shaders/vc4.log").read_text()
    lengths = [len(code.splitlines())
               for code in re.findall(r"FRAGMENT prog .* QPU:\n((?:0x.*\n)+)", log)]
    instructions = sum(pixels * lengths[brush] for brush, pixels in enumerate(pixels_by_brush))
    return round(instructions / PI_3_PIXEL_INSTRUCTIONS_PER_MS, 2)


def measure(name, screen, numbers, seed):
    folder = FOLDER / "scenes" / name.replace(" ", "-")
    folder.mkdir(parents=True, exist_ok=True)
    arguments = [folder, seed, *numbers]
    scene = {"name": name, "screen": screen, "seed": seed}
    scene |= json.loads(output_of(PROGRAMS / "bench-measure", *arguments))
    scene["pi3_gpu_ms"] = pi_3_gpu_ms(scene["gpu_pixels"])
    if screen in FULL_HD and "-plugin" in output_of("qemu-aarch64", "-help"):
        scene["instructions"], scene["allocations"] = count(
            [f"qemu-{platform.machine()}", "-cpu", "max"], PROGRAMS / "bench-count", arguments,
            folder / "native.txt")
        scene["arm64_instructions"], _ = count(
            ARM64, FOLDER / "arm64/bench-count", arguments, folder / "arm64.txt")
    return scene


def print_row(name, cells):
    print(f"{name:31}" + "".join(f"{cell:>8}" for cell in cells), flush=True)


def print_scene(scene):
    times = [f"{scene[key]:.3f}" for key in ("upright_ms", *PEERS, "p99_ms", "copy_ms")]
    counts = [f"{scene[key] / 1e6:.2f}" if key in scene else ""
              for key in ("instructions", "arm64_instructions")]
    print_row(scene["name"], [*times, f"{scene['written']:.1%}", scene["pi3_gpu_ms"], *counts])


def is_met(target, scenes):
    """Prints the verdict on the worst of the scenes."""
    bound = f"at {'least' if target.worst is min else 'most'} {target.limit}"
    try:
        scene = target.worst(scenes, key=target.figure)
    except KeyError:
        print(f"  not counted, as this qemu-user takes no plugins: {target.title}")
        return True
    figure = target.figure(scene)
    met = target.worst(figure, target.limit) == target.limit
    print(f"  {'met' if met else 'MISSED':6} {figure:5.2f} {target.title} ({bound}): "
          f"{scene['name']}")
    return met


def count_misses(scenes):
    misses = 0
    for size in dict.fromkeys(SCREENS[scene["screen"]][:2] for scene in scenes):
        print("\nTargets at {}x{}, each with its worst scene:".format(*size))
        group = [scene for scene in scenes if SCREENS[scene["screen"]][:2] == size]
        misses += sum(not is_met(target, group)
                      for target in TARGETS if group[0]["screen"] in target.screens)
    return misses


def main():
    parser = argparse.ArgumentParser(prog="tests/run bench", description=__doc__)
    parser.add_argument("scenes", nargs="?", default="", type=re.compile,
                        help="only those whose names match this pattern")
    parser.add_argument("--seed", type=int, default=random.randrange(10**6),
                        help="of the games; a new one for each run unless it is given")
    options = parser.parse_args()
    chosen = [take for take in takes() if options.scenes.search(take[0])]
    if not chosen:
        parser.error("no scene has such a name")
    print(f"Milliseconds a frame, and millions of instructions, with --seed {options.seed}")
    print_row("scene", ["upright", "cairo", "damage", "SDL2", "damage", "our 99%", "copy",
                        "written", "Pi GPU", "native", "arm64"])
    scenes = []
    for take in chosen:
        scenes.append(measure(*take, options.seed))
        print_scene(scenes[-1])
    misses = count_misses(scenes)
    Path("build/bench.json").write_text(json.dumps(scenes, indent=2) + "\n")
    print(f"\nFigures: build/bench.json. Pictures and profiles: {FOLDER / 'scenes'}")
    return 1 if misses else 0


if __name__ == "__main__":
    sys.exit(main())
