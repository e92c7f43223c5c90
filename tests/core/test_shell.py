import shutil
import subprocess
import sys
from pathlib import PureWindowsPath

import pytest

from mesnada.core.shell import command_line


def test_each_shell_gets_its_own_quotes():
    words = ["mesnada", "--seed", -7, "Peña.txt", "R&D", "it's"]
    assert command_line(words, windows=True) == 'mesnada --seed -7 Peña.txt "R&D" "it\'s"'
    assert command_line(words, windows=False) == "mesnada --seed -7 'Peña.txt' 'R&D' 'it'\"'\"'s'"


def test_a_windows_path_has_no_backslash_to_escape_its_quote():
    assert command_line([PureWindowsPath("C:\\My packs\\")], windows=True) == '"C:/My packs"'


NAME = "it's a\x1b]0;title\x07\u202e ñ.txt"


@pytest.mark.parametrize("windows", [False, True])
def test_a_command_has_no_control_characters(windows):
    assert command_line(["mesnada", NAME], windows=windows).isprintable()


@pytest.mark.skipif(sys.platform == "win32" or not shutil.which("bash"), reason="needs bash")
def test_the_shell_still_reads_the_same_name():
    command = command_line(["printf", "%s", NAME])
    assert subprocess.check_output(["bash", "-c", command]) == NAME.encode()
