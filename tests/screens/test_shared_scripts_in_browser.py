"""dom.js, requests.js and fragments.js, which new scripts are built on."""

import pytest
from playwright.sync_api import expect

LOAD = """async () => {
  window.dom = await import("/static/js/dom.js");
  window.requests = await import("/static/js/requests.js");
  window.failure = (asked) => asked.then(
    () => "It did not fail.",
    (error) => error instanceof requests.RequestError && [error.status, error.message],
  );
}"""
NO_ANSWER = [0, "The server did not answer. Check the connection, and try again."]


@pytest.fixture
def page(server, open_screen):
    """A GM's hall check, in a browser that is as old as Safari 15.4 in one way."""
    code, keys = server.new()
    page = open_screen(f"/join/{keys['gm']}")
    page.goto(f"/b/{code}/gm/hall/")
    page.evaluate("delete AbortSignal.timeout")
    page.evaluate(LOAD)
    return page


def test_what_is_made_keeps_text_as_text_and_a_zero_as_a_zero(page):
    made = """dom.make("p", { className: "muted" },
        "<b>Ogres</b> took ", 0, false, null, undefined, dom.make("i", {}, "!")).outerHTML"""
    assert page.evaluate(made) == '<p class="muted">&lt;b&gt;Ogres&lt;/b&gt; took 0<i>!</i></p>'


def test_elements_are_found_within_a_parent_and_a_wrong_guess_is_named(page):
    page.evaluate("""window.list = dom.make("ul", {}, dom.make("li", {}, "a"), dom.make("li", {}, "b"))""")
    assert page.evaluate("dom.find('li', HTMLLIElement, list).textContent") == "a"
    assert page.evaluate("dom.findAll('li', HTMLLIElement, list).map((li) => li.textContent)") == ["a", "b"]
    assert page.evaluate("dom.findAll('#nothing', HTMLElement)") == []

    for call, complaint in (
        ("find('#nothing', HTMLElement)", "Expected an HTMLElement at #nothing."),
        ("find('body', HTMLInputElement)", "Expected an HTMLInputElement at body."),
        ("findAll('body', HTMLInputElement)", "Expected an HTMLInputElement at body."),
    ):
        assert page.evaluate(f"try {{ dom.{call} }} catch (error) {{ error.message }}") == complaint


def test_a_handler_hears_elements_that_come_later_and_no_others(page):
    page.evaluate("""() => {
      dom.on("click", ".roll", (button, event) => button.append(` ${event.type}`));
      document.body.replaceChildren(
        dom.make("button", { className: "roll" }, dom.make("b", {}, "Roll")), dom.make("button", {}, "Wait"));
    }""")
    page.get_by_text("Wait").click()
    page.get_by_text("Roll").click()
    expect(page.get_by_role("button")).to_have_text(["Roll click", "Wait"])


def test_json_and_forms_reach_the_server_and_its_answers_come_back(page):
    tap = """requests.post("../act", { id: "lunch", action: "announce", text: "Lunch" })"""
    assert "Lunch" in str(page.evaluate(tap)["story"])

    page.evaluate("""window.form = new FormData(); form.set("wifi_name", "Village Hall")""")
    assert "Village Hall" in page.evaluate("requests.post('wifi', form)")
    assert "Village Hall" in page.evaluate("requests.get('wifi')")


def test_a_refusal_comes_in_the_servers_words_if_it_has_any(page):
    with page.expect_response("**/act") as refusal:
        failure = page.evaluate("failure(requests.post('../act', { id: 'dance', action: 'dance' }))")
    assert failure == [refusal.value.status, refusal.value.json()["error"]]

    failure = page.evaluate("failure(requests.get('/nowhere'))")
    assert failure == [404, "That is no longer there. Reload the page."]


def test_a_silent_server_half_an_answer_and_no_network_all_end_in_a_sentence(page):
    held = []
    page.route("**/silent", lambda route: held.append(route))
    assert page.evaluate("failure(requests.get('/silent', { timeoutMs: 50 }))") == NO_ANSWER
    assert page.evaluate("failure(requests.post('/silent', {}, { timeoutMs: 50 }))") == NO_ANSWER

    page.route("**/half", lambda route: route.fulfill(content_type="application/json", body='{"entry'))
    assert page.evaluate("failure(requests.get('/half'))") == NO_ANSWER

    page.unroute_all()
    page.context.set_offline(True)
    assert page.evaluate("failure(requests.get('wifi'))") == NO_ANSWER


def test_a_form_shows_its_faults_but_never_a_strangers_page_in_its_place(page):
    typed, use = page.get_by_label("Password"), page.get_by_role("button", name="Make the code")
    typed.fill("short")
    use.click()
    expect(page.locator("#wifi")).to_contain_text("A Wi-Fi password has")

    for status, sentence in ((200, NO_ANSWER[1]), (403, "This device may no longer do that.")):
        stranger = {
            "status": status,
            "content_type": "text/html",
            "body": "<html><title>Sign in</title>Hello",
        }
        page.route("**/wifi", lambda route, _, stranger=stranger: route.fulfill(**stranger))
        use.click()
        expect(page.get_by_text(sentence)).to_be_visible()
        expect(typed).to_have_value("short")
        assert page.title().startswith("Hall check")


def test_the_console_warns_of_a_server_too_broken_to_say_whether_it_saves(page):
    page.route("**/saving/", lambda route: route.fulfill(status=500, body="Broken"))
    page.get_by_label("Back to the console").click()
    page.wait_for_selector("#saving[data-htmx-powered]", state="attached")
    poll = "htmx.trigger('#saving', 'every')"
    page.evaluate(poll)
    expect(page.locator("#saving")).to_contain_text("may not be saving taps")
    expect(page.locator("#saving")).to_be_visible()
    page.unroute_all()
    page.evaluate(poll)
    expect(page.locator("#saving")).to_be_hidden()
