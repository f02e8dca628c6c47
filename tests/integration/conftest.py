import shutil

import pytest
from playwright.sync_api import sync_playwright


@pytest.fixture(scope="module")
def browser():
    flags = ["--disable-background-networking", "--disable-component-update", "--disable-sync", "--disable-quic"]
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=shutil.which("chromium"), args=flags)


@pytest.fixture(params=[1200, 390], ids=["desktop", "phone"])
def page(browser, request):
    """Offline. A script error, a dialog or a request to any host fails the test."""
    context = browser.new_context(viewport={"width": request.param, "height": 800}, offline=True)
    page, surprises = context.new_page(), []
    page.on("pageerror", surprises.append)
    page.on("dialog", lambda dialog: (surprises.append(dialog), dialog.dismiss()))
    page.on("request", lambda sent: sent.url.startswith(("file:", "data:")) or surprises.append(sent.url))
    yield page
    context.close()
    assert surprises == []
