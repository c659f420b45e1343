"""A pytest plugin that runs, against each mutant, the tests that reach its statement."""

import gc
import multiprocessing
import os
import resource
import signal
import sys
import time
from collections import defaultdict
from multiprocessing.connection import wait
from pathlib import Path
from tempfile import TemporaryDirectory

import click
import pytest

from exil_widgets.folders import scratch_environment
from tests.mutation.mutants import apply, loaded_functions

MOST_MEMORY = 4 * 2**30


class Trials:
    """Each trial has a fork of its own, so that none finds a cache that another has filled."""

    def __init__(self, mutants, workers):
        self.mutants, self.workers = mutants, workers
        self.paths = {str(mutant.path) for mutant in mutants}
        self.reaching = defaultdict(set)
        self.seconds = {}
        self.last_killer = {}
        self.survivors = []
        self.stopped = []  # by the cap on time

    def pytest_runtestloop(self, session):
        if session.testsfailed:
            raise session.Interrupted("A test file does not load")
        self.tests = {test.nodeid: test for test in session.items}
        loaded_functions()
        gc.freeze()
        for name, (failed, seconds, lines) in self.in_forks(self.trace, list(self.tests), "Tracing the tests"):
            if failed:
                click.echo(f"Left out, as it fails with no mutant: {name}", err=True)
                continue
            self.seconds[name] = seconds
            for line in lines:
                self.reaching[line].add(name)
        for mutant, killer in self.in_forks(self.attack, self.mutants, "Trying the mutants"):
            if killer is None:
                self.survivors.append(mutant)
            elif killer is signal.SIGPROF:
                self.stopped.append(mutant)
            else:
                self.last_killer[mutant.path, mutant.function] = killer
        return True

    def in_forks(self, work, jobs, label):
        running, waiting = {}, jobs[::-1]
        with click.progressbar(length=len(jobs), label=label, file=sys.stderr) as progress:
            while running or waiting:
                while waiting and len(running) < self.workers:
                    job, scratch = waiting.pop(), TemporaryDirectory()
                    answers, sender = multiprocessing.Pipe(duplex=False)
                    arguments = work, job, scratch.name, sender
                    fork = multiprocessing.get_context("fork").Process(target=isolated, args=arguments)
                    fork.start()
                    sender.close()
                    running[answers] = job, fork, scratch
                for answers in wait(running):
                    job, fork, scratch = running.pop(answers)
                    with scratch, answers:
                        yield job, answer(answers, fork, job)
                    progress.update(1)

    def trace(self, name):
        lines = set()

        def on_line(frame, event, argument):
            lines.add((frame.f_code.co_filename, frame.f_lineno))
            return on_line

        sys.settrace(lambda frame, *_: on_line if frame.f_code.co_filename in self.paths else None)
        failed = self.first_failure([name])
        return failed, time.process_time(), lines

    def attack(self, mutant):
        names = {name for line in mutant.statement for name in self.reaching.get((str(mutant.path), line), ())}
        likeliest = self.last_killer.get((mutant.path, mutant.function))
        apply(mutant)
        return self.first_failure(sorted(names, key=lambda name: (name != likeliest, self.seconds[name])))

    def first_failure(self, names):
        tests = [self.tests[name] for name in names]
        for test, following in zip(tests, [*tests[1:], None], strict=False):
            if test.nodeid in self.seconds:  # CPU time, which a busy machine does not stretch
                signal.setitimer(signal.ITIMER_PROF, 2 + 5 * self.seconds[test.nodeid])
            try:
                test.ihook.pytest_runtest_setup(item=test)
                test.ihook.pytest_runtest_call(item=test)
                test.ihook.pytest_runtest_teardown(item=test, nextitem=following)
            except (Exception, pytest.fail.Exception):
                return test.nodeid
        return None


def isolated(work, job, scratch, sender):
    os.environ.update(scratch_environment(Path(scratch)), PYTEST_DEBUG_TEMPROOT=scratch)
    resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))
    sender.send(work(job))
    os._exit(0)


def answer(answers, fork, job):
    try:
        return answers.recv()
    except EOFError:
        fork.join()
        assert fork.exitcode == -signal.SIGPROF, f"The trial itself broke: {job}"
        return signal.SIGPROF
    finally:
        fork.join()
