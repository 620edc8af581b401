"""The errors that users are meant to read."""

from typing import Literal

from tutor.messages import Message

Status = Literal["ok", "no_speech", "too_noisy", "text_mismatch", "error"]


class PitchlineError(Exception):
    """Something that the user can put right. The message names the cause and the remedy."""

    def __init__(self, message: Message, status: Status = "error") -> None:
        super().__init__(message, status)
        self.message = message
        self.status: Status = status

    def __str__(self) -> str:
        return str(self.message)
