"""Compares the frames of a new program with those of `upstage-cli render`, pixel for pixel."""

import json
import shutil
import unittest
from pathlib import Path
from typing import Any

from PIL import Image

from support import CLI, EXAMPLES, PROGRAMS, export, new_folder, program, run


def show_frames_at(props: Any, time: int) -> None:
    """`render` draws time 0, so this turns each animation until the frame of `time` is first."""
    for prop in props["props"].values():
        for animation in prop.get("animations", {}).values():
            frames = animation["frames"]
            durations = [frame.get("duration", 100) for frame in frames]
            loop = sum(durations)
            left = min(time, loop - 1) if animation.get("once") else time % loop
            for duration in durations:
                if left < duration:
                    break
                left -= duration
                frames.append(frames.pop(0))


class Play:
    """Makes each change twice: in a script for the program, and in a copy of the level."""

    def __init__(self, example: str) -> None:
        self.folder = shutil.copytree(EXAMPLES / example, new_folder() / example)
        self.level_path = self.folder / f"{example}.level.json"
        self.props_path = self.folder / f"{example}.props.json"
        self.exported = export(self.level_path)
        self.level = json.loads(self.level_path.read_bytes())
        self.props = self.props_path.read_bytes()
        self.time = 0
        self.script: list[str] = []
        self.frames: list[Path] = []
        # .NET has no decoder for PNG.
        for page in self.exported.parent.glob("*.png"):
            with Image.open(page) as image:
                page.with_suffix(".rgba").write_bytes(image.convert("RGBA").tobytes())

    def _change(self, name: str, **keys: Any) -> None:
        objects = [one for layer in self.level["layers"] for one in layer.get("objects", [])]
        next(one for one in objects if one["id"] == name).update(keys)

    def move(self, name: str, x: int, y: int, z: int) -> None:
        self.script.append(f"move {name} {x} {y} {z}")
        self._change(name, at=[x, y, z])

    def flip(self, name: str) -> None:
        self.script.append(f"flip {name}")
        self._change(name, flipX=True)

    def animate(self, name: str, animation: str) -> None:
        assert self.time == 0, "All animations of a level start together."
        self.script.append(f"animate {name} {animation}")
        self._change(name, animation=animation)

    def advance(self, milliseconds: int) -> None:
        self.script.append(f"advance {milliseconds}")
        self.time += milliseconds

    def cut_nothing(self) -> None:
        self.script.append("whole")
        self.level["cutting"] = False

    def draw(self, *camera: int) -> None:
        words = [str(number) for number in camera or self.level["bounds"]]
        frame = self.folder / f"frame-{len(self.frames)}.png"
        self.frames.append(frame)
        self.script.append(" ".join(["draw", frame.with_suffix(".rgba").name, *words]))
        props = json.loads(self.props)
        show_frames_at(props, self.time)
        self.props_path.write_text(json.dumps(props), "utf-8")
        self.level_path.write_text(json.dumps(self.level), "utf-8")
        run(CLI, "render", self.level_path, "-o", frame, "--camera=" + ",".join(words))


class Frames(unittest.TestCase):
    def assert_as_rendered(self, play: Play) -> None:
        program(PROGRAMS / "frames").run(play.exported, folder=play.folder,
                                         given="\n".join(play.script))
        seen: set[bytes] = set()
        for frame in play.frames:
            drawn = frame.with_suffix(".rgba").read_bytes()
            with Image.open(frame) as image:
                # The program's frames have premultiplied alpha.
                rendered = image.convert("RGBA").convert("RGBa").tobytes()
            self.assertEqual(len(drawn), len(rendered))
            wrong = sum(ours != theirs for ours, theirs in zip(drawn, rendered))
            self.assertEqual(wrong, 0, f"Bytes of {frame.name} differ.")
            self.assertFalse(drawn in seen, f"{frame.name} shows nothing new.")
            seen.add(drawn)

    def test_a_street_with_held_objects_and_shadows(self) -> None:
        play = Play("street")
        play.draw()
        play.animate("hero", "walk")
        play.animate("enemy-2", "down")
        play.flip("hero")
        for position in ((86, 40, 56), (86, 0, 69), (274, 0, 106)):
            play.move("hero", *position)
            play.advance(130)
            play.draw()
        self.assert_as_rendered(play)

    def test_an_alley_whose_sprites_are_cut(self) -> None:
        play = Play("alley")
        play.draw()
        play.advance(200)
        play.draw()
        play.move("hero", 240, 0, 36)
        play.draw()
        play.cut_nothing()
        play.draw()
        self.assert_as_rendered(play)

    def test_a_quay_whose_layers_scroll(self) -> None:
        play = Play("quay")
        for x in (0, 333, 720):
            play.draw(x, -264, 400, 240)
            play.advance(190)
        self.assert_as_rendered(play)

    def test_levels_of_tiles_as_time_passes(self) -> None:
        for example in ("courtyard", "garden"):
            with self.subTest(example):
                play = Play(example)
                play.draw()
                play.advance(500)
                play.draw()
                self.assert_as_rendered(play)
