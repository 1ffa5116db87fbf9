"""`tutoros speech`: set up, test and use the voice and the microphone."""

import sys
import time
from contextlib import closing
from dataclasses import asdict
from pathlib import Path
from typing import Annotated, Literal

import typer

from tutoros_tui.errors import TutorError
from tutoros_tui.speech.wording import install_error, speech_error, wording


def register(app: typer.Typer) -> None:
    speech = typer.Typer(no_args_is_help=True, rich_markup_mode=None)
    speech.command()(install)
    speech.command()(test)
    # Maths may start with a minus sign.
    speech.command(context_settings={"ignore_unknown_options": True})(say)
    speech.command()(hear)
    app.add_typer(speech, name="speech")


def install(
    source: Annotated[Path | None, typer.Argument(metavar="[ZIP|FOLDER]")] = None,
    size: Annotated[Literal["base", "tiny", "vosk"] | None, typer.Option()] = None,
) -> None:
    from rich.console import Console
    from rich.progress import BarColumn, DownloadColumn, Progress

    from tutoros_tui.settings import load_settings
    from tutoros_tui.speech.install import install as install_model
    from tutoros_tui.speech.install import suitable_size

    if source and size:
        raise install_error("both")
    settings = load_settings()
    if isinstance(wanted := source or size or suitable_size(settings), str):
        print(wording("install", "asked_for" if size else "chosen", model=wording("sizes", wanted)), flush=True)
    columns = wording("install", "fetching"), BarColumn(), DownloadColumn()
    with Progress(*columns, console=Console(stderr=True), transient=True) as bar:
        task = bar.add_task("", total=None)
        path = install_model(settings, wanted, lambda done, total: bar.update(task, completed=done, total=total))
    print(wording("install", "done", path=path))
    if settings.speech_model:
        print(wording("install", "overruled", path=settings.speech_model))


def test(seconds: Annotated[float, typer.Option(min=1, max=30)] = 5) -> None:
    from tutoros_tui.settings import load_settings
    from tutoros_tui.speech.checks import findings

    found = findings(load_settings())
    for finding in found:
        print(finding, file=sys.stdout if finding.works else sys.stderr, flush=True)
    working = {finding.part for finding in found if finding.works}
    if working >= {"voice", "speaker"}:
        say([sample := wording("check", "sample")])
        print(wording("check", "played", sample=sample), flush=True)
    if working >= {"microphone", "recogniser"}:
        print(wording("check", "heard", heard=_listen(seconds)))
    if len(working) < len(found):
        raise typer.Exit(1)


def say(
    text: list[str],
    to: Annotated[Path | None, typer.Option(metavar="FILE")] = None,
) -> None:
    from tutoros_tui.settings import load_settings
    from tutoros_tui.speech.jobs import Jobs
    from tutoros_tui.speech.notation import sentences

    if not (said := sentences(" ".join(text))):
        raise speech_error("nothing_to_say")
    settings = load_settings()
    with closing(Jobs(settings)) as jobs:
        details = {"sentences": said, "rate": settings.speech_rate}
        (jobs.start("save", path=to, **details) if to else jobs.start("say", **details)).result()


def hear(
    files: Annotated[list[Path], typer.Argument(metavar="FILE...")],
    lesson: Annotated[str | None, typer.Option(metavar="ID")] = None,
    problem: Annotated[str | None, typer.Option(metavar="TEXT")] = None,
) -> None:
    from tutoros_tui.settings import load_settings
    from tutoros_tui.speech.jobs import Jobs
    from tutoros_tui.speech.topic import Topic
    from tutoros_tui.tutor import Tutor

    tutor = Tutor.for_lesson(lesson) if lesson else Tutor.for_problem(problem) if problem else None
    topic, failures = Topic.of(tutor) if tutor else Topic(), []
    with closing(Jobs(load_settings())) as jobs:
        for path in files:
            job = jobs.start("hear", topic=asdict(topic), path=path)
            # A file that fails still gets its line, so that the others keep their places.
            print("" if job.exception() else topic.written(job.result()), flush=True)
            failures += [str(job.exception())] if job.exception() else []
    if failures:
        raise TutorError("\n".join(dict.fromkeys(failures)))


def _listen(seconds: float) -> str:
    from threading import Event

    from rich.console import Console
    from rich.progress import BarColumn, Progress, TextColumn

    from tutoros_tui.settings import load_settings
    from tutoros_tui.speech.child import Note
    from tutoros_tui.speech.jobs import Jobs
    from tutoros_tui.speech.topic import Topic

    meter = Progress(BarColumn(20), TextColumn("{task.description}", markup=False), console=Console(), transient=True)
    task, opened = meter.add_task("", total=1.01), Event()

    def show(note: Note) -> None:
        opened.set()
        meter.update(task, completed=note["level"], description=note["words"])

    with closing(Jobs(load_settings(), show)) as jobs:
        job = jobs.start("listen", topic=asdict(Topic()))
        job.add_done_callback(lambda _: opened.set())
        opened.wait()
        if not job.done():
            print(wording("check", "ask", seconds=seconds), flush=True)
            with meter:
                time.sleep(seconds)
            jobs.finish()
        if not (heard := Topic().written(job.result())):
            raise speech_error("nothing")
    return heard
