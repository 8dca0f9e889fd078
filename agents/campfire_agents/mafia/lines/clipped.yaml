accuse:
  - "{name}. A word."
  - "I make it you, {name}."
  - "{name}, your conduct doesn't add up."
  - "One name on my list, {name}. Yours."
counter:
  - "Cuts both ways, {name}."
  - "Now you, {name}."
  - "Now your turn, {name}."
press:
  - "Not good enough, {name}."
  - "Noted, {name}. Not believed."
  - "The charge stands, {name}."
suspect:
  - "{name}, on present evidence."
  - "Best guess: {name}."
  - "Top of my list is {name}."
deflect:
  - "Better target: {name}."
  - "Look at {name} instead."
  - "You're overlooking {name}."
agree:
  - "Seconded. It's {name}."
  - "Same conclusion here: {name}."
  - "Agreed on {name}."
swayed:
  - "I backed {name}. Correction: I don't."
  - "New information. I've changed my view of {name}."
defend:
  - "Not {name}."
  - "Disagree. {name} is sound."
  - "{name} is a waste of daylight. Wrong target."
trust:
  - "{name} is sound."
  - "No concerns about {name}."
relent:
  - "Accepted, {name}. For now."
  - "Point taken, {name}. Withdrawn."
believe:
  - "I'll work on the basis that {name} is honest."
  - "{name} is credible."
doubt:
  - "Unverified, {name}. And unlikely."
  - "I don't believe you, {name}."
deny:
  - "Wrong, {name}."
  - "No, {name}. Check your reasoning."
  - "Incorrect, {name}."
  - "I reject that, {name}."
weary:
  - "Asked and answered, {name}."
  - "Already dealt with, {name}."
plead:
  - "I'm town. Lose me and the numbers get worse. Your decision."
  - "Do the arithmetic before you vote. You can't afford a mistake."
claim_cop:
  - "Listen carefully. I'm the Cop."
  - "I'm the Cop. Report follows."
claim_villager:
  - "Villager. No powers."
  - "I'm a villager. That's all."
contest:
  - "False, {name}. I'm {part}."
  - "Stop there, {name}. I'm {part}, and there's only one."
ask_suspect:
  - "{name}. Your suspect, please."
  - "Report, {name}. Who is it?"
unsure:
  - "Not enough to go on with {name}."
  - "No verdict on {name} yet."
withhold:
  - "No comment, {name}. That question only helps the Mafia."
thank:
  - "Obliged, {name}."
mourn:
  - "We've lost {name}. Let's make it count."
  - "{name} is gone. Ask who gains."
regret:
  - "I was wrong about {name}. My error."
greet:
  - "Evening, {name}. To business."
joke:
  - "Not now, {name}."
bristle:
  - "Keep it civil, {name}."
farewell:
  - "Poor decision. Carry on."
  - "Understood. Don't waste tomorrow as well."
guilty:
  - "Guilty."
  - "Out."
  - "Guilty. Next."
spare:
  - "Spare."
  - "Not proven."
  - "Spare. {name} stays."
kill:
  - "{name}. Tonight."
  - "Priority is {name}."
meet:
  - "{name}. Good. We don't know each other."
ground_spared_mafia:
  - "{other}: Mafia. {his} vote: spare."
ground_led_innocent:
  - "{he} led on {other}. Result: one of ours lost."
ground_ousted_innocent:
  - "{he} voted out {other}. Wrongly."
ground_victim_named:
  - "{other} names {him}. {other} dies. Cause and effect."
ground_quiet:
  - "Contribution from {him} today: nil."
ground_reported:
  - "We have {others} report. Mafia."
ground_ousted_mafia:
  - "{he} voted out {other}. Correctly."
stood:
  - "I named {who}. Reason: {why}."
  - "Why {who}? Because {why}."
backed:
  - "I backed {who}. Reason: {why}."
voted_guilty:
  - "Guilty on {who}, yes. Grounds: {why}."
voted_spare:
  - "I voted to keep {who}. Grounds: {why}."
switched:
  - "First {about}, then {who}. Correct. New factor: {why}."
both:
  - "Not instead of {about}. As well as. I added {who} because {why}."
concede:
  - "Evidence against {who}: none. I spoke because {why}. A probe, no more."
plainly:
  - "Short version. I suspect {who}, because {why}."
prosecute:
  - "The case against {who}, briefly: {why}."
granting:
  - "Correct, {hailed}: {why}. Not sufficient against {who}."
pledge:
  - "Agreed. My finger goes to {name}."
refuse:
  - "No. Not {name}."
will_hang:
  - "I vote against {who}. Reason: {why}."
will_spare:
  - "I vote to keep {who}. Reason: {why}."
reassure:
  - "You're low on my list, {name}."
undecided:
  - "No verdict on you yet, {name}."
dissent:
  - "Disagree. {name} is not clear."
no_harm:
  - "Understood, {name}. Struck from the record."
puzzled:
  - "Unclear, {name}. Give me a name."
ask_why:
  - "Evidence?"
rebut_quiet:
  - "Quiet, yes. Observing. Here is the result."
rebut_lurking:
  - "I speak when I have findings. Here is one."
rebut_touchy:
  - "Not rattled. Brief."
rebut_hasty:
  - "Quick, yes. Daylight is limited."
rebut_argued:
  - "Right facts, perhaps. Wrong conclusion."
rebut_hunch:
  - "A feeling is not data."
rebut_baseless:
  - "It was a test. One has to test something."
rebut_victim_named:
  - "{other} named me, and died. Too neat. Somebody arranged that."
rebut_led_innocent:
  - "I was wrong on {other}. An error, made in the open."
rebut_ousted_innocent:
  - "I voted on {other} with the facts available. They were poor."
rebut_spared_mafia:
  - "I misjudged {other}. One error. Not a partnership."
gloat:
  - "You had the evidence. You misread it. Good night."
unmasked:
  - "One day short. Well played."
ground_fond:
  - "Long acquaintance. No sign of a lie."
ground_manner:
  - "{his} posture changed at the deal. I noted it."
ground_hunch:
  - "No evidence. An estimate."
ground_snobbish:
  - "{his} case against {other}: a job title."
ground_grudging:
  - "{he} named {other}. Motive: personal."
ground_fanciful:
  - "{he} cited {others} expression. Not checkable."
ground_partial:
  - "{he} cleared {other} on friendship alone. Unsound."
ground_retaliated:
  - "Accused first, suspicious of {other} second. Note the order."
ground_fishing:
  - "{he} would expose the Cop. Only the Mafia gain."
ground_elimination:
  - "The others have something in their favour. {he} {has} nothing."
rebut_snobbish:
  - "An opening shot. Not meant as proof."
rebut_grudging:
  - "Bias admitted. Conclusion unchanged."
rebut_fanciful:
  - "Weak data, agreed. It was all the data there was."
rebut_partial:
  - "A prior, nothing more. I will revise it if I must."
rebut_manner:
  - "I looked at a card. So did you."
rebut_feud:
  - "Old business. Irrelevant."
rebut_fishing:
  - "Information wins. I asked for some."
