"""`make messages` brings the catalogues up to date. `make languages` compiles them and draws every screen."""

import shutil
import sys
from copy import deepcopy
from itertools import product

from babel.messages import Catalog
from PIL import Image

from firmware.app.languages import LANGUAGES
from firmware.ui.font import Font
from tests.rig import fitting, gallery, messages, room, scenes

SHEETS = messages.ROOT / "build/languages"
SIDE, GAP = 1600, 6  # a sheet is about as large as a screen can show
ZOOMS = {((128, 64), "normal"): 2, ((320, 240), "normal"): 0.75, ((320, 240), "large"): 0.4}
HEADER = """\
# Yacht's messages. docs/languages.md says how to add or mend a translation.
# Room is for letters of average width. Keep {fields} as they are."""


def update(every_scene):
    template, notes = deepcopy(messages.extracted()), room.notes(every_scene)
    template.header_comment, template.msgid_bugs_address = HEADER, ""
    for key, message in messages.entries(template).items():
        message.auto_comments += notes.get(key, ["Room: one line of the simulator's legend."])
        message.flags.discard("python-format")  # Babel takes "{percent}% of" for one
    messages.write(messages.TEMPLATE, template)
    for code in messages.TRANSLATED:
        path = messages.po(code)
        catalogue = messages.read(path) if path.exists() else Catalog(code, project="Yacht", fuzzy=False)
        catalogue.update(deepcopy(template), no_fuzzy_matching=True, update_header_comment=not path.exists())
        messages.write(path, catalogue)


def compile_all():
    for path in map(messages.po, messages.TRANSLATED):
        path.with_suffix(".mo").write_bytes(messages.compiled(messages.read(path)))


def report(code, every_scene):
    with fitting.unpainted() as fit:
        faults = fitting.faults(fit, every_scene, code)
    print(*faults, f"{code}: {len(faults)} faults; the sheets are in {SHEETS / code}", sep="\n")
    return not faults


def draw(code, every_scene):
    shutil.rmtree(folder := SHEETS / code, ignore_errors=True)
    folder.mkdir(parents=True)
    for panel, text in fitting.LOOKS:
        layout, tiles = gallery.SCREENS[panel], {}
        for name, scene in fitting.telling(every_scene, code, panel, text):
            for canvas in map(layout.draw, fitting.views(scene, code, panel, text)):
                tiles.setdefault(tuple(each.text for each in canvas.texts), (name, canvas.image))
        zoom = ZOOMS.get((layout.size, text), 1)
        for number, sheet in enumerate(_sheets(list(tiles.values()), zoom), 1):
            sheet.save(folder / "{}x{}-{}-{:02}.png".format(*layout.size, text, number), compress_level=1)


def _sheets(tiles, zoom):
    width, height = size = [round(zoom * side) for side in tiles[0][1].size]
    cell = width + GAP, height + Font().height + GAP
    places = list(product(*(range(0, SIDE - side, side) for side in reversed(cell))))
    for first in range(0, len(tiles), len(places)):
        sheet = Image.new("RGB", (SIDE, SIDE), "#505050")
        for (y, x), (name, picture) in zip(places, tiles[first:], strict=False):
            sheet.paste("#c0c0c0", (x + GAP, y + GAP - 1), Font().mask(Font().fit(name, width)))
            sheet.paste(picture.resize(size, Image.Resampling.BOX), (x + GAP, y + GAP + Font().height))
        yield sheet.crop((0, 0, places[-1][1] + cell[0] + GAP, y + cell[1] + GAP))


def main(job, *codes):
    every_scene = scenes.toured().scenes
    if job == "messages":
        update(every_scene)
    compile_all()
    if job == "messages":
        return 0
    for code in codes or LANGUAGES:
        draw(code, every_scene)
    return not all([report(code, every_scene) for code in codes or LANGUAGES])  # noqa: C419 - report them all


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
