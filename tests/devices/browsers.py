"""Each engine as its makers ship it, by WebDriver. Playwright drives only builds of its own."""

import os
import shutil

import pytest
from selenium import webdriver


def installed(program):
    if not (path := shutil.which(program)):
        pytest.fail(f"{program} is not on the PATH. See docs/contributing.md.")
    return path


def chromium():
    options = webdriver.ChromeOptions()
    options.binary_location = installed("chromium")
    for flag in ("--disable-background-networking", "--disable-component-update"):
        options.add_argument(flag)
    if os.geteuid() == 0:
        options.add_argument("--no-sandbox")
    return webdriver.Chrome(options, webdriver.ChromeService(installed("chromedriver")))


def firefox():
    options = webdriver.FirefoxOptions()
    options.binary_location = installed("firefox-esr")
    # A sound device that plays to nobody, for a machine that has none.
    options.set_preference("media.cubeb.force_mock_context", True)
    return webdriver.Firefox(options, webdriver.FirefoxService(installed("geckodriver")))


def webkit():
    service = webdriver.WebKitGTKService(installed("WebKitWebDriver"))
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)
