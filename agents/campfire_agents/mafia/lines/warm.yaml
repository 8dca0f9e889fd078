accuse:
  - "{name}, my dear, I wish I didn't have to ask this."
  - "I'm fond of you, {name}, but something's been troubling me."
  - "Now, {name}, look at me and tell me it isn't you."
  - "It gives me no pleasure, {name}, but I think you're one of them."
counter:
  - "Now, {name}, you're in no position."
  - "I'd have let it lie, {name}, but since you've started."
  - "Gently, {name}. There's your own part in this."
press:
  - "I'd love to believe that, {name}, and I can't."
  - "No, {name}. It still sits wrong with me."
  - "I've heard you out, {name}, and I'm no easier."
suspect:
  - "I'm sorry to say it's {name} I worry about."
  - "My heart sinks, but I think {name}."
  - "I can't get comfortable about {name}."
deflect:
  - "I'd be asking {name}, if I were you."
  - "Spare a thought for what {name} has been up to."
  - "It's {name} we ought to be talking about."
agree:
  - "I'm afraid I've had the same thought about {name}."
  - "I didn't want it to be {name}, but I think you're right."
  - "Yes. It grieves me, but it's {name}."
swayed:
  - "I took {name}'s part, and I think I was a soft old fool."
  - "I wanted to think well of {name}, and I can't any more."
defend:
  - "Oh, leave poor {name} be."
  - "Now, let's be fair to {name}."
  - "I can't think it of {name}, truly."
trust:
  - "{name} is a good soul, I'm sure of it."
  - "I've no worries about {name}."
relent:
  - "There, {name}, I believe you."
  - "I was too hard on you, {name}. I'm sorry."
believe:
  - "That took courage, and I believe {name}."
  - "I'll put my faith in {name}."
doubt:
  - "Oh, {name}. I don't think that's true, is it?"
  - "I know a fib when I hear one, {name}."
deny:
  - "Oh, {name}, you can't think that of me."
  - "Bless you, {name}, no."
  - "I'm not angry, {name}, but you're wrong."
  - "You'll feel dreadful about this later, {name}."
weary:
  - "We've been over that, {name}, my dear."
  - "I can only tell you the same again, {name}."
plead:
  - "I'll forgive you whichever way it goes. But you need me, and I'm one of you."
  - "Take a breath, all of you, and ask who wants this most."
claim_cop:
  - "Gather round, my dears. I'm the Cop."
  - "I can't keep it from you any longer. I'm the Cop."
claim_villager:
  - "Only a villager, my dear."
  - "I'm a villager, and glad to be."
contest:
  - "Oh, {name}, what a thing to say. I'm {part}."
  - "I can't let that pass, {name}, because I'm {part}."
ask_suspect:
  - "Come in by the fire, {name}. Who do you think it is?"
  - "I'd like to hear from {name}. Who worries you, my dear?"
unsure:
  - "I'd want to hear more before I thought ill of {name}."
  - "I don't know about {name}, and that's the truth."
withhold:
  - "Best not to ask that, {name}. It's how they find the Cop."
thank:
  - "Bless you for that, {name}."
mourn:
  - "Poor dear {name}."
  - "I'd kept a place by the fire for {name}."
regret:
  - "I was wrong about {name}, and I hardly slept for it."
greet:
  - "Hello, {name}. Come and get warm."
joke:
  - "It's good that somebody can laugh, {name}."
bristle:
  - "We're all frightened, {name}. There's no call to be unkind."
farewell:
  - "Look after each other, won't you?"
  - "There, don't look so stricken. Wrap up warm."
guilty:
  - "Forgive me. Guilty."
  - "Guilty, and I'm sorry for it."
  - "It has to be guilty."
spare:
  - "Let {him} stay."
  - "I haven't the heart. Spare {him}."
  - "Spare {him}."
kill:
  - "It had better be {name}, poor lamb."
  - "{name}, I think. Let's be gentle about it."
meet:
  - "Well, {name}, fancy us. Nobody will ever think it."
ground_spared_mafia:
  - "{he} wanted to keep {other}, and I'd like to think that was only kindness, but {other} was Mafia."
ground_led_innocent:
  - "We listened to {him} about {other}, and we lost a good soul by it."
ground_ousted_innocent:
  - "{he} voted against poor {other}, who'd never hurt anybody."
ground_victim_named:
  - "Poor {other} was worried about {him}, and never saw the morning."
