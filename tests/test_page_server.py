"""Who `wildodds play` lets in, and for how long."""

import asyncio
import subprocess
import sys
from datetime import UTC, datetime, timedelta
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import pytest
from tornado import web

from tests.browser.servers import voila
from wildodds import page_server
from wildodds.page_server import PageServer, Visitors


def set_up(tmp_path, monkeypatch, *options):
    """A server that has read its options, and does not listen."""
    monkeypatch.delenv("JUPYTER_TOKEN", raising=False)
    monkeypatch.setattr("signal.signal", lambda *_: None)
    server = PageServer()
    server.initialize([str(tmp_path), *options])
    server.connection_dir = str(tmp_path)
    return server, server.init_settings()


@pytest.mark.parametrize("ip", ["0.0.0.0", "", "::", "teachers-laptop"])
def test_beyond_this_computer_a_token_is_the_default(tmp_path, monkeypatch, ip):
    server, settings = set_up(tmp_path, monkeypatch, f"--Voila.ip={ip}")
    token = settings["identity_provider"].token
    assert len(token) == 12
    assert server.display_url.endswith(f"/?token={token}")


@pytest.mark.parametrize(("options", "ending"), [([], ":8866/"), (["--token=two owls"], "?token=two%20owls")])
def test_the_address_has_the_token_that_was_chosen(tmp_path, monkeypatch, options, ending):
    server, _ = set_up(tmp_path, monkeypatch, "--Voila.ip=127.0.0.1", *options)
    assert server.display_url.endswith(ending)


def test_on_this_computer_it_answers_only_to_its_own_names():
    def status(host):
        try:
            return build_opener(ProxyHandler({})).open(Request(site.url, headers={"Host": host})).status
        except HTTPError as error:
            return error.code

    with voila("/", "--host-name=school.test") as site:
        found = [status(host) for host in ("localhost", "127.0.0.1:8866", "school.test", "other.test")]
    assert found == [200, 200, 200, 403]


def test_places_are_limited_and_are_freed_on_time(tmp_path, monkeypatch):
    async def visit():
        room = Visitors(most=2, connection_dir=str(tmp_path), cull_idle_timeout=900)
        try:
            # All at once, as a class does.
            *inside, third = await asyncio.gather(
                *(room.start_kernel() for _ in "abc"), return_exceptions=True
            )
            assert isinstance(third, web.HTTPError)
            assert third.status_code == 503

            pupil, preview = inside
            room.notify_connect(pupil)
            room.get_kernel(pupil).last_activity = datetime.now(UTC) - timedelta(hours=1)
            room.get_kernel(pupil).execution_state = "idle"
            room.notify_disconnect(pupil)
            await room.cull_kernels()
            assert (pupil in room, preview in room) == (True, False)

            room.get_kernel(pupil).last_activity -= timedelta(minutes=16)
            room.get_kernel(pupil).execution_state = "idle"
            await room.cull_kernels()
            assert len(room) == 0
        finally:
            await room.shutdown_all(now=True)

    monkeypatch.setattr(page_server, "SECONDS_TO_ARRIVE", -1)
    asyncio.run(visit())


@pytest.mark.parametrize(("hard", "expected"), [(4096, 2000), (1000, 1000)])
def test_the_limit_on_open_files_is_raised_as_far_as_allowed(hard, expected):
    code = f"""
from resource import RLIMIT_NOFILE, getrlimit, setrlimit
from wildodds.page_server import allow_open_files
setrlimit(RLIMIT_NOFILE, (256, {hard}))
allow_open_files(2000)
print(getrlimit(RLIMIT_NOFILE)[0])
"""
    assert int(subprocess.check_output([sys.executable, "-c", code])) == expected
