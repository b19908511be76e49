import pytest

from pacgui.lessons.file import save
from pacgui.scene.files.document import SceneFile, load_scene


@pytest.fixture
def reopened(tmp_path):
    """Saves a scene and opens it again."""

    def reopen(scene):
        save(SceneFile(scene), tmp_path / "saved.toml")
        return load_scene(tmp_path / "saved.toml")

    return reopen
