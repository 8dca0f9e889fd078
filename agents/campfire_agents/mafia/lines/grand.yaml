accuse:
  - "I have been watching you, {name}, and I do not care for what I see."
  - "{name}, you will oblige me by explaining yourself."
  - "I shall be blunt, {name}, since nobody else has the breeding. I think you are Mafia."
  - "One hates to point, {name}, but I am pointing."
counter:
  - "And who are you to accuse anybody, {name}?"
  - "Let us turn the lamp round, {name}."
  - "You are very free with other people's necks, {name}."
press:
  - "That will not do, {name}."
  - "I have had better excuses from a footman, {name}."
  - "You have talked a good deal, {name}, and moved me not an inch."
suspect:
  - "My choice is {name}."
  - "I should look very hard at {name}."
  - "It is {name} whom I would not leave alone with the spoons."
deflect:
  - "Your attention would be better spent on {name}."
  - "If you must stare at somebody, stare at {name}."
  - "I commend {name} to your suspicions."
agree:
  - "I had reached the same view of {name} some time ago."
  - "For once I concur: it is {name}."
  - "Quite right, and I have had my eye on {name} too."
swayed:
  - "I spoke up for {name}, and I withdraw it."
  - "I seldom change my mind, but I have changed it about {name}."
defend:
  - "You will leave {name} alone."
  - "I will not sit here and see {name} hounded."
  - "{name} has many faults, but this is not among them."
trust:
  - "I consider {name} perfectly sound."
  - "{name} has my confidence, which is not lightly given."
relent:
  - "Very well, {name}. I may have been hasty."
  - "I shall let it drop, {name}, and you may regard that as an apology."
believe:
  - "I am disposed to believe {name}."
  - "I have met a great many liars, and I do not think {name} is one."
doubt:
  - "I do not believe a syllable of it, {name}."
  - "That is a fairy tale, {name}, and not a good one."
deny:
  - "How dare you, {name}."
  - "I am not accustomed to explaining myself, {name}."
  - "I, a gangster, {name}? Do be serious."
  - "That is an impertinence, {name}."
weary:
  - "I have answered that once, {name}, which is once more than it deserved."
  - "I do not repeat myself, {name}."
plead:
  - "Cast me out, and you will be writing letters of apology by morning."
  - "I shall not beg. I merely advise you to count again."
claim_cop:
  - "I had hoped to be spared this. I am the Cop."
  - "You may all sit up straight, for I am the Cop."
claim_villager:
  - "I am a villager, absurd as the word sounds."
  - "I hold no office whatever. I am a villager."
contest:
  - "You are nothing of the kind, {name}. I am {part}."
  - "There is one impostor here, {name}, and it is you. I am {part}."
ask_suspect:
  - "We have not had your opinion, {name}. Whom do you suspect?"
  - "{name}, kindly give us a name."
unsure:
  - "I reserve judgement on {name}."
  - "I have not yet decided what {name} is."
withhold:
  - "One does not ask that, {name}. It only tells the Mafia where to aim."
thank:
  - "That is handsome of you, {name}."
mourn:
  - "{name} deserved better company at the end."
  - "We shall feel the want of {name}."
regret:
  - "I was mistaken about {name}. You will not hear me say that twice."
greet:
  - "Good evening, {name}, if one can call it that."
joke:
  - "I shall laugh when we have caught somebody, {name}."
bristle:
  - "I shall pretend that you were not brought up to say that, {name}."
farewell:
  - "I have been asked to leave better fires than this."
  - "You will regret this at leisure, those of you who get any."
guilty:
  - "Guilty."
  - "Guilty, and good riddance."
  - "Out, I think."
spare:
  - "Certainly not. Spare {him}."
  - "{name} stays."
  - "I vote to spare."
kill:
  - "I think we have heard enough from {name}."
  - "{name} has become a bore. Tonight, I think."
meet:
  - "So it is you and I, {name}. Do try not to look it."
ground_spared_mafia:
  - "{he} wished to keep {other}, who proved to be a common assassin."
ground_led_innocent:
  - "We were prevailed upon to dismiss {other}, quite wrongly, and by {him}."
ground_ousted_innocent:
  - "{he} lent {his} vote to that disgraceful business with {other}."
ground_victim_named:
  - "{other} had the temerity to suspect {him}, and has not come down to breakfast."
