"""Scenes to and from the documents that their files hold."""

from pathlib import Path
from typing import NamedTuple

from pacgui.refusal import Refusal
from pacgui.scene.checks import check
from pacgui.scene.files.links import Links, with_tables
from pacgui.scene.files.migration import FORMAT
from pacgui.scene.files.storage import blaming
from pacgui.scene.files.toml import Document, read_document, to_document, to_record
from pacgui.scene.model import Scene
from pacgui.scene.view import View, check_view
from pacgui.theory.records import Record


class SceneFile(NamedTuple):
    """A scene, and how it was shown when it was saved."""

    scene: Scene
    view: View = View()


class _Shown(Record, frozen=True):
    view: View = View()


def load_scene(path: Path) -> Scene:
    with blaming(path):
        return scene_from(read_document(path), Links(path.parent)).scene


def scene_from(document: Document, links: Links) -> SceneFile:
    view = to_record({"view": document.pop("view")}, _Shown).view if "view" in document else View()
    try:
        check_view(view)
    except Refusal as refusal:
        raise Refusal(f"view.{refusal}") from refusal
    return SceneFile(completed(to_record(document, Scene), links), view)


def scene_document(saved: SceneFile, links: Links) -> Document:
    scene = with_tables(saved.scene, lambda _, table: links.written(table))
    stated: Document = {"format": FORMAT, "epsilon": scene.epsilon, "delta": scene.delta}
    shown = {} if saved.view == View() else {"view": to_document(saved.view)}
    return stated | to_document(scene) | shown


def completed(scene: Scene, links: Links) -> Scene:
    """A scene fresh from a file, checked, and holding all the data that it needs."""
    scene = with_tables(scene, links.followed)
    check(scene)
    return scene
