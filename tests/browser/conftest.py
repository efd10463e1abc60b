"""A real Chromium, a server for built sites, and pages that may log no error."""

import os
import shutil
import threading
from contextlib import ExitStack
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import urlsplit

import pytest
from axe_playwright_python.base import AXE_SCRIPT
from playwright.sync_api import sync_playwright

from site_builder.timing.chromium import chromium_path

SUB_PATH = "/blog"
LEAN = [
    "--disable-gpu",
    "--in-process-gpu",
    "--enable-features=NetworkServiceInProcess2",
    # Most pages close before optimised code would pay for itself, so it is made later than usual.
    "--js-flags=--invocation-count-for-maglev=4000 --invocation-count-for-turbofan=100000",
]
VIOLATIONS = """async () => {
  const { violations } = await axe.run({ resultTypes: ["violations"] });
  return violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => [id, html]));
}"""


class SubPathHandler(SimpleHTTPRequestHandler):
    """Serves only below SUB_PATH, so that a link which assumes the root fails."""

    protocol_version = "HTTP/1.1"  # so that a page's forty files share a few connections
    disable_nagle_algorithm = True

    def translate_path(self, path):
        inside = path.startswith(f"{SUB_PATH}/")
        return super().translate_path(path.removeprefix(SUB_PATH) if inside else "/outside")

    def log_message(self, *args):
        pass


@pytest.fixture(scope="session")
def browser():
    with sync_playwright() as playwright:
        # The same engine with no browser around it opens a page in half the time.
        shell = None if os.environ.get("CHROMIUM") else shutil.which("chromium-headless-shell")
        chromium = playwright.chromium.launch(executable_path=shell or chromium_path(), args=LEAN)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def serve():
    """serve(folder) gives the folder's URL, which ends in a slash."""
    with ExitStack() as servers:

        def start(folder):
            handler = partial(SubPathHandler, directory=folder)
            server = servers.enter_context(ThreadingHTTPServer(("127.0.0.1", 0), handler))
            threading.Thread(target=server.serve_forever, args=[0.05], daemon=True).start()
            servers.callback(server.shutdown)
            return f"http://127.0.0.1:{server.server_port}{SUB_PATH}/"

        yield start


@pytest.fixture
def page_errors():
    """What went wrong in the test's pages. A test that expects an error checks and clears it."""
    errors = []
    yield errors
    assert errors == []


@pytest.fixture
def new_page(browser, page_errors):
    """new_page(**options) takes the options of a playwright context, such as `viewport`."""

    def on_console(message):
        if message.type == "error":
            page_errors.append(f"{message.text} ({message.location.get('url')})")

    def on_request(request):
        url = urlsplit(request.url)
        if url.scheme not in ("data", "blob") and url.hostname != "127.0.0.1":
            page_errors.append(f"request to another host: {request.url}")

    with ExitStack() as contexts:

        def open_page(**options):
            context = browser.new_context(**{"viewport": {"width": 1280, "height": 900}, **options})
            contexts.callback(context.close)
            context.on("console", on_console)
            context.on("request", on_request)
            context.on("weberror", lambda failure: page_errors.append(str(failure.error)))
            return context.new_page()

        yield open_page


@pytest.fixture
def page(new_page):
    return new_page()


@pytest.fixture(scope="session")
def axe_violations():
    """axe_violations(page) lists each broken accessibility rule with the element that breaks it."""

    def run(page):
        if not page.evaluate("'axe' in window"):
            page.evaluate(AXE_SCRIPT)
        return [tuple(violation) for violation in page.evaluate(VIOLATIONS)]

    return run
