"""What came of one request to Discord."""

from dataclasses import dataclass
from enum import Enum, auto


class Outcome(Enum):
    DONE = auto()
    # The request never left whole.
    OFFLINE = auto()
    # It did, and no answer says what became of it.
    UNANSWERED = auto()
    BUSY = auto()
    FAILED = auto()
    # This message will never be taken.
    REFUSED = auto()
    WEBHOOK_GONE = auto()


@dataclass(frozen=True)
class Answer:
    outcome: Outcome
    # The id of the message.
    message: str = ""
    # Seconds that Discord asks to be left alone.
    wait: float = 0
