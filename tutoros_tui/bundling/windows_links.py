"""Shortcuts, made through the shell's own IShellLinkW. Schools often turn off PowerShell and the script host."""

import ctypes
import sys
from pathlib import Path
from uuid import UUID

assert sys.platform == "win32"

START_MENU, DESKTOP = 0x02, 0x10
_MADE_IF_MISSING, _IN_THIS_PROCESS, _LONGEST_PATH = 0x8000, 1, 260
_SHELL_LINK, _I_SHELL_LINK, _I_PERSIST_FILE = (
    UUID(f"{first}-0000-0000-c000-000000000046").bytes_le for first in ("00021401", "000214f9", "0000010b")
)
# Each method's place in its interface.
_QUERY_INTERFACE, _RELEASE, _SAVE, _SET_PATH = 0, 2, 6, 20


def special_folder(which: int) -> Path:
    """Asked of Windows, since a school may have moved it to a server or to OneDrive."""
    path = ctypes.create_unicode_buffer(_LONGEST_PATH)
    ctypes.oledll.shell32.SHGetFolderPathW(None, which | _MADE_IF_MISSING, None, 0, path)
    return Path(path.value)


def link(path: Path, target: Path) -> None:
    ole, shortcut, file = ctypes.oledll.ole32, ctypes.c_void_p(), ctypes.c_void_p()
    ole.CoInitialize(None)
    ole.CoCreateInstance(_SHELL_LINK, None, _IN_THIS_PROCESS, _I_SHELL_LINK, ctypes.byref(shortcut))
    _call(shortcut, _SET_PATH, ctypes.c_wchar_p(str(target)))
    _call(shortcut, _QUERY_INTERFACE, ctypes.c_char_p(_I_PERSIST_FILE), ctypes.pointer(file))
    _call(file, _SAVE, ctypes.c_wchar_p(str(path)), ctypes.c_int(1))
    _call(file, _RELEASE)
    _call(shortcut, _RELEASE)


def _call(interface: ctypes.c_void_p, place: int, *arguments: object) -> None:
    """Raises OSError if the method fails."""
    methods = ctypes.cast(interface, ctypes.POINTER(ctypes.POINTER(ctypes.c_void_p)))[0]
    ctypes.WINFUNCTYPE(ctypes.HRESULT, ctypes.c_void_p, *map(type, arguments))(methods[place])(interface, *arguments)
