from pathlib import PureWindowsPath

from mesnada.core.shell import command_line


def test_each_shell_gets_its_own_quotes():
    words = ["mesnada", "--seed", -7, "Peña.txt", "R&D", "it's"]
    assert command_line(words, windows=True) == 'mesnada --seed -7 Peña.txt "R&D" "it\'s"'
    assert command_line(words, windows=False) == "mesnada --seed -7 'Peña.txt' 'R&D' 'it'\"'\"'s'"


def test_a_windows_path_has_no_backslash_to_escape_its_quote():
    assert command_line([PureWindowsPath("C:\\My packs\\")], windows=True) == '"C:/My packs"'
