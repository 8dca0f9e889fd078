/** What the paper prints: only what the world believes, which may be far from the truth. */

/** @import { GameView, Reveal } from "../../shared/wire.js" */
import { capital, listed } from "../../shared/wording.js";

const MOST_BRIEFS = 3;
const NUMBERS = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"];
const OWNINGS_UP = [
  "The culprit went very pink, said sorry twice, and has been given the washing-up.",
  "There was a long silence, and then a small voice asked whether anybody was very cross.",
  "The culprit has apologised, and is understood to have meant it.",
];
const CONFESSIONS = {
  proved: [
    "Three defences were offered, and the prisoner did not attempt a fourth.",
    "The prisoner heard the evidence to the end, and corrected it in one small particular.",
    "By the time the authorities arrived, there was nothing left for them to do but write it down.",
    "The prisoner's story was taken apart before the company, and could not be put together again.",
  ],
  unproved: [
    "The evidence was thin, but the prisoner's nerve was thinner.",
    "A lawyer might have made short work of the charge. The prisoner did not wait for one.",
    "It was little better than a guess, and nobody was more surprised to hear it admitted.",
    "There was a denial, then a long silence, and then a statement running to several pages.",
  ],
};

/** @param {GameView} view @param {Reveal} reveal */
export function newspaperText(view, reveal) {
  const { setting, title } = view;
  return {
    masthead: setting.newspaper,
    dateline: [setting.place, "Morning edition", setting.period],
    kicker: title,
    headline: reveal.headline,
    ...story(view, reveal),
    briefs: reveal.secrets
      .filter((secret) => (secret.person === view.seat ? secret.found : secret.public))
      .map(({ text }) => text)
      .slice(0, MOST_BRIEFS),
  };
}

/** @param {GameView} view @param {Reveal} reveal */
function story(view, reveal) {
  const { victim, seat, crime } = view;
  const player = capital(nameOf(view, seat));
  const accused = nameOf(view, reveal.accused);
  const fate = crime.cozy ? `robbed of ${crime.thing}` : "found murdered";
  const found = `${victim.name}, ${victim.role}, was ${fate} last night.`;
  const named = `${player} named ${accused} before the whole company.`;
  if (view.getaway) return sleuthsStory(view, reveal, found, nameOf(view, view.getaway.sleuth));
  if (!reveal.escaped) {
    return {
      pictured: seat,
      caption: `${player}, ${crime.cozy ? "in disgrace" : "under arrest"}`,
      standfirst: `${player} is ${crime.cozy ? "blamed" : "held"} for ${crime.charge}.`,
      report: `${found} ${voting(view, reveal)} The accused, who tried to lay the crime on ${accused}, was not believed.`,
    };
  }
  if (reveal.spared) {
    return {
      pictured: seat,
      caption: `${player}, who noticed nothing`,
      standfirst: `Nobody is to answer for ${crime.charge}.`,
      report: `${victim.name}, ${victim.role}, ${crime.cozy ? "had a fright" : "died"} last night. Those present have been questioned, and agree in every particular. They are said to have been a great support to one another.`,
    };
  }
  if (reveal.named) {
    return {
      pictured: reveal.killer,
      caption: `${capital(accused)}, who has confessed`,
      standfirst: reveal.summary,
      report: `${found} ${named} ${decision(view, reveal)} ${confessing(view, reveal)}`,
    };
  }
  return {
    pictured: reveal.accused,
    caption: `${capital(accused)}, who denies everything`,
    standfirst: `Nobody has been charged with ${crime.charge}.`,
    report: `${found} ${named} ${decision(view, reveal)} The authorities find nothing that would stand up in court.`,
  };
}

/** When the player did it. @param {GameView} view @param {Reveal} reveal @param {string} found @param {string} sleuth */
function sleuthsStory(view, reveal, found, sleuth) {
  const { crime } = view;
  const pictured = reveal.accused || view.seat;
  const name = capital(nameOf(view, pictured));
  const inquiry = `${found} ${capital(sleuth)} made inquiries through the night`;
  if (reveal.blamed) {
    return {
      pictured,
      caption: `${name}, ${reveal.escaped ? "who denies everything" : "who has confessed"}`,
      standfirst: `${name} is ${crime.cozy ? "blamed" : "held"} for ${crime.charge}.`,
      report: `${inquiry}, and at last named ${name}. ${voting(view, reveal)}`,
    };
  }
  const outcome = reveal.accused ? `named ${name}, but could not carry the room` : "is at a loss";
  return {
    pictured,
    caption: `${name}, who ${reveal.accused ? "has no comment" : "was a great comfort to all"}`,
    standfirst: `Nobody is to answer for ${crime.charge}.`,
    report: `${inquiry}, and ${outcome}. The authorities suspect a passing stranger.`,
  };
}

/** The same game always gets the same words. @param {GameView} view @param {Reveal} reveal */
function confessing({ title, turn, crime }, { proved, cornered }) {
  const lines = crime.cozy ? OWNINGS_UP : CONFESSIONS[proved || cornered ? "proved" : "unproved"];
  return lines[(title.length + turn) % lines.length];
}

/** An inspector calls no vote. @param {GameView} view @param {Reveal} reveal */
function decision(view, reveal) {
  if (reveal.votes.length > 0) return voting(view, reveal);
  if (view.crime.cozy && (reveal.named || reveal.blamed)) return "A stern talking-to followed.";
  if (reveal.named) return "The arrest was made on the spot.";
  return reveal.blamed
    ? "An arrest was made, and is already being regretted."
    : "The charge was contradicted by the Inspector's own notes.";
}

/** @param {GameView} view @param {Reveal} reveal */
function voting(view, { blamed, votes }) {
  if (!blamed) return "Those present could not agree on a culprit.";
  const voters = votes.filter(({ suspect }) => suspect === blamed).map(({ voter }) => voter);
  const who =
    voters.length > 2
      ? `${NUMBERS[voters.length] ?? voters.length} of those present`
      : listed(voters.map((id) => nameOf(view, id)));
  return `${capital(who)} spoke against ${nameOf(view, blamed)}.`;
}

/** The paper has never heard of "you". @param {GameView} view @param {string} id */
function nameOf({ cast, you }, id) {
  return cast.find((person) => person.id === id)?.name ?? you?.name ?? "the Inspector";
}
