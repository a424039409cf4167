"""The page of `wavesmith explain`, in a browser."""

import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect, sync_playwright

COLLATZ = (Path(__file__).parents[2] / "examples/collatz.ll").read_text()
MARKUP = "</script><img src=x onerror=alert(1)><!--&amp;{data}"


@pytest.fixture(scope="module")
def browser():
    chromium = shutil.which("chromium")
    assert chromium, "these tests need chromium on PATH: run scripts/install-judges"
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=chromium, args=["--disable-quic"])


@pytest.fixture
def explain(browser, tmp_path):
    page, file, events = browser.new_page(), tmp_path / "page.html", []
    page.on("request", lambda request: events.append(request.url))
    for kind in ["pageerror", "console", "dialog"]:
        page.on(kind, lambda event: events.append(event))

    def load(ir):
        command = [sys.executable, "-m", "wavesmith", "explain", "-", "-mcpu=gfx1100", f"--html={file}"]
        subprocess.run(command, input=ir.encode(), check=True)
        page.goto(file.as_uri())
        return page

    yield load
    assert events == [file.as_uri()], "the page loads nothing else, and has no errors"
    page.close()


def test_the_plot_the_ir_and_the_assembly_are_linked(explain):
    page = explain(COLLATZ)
    ir, assembly = page.locator("#ir .chosen"), page.locator("#assembly .chosen")
    curve, plot = page.locator("#curves .vgprs").bounding_box(), page.locator("#plot").bounding_box()
    assert curve["width"] >= plot["width"] and curve["height"] > plot["height"] / 2

    page.locator("#assembly div", has_text="global_store").click()
    expect(ir).to_contain_text("store i32 %steps")

    page.locator("#ir div", has_text="%start = load").click()
    expect(assembly.last).to_contain_text("global_load")
    expect(page.locator("#detail div").last).to_contain_text("is the work-item id")

    cursor = page.locator("#cursor").bounding_box()
    page.locator("#summary div", has_text="<- %goes_on").click()
    expect(ir).to_contain_text("%goes_on = icmp")
    page.mouse.click(cursor["x"], cursor["y"] + 10)
    expect(ir).to_contain_text("%start = load")


def test_names_stay_text(explain):
    page = explain(f"""
        define void @plain() {{ ret void }}
        define amdgpu_kernel void @"{MARKUP}"(ptr addrspace(1) %out) {{
        "{MARKUP}block":
          %"{MARKUP}" = call i32 @llvm.amdgcn.workitem.id.x(), !dbg !0
          store i32 %"{MARKUP}", ptr addrspace(1) %out
          ret void
        }}
        !0 = !DILocation(line: 7, scope: !1)
        !1 = distinct !DISubprogram(file: !2)
        !2 = !DIFile(filename: "{MARKUP}", directory: "")
    """)
    page.select_option("#function", label=f"@{MARKUP}")
    expect(page.locator("#title")).to_contain_text(MARKUP)
    expect(page.locator("#ir .label")).to_have_text(f'"{MARKUP}block":')
    expect(page.locator("#ir .divergent")).to_contain_text(f'%"{MARKUP}" = call')
    expect(page.locator("#ir .divergent")).to_contain_text(f"{MARKUP}:7")
    expect(page.locator("#summary")).to_contain_text(f'%"{MARKUP}"')
    assert page.locator("img").count() == 0


def test_a_module_with_no_code(explain):
    expect(explain("").locator("#title")).to_have_text("The module has no code.")