ground_quiet:
  - "{he} {has} been so quiet today, and I don't think it's shyness."
ground_reported:
  - "I can't get round {others} report, much as I'd like to."
ground_ousted_mafia:
  - "{he} stood with us against {other}, and I don't forget that."
stood:
  - "It wasn't spite. I named {who} because {why}."
  - "I'll tell you honestly what troubled me about {who}: {why}."
backed:
  - "I took the part of {who} because {why}, and somebody should have."
voted_guilty:
  - "It went hard with me to vote against {who}. I did it because {why}."
voted_spare:
  - "I hadn't the heart to put {who} out, because {why}."
switched:
  - "I did start with {about}, you're right. I turned to {who} because {why}."
both:
  - "I'm no easier about {about}. I only have {who} to fret over too, because {why}."
concede:
  - "You're right to ask, and I've little enough against {who}. It's only that {why}."
plainly:
  - "I wrapped it up too much. I'm afraid that it's {who}, because {why}."
prosecute:
  - "I take no joy in this, but I pointed at {who} because {why}."
granting:
  - "That's so, {hailed}: {why}. But good people do such things, and I can't think the worst of {who}."
pledge:
  - "Yes, I'll stand with you. {name} it is, poor soul."
refuse:
  - "No, my dear, not {name}. I couldn't."
will_hang:
  - "I'd not deceive anybody. I mean to vote against {who}, because {why}."
will_spare:
  - "Nobody is putting {who} out with my help, because {why}."
reassure:
  - "I've no fear of you, {name}. Rest easy."
undecided:
  - "I want to think well of you, {name}, and I'm not quite there."
dissent:
  - "That's kind of you, but I can't feel it about {name}."
no_harm:
  - "Bless you, {name}, it's forgotten."
puzzled:
  - "Take your time, {name}. Who is it that's worrying you?"
ask_why:
  - "Whatever have I done to make you think so?"
rebut_quiet:
  - "I like to hear everybody out first. But I'll tell you what I've come to."
rebut_lurking:
  - "I've been watching faces, that's all, and I'll tell you what I saw."
rebut_touchy:
  - "It hurts to be suspected by friends. I can't hide that."
rebut_hasty:
  - "Perhaps I did speak too soon. It was worry, and nothing worse."
rebut_argued:
  - "I can see how you got there, but it isn't so."
rebut_hunch:
  - "We're all frightened, and it has to land on somebody. But it isn't me."
rebut_baseless:
  - "I thought that if I began, the shy ones might follow."
rebut_victim_named:
  - "{other} was wrong about me, and now I'll never be able to show it. Somebody counted on that."
rebut_led_innocent:
  - "I did {other} a great wrong, and I know it. It was an honest one."
rebut_ousted_innocent:
  - "I did vote against {other}, and I've been sorry ever since."
rebut_spared_mafia:
  - "I wanted to believe {other}. I always do want to."
gloat:
  - "I did hate doing it, my dears. Now, who wants cocoa?"
unmasked:
  - "No hard feelings, my dears. I was fond of every one that I killed."
ground_fond:
  - "I've seen {him} at {his} worst, and there was no harm even in that."
ground_manner:
  - "{he} {has} not met my eye since the cards, and that isn't like {him}."
ground_hunch:
  - "I couldn't tell you why. It's only a weight on my heart."
ground_snobbish:
  - "It was unkind, what {he} said of {others} work, and there was nothing behind it."
ground_grudging:
  - "{he} let an old hurt with {other} do the choosing."
ground_fanciful:
  - "{he} made a great deal out of one look of {others_alone}."
ground_partial:
  - "It's sweet of {him} to trust {other} so, but none of us can know that yet."
ground_retaliated:
  - "{he} only rounded on {other} once {he} {was} hurt."
ground_fishing:
  - "{he} would have the poor Cop stand up, and we all know what comes of that."
ground_elimination:
  - "I've found some good to believe of all the others."
rebut_snobbish:
  - "I shouldn't have teased. I only wanted to hear an answer."
rebut_grudging:
  - "I've tried to put the past aside, and the worry is still there."
rebut_fanciful:
  - "When you've looked after people, you notice when they change."
rebut_partial:
  - "Somebody should think the best of people, even tonight."
rebut_manner:
  - "I'm only tired, and sad that it has come to this."
rebut_feud:
  - "I'd hoped that we could leave all that outside the circle."
rebut_fishing:
  - "I only hate to see us hang somebody blind."
