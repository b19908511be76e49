"""`pacgui sheet`: a lesson's exercises on paper, in variants, with a key."""

import sys
from argparse import Namespace
from contextlib import closing
from threading import Event

from pacgui.lessons.file import load, scenes_in
from pacgui.lessons.images import image_files
from pacgui.lessons.library import bundled_name, load_bundled
from pacgui.lessons.model import Lesson
from pacgui.lessons.sheets import check_variants
from pacgui.refusal import Refusal
from pacgui.scene.files.links import linked_files
from pacgui.scene.files.storage import blaming, protect
from pacgui.ui.app.system import check_libraries


def sheet(arguments: Namespace, interrupted: Event) -> int:
    source, out, key, variants = arguments.file, arguments.out, arguments.key, arguments.variants
    lesson = load(source)
    with blaming(source):
        if not isinstance(lesson, Lesson):
            raise Refusal("expected a lesson, got a scene")
        check_variants(lesson, variants)
    inputs = [source, *linked_files(scenes_in(lesson)), *image_files(lesson, source.parent)]
    for path, kind in [(out, "pdf"), *[(key, "csv")] * bool(key)]:
        protect(inputs, path)
        if path.suffix.lower() != f".{kind}":
            raise Refusal(f"{path}: expected the extension {kind}")
    if name := bundled_name(lesson):
        lesson = load_bundled(name, arguments.language)
    check_libraries("offscreen")
    from tqdm import tqdm

    from pacgui.ui.app.headless import sheets_task

    task = sheets_task(lesson, variants, out, key, arguments.language, arguments.notation)
    bar = tqdm(total=variants, unit=" variants", delay=0.5, leave=False, disable=None)
    with bar, closing(task):
        for share in task:
            if share is not None:
                bar.update(round(share * variants) - bar.n)
            if interrupted.is_set():
                break
        else:
            return 0
    print("pacgui: stopped; nothing was written", file=sys.stderr)
    return 130
