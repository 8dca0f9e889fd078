accuse:
  - "I'll say it to your face, {name}. I think it's you."
  - "Something's not right with you, {name}."
  - "{name}, I don't buy what you're selling."
  - "I've been chewing on this, {name}, and I keep getting you."
counter:
  - "That's rich, coming from you, {name}."
  - "Let's talk about you, {name}."
  - "You want to look in a mirror, {name}."
press:
  - "No, {name}. That doesn't cover it."
  - "I heard you, {name}, and I still don't believe you."
  - "I'm not letting go of it, {name}."
suspect:
  - "My money's on {name}."
  - "I'd say {name}."
  - "It's {name} I don't like the look of."
deflect:
  - "You want somebody, try {name}."
  - "Meanwhile nobody's looking at {name}."
  - "It's {name} you should be asking."
agree:
  - "I've been thinking the same about {name}."
  - "That's two of us looking at {name}, then."
  - "I'll go along with that. It's {name}."
swayed:
  - "I stuck up for {name}, and now I wish I hadn't."
  - "All right, I had {name} wrong."
defend:
  - "Lay off {name}."
  - "You've got the wrong one in {name}."
  - "I don't see it. Not {name}."
trust:
  - "{name}'s all right."
  - "I'd lend {name} money, and that's saying something."
relent:
  - "Fair enough, {name}. I'll back off."
  - "All right, {name}, maybe it isn't you."
believe:
  - "I believe {name}."
  - "{name} sounds straight to me."
doubt:
  - "Pull the other one, {name}."
  - "You're making that up as you go, {name}."
deny:
  - "You're wrong, {name}."
  - "Oh, give over, {name}."
  - "It isn't me, {name}, and that's flat."
  - "You're barking up the wrong tree, {name}."
weary:
  - "I've told you once, {name}."
  - "We've been through that, {name}. The answer's the same."
plead:
  - "Throw me out and you're one honest vote short. That's all I've got."
  - "I'm not Mafia. Vote how you like, but you'll be doing their work for them."
claim_cop:
  - "Right, cards on the table. I'm the Cop."
  - "I'm the Cop, and I'm done sitting on it."
claim_villager:
  - "I'm a villager. Nothing fancy."
  - "Plain villager, same as most of us."
contest:
  - "No you're not, {name}. I'm {part}."
  - "That's a flat lie, {name}, because I'm {part}."
ask_suspect:
  - "Come on, {name}. Who do you think it is?"
  - "Let's hear from you, {name}. Give us a name."
unsure:
  - "I can't make {name} out yet."
  - "Could be {name}, could be not."
withhold:
  - "I'm not saying, {name}. Every one who answers that makes the Cop easier to find."
thank:
  - "Thanks, {name}. About time somebody said it."
mourn:
  - "{name} never did anybody any harm."
  - "That's a rotten way for {name} to go."
regret:
  - "I got {name} wrong, and I'll own it."
greet:
  - "Evening, {name}. Let's get on with it."
joke:
  - "Very funny, {name}."
bristle:
  - "Say that again, {name}, and see what happens."
farewell:
  - "Well, you've made a right mess of that."
  - "Fine. Somebody keep the fire going."
guilty:
  - "Guilty."
  - "Out."
  - "Guilty, and that's that."
spare:
  - "Let {him} stay."
  - "Not guilty."
  - "No. Spare {him}."
kill:
  - "It's got to be {name}."
  - "{name}, and let's be quick about it."
meet:
  - "You and me, then, {name}. Keep your head down."
ground_spared_mafia:
  - "{other} was Mafia, and {he} stuck {his} hand up to save {o_him}."
ground_led_innocent:
  - "{he} talked us into chucking out {other}, and look how that went."
ground_ousted_innocent:
  - "{he} voted out {other}, who'd done nothing."
ground_victim_named:
  - "{other} points at {him}, and next thing {other} is dead. I can add up."
ground_quiet:
  - "Not a peep out of {him} all day."
ground_reported:
  - "Going by {other}, {he} {is} Mafia, and that'll do for me."
