"""Keyboards of other lands, stray keys, fingers, and a display that must stay awake."""

import sys
import threading

import numpy as np
import pytest
import wakepy
from PySide6.QtCore import QEvent, QPoint, QPointF, Qt
from PySide6.QtGui import QKeyEvent, QNativeGestureEvent, QPointingDevice, QWheelEvent
from PySide6.QtTest import QTest
from PySide6.QtWidgets import QApplication

from pacgui.scene.model import OPENING_SCENE
from pacgui.ui.presenting import awake
from pacgui.ui.presenting.keys import place_of
from tests.ui.user import PLAIN, SHIFT

CTRL = Qt.KeyboardModifier.ControlModifier
# A key's place on a US keyboard: its scan code on a PC, and its virtual key on a Mac.
CODES = {
    "1": (2, 18), "2": (3, 19), "6": (7, 22), "A": (30, 0), "B": (48, 11), "N": (49, 45),
    "Q": (16, 12), "Z": (44, 6), ".": (52, 47),
}  # fmt: skip
STEP = '[[steps]]\nscene.target = { kind = "threshold", at = 0.4 }\nscene.sample.size = 5\n'


def key_event(place, sign, held=PLAIN, system=sys.platform):
    scan, virtual = CODES[place]
    codes = scan + 8 * (system != "win32"), virtual, 0
    return QKeyEvent(QEvent.Type.KeyPress, ord(sign.upper()), held, *codes, sign)


def press(user, *key):
    QApplication.sendEvent(user.window.windowHandle(), key_event(*key))
    QApplication.processEvents()


def width(user):
    return np.ptp(user.shown_range()[0])


@pytest.mark.parametrize("system", ["linux", "win32", "darwin"])
def test_each_system_s_codes_name_the_same_places(system):
    assert [place_of(key_event(each, "x", system=system), system) for each in CODES] == list(CODES)


def test_thai_and_russian_keys_work_by_their_place(user):
    press(user, "2", "/")
    assert user.scene.target_class.tag == "interval"
    size = user.scene.sample.size
    press(user, "A", "ф")
    press(user, "A", "ฤ", SHIFT)
    press(user, "Z", "я", CTRL)
    assert user.scene.sample.size == size + 1
    press(user, "Z", "(", CTRL | SHIFT)
    assert user.scene.sample.size == size + 11
    user.key("F5")
    user.focus("sample_size")
    for key in (("B", "ิ"), (".", "ю"), (".", ":")):
        for blank in (True, False):
            press(user, *key)
            assert user.sees("blank_screen") == blank


def test_azerty_has_plain_digits_and_keeps_its_letters(user):
    press(user, "1", "&")
    assert user.scene.target_class.tag == "threshold"
    size = user.scene.sample.size
    press(user, "A", "q")
    assert user.scene.sample.size == size
    QApplication.activePopupWidget().close()  # which Q opens
    press(user, "6", "-", CTRL)
    assert user.window.preferences.text_size == 90


def test_typing_is_left_alone(user):
    user.do("add_step")
    user.write("lesson_title", "")
    for key in (("N", "т"), ("2", "é"), ("A", "ฟ")):
        press(user, *key)
    assert user.session.lesson.title == "тéฟ"


def test_no_key_changes_what_the_step_does_not_show(user):
    user.open(STEP, 'show = ["distribution"]\n[[steps]]\n', STEP, 'show = ["needed"]\n')
    for _ in range(2):
        state = user.session.state
        user.key(*"NAPCRHWXMJKU12345", "Shift+A", "Return", "Del", "Shift+Return")
        assert user.session.state == state
        user.key("PgDown")
    user.key("N", "A", "2")
    assert (user.scene.sample.size, user.scene.target_class.tag) == (5, "interval")
    user.do("add_1")  # a menu is no slip of the hand
    assert user.scene.sample.size == 6


def test_one_undo_takes_back_home_reset_or_a_new_round(user):
    user.open(STEP)
    user.key("F5", "A")
    state = user.session.state
    for key in ("Home", "Ctrl+R", "R"):
        user.key(key)
        assert user.scene != state.scene
        user.key("Ctrl+Z")
        assert user.session.state == state


@pytest.fixture(scope="module")
def screen(qapp):
    return QTest.createTouchDevice()


@pytest.fixture
def touch(user, screen):
    """Each argument is what a finger does, and where."""

    def send(*fingers):
        viewport = user.canvas.viewport()
        sequence = QTest.touchEvent(viewport, screen, False)
        for number, (action, place) in enumerate(fingers):
            getattr(sequence, action)(number, user.pixel(place), viewport)
        sequence.commit()

    return send


@pytest.mark.skipif(sys.platform == "darwin", reason="a Mac has no touch screen")
def test_one_finger_is_the_mouse_and_a_pinch_only_zooms(user, touch):
    before, middle, right = width(user), user.pixel((0.5, 0.5)), QPoint(40, 0)
    for slip in (QPoint(), QPoint(0, 30)):  # the first finger may have begun to drag the target
        at = middle + slip
        touch(("press", middle))
        touch(("move", at))
        touch(("move", at), ("press", at + right))
        touch(("move", at - right / 2), ("move", at + right * 1.5))
        touch(("move", at), ("release", at + right * 1.5))
        touch(("release", at + right))
        assert (user.scene, user.session.in_gesture) == (OPENING_SCENE, False)
    assert width(user) == pytest.approx(before / 4)
    user.key("F")
    for action in ("press", "release"):
        touch((action, (0.5, 0.5)))
    assert len(user.scene.sample.placed) == 1
    for action, x in (("press", 0.8), ("move", 0.9), ("release", 0.9)):
        touch((action, (x, 0.4)))
    assert user.scene.target.x[1] == pytest.approx(0.9, abs=0.006)


def test_a_trackpad_zooms_by_as_much_as_the_fingers_move(user):
    viewport, before = user.canvas.viewport(), width(user)
    at, pad = QPointF(user.pixel((0.5, 0.5))), QPointingDevice.primaryPointingDevice()
    pinch = Qt.NativeGestureType.ZoomNativeGesture, pad, 2, at, at, at, 0.25, QPointF()
    QApplication.sendEvent(viewport, QNativeGestureEvent(*pinch))
    assert width(user) == pytest.approx(before / 1.25)
    for phase in (Qt.ScrollPhase.ScrollUpdate, Qt.ScrollPhase.ScrollMomentum):
        swipe = QPoint(0, 6), QPoint(), Qt.MouseButton.NoButton, PLAIN, phase, False
        QApplication.sendEvent(viewport, QWheelEvent(at, at, *swipe))
        assert width(user) == pytest.approx(before / 1.25**1.1)
    assert user.scene == OPENING_SCENE


def let_go():
    awake.keep_awake(False)
    for thread in threading.enumerate():
        if thread.name == "awake":
            thread.join()


def test_the_display_is_held_once_and_let_go(qtbot, monkeypatch):
    monkeypatch.setenv("WAKEPY_FAKE_SUCCESS", "1")
    let_go()
    awake.keep_awake(True)
    awake.keep_awake(True)
    qtbot.waitUntil(lambda: [mode.active for mode in wakepy.global_modes()] == [True])
    let_go()
    assert not wakepy.global_modes()


def test_a_system_that_cannot_stay_awake_is_passed_over_in_silence(monkeypatch, caplog):
    monkeypatch.setattr(wakepy.keep, "presenting", lambda **_: 1 / 0)
    awake.keep_awake(True)
    let_go()
    assert not caplog.text
