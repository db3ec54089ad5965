"""Opens each report in headless Chromium, clicks through it, and checks what it shows.

With SCREENSHOTS set to a folder, it also leaves a picture of each page there.
"""

import json
import os
import shutil
import subprocess
import tempfile
import unittest
from pathlib import Path

from selenium import webdriver
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.chrome.service import Service
from selenium.webdriver.common.by import By
from selenium.webdriver.remote.webelement import WebElement
from selenium.webdriver.support.select import Select

EXAMPLES = Path(__file__).resolve().parents[2] / "examples"
MARKUP = "</script><!--<img src=x onerror=document.title='run'>"


class PageTest(unittest.TestCase):
    def setUp(self) -> None:
        self.folder = Path(self.enterContext(tempfile.TemporaryDirectory()))
        options = webdriver.ChromeOptions()
        for flag in (
            "headless disable-gpu disable-quic no-first-run disable-background-networking "
            "disable-component-update disable-sync disable-dev-shm-usage window-size=1400,1000"
        ).split():
            options.add_argument(f"--{flag}")
        # Chromium will not start as root with its sandbox.
        if os.geteuid() == 0:
            options.add_argument("--no-sandbox")
        self.browser = webdriver.Chrome(service=Service(shutil.which("chromedriver")), options=options)
        self.addCleanup(self.browser.quit)

    def tearDown(self) -> None:
        # A script that throws, and a request that the page's policy blocks, both land here.
        self.assertEqual(self.browser.get_log("browser"), [])
        requests = self.browser.execute_script("return performance.getEntriesByType('resource')")
        self.assertEqual(requests, [])

    def open(self, *arguments: str | Path, commands: str = "") -> str:
        """Gives what the command told on standard error."""
        page = self.folder / "report.html"
        variables = {k: v for k, v in os.environ.items() if not k.startswith("TICKSCOPE_")}
        ended = subprocess.run(
            [os.environ["TICKSCOPE"], *arguments, "--report", page],
            input=commands,
            stdout=subprocess.DEVNULL,
            stderr=subprocess.PIPE,
            text=True,
            env=variables,
        )
        self.assertEqual(ended.returncode, 0, ended.stderr)
        self.browser.get(page.as_uri())
        return ended.stderr

    def find(self, selector: str) -> WebElement:
        return self.browser.find_element(By.CSS_SELECTOR, selector)

    def find_all(self, selector: str) -> list[WebElement]:
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def text(self, selector: str) -> str:
        return " ".join(self.find(selector).text.split())

    def click_at(self, canvas: WebElement, x: float, y: float) -> None:
        self.browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", canvas)
        across, down = x - canvas.size["width"] / 2, y - canvas.size["height"] / 2
        ActionChains(self.browser).move_to_element_with_offset(canvas, across, down).click().perform()

    def pixel(self, canvas: WebElement, x: float, y: float) -> list[int]:
        # From a copy, as Chromium warns of a canvas that is read often.
        script = """const [canvas, x, y] = arguments;
            const copy = new OffscreenCanvas(1, 1).getContext('2d');
            copy.drawImage(canvas, -Math.floor(x), -Math.floor(y));
            return [...copy.getImageData(0, 0, 1, 1).data];"""
        return self.browser.execute_script(script, canvas, x, y)

    def screenshot(self, name: str) -> None:
        if "SCREENSHOTS" in os.environ:
            self.browser.execute_script("scrollTo(0, 0)")
            self.browser.save_screenshot(f"{os.environ['SCREENSHOTS']}/{name}.png")

    def assert_markup_is_text(self, selector: str) -> None:
        self.assertIn(MARKUP, self.text(selector))
        self.assertEqual(self.find_all("img"), [])
        self.assertIn("Tickscope", self.browser.title)