ground_ousted_mafia:
  - "{he} helped chuck out {other}, and that was a good day's work."
stood:
  - "I named {who} because {why}. Simple as that."
  - "I'll tell you why I went for {who}: {why}."
backed:
  - "I stuck up for {who} because {why}."
voted_guilty:
  - "I put my hand up against {who} because {why}."
voted_spare:
  - "I wouldn't chuck {who} out, because {why}."
switched:
  - "I did say {about}, yes. Then I got on to {who}, because {why}."
both:
  - "I'm not done with {about}. I've just got {who} as well now, because {why}."
concede:
  - "All right, it's not much. I named {who} because {why}, and that's the lot."
plainly:
  - "I mean I reckon it's {who}, because {why}. Can't put it plainer."
prosecute:
  - "I want {who} gone, and it's because {why}."
granting:
  - "Fair's fair, {hailed}, {why}. But that's not enough to chuck {who} out for."
pledge:
  - "Right, you're on. I'll point at {name}."
refuse:
  - "No. I'm not having {name} out on your say-so."
will_hang:
  - "I'll be straight: I'm voting against {who}, because {why}."
will_spare:
  - "You won't see my hand go up against {who}, because {why}."
reassure:
  - "You're all right by me, {name}."
undecided:
  - "I can't make you out yet, {name}, and that's the truth."
dissent:
  - "You're soft on {name}, and I'm not."
no_harm:
  - "Forget it, {name}."
puzzled:
  - "Spit it out, {name}. Who are you on about?"
ask_why:
  - "Go on, then. What have I done?"
rebut_quiet:
  - "I don't talk for the sake of it. But you've asked, so here."
rebut_lurking:
  - "I've had my ears open and my mouth shut. You might try it."
rebut_touchy:
  - "Course I'm narked. You would be."
rebut_hasty:
  - "I saw something and I said it. What should I do, sit on it?"
rebut_argued:
  - "You've added two and two there and got five."
rebut_hunch:
  - "I can't do much about your feelings."
rebut_baseless:
  - "Somebody had to give the thing a kick and see what rattled."
rebut_victim_named:
  - "{other} names me, so I do {other} in that same night? I'm not that thick."
rebut_led_innocent:
  - "I got {other} wrong, and I feel rotten about it. I didn't do it on purpose."
rebut_ousted_innocent:
  - "I voted {other} out, yes. So did plenty."
rebut_spared_mafia:
  - "{other} had me fooled, and I'm not proud of it."
gloat:
  - "Nothing personal. You all just kept looking the other way."
unmasked:
  - "Fair cop. I thought I'd got away with it, too."
ground_fond:
  - "I've known {him} donkey's years, and {he} can't lie for toffee."
ground_manner:
  - "{he} went a funny colour when the hat came round."
ground_hunch:
  - "Don't ask me why. It just smells wrong."
ground_snobbish:
  - "{he} had a dig at {others} job, and that's all {he} had."
ground_grudging:
  - "{he} {has} had it in for {other} for years, and now it's an excuse."
ground_fanciful:
  - "{he} didn't like {others} face. That's the whole case."
ground_partial:
  - "{he} stuck up for {other} out of pure matiness."
ground_retaliated:
  - "{he} got poked, so {he} poked {other} back."
ground_fishing:
  - "{he} can't wait to find out who the Cop is. I wonder why."
ground_elimination:
  - "I've crossed off the rest, and that leaves {him}."
rebut_snobbish:
  - "It was a bit of a dig, all right. Somebody had to get the ball rolling."
rebut_grudging:
  - "We don't get on, no. Doesn't mean I'm blind."
rebut_fanciful:
  - "I know what I saw. I never said it'd stand up in court."
rebut_partial:
  - "I stick up for my mates. Sue me."
rebut_manner:
  - "It's the only face I've got."
rebut_feud:
  - "Here we go. You'd blame me for the weather."
rebut_fishing:
  - "I just want something to go on. I'm sick of guessing."
