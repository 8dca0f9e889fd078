accuse:
  - "Okay, I'm just going to say it. It's you, {name}."
  - "{name}, you are being so weird right now."
  - "Not to make it a thing, {name}, but I'm making it a thing."
  - "I'm getting real Mafia energy off you, {name}."
counter:
  - "Oh, we're doing this, {name}? Great."
  - "Bold, {name}, considering."
  - "Cool, {name}, now do you."
press:
  - "Yeah, no, {name}."
  - "Love the confidence, {name}. Still you."
  - "That's a non-answer, {name}."
suspect:
  - "Honestly? {name}."
  - "I'm going with {name}."
  - "Gun to my head, {name}."
deflect:
  - "Meanwhile {name} is just sitting there."
  - "Can we talk about {name} for a second?"
  - "{name} is loving this, by the way."
agree:
  - "Thank you! It's totally {name}."
  - "Yep, I'm in on {name}."
  - "I was literally about to say {name}."
swayed:
  - "Okay, I'm off the {name} train."
  - "Scrap what I said. It's {name}."
defend:
  - "Nah, it's not {name}."
  - "Whoa, ease up on {name}."
  - "I'm not feeling it with {name}."
trust:
  - "{name}'s solid."
  - "I'm good with {name}."
relent:
  - "Okay, fair, {name}. My bad."
  - "Fine, {name}, you're off the hook."
believe:
  - "I buy it. I'm with {name}."
  - "Yeah, {name}'s for real."
doubt:
  - "Sure you are, {name}."
  - "Wow, {name}, convenient."
deny:
  - "Wait, me? Seriously, {name}?"
  - "Ha, no, {name}."
  - "That's a reach, {name}."
  - "You cannot actually be doing this, {name}."
weary:
  - "We literally just did this, {name}."
  - "Same answer, {name}."
plead:
  - "I'm town, people. This is such a bad call."
  - "Vote me out and you're going to feel so stupid in a minute."
claim_cop:
  - "Okay, big reveal. I'm the Cop."
  - "Plot twist: I'm the Cop."
claim_villager:
  - "Villager. Super boring."
  - "Just a regular villager."
contest:
  - "Um, no, {name}? I'm {part}."
  - "Nice try, {name}. I'm {part}."
ask_suspect:
  - "{name}, you're up. Who is it?"
  - "Go on, {name}, give us a name."
unsure:
  - "No read on {name} yet."
  - "I'm fifty-fifty on {name}."
withhold:
  - "Yeah, I'm not answering that, {name}. That's how the Cop gets killed."
thank:
  - "Appreciate it, {name}."
mourn:
  - "Oh, man. {name}."
  - "They got {name}. That's grim."
regret:
  - "So I was wrong about {name}. That's on me."
greet:
  - "Hey, {name}."
joke:
  - "Ha, okay, {name}."
bristle:
  - "Wow. Okay, {name}."
farewell:
  - "Cool. Great process, everyone."
  - "Unbelievable. Good luck with that."
guilty:
  - "Yeah, guilty."
  - "Out."
  - "Guilty, sorry not sorry."
spare:
  - "Nah, keep {him}."
  - "Not guilty."
  - "I'm a no. Spare {him}."
kill:
  - "{name}, right? Has to be."
  - "Let's do {name}."
meet:
  - "{name}! Dream team. Act normal."
ground_spared_mafia:
  - "{he} literally voted to save {other}. Who was Mafia."
ground_led_innocent:
  - "The whole {other} thing was {his} idea, and that went great."
ground_ousted_innocent:
  - "{he} voted out {other}, which, oops."
ground_victim_named:
  - "{other} calls {him} out, and then dies? Come on."
ground_quiet:
  - "{he} {has} been on mute all day."
ground_reported:
  - "We've got {others} report. Like, what else do we need?"
ground_ousted_mafia:
  - "{he} voted out {other}, so, points for that."
stood:
  - "I called out {who} because {why}. That's it, that's the reason."
  - "So, {who}: basically, {why}."
backed:
  - "I had a good feeling about {who}, because {why}."
voted_guilty:
  - "Yeah, I voted {who} out, because {why}."
voted_spare:
  - "I was a no on {who}, because {why}."
switched:
  - "Yeah, I said {about}. Then I got to {who}, because {why}."
both:
  - "Oh, I'm still on {about}. I'm just also on {who}, because {why}."
concede:
  - "Okay, busted, I've got nothing on {who}. It was just that {why}."
plainly:
  - "Translation: I think it's {who}, because {why}."
prosecute:
  - "Okay, so, {who}. Quick recap: {why}."
granting:
  - "I mean, yes, {hailed}, {why}. I'm just not sold on {who}."
pledge:
  - "Deal. I'm in on {name}."
refuse:
  - "Yeah, no. Not {name}."
will_hang:
  - "Not going to lie, I'm voting {who} out, because {why}."
will_spare:
  - "I'm not voting {who} out, because {why}."
reassure:
  - "You're good, {name}. You're not even top three."
undecided:
  - "Honestly, {name}, you could go either way."
dissent:
  - "See, I'm not getting that from {name} at all."
no_harm:
  - "All good, {name}."
puzzled:
  - "You lost me, {name}. Who are we talking about?"
ask_why:
  - "Based on what, though?"
rebut_quiet:
  - "I was letting it play out. Fine, here's my take."
rebut_lurking:
  - "I'm not lurking, I'm processing. Okay, processed."
rebut_touchy:
  - "Sorry for having a reaction to being called a murderer."
rebut_hasty:
  - "I had a thought and I said it. That's just how I live."
rebut_argued:
  - "Okay, that's a whole story you've built, and none of it is me."
rebut_hunch:
  - "Cool, vibes. I can't really argue with vibes."
rebut_baseless:
  - "I was poking. That's literally all there is to do yet."
rebut_victim_named:
  - "{other} calls me out and I kill {other} that night? That's the worst plan I've ever heard."
rebut_led_innocent:
  - "Yeah, {other} is on me. Being wrong really loudly is not a Mafia thing, though."
rebut_ousted_innocent:
  - "I voted {other}, sure. So did, like, most people."
rebut_spared_mafia:
  - "{other} totally played me. It's embarrassing, it's not a crime."
gloat:
  - "I literally said it wasn't me, and you went, okay. Incredible."
unmasked:
  - "Okay, that's fair. I had such a good speech ready for tomorrow, though."
ground_fond:
  - "I know {him}. {he} can't even do a surprise party."
ground_manner:
  - "{he} did a whole thing with {his} eyebrows when the cards came out."
ground_hunch:
  - "Pure vibes, I'll be honest."
ground_snobbish:
  - "{his} entire case on {other} was a job joke."
ground_grudging:
  - "{he} just picked {other} because of old beef."
ground_fanciful:
  - "{he} went after {other} for having a face."
ground_partial:
  - "{he} cleared {other} for being a buddy. That's not how cards work."
ground_retaliated:
  - "{he} got called out and just went \"no, you\" at {other}."
ground_fishing:
  - "{he} really, really would like to know who the Cop is. Weird."
ground_elimination:
  - "Everybody else has something going for them. And then there's {him}."
rebut_snobbish:
  - "It was a bit. Somebody had to open."
rebut_grudging:
  - "I can be petty and right at the same time."
rebut_fanciful:
  - "It's day one. Faces are all we've got."
rebut_partial:
  - "Sorry for having friends."
rebut_manner:
  - "That is just my face."
rebut_feud:
  - "Wow, we're really still doing this."
rebut_fishing:
  - "I just want literally any information."
