/** A guest's phone: takes a seat or comes back to one. */

/** @import { PartyView } from "../shared/wire.js" */
import { explained, speak, t } from "../party/messages.js";
import { PartyStore } from "../party/party-store.js";
import { api } from "../shared/api.js";
import { fill, h } from "../shared/dom.js";
import { seatScreen } from "./seat.js";

const main = /** @type {HTMLElement} */ (document.getElementById("screen"));

arrive();

async function arrive() {
  const code = (location.pathname.split("/")[2] ?? "").toUpperCase();
  const language = new URLSearchParams(location.search).get("lang") ?? "en";
  /** @type {[PartyView | null, void]} */
  const [view] = await Promise.all([
    code ? api("GET", `/api/parties/${code}`).catch(() => null) : null,
    speak(language).catch(() => speak("en")),
  ]);
  if (view?.you) sit(view);
  else fill(main, joinForm(code));
}

/** @param {PartyView} view */
async function sit(view) {
  await speak(view.language);
  history.replaceState(null, "", `/join/${view.code}`);
  const store = new PartyStore(view, () => fill(main, joinForm(view.code, view.you?.name)));
  fill(main, seatScreen(store));
  store.stream.open();
}

/** @param {string} code */
function joinForm(code, known = "") {
  const letters = h("input", {
    class: "code",
    value: code,
    required: true,
    pattern: "[A-Za-z]{4}",
    maxlength: 4,
    autocapitalize: "characters",
    autocomplete: "off",
    spellcheck: "false",
  });
  const name = h("input", {
    value: known,
    required: true,
    maxlength: 12,
    autocomplete: "given-name",
  });
  const trouble = h("p", { class: "trouble", role: "alert" });
  const submit = h("button", { class: "button primary" }, t("phone-join"));

  /** @param {SubmitEvent} event */
  async function join(event) {
    event.preventDefault();
    submit.disabled = true;
    try {
      // With no cookie, a guest whose answer was lost would find their own name taken.
      await api("POST", "/api/player");
      await sit(await api("POST", `/api/parties/${letters.value}/players`, { name: name.value }));
    } catch (error) {
      trouble.textContent = explained(error);
    }
    submit.disabled = false;
  }

  return h(
    "form",
    { class: "join", onsubmit: join },
    h("img", { class: "flame", src: "/static/shared/art/flame.svg", alt: "" }),
    h("h1", {}, t("phone-join-title")),
    h("label", {}, t("phone-code"), letters),
    h("label", {}, t("phone-name"), name),
    trouble,
    submit,
  );
}
