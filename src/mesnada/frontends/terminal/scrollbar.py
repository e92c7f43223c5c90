"""The sign that a menu has more entries than its window shows."""

from collections.abc import Callable

from prompt_toolkit.formatted_text import StyleAndTextTuples
from prompt_toolkit.layout import Margin, UIContent, WindowRenderInfo

from mesnada.frontends.terminal import chrome
from mesnada.frontends.terminal.questions import Questions
from mesnada.ui.text import Span

_THUMB, _TRACK = Span("│", chrome.KEY), Span("·")


class Scrollbar(Margin):
    """prompt_toolkit's own is always there, and is drawn in colour alone."""

    def __init__(self, questions: Questions) -> None:
        self._questions = questions

    def get_width(self, get_ui_content: Callable[[], UIContent]) -> int:
        return 1

    def create_margin(
        self, window_render_info: WindowRenderInfo, width: int, height: int
    ) -> StyleAndTextTuples:
        total, above = window_render_info.content_height, window_render_info.vertical_scroll
        if total <= height:
            return []
        below = total - height - above
        # Rounded up, so that the track shows at an end with even one entry beyond it.
        first, last = -(-above * height // total), height - 1 + (-below * height // total)
        thumb = range(min(first, last), max(first, last) + 1)
        return self._questions.tokens([[_THUMB if y in thumb else _TRACK] for y in range(height)])