ground_quiet:
  - "{he} {has} contributed nothing whatever to the conversation today."
ground_reported:
  - "{he} {has} been looked into by {other}, with the most unpleasant result."
ground_ousted_mafia:
  - "{he} voted to be rid of {other}, which does {him} credit."
stood:
  - "Since I must show my workings: I objected to {who} because {why}."
  - "I stand by naming {who}. I did it because {why}."
backed:
  - "I extended my protection to {who} because {why}."
voted_guilty:
  - "I voted to dismiss {who} because {why}. It seemed ample at the time."
voted_spare:
  - "I declined to condemn {who} because {why}."
switched:
  - "One is permitted a second thought. I left {about} for {who} because {why}."
both:
  - "I have quite enough disapproval for two. I keep {about}, and I add {who}, because {why}."
concede:
  - "If you insist on calling it nothing, it is nothing. I mentioned {who} because {why}."
plainly:
  - "I had thought myself perfectly clear. I suspect {who}, because {why}."
prosecute:
  - "I have had {who} brought before you because {why}."
granting:
  - "I do not dispute, {hailed}, that {why}. One does not hang {who} for that."
pledge:
  - "Very well. You may count on me against {name}."
refuse:
  - "Certainly not. I will not be herded at {name}."
will_hang:
  - "I shall vote against {who}, and sleep soundly, because {why}."
will_spare:
  - "I do not propose to lose {who}, because {why}."
reassure:
  - "You are not on my list, {name}, and it is a long list."
undecided:
  - "I have not yet decided what you are, {name}. You will be informed."
dissent:
  - "You are a great deal too charitable to {name}."
no_harm:
  - "We shall say no more about it, {name}."
puzzled:
  - "Do come to the point, {name}. Whom do you suspect?"
ask_why:
  - "And what, precisely, am I supposed to have done?"
rebut_quiet:
  - "I do not chatter. I have been forming a view, and you may have it."
rebut_lurking:
  - "I was brought up to wait until I had something to say."
rebut_touchy:
  - "I am not rattled. I am offended, which is quite different."
rebut_hasty:
  - "I have never found that a thing became truer for being said slowly."
rebut_argued:
  - "You have put a very vulgar construction on it."
rebut_hunch:
  - "I cannot be expected to answer for your sensations."
rebut_baseless:
  - "One has to begin with somebody, and I began."
rebut_victim_named:
  - "Had I wanted {other} silenced, I should hardly have chosen the one night when it would point at me."
rebut_led_innocent:
  - "I was mistaken about {other}. It happens so rarely that I can see why you remark on it."
rebut_ousted_innocent:
  - "I voted against {other} in very numerous company."
rebut_spared_mafia:
  - "I gave {other} the benefit of the doubt, and was imposed upon."
gloat:
  - "I should like to say that it was difficult. Somebody may fetch my coat."
unmasked:
  - "I have been found out by amateurs. I shall never hear the end of it."
ground_fond:
  - "I have known {him} for years, and I do not keep up with criminals."
ground_manner:
  - "{he} {has} been sitting like a footman who has broken something."
ground_hunch:
  - "I do not need a reason. I have a nose."
ground_snobbish:
  - "{he} offered us a remark about {others} occupation, and called it thinking."
ground_grudging:
  - "{he} {has} brought a private quarrel with {other} to the table, like a dog with a bone."
ground_fanciful:
  - "{he} would condemn {other} for an expression. We should none of us be safe."
ground_partial:
  - "{he} gave {other} a character, on no better ground than liking."
ground_retaliated:
  - "{he} had no complaint of {other} until {he} had one to answer."
ground_fishing:
  - "{he} {is} indecently eager to be introduced to the Cop."
ground_elimination:
  - "I have been down the table twice, and I stop at {him} each time."
rebut_snobbish:
  - "It was an observation, and a true one. I never said that it was proof."
rebut_grudging:
  - "My dislikes are very well founded. That is why I keep them."
rebut_fanciful:
  - "I have been reading faces across tables for longer than you have had one."
rebut_partial:
  - "I stand by my friends. It used to be thought a virtue."
rebut_manner:
  - "This is how I always sit."
rebut_feud:
  - "You have been waiting years to say that, and it shows."
rebut_fishing:
  - "I like to know with whom I am dealing. It is not a crime."
