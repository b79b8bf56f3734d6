import signal
import subprocess
import sys

import psutil

from tests.live import wait_for
from voiceshop.runtime.supervisor import Service, Supervisor


def gone(pid):
    try:
        return psutil.Process(pid).status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def test_a_child_that_dies_is_reported_once_and_restarted():
    with Supervisor() as supervisor:
        supervisor.start(Service("sleeper", ["sleep", "600"]))
        child = supervisor.children[0]
        first = child.process
        first.kill()
        assert wait_for(supervisor.revive) == [first.pid]
        while child.process is first:
            assert supervisor.revive() == []
        assert child.failures == 1
    assert child.process.returncode == -signal.SIGTERM


def test_stopping_ends_a_deaf_child_and_what_it_started():
    with Supervisor() as supervisor:
        supervisor.start(Service("deaf", ["sh", "-c", "trap '' TERM; sleep 600 & wait"], grace=0.1))
        process = supervisor.children[0].process
        (grandchild,) = wait_for(psutil.Process(process.pid).children)
    assert process.returncode == -signal.SIGKILL
    wait_for(lambda: gone(grandchild.pid))


def test_children_do_not_outlive_a_killed_supervisor():
    code = (
        "from voiceshop.runtime.supervisor import *\n"
        "print(Child(Service('sleeper', ['sleep', '600'])).process.pid, flush=True); input()"
    )
    with subprocess.Popen([sys.executable, "-c", code], stdin=subprocess.PIPE, stdout=subprocess.PIPE) as parent:
        child = int(parent.stdout.readline())
        assert not gone(child)
        parent.kill()
    wait_for(lambda: gone(child))
