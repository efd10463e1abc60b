import re

import pytest
from playwright.sync_api import expect

# Everything that the reader sees, with attributes in a fixed order.
STATES_AGREE = """async (most) => {
  const trace = document.querySelector("ply-trace");
  await trace.complete();
  const scrubber = trace.querySelector("[type=range]");
  const written = (node) => !node.attributes ? node.data : [
    node.localName,
    [...node.attributes].flatMap((a) => a.value.split(/; ?/).map((v) => a.name + v)).sort(),
    [...node.childNodes].map(written),
  ];
  const state = () => JSON.stringify([...trace.querySelectorAll(".ex-stage > *")].map(written));
  const press = (name) => trace.querySelector(`[aria-label="${name}"]`).click();
  const scrub = (step) => {
    scrubber.value = step;
    scrubber.dispatchEvent(new Event("input"));
  };
  const steps = Math.min(most, Number(trace.dataset.steps));
  const first = Math.min(Number(trace.dataset.step), trace.dataset.steps - steps);
  const forward = [];
  scrub(first);
  while (forward.push(state()) < steps) press("Next step");
  const wrong = [];
  for (let n = steps - 2; n >= 0; n--) {
    press("Previous step");
    if (state() !== forward[n]) wrong.push(`back to ${n}`);
  }
  for (let n = 0; n < steps; n++) {
    const to = (n * 7919) % steps;
    scrub(first + to);
    if (state() !== forward[to]) wrong.push(`scrub to ${to}`);
  }
  return { wrong, distinct: new Set(forward).size, steps };
}"""


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def step_of(page):
    return int(page.locator("ply-trace").get_attribute("data-step"))


@pytest.mark.parametrize("name", ["small", "large", "engine"])
def test_back_and_scrub_reach_exactly_the_state_that_forward_does(visit, name):
    found = visit(name).evaluate(STATES_AGREE, 90)
    assert found["wrong"] == []
    assert found["distinct"] == found["steps"] >= 25


# The picture at the opening step and on paper, from the outline and then from the whole recording.
PICTURES = """async () => {
  const trace = document.querySelector("ply-trace");
  const picture = () => [...trace.querySelectorAll(".ex-stage > *")].map((pane) => pane.innerHTML);
  const printed = () => ["beforeprint", "afterprint"].map((name) => {
    dispatchEvent(new Event(name));
    return picture();
  });
  const files = () => performance.getEntriesByType("resource")
    .flatMap(({ name }) => name.match(/data\\/(\\w+)/)?.[1] ?? []);
  const early = { files: files(), pictures: printed() };
  await trace.complete();
  return [early, { files: files(), pictures: printed() }];
}"""


@pytest.mark.parametrize("name", ["large", "engine", "growing"])
def test_a_long_trace_opens_and_prints_from_its_outline_alone(visit, name):
    early, late = visit(name).evaluate(PICTURES)
    assert (early["files"], late["files"]) == (["outline"], ["outline", "trace"])
    assert early["pictures"] == late["pictures"]
    paper, screen = early["pictures"]
    assert (paper == screen) == (name == "engine")  # whose author chose a step


def test_a_whole_trace_is_stepped_and_switched_with_no_worker(visit):
    page = visit("small")
    trace = page.locator("ply-trace")
    for step in range(1, int(trace.get_attribute("data-steps"))):
        press(page, "Next step")
        assert step_of(page) == step
    expect(page.locator("#announcer")).to_contain_text("After 10 positions, X chooses 5")
    expect(page.get_by_role("button", name="Next step")).to_be_disabled()
    expect(trace.locator('.node[data-phase="ghost"]')).to_have_count(4)

    page.get_by_role("switch", name="Alpha-beta").uncheck()
    expect(trace.locator(".ex-result b")).to_have_text("14 positions")
    expect(trace.locator('.node[data-phase="ghost"]')).to_have_count(0)
    expect(trace.locator(".node")).to_have_count(14)
    assert page.workers == []


def test_at_a_cut_off_every_pane_tells_the_same_story(visit):
    page = visit("small")
    press(page, "Next cut-off")
    expect(page.locator(".ex-sentence")).to_contain_text("X already has +1 from playing 5")
    expect(page.locator('.node[data-phase="current"] .value')).to_have_text("≤ −1")
    expect(page.locator(".tree .cause")).to_be_visible()
    expect(page.locator(".ex-board .board")).to_have_accessible_name("X: 1, 3, 7, 8; O: 2, 4, 6")
    expect(page.locator(".ex-stack tbody tr")).to_have_text(["root+1+∞", "7+1−1"])
    expect(page.locator(".ex-window")).to_have_accessible_name(re.compile(r"from \+1 to −1"))
    # In the trace's own listing, and in the one above it.
    expect(page.locator(".pseudocode [aria-current]")).to_have_text(
        ["if α ≥ β: break # MAX avoids this"] * 2
    )


def test_in_over_and_out_move_as_a_debugger_does(visit):
    page = visit("small")
    stack = page.locator(".ex-stack td:first-child")
    press(page, "Step in")
    expect(stack).to_have_text(["root", "5"])
    press(page, "Step in")
    press(page, "Step over")
    expect(stack).to_have_text(["root", "5", "7"])
    expect(page.locator(".ex-sentence b")).to_have_text("Return")
    press(page, "Step out")
    page.locator(".ex-tree").press("ArrowUp")
    expect(stack).to_have_text(["root"])
    expect(page.locator(".ex-sentence")).to_contain_text("Playing 5 is worth +1")


