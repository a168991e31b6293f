"""A strict stand-in for Roll20's chat, written from its public help pages and from chat logs in open-source projects.

It is stricter than Roll20 where Roll20's behaviour is not known: a whisper goes to *every* player whose name it could
mean, and entities are decoded before live syntax is looked for.
"""

import html
import re
import time
from dataclasses import dataclass, field

_ID_DIGITS = "-0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ_abcdefghijklmnopqrstuvwxyz"
_BUTTON = re.compile(r"\[([^\]]*)\]\((!&#13;[^)]*)\)")
#: A label, then perhaps a list of labels with their values, none of which holds anything that Roll20 would act on.
_QUERY = r"\?\{[^|,{}[\]()?@%#&]+(\|[^|,{}[\]()?@%#&]+,\w+)*\}"
_OUR_BUTTON = re.compile(rf"!\r/gmroll [0-9d+-]+ wg( \w+| {_QUERY})+")
_LIVE = re.compile(r"\[\[|[@%?^&]\{|\]\(|(^|\s)#\w|%NEWLINE%|https?://|<\w|`|\*\*|[\r\n]")
_WHISPER = re.compile(r'/w (?:"([^"]+)"|(\S+)) (.*)')
_ROLL = re.compile(r"/(r|roll|gr|gmroll) ((?:(\d+)d(\d+)(?:[+-]\d+)?|0)(?: .*)?)")
_TEMPLATE = "&{template:default}"
#: What each die shows.
FACE = 3


@dataclass
class Message:
    id: str
    sender: str
    #: None for everyone.
    readers: set | None
    body: str
    #: The text as it is read, and for a card its rows by label, with the title under "name".
    text: str = ""
    rows: dict = field(default_factory=dict)
    is_roll: bool = False


def message_id(milliseconds, serial):
    """Eight digits of time, then twelve more, so that ids sort by time."""
    number = milliseconds * 64**12 + serial
    return "".join(_ID_DIGITS[number // 64**place % 64] for place in reversed(range(20)))


class Chat:
    def __init__(self, names, gm):
        self.names, self.gm = dict(names), gm
        self.messages = []
        self._cleared = 0
        #: What was sent as the GM that would have run, or been shown wrongly.
        self.violations = []
        #: Ways in which Roll20 could change.
        self.names_rollers = True
        self.accepts_messages = True

    def receive(self, reader, after):
        return {
            "players": self.names,
            "messages": [self._html(each) for each in self.messages[after:] if self._reaches(each, reader)],
            "count": len(self.messages),
        }

    def clear(self):
        """Leave what has been said so far out of `read_by`."""
        self._cleared = len(self.messages)

    def read_by(self, reader):
        return [message for message in self.messages[self._cleared :] if self._reaches(message, reader)]

    def send(self, sender, typed, answered=None, speaker=None):
        """`answered` is the text once the sender's browser has asked its queries."""
        if sender == self.gm and (answered not in (None, typed) or speaker not in (None, f"player|{sender}")):
            self.violations.append(f"a query, or sent as a character: {typed}")
        for line in re.split(r"[\r\n]+", answered or typed) if self.accepts_messages else []:
            self._line(sender, line)

    def _reaches(self, message, reader):
        return message.readers is None or reader in message.readers

    def _line(self, sender, line):
        readers = None
        if roll := _ROLL.fullmatch(line):
            dice = f'<div class="diceroll d{roll[4]}"><div class="didroll">{FACE}</div></div>' * int(roll[3] or 0)
            body = f'<div class="formula">rolling {html.escape(roll[2])}</div>'
            body += f'<div class="formula formattedformula">{dice}</div><div class="rolled">0</div>'
            self._add(sender, {sender, self.gm} if roll[1][0] == "g" else None, body, line, is_roll=True)
            return
        if whisper := _WHISPER.fullmatch(line):
            line, readers = whisper[3], self._addressees((whisper[1] or whisper[2]).lower()) | {sender}
        if line.startswith(_TEMPLATE):
            self._card(sender, readers, line.removeprefix(_TEMPLATE))
        elif sender == self.gm:
            self.violations.append(f"neither a card nor a roll: {line}")
        elif not line.startswith("!"):
            self._add(sender, readers, html.escape(line), line)

    def _addressees(self, target):
        if target == "gm":
            return {self.gm}
        return {id for id, name in self.names.items() if f"{name.lower()} ".startswith(f"{target} ")}

    def _card(self, sender, readers, fields):
        pairs = [each.partition("=")[::2] for each in re.findall(r"\{\{(.*?)\}\}", fields)]
        rows = dict(pairs)
        between = re.sub(r"\{\{.*?\}\}", "", fields).strip()
        live = _LIVE.search(html.unescape(_BUTTON.sub(r"\1", fields)))
        commands = [html.unescape(command) for _label, command in _BUTTON.findall(fields)]
        is_reordered = len(rows) < len(pairs) or any(label.isdigit() for label in rows)
        if between or live or is_reordered or not all(map(_OUR_BUTTON.fullmatch, commands)):
            self.violations.append(f"live or misplaced text: {fields}")
        cells = "".join(
            f"<tr><td>{html.escape(label)}</td><td>{_marked_up(value)}</td></tr>"
            for label, value in rows.items()
            if label != "name"
        )
        table = f"<table><caption>{html.escape(rows.get('name', ''))}</caption>{cells}</table>"
        self._add(sender, readers, f'<div class="sheet-rolltemplate-default">{table}</div>', fields, rows=rows)

    def _add(self, sender, readers, body, text, **more):
        id = message_id(time.time_ns() // 10**6, len(self.messages))
        self.messages.append(Message(id, sender, readers, body, text, **more))

    def _html(self, message):
        classes = ["message", "rollresult" if message.is_roll else "general", "private" * bool(message.readers)]
        roller = f' data-playerid="{message.sender}"' if message.is_roll and self.names_rollers else ""
        by = f'<span class="by">{html.escape(self.names[message.sender])}:</span>'
        return f'<div class="{" ".join(classes)}" data-messageid="{message.id}"{roller}>{by}{message.body}</div>'


def _marked_up(value):
    # Splitting leaves text, label, command, text, and so on.
    parts = _BUTTON.split(value)
    shapes = ["{}", '<a href="{1}">{0}</a>', ""]
    marked = "".join(shapes[at % 3].format(html.escape(part), *parts[at + 1 : at + 2]) for at, part in enumerate(parts))
    return re.sub(r"\*([^*]+)\*", r"<em>\1</em>", marked)
