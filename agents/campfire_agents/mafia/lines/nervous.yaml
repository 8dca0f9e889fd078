accuse:
  - "I'm so sorry, {name}, but I think it might be you."
  - "{name}, please don't be cross, only I've noticed something."
  - "I hate this, but, um, {name}."
  - "I keep hoping it isn't you, {name}, and it keeps being you."
counter:
  - "But, well, what about you, {name}?"
  - "I wasn't going to bring it up, {name}, but now I must."
  - "You're not exactly spotless yourself, {name}."
press:
  - "I do want to believe you, {name}. I just don't."
  - "Sorry, {name}, but that's made it worse."
  - "That's what I'd be afraid you'd say, {name}."
suspect:
  - "If I have to say somebody, {name}."
  - "I've been a bit worried about {name}."
  - "Don't make me swear to it, but {name}."
deflect:
  - "Couldn't we look at {name} instead?"
  - "I don't like to tell tales, but there's {name}."
  - "Has anybody thought about {name}?"
agree:
  - "Oh, good, it isn't just me who wondered about {name}."
  - "I didn't like to be the first to say {name}."
  - "I'm afraid I think it's {name} too."
swayed:
  - "Oh dear, and I said such nice things about {name}. I take them back."
  - "I think I was wrong to trust {name}."
defend:
  - "Sorry, but I really don't think it's {name}."
  - "Must we pick on {name}?"
  - "I may be being stupid, but {name} seems honest."
trust:
  - "I feel safer next to {name}."
  - "I think {name} is all right. I hope so."
relent:
  - "Oh. Yes, I see. Sorry, {name}."
  - "I don't think it's you any more, {name}. Sorry."
believe:
  - "I believe {name}. I've got to believe somebody."
  - "Oh, thank goodness. I do think {name} means it."
doubt:
  - "I'm sorry, {name}, I just don't think that's true."
  - "It's only that anybody could say that, {name}."
deny:
  - "Me? Oh no. No, {name}."
  - "Please don't, {name}, I'm no good at being accused."
  - "Oh, no, {name}, honestly."
weary:
  - "But I've explained that, {name}. Didn't I explain it?"
  - "I don't know how else to say it, {name}."
plead:
  - "Please don't. I'm on your side, I really am."
  - "I couldn't be Mafia. I'd have been sick by now."
claim_cop:
  - "Oh, they'll kill me for this. I'm the Cop."
  - "Um. I'm the Cop. I know, I was surprised too."
claim_villager:
  - "I'm only a villager. I checked twice."
  - "Just a villager. It was rather a relief."
contest:
  - "But you can't be, {name}. I'm {part}."
  - "Sorry, no, that's wrong, {name}. I'm {part}."
ask_suspect:
  - "What do you think, {name}? Who is it?"
  - "{name}, you must have somebody in mind. Haven't you?"
unsure:
  - "I keep changing my mind about {name}."
  - "I honestly can't tell with {name}."
withhold:
  - "I don't think we're supposed to say, {name}."
thank:
  - "Oh, thank you, {name}. Really."
mourn:
  - "Poor {name}. It could have been any of us."
  - "I never heard a thing. Oh, poor {name}."
regret:
  - "I feel dreadful about {name}. I was so sure."
greet:
  - "Oh, hello, {name}. Isn't this awful?"
joke:
  - "Ha. Sorry, {name}, was that a joke?"
bristle:
  - "There's no need for that, {name}."
farewell:
  - "I knew it would be me. It's always me."
  - "It's all right. I'd probably have voted for me too."
guilty:
  - "Guilty. Sorry."
  - "Oh dear. Guilty."
  - "Guilty, I think."
spare:
  - "I can't. Spare {him}."
  - "Not guilty. Is that all right?"
  - "Spare {him}, please."
kill:
  - "I suppose it had better be {name}."
  - "Would {name} be all right? I hate this part."
meet:
  - "Oh, it's you, {name}. I'm going to be terrible at this."
ground_spared_mafia:
  - "It's just that {he} did vote to spare {other}, and {other} was, well, one of them."
ground_led_innocent:
  - "It was {his} idea to vote out {other}, wasn't it? And that was awful."
ground_ousted_innocent:
  - "{he} voted against poor {other}. I did notice."
ground_victim_named:
  - "{other} suspected {him}, and now {other} is dead, and I almost don't like to mention it."
ground_quiet:
  - "{he} {has} been ever so quiet today."
