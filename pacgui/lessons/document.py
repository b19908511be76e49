"""Lessons to and from the documents that their files hold.

A distribution that several steps use stands once, under `[distributions.NAME]`, and the steps
give its name.
"""

from collections import Counter

from msgspec.structs import replace

from pacgui.lessons.images import with_images, without_files
from pacgui.lessons.ink import check_ink
from pacgui.lessons.model import Lesson
from pacgui.refusal import Refusal
from pacgui.scene.distributions import Distribution, Preset, Table
from pacgui.scene.files.document import completed
from pacgui.scene.files.links import Links, with_tables
from pacgui.scene.files.migration import FORMAT
from pacgui.scene.files.storage import blaming
from pacgui.scene.files.toml import Document, to_document, to_record
from pacgui.scene.model import DISTRIBUTION_KEYS
from pacgui.scene.parts import changed
from pacgui.scene.view import check_view
from pacgui.theory.records import Record
from pacgui.theory.stopping import checkpoint


class _Shared(Record, frozen=True):
    distribution: Distribution


def lesson_from(document: Document, links: Links) -> Lesson:
    _put_in_shared(document)
    if isinstance(macros := document.get("macros"), dict):
        document["macros"] = {name.removeprefix("\\"): body for name, body in macros.items()}
    lesson = to_record(document, Lesson)
    check_ink([step.ink for step in lesson.steps])
    steps = []
    for index, step in enumerate(lesson.steps):
        checkpoint()
        with blaming(f"steps[{index}].show"):
            changed(frozenset(), step.show or ())
        part = "view"
        try:
            check_view(step.view)
            part = "scene"
            steps.append(replace(step, scene=step.scene and completed(step.scene, links)))
        except Refusal as refusal:
            raise Refusal(f"steps[{index}].{part}.{refusal}") from refusal
    return with_images(replace(lesson, steps=tuple(steps)), links.folder)


def lesson_document(lesson: Lesson, links: Links) -> Document:
    lesson = without_files(lesson, links.folder)
    scenes = [step.scene for step in lesson.steps if step.scene]
    uses = Counter(getattr(scene, key) for scene in scenes for key in DISTRIBUTION_KEYS)
    repeated = [spec for spec, count in uses.items() if count > 1 and _holds_data(spec)]
    names = {spec: f"{spec.tag}-{number}" for number, spec in enumerate(repeated, 1)}
    steps = []
    for step in lesson.steps:
        if step.scene is None:
            steps.append(step)
            continue
        scene = with_tables(step.scene, lambda _, table: links.written(table))
        specs = {key: getattr(scene, key) for key in DISTRIBUTION_KEYS}
        scene = replace(scene, **{key: names.get(spec, spec) for key, spec in specs.items()})
        steps.append(replace(step, scene=scene))
    document = {"format": FORMAT} | to_document(replace(lesson, steps=tuple(steps)))
    if names:
        document["distributions"] = {name: to_document(spec) for spec, name in names.items()}
    return document


def _holds_data(spec: Distribution | None) -> bool:
    return not (spec is None or isinstance(spec, Preset) or (isinstance(spec, Table) and spec.file))


def _put_in_shared(document: Document) -> None:
    """Where a step names a distribution, put the record itself, which all such steps then share."""
    listed = document.pop("distributions", {})
    if not isinstance(listed, dict):
        raise Refusal("distributions: expected a table for each name, as in [distributions.iris]")
    shared = {}
    for name, keys in listed.items():
        with blaming(f"distributions.{name!r}"):
            shared[name] = to_record({"distribution": keys}, _Shared).distribution
    steps = document.get("steps")
    for index, step in enumerate(steps if isinstance(steps, list) else ()):
        scene = step.get("scene") if isinstance(step, dict) else None
        for key in DISTRIBUTION_KEYS:
            if isinstance(scene, dict) and isinstance(name := scene.get(key), str):
                if name.lower() not in shared:
                    raise Refusal(
                        f"steps[{index}].scene.{key}: expected a table with a `kind`, "
                        f"or a name from [distributions], got {name[:60]!r}"
                    )
                scene[key] = shared[name.lower()]