class TracePage(PageTest):
    def block(self, x: int, y: int, z: int) -> tuple[WebElement, float, float]:
        """Where a block of the example door is drawn, as seen from the south."""
        canvas = self.find_all("#layers canvas")[z]
        size = int(canvas.get_attribute("data-cell-size"))
        return canvas, (x + 0.25) * size, canvas.size["height"] - (y + 0.25) * size

    def test_a_door_steps_and_says_why(self) -> None:
        self.open("trace", "-", "--open", EXAMPLES / "door.snbt", commands="use 1 3 0\ntick step 4")
        self.assertEqual(self.text("h1"), "Trace of door.snbt")
        Select(self.find("#view")).select_by_visible_text("the south")
        self.assertEqual(self.text("#events .now"), "0 input input: use 1 3 0")
        shut = self.pixel(*self.block(2, 1, 1))

        self.find("#next-event").click()
        self.assertEqual(self.text("#events .now"), "0 input 1 3 0 lever powered=false")
        self.find("#timeline td[title='Tick 1, block_events']").click()
        self.assertIn("event runs: sticky_piston (1,", self.text("#events .now"))
        self.find("#next-tick").click()
        self.assertNotEqual(self.pixel(*self.block(2, 1, 1)), shut)
        self.find("body").send_keys(Keys.ARROW_DOWN)
        self.assertTrue(self.text("#events .now").startswith("3 block_entities"))

        self.click_at(*self.block(1, 1, 1))
        self.assertEqual(self.text("#pointed"), "1 1 1 iron_block")
        self.assertIn("The chain begins with the input 'use 1 3 0'. A condition", self.text("#verdict"))
        causes = [" ".join(row.text.split()) for row in self.find_all("#why .event")]
        self.assertIn("lever powered=false", causes[1])
        self.assertIn("1 1 1 moving_piston becomes iron_block", causes[-1])
        self.screenshot("trace")

        self.find("#why .event").click()
        self.assertEqual(self.pixel(*self.block(2, 1, 1)), shut)
        self.assertEqual(len(self.find_all("#why .event")), len(causes))
        self.click_at(*self.block(2, 0, 1))
        self.assertIn("does not change", self.text("#verdict"))

    def test_a_later_start_shows_the_build_as_it_was_then(self) -> None:
        commands = "use 1 3 0\ntick step 9\nuse 1 3 0\ntick step 9"
        door = EXAMPLES / "door.snbt"
        self.open("trace", "-", "--open", door, "--from", "9", "--to", "10", commands=commands)
        Select(self.find("#view")).select_by_visible_text("the south")
        canvas, x, y = self.block(1, 1, 1)
        offset = (x - canvas.size["width"] / 2, y - canvas.size["height"] / 2)
        ActionChains(self.browser).move_to_element_with_offset(canvas, *offset).perform()
        self.assertEqual(self.text("#pointed"), "1 1 1 iron_block")

    def test_it_says_what_it_leaves_out(self) -> None:
        fills = "".join(f"fill 0 0 0 29 29 29 {block} strict\n" for block in ["stone", "dirt"] * 4)
        commands = fills + "summon villager\ntick step 1"
        told = self.open("trace", "-", "--kind", "block_change", commands=commands)
        self.assertIn("leaves out the last 16,000 of 216,000 events", self.text(".omission"))
        self.assertIn("leaves out", told)
        self.assertIn("villager", self.text(".unmodelled"))

    def test_text_stays_text(self) -> None:
        self.open("trace", "-", commands=f"say {MARKUP}")
        self.assert_markup_is_text("#events")
        self.assert_markup_is_text("#verdict")

    def test_no_event_is_no_error(self) -> None:
        self.open("trace", "--ticks", "1", "--kind", "explosion")
        self.assertIn("0 events", self.text("header"))


class ProfilePage(PageTest):
    def test_the_worst_line_has_its_advice(self) -> None:
        files = {
            "pack.mcmeta": json.dumps({"pack": {"description": "", "min_format": 94, "max_format": 94}}),
            "data/minecraft/tags/function/tick.json": json.dumps({"values": ["a:tick"]}),
            "data/a/function/tick.mcfunction": "function a:cheap\nfunction a:costly",
            "data/a/function/cheap.mcfunction": "execute if entity @e[tag=none] run say no",
            "data/a/function/costly.mcfunction": f"execute as @e[nbt={{Silent:1b}},tag=a] run say {MARKUP}",
        }
        for name, text in files.items():
            path = self.folder / "pack" / name
            path.parent.mkdir(parents=True, exist_ok=True)
            path.write_text(text)
        commands = [f"summon marker {x} 0 {x * 7 % 60}" for x in range(0, 90, 3)]
        commands += ["summon villager 100 0 -20 {NoGravity:1b}"] * 9 + ["tick step 20"]
        self.open("profile", "-", "--pack", self.folder / "pack", commands="\n".join(commands))

        self.assertIn("costly.mcfunction:1", self.text("#lines tbody tr"))
        self.assertIn("Safe rewrite: @e[tag=a,nbt={Silent:1b}]", self.text("#lines tbody tr"))
        self.assert_markup_is_text("#lines")
        self.assertIn("villager", self.text("header .unmodelled"))
        self.screenshot("profile")

        whole = self.find("#flames").size["width"]
        costly = ".frame[title='a:costly']"
        self.assertTrue(0.8 * whole < self.find(costly).size["width"] < 0.99 * whole)
        self.find(costly).click()
        self.assertEqual(self.find(costly).size["width"], whole)
        self.assertIn("780 entities serialised", self.text("#frame-facts"))
        self.find(".frame[title='all']").click()
        self.assertEqual(self.find_all(".frame[title='villager']"), [])
        Select(self.find("#flame-measure")).select_by_index(1)
        self.assertEqual(len(self.find_all(".frame[title='villager']")), 1)

        self.assertIn("Chunk 6 -2", self.text("#chunk-facts"))
        self.assertIn("Not modelled: villager", self.text("#chunk-facts"))
        self.find("#rankings summary").click()
        self.assertIn("entities", self.text("#ranking-phase tbody tr"))


class CensusPage(PageTest):
    def test_a_click_on_a_chunk_gives_its_teleport(self) -> None:
        self.open("census", "--open", EXAMPLES / "village")
        self.assertEqual(self.text("h1"), "Census of village")
        self.screenshot("census")
        first = self.text("#chunk-facts")
        self.assertIn("execute in minecraft:overworld run tp @s", self.text("#teleport"))
        self.find_all("#hottest li")[1].click()
        second = self.text("#chunk-facts")
        self.assertNotEqual(second, first)

        # The list has put chunk 2 1 in the middle of the map, and chunk 1 2 is south-west of it.
        self.assertIn("Chunk 2 1", second)
        canvas = self.find("#map")
        chunk = 40 * canvas.size["width"] / 900
        self.click_at(canvas, canvas.size["width"] / 2 - chunk, canvas.size["height"] / 2 + chunk)
        self.assertIn("Chunk 1 2", self.text("#chunk-facts"))
        self.assertIn("iron_golem", self.text("#chunk-facts"))
        self.assertNotEqual(self.pixel(canvas, 410, 300), self.pixel(canvas, 410, 260))

        Select(self.find("#heat-measure")).select_by_visible_text("Pending ticks")
        self.assertEqual(self.text("#hottest li"), "1 in chunk 2 1")


if __name__ == "__main__":
    unittest.main()