ground_reported:
  - "I mean, there is {others} report."
ground_ousted_mafia:
  - "{he} did vote out {other}, and that has to count, doesn't it?"
stood:
  - "I only named {who} because {why}. I'm sorry if that was wrong."
  - "Well, it was just that {why}, and so I thought of {who}."
backed:
  - "I spoke up for {who} because {why}. Shouldn't I have?"
voted_guilty:
  - "I hated voting against {who}. It was only because {why}."
voted_spare:
  - "I couldn't do it to {who}, because {why}."
switched:
  - "I know, I did say {about}. But then I started on {who}, because {why}."
both:
  - "I haven't stopped worrying about {about}. I'm just worrying about {who} too, because {why}."
concede:
  - "Oh dear. No, I haven't really anything on {who}. It was only that {why}."
plainly:
  - "Sorry, I put things badly. I think it might be {who}, because {why}."
prosecute:
  - "I don't like doing this to {who}, but {why}."
granting:
  - "Well, yes, {hailed}, {why}. But that doesn't have to mean that it's {who}, does it?"
pledge:
  - "All right. Yes. I'll point at {name}, if you will."
refuse:
  - "Oh, I couldn't. Not {name}. Sorry."
will_hang:
  - "I'm so sorry, but I think I have to vote against {who}, because {why}."
will_spare:
  - "I won't vote against {who}, I promise, because {why}."
reassure:
  - "Oh, I don't think it's you, {name}. I really don't."
undecided:
  - "I don't know about you, {name}. Sorry. I keep changing my mind."
dissent:
  - "I wish I felt that way about {name}, but I don't."
no_harm:
  - "Oh, thank goodness, {name}. That's all right, then."
puzzled:
  - "Sorry, {name}, I didn't quite follow. Who do you think it is?"
ask_why:
  - "But what did I do?"
rebut_quiet:
  - "I kept meaning to say something, and then somebody else would start."
rebut_lurking:
  - "I'm not hiding, I just don't like interrupting. I do have a thought."
rebut_touchy:
  - "I am nervous. I'm always nervous. I was nervous before the cards."
rebut_hasty:
  - "It came out before I could stop it. Things do."
rebut_argued:
  - "Oh, it does sound bad when you put it like that. But it wasn't like that."
rebut_hunch:
  - "I don't know how to argue with a feeling."
rebut_baseless:
  - "I thought that somebody ought to say something, and then it was me."
rebut_victim_named:
  - "I know, and when I saw that it was {other} I thought, now they'll all say it's me."
rebut_led_innocent:
  - "I haven't slept for thinking about {other}. I really did believe it."
rebut_ousted_innocent:
  - "Everybody seemed so sure about {other}, and I went along. I wish I hadn't."
rebut_spared_mafia:
  - "I felt sorry for {other}. I know. I know."
gloat:
  - "Oh, is it over? I'm so sorry, everybody. I was rather good, though, wasn't I?"
unmasked:
  - "It's quite a relief, really. I've felt sick since the hat."
ground_fond:
  - "{he} {has} always been so nice to me. That must count a bit."
ground_manner:
  - "{he} looked at me after the cards, and then looked away. It's probably nothing."
ground_hunch:
  - "I can't say why. It's just my stomach."
ground_snobbish:
  - "It wasn't very fair, what {he} said about {others} job."
ground_grudging:
  - "{he} never did like {other}, so it's rather an easy name to pick, isn't it?"
ground_fanciful:
  - "{he} went for {other} over a look, and I look like that all the time."
ground_partial:
  - "{he} seemed so sure of {other}, and I don't see how anybody can be."
ground_retaliated:
  - "{he} didn't mind {other} at all until, well, just then."
ground_fishing:
  - "If the Cop did what {he} said, they'd be killed, wouldn't they?"
ground_elimination:
  - "I keep going round the circle, and I keep ending up at {him}."
rebut_snobbish:
  - "It did come out rather rude. I only wanted to have said something."
rebut_grudging:
  - "I did try not to let that come into it."
rebut_fanciful:
  - "I might have imagined it. I do imagine things. But I thought I should say."
rebut_partial:
  - "I just couldn't bear for it to be a friend."
rebut_manner:
  - "That's fright. I've looked like this since we sat down."
rebut_feud:
  - "I know you don't like me. I wish you'd not bring it here."
rebut_fishing:
  - "I only thought it would be nice if somebody knew something."