def test_a_node_or_a_line_of_code_can_be_clicked(visit):
    page = visit("small")
    page.locator(".node .body").nth(10).click()
    expect(page.locator(".ex-sentence")).to_contain_text("X tries 9. O is to move")
    page.locator("ply-pseudocode").get_by_text("MAX avoids this").click()
    expect(page.locator(".ex-sentence b")).to_have_text("Cut-off")


def test_it_plays_pauses_and_stops_at_the_end(visit):
    page = visit("small")
    press(page, "Play")
    press(page, "Pause")
    assert 0 < step_of(page) < 24
    page.get_by_label("Speed").select_option(label="30×")
    press(page, "Play")
    expect(page.locator("ply-trace")).to_have_attribute("data-step", "24")
    expect(page.get_by_role("button", name="Play", exact=True)).to_be_visible()


def test_each_technique_has_its_own_look(visit):
    page = visit("engine")
    title = page.locator(".ex-sentence b")
    expect(title).to_have_text("Null move")
    colours = set()
    for name in ["Null move", "Stand pat", "New iteration"]:
        press(page, name)
        expect(title).to_have_text(name)
        colours.add(title.evaluate("(title) => getComputedStyle(title).backgroundColor"))
    assert len(colours) == 3

    page.get_by_role("switch", name="Null move").uncheck()
    expect(page.get_by_role("button", name="Null move")).to_have_count(0)
    assert page.workers == []


def test_a_fold_is_opened_in_the_worker_and_the_link_comes_back_to_it(visit):
    page = visit("large")
    sentence = page.locator(".ex-sentence")
    while "folded here" not in sentence.text_content():
        press(page, "Step in")
    line = page.locator(".ex-stack td:first-child").all_text_contents()
    press(page, "Step in")
    expect(sentence).not_to_contain_text("folded here")
    expect(page.locator(".ex-stack td:first-child")).to_have_text(line)
    press(page, "Next step")
    page.wait_for_url(re.compile(rf"focus=.*step={step_of(page)}$"))

    again = visit("large", "#" + page.url.partition("#")[2])
    expect(again.locator(".ex-sentence")).to_have_text(sentence.text_content())


def test_options_called_step_and_focus_have_their_own_keys_in_a_link(visit):
    page = visit("clash", "#trace-tictactoe.option-step=2&trace-tictactoe.option-focus=3")
    expect(page.locator(".ex-result")).to_contain_text("X chooses 6")
    press(page, "Next step")
    page.wait_for_url(re.compile(r"\.step=1"))
    assert "option-step=2" in page.url
    assert "option-focus=3" in page.url


def test_a_pasted_position_and_a_move_order_are_recorded_and_linked(visit):
    page = visit("small")
    press(page, "Options")
    page.get_by_role("textbox", name="Position").fill("XXX/XXX/...")
    page.keyboard.press("Enter")
    expect(page.locator(".ex-message")).to_contain_text("X starts")
    page.get_by_role("textbox", name="Position").fill("X.O/.X./..O")
    page.keyboard.press("Enter")
    expect(page.locator(".ex-result")).to_contain_text("X chooses 6")
    usual = page.locator(".ex-result b").text_content()
    page.get_by_label("Move order").select_option("worst")
    expect(page.locator(".ex-result b")).not_to_have_text(usual)
    page.wait_for_url(re.compile("order=worst"))

    again = visit("small", "#" + page.url.partition("#")[2])
    expect(again.locator(".ex-result")).to_have_text(page.locator(".ex-result").text_content())


@pytest.mark.parametrize(
    ("name", "state", "reason"),
    [
        ("small", "trace-tictactoe.step=-3", ""),
        ("small", "trace-tictactoe.step=9999", ""),
        ("small", "trace-tictactoe.position=<img src=x>", "nine of X"),
        ("engine", "trace-chess.depth=30", "limit of 20,000,000 positions"),
    ],
)
def test_a_damaged_link_gets_a_message_and_the_usual_search(visit, name, state, reason):
    page = visit(name, f"#{state}")
    expect(page.locator(".ex-message")).to_contain_text(re.compile(f"cannot be followed.*{reason}"))
    expect(page.locator(".ex-sentence b")).to_have_text(re.compile("Start|Null move"))


def test_why_that_move_opens_the_search_that_was_made(visit):
    page = visit("why")
    page.locator('[data-square="4"]').click()
    page.get_by_role("button", name="Why that move?").click()
    page.get_by_role("button", name="Step through the search").click()
    expect(page.locator("dialog .ex-result b")).to_have_text("6,000 positions")
    expect(page.locator("dialog .ex-sentence")).to_contain_text("starts again from the root")
    opening = step_of(page)
    press(page, "Next step")
    page.wait_for_url(re.compile(rf"search\.step={opening + 1}"))
    fragment = "#" + page.url.partition("#")[2]
    verdict = page.locator("dialog .ex-result span").text_content()

    page.locator("dialog").get_by_label("Move order").select_option("reversed")
    expect(page.locator(".ex-notice")).to_contain_text("no longer the search that was played")
    press(page, "Go back to that")
    expect(page.locator(".ex-notice")).to_be_empty()
    assert step_of(page) == opening
    page.locator("dialog").get_by_role("button", name="Close").click()
    expect(page.locator(".ex-dialog")).to_have_count(0)

    again = visit("why", fragment)
    expect(again.locator("dialog .ex-result span")).to_have_text(verdict)
    assert step_of(again) == opening + 1


def test_without_javascript_the_finished_search_is_shown(site, new_page):
    page = new_page(java_script_enabled=False)
    page.goto(f"{site}small/")
    expect(page.get_by_role("img", name="The search tree")).to_be_visible()
    expect(page.locator(".node .value").first).to_have_text("= +1")
    expect(page.locator("ply-trace").get_by_role("button")).to_have_count(0)
