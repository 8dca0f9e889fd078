"""What the page shows in the killer's seat, for the terminal."""


def briefing(it):
    return (
        it["deed"],
        it["manner"],
        f"Why tonight: {it['motive']}",
        f"Never speak of this: {it['unspeakable']}",
    )


def buttons(remedies):
    return [way["offer"] | {"warning": way["outlook"]} for way in remedies]


def on_show(view):
    it = view["getaway"]
    ways = [way for end in it["loose_ends"] for way in end["remedies"]]
    ways += [way for way in view["tricks"] if way["offer"]["action"]["kind"] == "listen"]
    return buttons(it["answers"] or {way["offer"]["label"]: way for way in ways}.values())


def panel(view):
    it, name = view["getaway"], {who["id"]: who["called"] for who in view["cast"]}
    rivals = (
        f"{name[r['person']]} {'cleared' if r['cleared'] else r['weight']}"
        + " (tied to the deed)" * r["tied"]
        for r in it["rivals"]
    )
    lines = [
        f"Against you: {it['weight']} (you are charged at {it['convicts_at']}).",
        it["summary"],
        *(f"  {point['weight']:+} {point['text']}" for point in it["points"]),
        f"The others: {', '.join(rivals)}.",
    ]
    if end := it["aftermath"]:
        slip = [f"What told most: {end['slip']} {end['lesson']}"] * bool(end["slip"])
        return "\n".join(
            (*lines, f"THE END. {end['title']}. {end['nearness']}", *slip, *end["unfound"])
        )
    plans = "; then ".join(errand["text"] for errand in it["errands"])
    lines.append(
        f"Candles left: {view['clock']['ticks_left']}. "
        f"{name[it['sleuth']]} will: {plans or 'call a vote'}."
    )
    if view["question"]:
        return "\n".join((*lines, f"Waiting for you: “{view['question']['text']}” {it['caution']}"))
    ends = (
        f"  [{e['status']}] {e['title']}: {e['text']}"
        for e in it["loose_ends"]
        if e["status"] == "open"
    )
    return "\n".join((*lines, "Loose ends:", *ends))
