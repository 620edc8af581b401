"""Grading many recordings on all cores. The takes of one speaker share a voice profile."""

import logging
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import lru_cache, partial
from itertools import groupby
from pathlib import Path

from tutor.audio.files import read_audio
from tutor.audio.samples import duration, excerpt
from tutor.errors import PitchlineError
from tutor.languages import LANGUAGES
from tutor.messages import say
from tutor.processes.pool import Pool, core_count
from tutor.processes.progress import Progress, unwatched
from tutor.speech.language import Heard
from tutor.speech.profile import VoiceProfile
from tutor.speech.result import Prompt, Result, refused
from tutor.speech.track import Span

# Work goes out in chunks of about a third of a second, counted in `Prompt.effort`.
_CHUNK_COST = 40
_TAKE_COST = 2


@dataclass(frozen=True, eq=False)
class TakeFile:
    path: Path
    prompt: Prompt
    speaker: str = ""  # with none, the take stands alone
    span: Span | None = None  # the part of the file that is the take; the result's times start there


def grade_files(
    jobs: Sequence[TakeFile], *, progress: Progress = unwatched, commands: bool = False
) -> list[Result]:
    """A result for each job, in order; a bad file gets a status and a message. Call it from a thread.

    `commands` adds Mandarin's Fujisaki commands, for drawing.
    """
    with Pool(max(1, processes_for(jobs))) as pool:
        results = dict(graded(jobs, pool, progress=progress, commands=commands))
    return [results[index] for index in range(len(jobs))]


def processes_for(jobs: Sequence[TakeFile]) -> int:
    """None for so little work that starting a process would take longer."""
    worth = min(len(jobs), sum(map(_cost, jobs)) // (3 * _CHUNK_COST))
    return cores if worth > 1 and (cores := min(worth, core_count())) > 1 else 0


def graded(
    jobs: Sequence[TakeFile], pool: Pool, *, progress: Progress = unwatched, commands: bool = False
) -> Iterator[tuple[int, Result]]:
    """Each job's index and result, as they come. Only one speaker's takes are held at a time.

    The jobs of one speaker must ask for one method.
    """
    groups: dict[object, list[int]] = {}
    for index, job in enumerate(jobs):
        key = (job.speaker, job.prompt.lang) if _shares_profile(job) else index
        groups.setdefault(key, []).append(index)
    order = [(number, index) for number, group in enumerate(groups.values()) for index in group]
    chunks = _chunks(jobs[index] for _, index in order)

    def outcomes() -> Iterator[Result | Heard]:
        for done, outcome in enumerate(pool.map(partial(_listen, commands=commands), chunks, _crashed), 1):
            progress(done, len(jobs))
            yield outcome

    for _, group in groupby(zip(order, outcomes(), strict=True), lambda pair: pair[0][0]):
        waiting = {}
        for (_, index), outcome in group:
            if isinstance(outcome, Result):
                yield index, outcome
            else:
                waiting[index] = outcome
        if waiting:
            yield from zip(waiting, _judge_speaker(list(waiting.values()), commands), strict=True)


def or_error[T](work: Callable[[], T], source: object) -> T | PitchlineError:
    """One bad file never stops the rest, even one that meets a fault of ours."""
    try:
        return work()
    except PitchlineError as error:
        return error
    except Exception:
        logging.getLogger(__name__).exception("Analysing %s failed", source)
        return analysis_failed(source)


def analysis_failed(source: object) -> PitchlineError:
    return PitchlineError(
        say("Pitchline failed on “{name}”. Save the recording again as WAV, and report this.", name=source)
    )


def _shares_profile(job: TakeFile) -> bool:
    return bool(job.speaker) and LANGUAGES[job.prompt.lang].judges_by_voice


def _cost(job: TakeFile) -> int:
    return _TAKE_COST + job.prompt.effort


def _chunks(jobs: Iterable[TakeFile]) -> Iterator[list[TakeFile]]:
    chunk: list[TakeFile] = []
    for job in jobs:
        if sum(map(_cost, chunk)) >= _CHUNK_COST:
            yield chunk
            chunk = []
        chunk.append(job)
    if chunk:
        yield chunk


def _listen(jobs: Sequence[TakeFile], *, commands: bool) -> list[Result | Heard]:
    read = lru_cache(maxsize=1)(read_audio)  # the items of a word list come from one file

    def listen(job: TakeFile) -> Result | Heard:
        samples = excerpt(read(job.path), *job.span) if job.span else read(job.path)
        language = LANGUAGES[job.prompt.lang]
        heard = Heard(job.prompt, language.listen(samples, job.prompt), duration(samples))
        return heard if _shares_profile(job) else language.judge(heard, VoiceProfile(), commands=commands)

    outcomes = ((job, or_error(partial(listen, job), job.path.name)) for job in jobs)
    return [
        refused(outcome, job.prompt) if isinstance(outcome, PitchlineError) else outcome
        for job, outcome in outcomes
    ]


def _crashed(job: TakeFile) -> Result | Heard:
    return refused(analysis_failed(job.path.name), job.prompt)


def _judge_speaker(takes: list[Heard], commands: bool) -> list[Result]:
    """If the takes can't be judged together, each is judged alone, which shows the one at fault."""
    language = LANGUAGES[takes[0].prompt.lang]
    together = or_error(partial(language.judge_together, takes, commands=commands), takes[0].prompt.text)
    if not isinstance(together, PitchlineError):
        return together
    if len(takes) == 1:
        return [refused(together, takes[0].prompt)]
    return [result for take in takes for result in _judge_speaker([take], commands)]
