# Nervous: apologises, qualifies and says too much.
react:
  - "Oh no. Is {victim} really, I mean, is there nothing we can do?"
  - "Shouldn't somebody do something? Somebody who isn't me?"
  - "I wish I hadn't looked, and I can't stop looking."
alone:
  - "I was, um, {in_room} at {time}, {doing}, on my own, which I know sounds bad."
  - "At {time} I was {in_room}, just {doing}. All by myself, I'm afraid."
  - "I'd have brought a witness if I'd known, but I was alone {in_room} at {time}, {doing}."
  - "At {time} I was alone {in_room}, {doing}, if that's allowed."
  - "It was just me, {in_room}, at {time}, {doing}. I do wish it hadn't been."
together:
  - "I was with {company} at {time}, thank goodness, {in_room}, {doing}."
  - "At {time} I was {in_room}, {doing}, with {company}, who I do hope noticed me."
  - "I was {in_room} at {time} with {company}, {doing}. That's good, isn't it?"
  - "I was with {company} at {time}, {in_room}, just {doing}. Please do ask."
  - "I was, that is, we were, {company} and I, {in_room} at {time}, {doing}."
overheard:
  - "I didn't mean to hear, but {name} was {in_room} at {time}, {doing}."
  - "At {time} I heard {name} next door {in_room}, {doing}. I wasn't listening on purpose."
  - "I hope {he} won't mind, but I heard {name} {doing} {in_room} at {time}."
unseen:
  - "I didn't see {name} at {time}. Should I have?"
  - "I'm so sorry, I never saw {name} at {time}."
  - "Not at {time}, no, I didn't see {name}, not even a bit."
not_there:
  - "I can't tell you anything about {room}. I'm sorry."
  - "Oh, I'm no use at all on {room}."
  - "I've nothing to say about {room}. Is that suspicious?"
no_hour:
  - "I don't think it matters where we were, {you}, if you don't mind my saying."
  - "Sorry, but I doubt the times will help."
  - "I've been fretting over who was where, and it doesn't settle anything."
testify:
  - "It's probably nothing, {you}."
  - "Please don't take this the wrong way."
  - "I perhaps ought to mention something."
  - "All right, here goes."
  - "I hope this is all right to say, {you}."
opinion:
  - "I hardly know {name}. I've never quite dared."
  - "{name} seems nice, from what little I, well, I don't really know {him}."
  - "I barely know {name}, but I worry that {he} dislikes me."
blank:
  - "I don't know anything about {topic}. Should I?"
  - "Oh, I was afraid you'd ask about {topic}, because I've no idea."
  - "Sorry, nobody tells me about things like {topic}."
  - "I'm trying to think of something about {topic}, and I just can't."
  - "I know nothing about {topic}. Could I have a different question?"
cannot_say:
  - "I don't know about {company}, sorry."
  - "I wouldn't like to say about {company}."
  - "I'm not sure about {company}, and I'd hate to get it wrong."
  - "Please don't ask me about {company}. I really don't know."
  - "I ought to know about {company}, and I don't."
  - "I never noticed about {company}. Was I meant to?"
refer:
  - "{name} might know about {topic}, if it's all right to say so."
  - "I think, possibly, {name} would know about {topic}."
  - "Doesn't {name} know something about {topic}? I may have that wrong."
  - "{name} would know so much more about {topic} than me."
  - "I'd only muddle it, but {name} could tell you about {topic}."
  - "Maybe {name} knows about {topic}? Sorry, {name}."
grudge:
  - "This is going to sound dreadful."
  - "I did try to like {victim}."
  - "Please don't read anything into this, {you}."
gossip:
  - "I really shouldn't be saying this."
  - "You won't say it was me, {you}?"
  - "I hate knowing things."
again:
  - "Did I get it wrong before?"
  - "Sorry, I must have mumbled."
  - "I think I did say, {you}."
shrug:
  - "I've nothing to do with {topic}, honestly, nothing."
  - "Why are you showing me {topic}? Have I done something?"
  - "Oh, please don't mix me up with {topic}."
  - "I've no connection with {topic}. I know I look guilty, it's just my face."
  - "You don't think I had anything to do with {topic}? I didn't!"
wounded:
  - "Oh, no, not {name}. Could you, could you turn it over?"
  - "I don't want to know things about {name}. I liked the ones I had."
  - "That's {name}'s, isn't it? Oh, I wish I'd been looking the other way."
relish:
  - "That's {name}'s. I shouldn't be pleased, should I? I am, a bit."
  - "Oh. Oh, {name} won't like that. Will you tell me what {he} says?"
  - "I never said anything against {name}, but I did think it."
stand_firm:
  - "I'm sorry, {you}, but it's still what happened."
  - "I hate to disagree with anybody, but I can't change it."
  - "I may be shaking, but I'm sticking to it."
crack:
  - "Oh, I knew this would happen."
  - "Please stop, {you}. I'll tell you."
  - "I can't, I can't do it any more."
  - "All right. Sorry. All right."
  - "I've been feeling sick about this the whole time."
  - "Oh no. You know, don't you?"
truly:
  - "So I was really {in_room} at {time}, on my own, and I'm so sorry."
  - "At {time} I was alone {in_room}. There, I've said it."
  - "I was by myself {in_room} at {time}, and I've felt sick about it since."
  - "So that's where I was at {time}, {in_room}, on my own. I should have said."
  - "I was {in_room} at {time}, alone. That's everything, I promise."
  - "So I was alone {in_room} at {time}. What happens now?"
  - "That's why I was {in_room} at {time}, all by myself. I feel a bit better, is that wrong?"
  - "And it was {time}, and I was {in_room}, and nobody else was. That's really all."
  - "I should have said {in_room}, for {time}. Alone. I did nearly."
shocked:
  - "Oh, {name}, oh my goodness."
  - "I don't know where to look, {name}."
  - "Oh, {name}. I had no idea, I'm sorry."
implicated:
  - "Oh no, I can see what you're all thinking about {topic}."
  - "I can't explain {topic}, I really can't, I'm sorry."
  - "Please don't go by {topic}, please."
marked:
  - "Well, yes, but I didn't know it was going to matter."
  - "It's true, {you}, but it's never done any harm before."
  - "Well, yes, it's true, but lots of people are the same."
  - "That's true. Oh no. That matters now, doesn't it?"
  - "Yes, I am, I mean it's true. It's such a small thing, though."
  - "It's true, but please don't all look at me."
unmarked:
  - "Yes, that's right, that's true, oh, thank you."
  - "Is that good? I think that's good."
  - "I didn't think anyone had noticed. I'm so glad you did."
  - "Yes! Sorry. Yes, that's true."
  - "Did everybody hear that?"
  - "Oh, thank goodness somebody said it."
gloat:
  - "I'm not glad, {you}. Well, I am, but I'm sorry about it."
  - "Oh, it's somebody else for once. And it's you!"
  - "It's horrid when they all look, isn't it, {you}? I've often thought you should try it."
dismayed:
  - "Oh, {you}, don't. If you aren't all right, then nobody is."
  - "I expect you just got muddled, {you}. Do say you got muddled."
  - "I feel sick, {you}, and it isn't even me."
unframed:
  - "Then {topic} wasn't my fault? I'd begun to think it must be."
  - "Somebody did that with {topic} on purpose? But I thought they all quite liked me."
bad_hour:
  - "Not {time}. Oh, couldn't it be a little earlier?"
  - "I was by myself at {time}. I knew I'd be sorry, I always am."
sighted:
  - "Oh, it was! It was me, at {time}! I'm so seldom noticed."
  - "Somebody saw me at {time}? Oh, I could cry."
fishing:
  - "You didn't, in {room}, there wasn't, no. No, why would there be?"
  - "I expect {room} was very dull. I do hope it was dull."
  - "I was going to offer to do {room} for you. I wish I had."
  - "Oh, you've done {room}. That's, good. That's very thorough."
  - "It's so easy to get the wrong idea in {room}. It's the shadows."
  - "I don't know why I'm mentioning {room}. I'll stop."
sore_point:
  - "Oh, I didn't know that people knew. Does everybody?"
  - "I'd rather you hadn't, {you}. I'd nearly stopped thinking about it."
  - "It's true, but I wasn't going to do anything. I never do anything."
  - "Could we talk about somebody else? Anybody, I don't mind."
challenge:
  - "Sorry, {you}, but where were you at {time}?"
  - "Would it be rude to ask where you were at {time}?"
  - "I just wondered, um, where you were at {time}."
  - "I'd feel so much better if I knew where you were at {time}, {you}."
  - "Don't be angry, but where were you at {time}, exactly?"
contradict:
  - "Only, I was {in_room} at {time}, and you, well, you weren't."
  - "I'm so sorry, {you}, but I was {in_room} at {time} and you weren't there."
  - "That can't be right, {you}. I was {in_room} at {time}, and I never saw you."
  - "But I was {in_room} at {time}, {you}, and you weren't. I wish I hadn't noticed."
  - "I don't want to make trouble, but I was {in_room} at {time}, and you weren't."
  - "Sorry, {you}, are you sure? Because I was {in_room} at {time}, and you weren't there."
bluster:
  - "No, no, you've got it mixed up, {you}. You must have."
  - "Why would you say that?"
  - "I'm not admitting anything. There isn't anything to admit."
  - "But I was. I'm almost, I'm quite sure I was."
  - "Maybe you just didn't notice me. People don't."
  - "Please stop looking at me, everyone. I've said where I was."
deflect:
  - "I can't help wondering about {name}, that's all."
  - "I'm not saying it's {name}. I'm only, well, saying."
  - "{name} does make me nervous. More than most people."
  - "Couldn't somebody ask {name} a few things?"
  - "I'd just rather not be left alone with {name}."
  - "I'm probably wrong about {name}. I usually am."
retort:
  - "That's a horrible thing to say, {you}. It really is."
  - "Why me? Why is it always me?"
  - "How dare you, actually."
  - "That's not fair, {you}, and you know it isn't."
  - "Please don't say that. They'll believe you."
  - "I never did anything to you!"
agree:
  - "Oh, thank goodness, I thought only I worried about {name}."
  - "I didn't like to say, but yes, {name}."
  - "I have had a tiny doubt about {name}, too."
defend:
  - "Please leave {name} alone. You're making me wonder about you."
  - "I don't think that's fair to {name}, and why are you so eager?"
  - "Sorry, but picking on {name} does look a bit, well, guilty."
challenge_again:
  - "I hate to go on, but where were you at {time}?"
  - "Sorry, it's me again. Where was it you were at {time}?"
  - "Could you just say once more where you were at {time}, {you}?"
press_grudge:
  - "It is true, {you}, isn't it?"
  - "I'm sorry to have said it, {you}. Did you mind very much?"
  - "You can say if I've got it wrong, {you}. Is it true?"
  - "Sorry, {you}, but you do admit that, don't you?"
  - "It's a bit like a motive, {you}. Did you resent it, at all?"
  - "I hate to ask, {you}, but are you going to own up to that?"
press_clue:
  - "I wasn't prying, but I found {topic}, and I did think of you. Can you explain, {you}?"
  - "It's about {topic}, {you}. Why does it all seem to lead to you?"
  - "I wish I'd never found {topic}, because now I'm wondering about you. You can explain, can't you?"
press_secret:
  - "You're not hiding something, are you, {you}? Only I think you are."
  - "I know what frightened looks like, {you}. What is it?"
  - "What aren't you telling us, if it isn't too awful?"
accept:
  - "Oh. That's all right then, I suppose."
  - "Thank you, {you}, and sorry for asking."
  - "Well, if you say so. I can't say it isn't."
  - "I'll try to stop worrying about you, {you}."
  - "I'll leave it, then. For now, I mean."
  - "Right. I expect that's true. I hope it is."
unconvinced:
  - "That might be true. I just don't think it is, sorry."
  - "I can't say it isn't so. I'm going to go on worrying at it, though."
  - "You said that very quickly. Or very slowly. One of them."
and_why:
  - "Oh, {in_room}. Only, why? No, you needn't. But why?"
  - "So you were {in_room}. I'm going to be wondering about that, sorry."
  - "You were {in_room}, and you've gone a funny colour."
noted:
  - "Oh, I wish you'd denied it, {you}. It sounds so like a motive."
  - "That's very honest, and I'm sorry, and it does frighten me."
  - "So you did have a reason. Oh no."
  - "I'm sorry that happened. I wish it didn't matter tonight."
  - "I'd have minded too. I'd have minded dreadfully, that's the trouble."
  - "Oh. I was so hoping you'd say no."
doubt:
  - "Sorry, {you}, but was that the answer?"
  - "It's probably me, but you didn't seem to say anything."
  - "That hasn't made me feel better at all."
  - "I don't think that's quite what I asked, {you}."
  - "Oh, I do wish you'd just say."
  - "Why won't you say? Now I'm imagining things."
vouch:
  - "It's true, I was there with {name}, if my word's any use."
  - "Yes, {name}'s right. I was with {him}."
  - "May I just say that I was there, and it's as {name} says?"
  - "I was there too. With {name}, I mean."
  - "Oh, I can help with that! I was with {name}."
  - "That's right, {name} and I were together, thank goodness."
catch_denial:
  - "But I know it's true, {you}, that's the awful thing."
  - "Oh, please don't deny it, because I do know."
  - "I'm afraid that's a, well, a lie."
catch_change:
  - "Didn't you say something else about {time} before?"
  - "Sorry, but your story about {time} has changed."
  - "I keep going over it, and that isn't what you said about {time}."
pieced:
  - "Oh no, I've just understood."
  - "I think I know, {you}."
  - "I didn't want to work it out."
confided:
  - "I believe you, {you}. I don't know how you've kept so calm."
  - "Oh, how awful, and of course it's true."
  - "I do believe you. I only hope I can keep it to myself."
absolve:
  - "Oh, I'm sorry, I wish I hadn't asked."
  - "So it wasn't murder, then. I mean, it was only that."
  - "I believe you. Only I think everybody heard."
single_out:
  - "I think it was you, {you}. Oh, I've said it. And now I'll have to prove it, bit by bit."
  - "I've tried so hard to think it was somebody else. Only it's you, and I'm going to show them."
  - "Please don't come any closer, {you}. I think you killed {victim}, and I'm, I'm keeping track of things."
  - "People forget I'm here, so I see quite a lot. Sorry, but it was you, and I'm not going to stop."
put_token:
  - "It's probably nothing, only I noticed {topic}. And then I noticed you noticing."
  - "Sorry, {you}, but could you explain {topic}? Oh dear, you've gone a funny colour."
  - "I keep trying not to think about {topic}, because then I have to think about you."
  - "When I'm frightened I stare at things, and I've been staring at {topic}. That was you, wasn't it?"
put_witness:
  - "The thing is, {name} knows where you were at {time}. Should I ask? I think I should ask."
  - "Wouldn't you rather tell us about {time} yourself? Before {name} has to, I mean."
  - "I did a dreadful thing, and talked to {name} about you and {time}. Shall we, um, hear it?"
  - "I'd only have to turn round and ask {name} where you were at {time}. I'm turning round, {you}."
put_pockets:
  - "You took something from {room}, didn't you? Could we see your pockets? Slowly, please."
  - "I'd turn out mine, if anybody asked. So would you turn out yours? It's about {room}."
  - "I can't stop looking at your pocket, {you}. What did you bring back from {room}?"
  - "If you didn't take anything from {room}, I'll apologise for years. But I think you did, so show us."
saw_that:
  - "Oh! Everybody, {you} just tried to get rid of {topic}! I saw!"
  - "What are you doing with {topic}, {you}? Sorry, that came out very loud."
  - "I only looked round for a second, and there was {you}, trying to make {topic} go away."
  - "Somebody else look, please, I don't want to be the only one. {you} is getting rid of {topic}!"
saw_nothing:
  - "I didn't see, I won't say. Only don't pick on me, because then it all comes out, I can't help it."
  - "I'll keep quiet. You won't show me up, will you? I blurt things when I'm shown up."
  - "That was nothing. It's nothing so long as nobody shouts at me."
so_yours:
  - "So it was you. That isn't murder, I know, but I shan't be able to forget it."
  - "Oh, I was right. I'm not used to that, and I don't like it."
  - "Yours, then. Only, if it's so harmless, why didn't you say?"
  - "Thank you for admitting it. I thought I'd feel better, and I don't."
heard_you:
  - "I wasn't listening, honestly, but I did hear you {in_room} at {time}."
  - "Oh, I hoped nobody would ask. You were {in_room} at {time}, and I was next door."
  - "I'm so sorry, {you}. I heard you {in_room} at {time}, and I kept very still."
  - "I jump at every noise, you see, and the one {in_room} at {time} was you."
no_witness:
  - "Me? But I don't know where you were! Why did {name} say I did?"
  - "Was I supposed to have noticed something? Sorry, {name}, I really didn't."
  - "I'd love to help {name}, only I haven't anything to say. At all."
  - "Oh, please, everyone, stop looking. There's nothing to tell, whatever {name} thinks."
lose_point:
  - "Oh. Well, not that one, then. But I wasn't silly to ask."
  - "I take it back. Just that bit, I mean, not all of it."
  - "I'd practised that one, too. All right, never mind it."
  - "Fine, I got that wrong. You needn't look at me like that."
ultimatum:
  - "Please tell us what you're hiding, {you}. Otherwise I'll ask them to vote you guilty, and I think they will."
  - "My hands are shaking, but I mean it. Your secret, now, or I call a vote on you."
  - "I can't bear another minute. Say what it is, or I'll tell them all to say it was you."
  - "This is an ultimatum. I've never done one. You tell the truth, or we vote that you killed {victim}."
call_hands:
  - "I did say, so now I've got to. Who thinks that we should lock {you} up, a bit?"
  - "I'm sorry, but could people put their hands up? For shutting {you} away?"
  - "Then it's a vote. Hands up if you'd feel safer without {you}."
worked_out:
  - "Oh. Oh, it isn't murder at all. Oh, {you}, I know what it is."
  - "I've added it up again, and you didn't kill anyone. I'm afraid I've seen what you did do."
  - "I was only looking for a murderer, I never meant to find out that."
  - "You're not the killer, which is lovely. Only I've worked out the other thing."
give_up:
  - "That's all I had. Oh no, what if it wasn't you?"
  - "I've run out. I'm going to lie awake about this for the rest of my life."
  - "I think I may have made a mistake, {you}. Quite a long one."
  - "There isn't anything else against you. Could everybody forget that I spoke?"
call_bluff:
  - "{you} says there's a secret about me! Well, what is it, then? You don't know, do you?"
  - "Go on, tell them, I'd rather get it over. Oh. You can't."
  - "I nearly fainted just then, but you didn't actually say what my secret was. Say it, out loud."
  - "I'm frightened of nearly everything, {you}, but not of that. Tell everyone what you know."
cowed:
  - "Oh, don't, please don't. I'll drop one thing, only don't tell."
  - "Did anyone hear? Promise you won't say, and I'll take one of them back."
  - "I feel sick. All right, one point, I'll say I muddled it, if you keep quiet."
  - "I knew somebody would find out. If you forget it, I'll forget something too."
speak_for:
  - "Sorry, but I don't think it was {name}. Could we all think again?"
  - "I never disagree with people, so please notice. It wasn't {name}."
  - "What if we're wrong about {name}? Because I think we are, and we can't take it back."
  - "I'm scared of all of you tonight, except {name}. That must mean something."
bargain:
  - "I won't mention you, {you}, if you won't mention me. Could we do that?"
  - "If you keep my name out of it, I promise I'll keep yours out. Will you?"
  - "Could we not suspect each other, not out loud? I won't if you won't."
betrayed:
  - "But you promised, {you}. We both did."
  - "I thought we had an agreement. I was counting on it."
  - "I knew you'd break your word, and I still believed you."
excuse:
  - "Sorry, I just need to, I'll only be a minute. Please don't anybody come."
  - "I think I might be going to be sick, and I'd rather do it somewhere else."
  - "Would anybody mind if I got some water? No, I'll go, I'd like to, on my own."
  - "I'm just going out. Not for anything. I mean, I'm coming back."
  - "I breathe better when I'm walking about, so I'm going to go and do some. Sorry."
  - "Could I be excused? I don't know why I'm asking. I'll be very quick."
  - "I've just remembered something I have to, it's not interesting. I'll be straight back."
  - "I need to go and put my wrists under some cold water. It's a thing I read."
  - "If nobody needs me, and I don't see why they would, I might just step out."
  - "My knees have started. They stop if I walk, so, sorry, excuse me."
snooping:
  - "Oh! I wasn't searching. Well, I was, but I've stopped. You do it."
  - "Please don't creep up on people, {you}, not tonight. I was only looking, and now I'm only leaving."
  - "I know how this looks, and it's that. Sorry. I'll let you get on."
where_been:
  - "Sorry, {you}, but when you went out, you went to {room}. Why did you?"
  - "I wasn't watching you, {you}, I just happened not to stop looking. What did you want with {room}?"
  - "It's probably nothing, {you}, only why {room}? When you slipped off, I mean."
  - "I keep telling myself there's a reason you went to {room}, {you}. Could you say what it is?"
  - "Did anybody else see {you} go to {room}? Because I did, and I'd feel better if I knew why."
fob_off:
  - "I got lost. I know it's not far, but I can do it anywhere."
  - "No reason. I mean, a normal reason. The usual one that people have."
  - "I just started walking, and then it seemed odd to stop."
  - "I was looking for somewhere to panic quietly."
  - "Was I long? I didn't think I was long. I wasn't doing anything."
retell:
  - "I probably shouldn't say this, but {name} told me something about {company}, and I can't keep it in."
  - "It's not me saying this, it's {name}. About {company}. I'm only sort of passing it on."
  - "I wish people wouldn't tell me things. {name} has, about {company}."
  - "Sorry, but if {name} is right about {company}, then I don't want to be the only one who knows."
  - "Is it all right to repeat a whisper? It was {name}'s, and it was about {company}."
slander:
  - "Sorry, {you}, but I've been told you swore you'd kill {victim}. You didn't, did you?"
  - "I heard that you said you'd see {victim} dead, {you}. Please don't come any closer."
  - "It's just that apparently you threatened {victim}'s life, {you}, and then, well, look."
never_said:
  - "I didn't! I never! I can't even complain about things. Who said I did?"
  - "But that's not true, that's not even slightly true. Who told you?"
  - "I never said that, I'd have been awake for weeks. Who's saying I did?"
source:
  - "It was {name}. Oh, no, was I not meant to say?"
  - "{name} told me. I only believed it because I believe things."
  - "Well, {name} said so. Please be angry in that direction."
to_my_face:
  - "You've been talking about me, {you}. I always think people are, and this time you were, so what was it?"
  - "I know what you've been whispering about me, {you}, and I think you should say it to me. If you want. No, regardless."
  - "I don't like scenes, {you}, but you went behind my back, so this is one. Go on, say it."
  - "Why have you been telling people things about me, {you}? I'm right here, you can upset me directly."
  - "I'm shaking, {you}, but it's mostly anger. You've been spreading things about me, and I want to hear them."
blackmailed:
  - "I'm going to say this very fast. {name} threatened me, and I'm supposed to accuse {company}, and I won't."
  - "{name} says I have to accuse {company} or else, and I'm so frightened that I seem to be telling everybody."
  - "Sorry, I think I'm being blackmailed. By {name}. To make me blame {company}."
sell_out:
  - "I can't do it, I'm sorry. {name} asked me to side against {company}, and I said yes, because I always do."
  - "There's a sort of plot against {company}, and I'm in it, and I'd like not to be. It was {name}'s idea."
  - "{name} and I agreed to go after {company}, and my stomach hasn't stopped since. So I'm not going to."
brazen:
  - "Well, everyone was going to look at me, {you}, and I had to do something!"
  - "Well, I'm not sorry. That's the first time I've ever said that."
  - "I was frightened, {you}. I still am, and now I don't like you either."
  - "You didn't have to tell everybody, {you}. I'd do it again, only more quietly."
  - "It's got to be somebody, hasn't it? I just don't see why it should be me."
expose:
  - "I'm really sorry, {you}, but I found {topic} {in_room}, and I think people should look."
  - "I wasn't searching {in_room}, or not very hard, and I saw {topic}. It's to do with you, {you}, isn't it?"
  - "Could everybody come and see {topic}, {in_room}? And could somebody stand between me and {you}?"
  - "I've been trying not to mention {topic}, {you}, but I've been {in_room}, and I've seen."
  - "Please have an explanation, {you}. Because I found {topic} {in_room}, and I can't think of one."
cornered:
  - "Oh, no. No, that's private, you weren't supposed to, I can't talk about it."
  - "Please stop looking at it. I'm not going to explain, I'm not able to."
  - "I knew somebody would find that. I'm not saying anything, {you}, not to you."
  - "That's, I mean, it isn't, no. No, I won't."
  - "Why would you show everybody, {you}? I can't, not with them all staring."
stall:
  - "Sorry, everything's gone a bit sparkly. Could nobody ask me anything?"
  - "I can't breathe. I mean, I can, but I'm having to think about it. No questions, please."
  - "I think I'm going to faint. I'll try to do it out of the way."
turn:
  - "I did think it was {company}, but now I think it might be you, {you}. Sorry."
  - "I've been frightened of {company} all night, and I think it should have been you, {you}."
  - "Is one allowed to change? Because I had {company}, and now I've got you, {you}."
  - "I was nearly sure about {company}. Now I'm nearly sure about you, {you}, and it's worse."
  - "Oh, no. It's not {company} at all, is it? It's you, {you}."
trade:
  - "I found something of {name}'s, something bad. I could show you, if you'd just tell the others you suspect {company}."
  - "I've never done a deal before. You say something against {company}, and I show you what {name} is hiding. Is that how it goes?"
  - "I know where {name} has hidden something. I'll take you, only you have to get them looking at {company} first."
extort:
  - "I've seen {topic}. So you have to point the finger at {name}, or I'll tell. Sorry, that's a threat."
  - "I don't want to tell everyone about {topic}, {you}, but I will, unless you speak against {name}. I really might."
  - "This is horrible, but I know about {topic}. Make them suspect {name}, or it's all going to come out of me."
warn:
  - "Don't look round, but {name} has been talking about you. Oh, you looked."
  - "I thought you should know that {name} is saying things about you. Please don't say I said."
  - "It might be nothing, only {name} has been whispering about you, and it didn't sound like nothing."
  - "I think {name} wants everyone to think it's you. Sorry. I'd want to know, although I'd hate it."
  - "Please don't react, but {name} has got it in for you."
leaned_on:
  - "I don't know what to do. {name} found something of mine, and says I've got to accuse {company}."
  - "{name} knows something about me, and if I don't blame {company}, everybody will. I feel ill."
missing:
  - "Something of mine has gone from {room}. I'm not saying you took it, I'm just sort of looking at you."
  - "There was a thing of mine, and I went to {room}, and there isn't. I think you might have it."
told_whisper:
  - "I only listened! {name} said that {company} had a reason to want {victim} dead."
  - "It was {name}, saying how much {company} hated {victim}. I didn't know where to look."
  - "{name} says there was a grudge between {company} and {victim}. I said \"oh\", that's all I said."
told_warning:
  - "{name} says I'm being talked about, by {company}. I knew it."
  - "{name} was warning me that {company} had been saying things about me. I wish I didn't know."
told_alliance:
  - "{name} wants us to stick together against {company}. I said yes, it was quicker."
  - "We're only keeping an eye on {company}, {name} and I. One eye each."
keep_counsel:
  - "What whispering? Oh, that whispering. I'd rather not."
  - "I can't tell you, and please don't ask twice, because I'm bad at twice."
  - "It was nothing. It was a private nothing."
say_it:
  - "What, now? All right. All right, I will, everybody listen."
  - "I didn't want to say it out loud, but you've made me, so it's your fault."
  - "Well, all right, but I'm going to look at the others while I do."
lied_about:
  - "You told {name} I swore I'd kill {victim}! I never did, {you}, you made it up!"
  - "It's a lie, {you}, what you told {name}. I never threatened {victim}, I could barely say good morning."
  - "Why did you tell {name} I said I'd see {victim} dead? You know I didn't, {you}."
pot_kettle:
  - "Well, I know something about {you}, and I wasn't going to say, and now I am."
  - "I think you should all know why {you} wants it to be somebody else."
  - "I'm sorry, but {you} started it."
  - "I don't usually tell tales, but I'm very upset, so here's one about {you}."
resent:
  - "You weren't very nice to me, before."
  - "I'm still a bit upset, {you}."
  - "Please don't start on me again."
grateful:
  - "You don't frighten me so much, {you}."
  - "You've been so kind."
  - "I can manage, since it's you."
greet:
  - "Oh, {you}, you made me jump."
  - "Hello. Is it my turn?"
  - "Yes, {you}? Sorry, what have I done?"
thanked:
  - "Oh, was that useful? Really?"
  - "No, thank you. I mean, you're welcome."
  - "It was nothing, {you}. I hope it was right."
threatened:
  - "Please don't, {you}. I was frightened already."
  - "I can't think when people are like that."
  - "That's, that's really not very nice."
flattered:
  - "Who, me, {you}?"
  - "Oh, I think you must mean somebody else."
  - "Now I don't know what to do with my face."
puzzled:
  - "Sorry, {you}, I didn't understand any of that."
  - "Is it a trick question, or is it about {victim}?"
  - "Sorry, could you ask that again, more slowly?"
stranger:
  - "I don't know about that, {you}. Could we keep to the people here?"
  - "Oh no, is there more to worry about than {victim}?"
  - "I don't think that comes into it, at least I hope not."
refuse:
  - "Oh, I couldn't, {you}, but I could try a question."
  - "I wouldn't know how, I'm sorry."
  - "I don't think we can, sorry, so perhaps ask about {victim}?"
deny:
  - "No! I couldn't kill {victim}. I couldn't even interrupt."
  - "It wasn't me, {you}. I always look like this."
  - "I didn't! Did I say that too quickly?"
unmoved:
  - "Is there any proof, {you}? Not that I'm doubting you."
  - "I'd rather not believe that until I have to."
  - "Could you possibly show me something, just to be safe?"
hunch:
  - "Perhaps {name}? Oh, I shouldn't have said."
  - "I've no reason, but I keep thinking of {name}."
  - "If I absolutely must, then, um, {name}."
forgive:
  - "Oh, no, I'm sorry. I mean, it's quite all right."
  - "Please don't apologise, {you}, it's usually me who does that."
  - "It's fine, really. I hardly noticed. Well, hardly."
feeling:
  - "Awful, actually. Was I meant to say fine?"
  - "I can't stop my hands shaking, {you}. Otherwise, quite well."
  - "A bit faint. It's nice that somebody asked."
trusted:
  - "You believe me? Oh, thank goodness."
  - "Nobody ever sticks up for me, {you}. Thank you."
  - "Oh, that's such a relief. I was starting to suspect myself."
weigh_trust:
  - "Oh, I do hope you're right about {name}."
  - "I wish I could be as sure as you are of {name}."
promised:
  - "Do you mean it, {you}? I do hope you mean it."
  - "That's nice. I'd feel better if it weren't the sort of thing anybody would say."
urged:
  - "I'm trying, {you}! I just don't know which bit you want."
  - "Please don't rush me. Could you ask me something particular?"
  - "I go blank when I'm pushed. Is there an actual question?"
declined:
  - "Oh. No, of course not. Sorry."
  - "That's all right, {you}, I didn't really expect a yes."
joked:
  - "Ha. Oh dear, are we allowed to laugh?"
  - "That was a joke, wasn't it, {you}? Oh, good."
  - "Please don't, I'll get the giggles, and then what will they think?"
exclaimed:
  - "I know! I've been saying that in my head all night."
  - "Oh, don't, {you}, you'll set me off."
acknowledged:
  - "Oh, good. I was afraid I'd put it badly."
  - "Is that all right, then, {you}?"
  - "Right. Yes. Good."
  - "Oh, that's a relief. Was there anything else?"
doubted:
  - "But I mean it! I just never sound as if I do."
  - "Oh, why does nobody ever believe me?"
  - "I don't know how else to say it, {you}."
insisted:
  - "Oh, I'm sure that's true, {you}. I mean, I can't know, but I'm sure."
  - "I believe you. I think. I believe nearly everybody."
  - "Yes, of course. I never said otherwise, did I?"
of_you:
  - "You? Oh, I think you're very nice. A bit alarming."
  - "I don't know, {you}. I've been too busy wondering what you think of me."
muse:
  - "Oh. Do you think so, {you}? I hadn't thought of that."
  - "That sounds right, but then everything does when somebody else says it."
  - "I suppose it could be. I rather wish you hadn't said it."
  - "Is that good or bad? If it's true, I mean."
muse_on:
  - "Oh, I hadn't thought about {topic} like that. Do you really think so?"
  - "You might be right about {topic}, {you}. I wouldn't like to say."
  - "Now I shall be worrying about {topic} as well."
muse_of:
  - "{name}? Oh. Do you really think so?"
  - "I don't know what to think about {name}, {you}."
  - "I keep changing my mind about {name}."
talked_of:
  - "Is that how I seem? Oh dear."
  - "I didn't think anybody noticed me that much, {you}."
  - "Please don't make anything of that. About me, I mean."
unknown:
  - "Oh, could we not go into that just now, {you}?"
  - "I'd only get it muddled. Could you ask where I was, or something?"
  - "I'd really rather not, if that doesn't look bad."
  - "Can I leave that one out? Sorry."
  - "I can't think about that at the moment, with {victim} and everything."
brought_up:
  - "Oh, did I say that out loud? I'd rather not go on with it."
  - "I shouldn't have mentioned it, {you}. Please forget I did."
only_this:
  - "I couldn't really say, about {name}. There's only one thing I know."
  - "I don't notice much about {name}, sorry. Except this."
which:
  - "Sorry, was that the answer? I don't want to get it wrong."
  - "Could you say it a bit more plainly, {you}?"
unknown_topic:
  - "{Topic}? Oh, I couldn't say. Is it important?"
  - "I'm no use about {topic}, {you}, sorry."
  - "I can't think about {topic} just now. I can hardly think at all."
as_seen:
  - "I only know what anybody can see about {topic}, honestly."
  - "I've been trying not to look at {topic}, but one does."
  - "I don't know anything special about {topic}. I can guess, if that helps."
wonder:
  - "I don't know. I keep wondering, and then I feel ill."
  - "Oh, I was hoping that you knew, {you}."
  - "I've no idea. Ought I to have?"
not_told:
  - "I'd never have dared ask {victim} a thing like that."
  - "{victim} didn't really tell me things."
laid_bare:
  - "I know. I know how it sounds. I've never heard it out loud before."
  - "I keep waiting for the ceiling to come down, now that I've said it."
sympathy:
  - "Oh, {you}, I never knew. I wish I were better at saying things."
  - "That's awfully sad. I'd no idea."
chat:
  - "Oh, yes. I mean, I expect so, {you}."
  - "I know what you mean. At least, I think I do."
  - "I'm glad you said something. I hate it when it goes quiet."
  - "Yes, I suppose so. It's all so strange tonight."
  - "I wouldn't argue. I never do."
inform:
  - "Oh, I know this one."
  - "I think I can manage that, {you}."
police:
  - "The police can't get here yet, can they? I don't know if I'm sorry or glad."
  - "Oh, don't mention the police, {you}. They'll come in the end, and I'll look guilty."
leaving:
  - "I don't think any of us can go, {you}. I've been thinking of nothing else."
  - "Oh, nobody should go off alone. Please let's all stay."
refreshment:
  - "Oh, I couldn't keep anything down, {you}."
  - "Is it safe to eat or drink anything, do you think?"
weather:
  - "I can't tell if it's the weather, {you}, or just me shaking."
  - "I keep going hot and cold, whatever it's like outside."
mourned:
  - "I feel I ought to be sadder about {victim}, and then I feel dreadful."
  - "I keep expecting {victim} to walk in and hear us, {you}."
rebuked:
  - "I'm sorry, I'm sorry. I don't like it either."
  - "Oh, please don't be cross with me, {you}."
soothed:
  - "Yes. Calm. I'm being calm. Is it working?"
  - "I'll try, {you}. It's only that my heart won't."
private:
  - "Oh, you don't want to hear about me, {you}. Not tonight."
  - "I can't think about that now. I can hardly remember my own name."
  - "Could I tell you some other time? I'd only muddle it."
steady:
  - "Oh, you too? I thought it was only me."
  - "Don't, {you}, I was relying on you to be the calm one."
waiting:
  - "Sorry, {you}, but you haven't actually answered me."
  - "I hate to go on about it, but I did ask."
  - "Um. My question, though?"
retracted:
  - "It wasn't true? Oh, {you}, I wish you hadn't."
  - "You're taking it back? Oh dear. Well, that's honest, in a way."
sure:
  - "Yes. I was until you asked, and yes, I still am."
  - "I am sure, {you}, I just don't sound it."
  - "Yes, really. Please don't look at me like that."
unsure:
  - "No! Not at all. Please don't go by me."
  - "Oh, I'm never sure, {you}."
repeat:
  - "Sorry, was I mumbling?"
  - "Oh, sorry, {you}, I'll say it again."
no_reason:
  - "Why? Oh, I don't know. Does there have to be a reason?"
  - "I can't explain it, {you}. It just came out."
  - "I'm not very good at why."
no_detail:
  - "{Topic}? Oh, I couldn't say. Sorry."
  - "I can't tell you {topic}, {you}. I'm hopeless at details."
no_more:
  - "That's all, really. Should there be more?"
  - "I've run out, {you}. Sorry."
  - "I didn't mean anything more by it, honestly."
said_enough:
  - "Please, not any more just yet. I'm still shaking from the last part."
  - "I can't, {you}. I've never said any of it aloud before."
lost:
  - "Sorry, about what? Did I say something?"
  - "I think I've missed the beginning, {you}."
accused:
  - "Me? Oh no. No, {you}, please."
  - "I've been dreading this, and it's even worse."
  - "You can't mean it. Somebody say it's a mistake."
  - "But I answered everything you asked!"
  - "I think I need to sit down."
  - "No, that's not right. That can't be right."
vote:
  - "I'm so sorry, but {name}."
  - "{name}, I think. Oh, I hope that's right."
  - "Do I have to say it aloud? It's {name}."
  - "Um, {name}. Please don't look at me."
  - "I think it has to be {name}. Doesn't it?"
  - "{name}. Sorry, {name}."
  - "Is it my turn? Oh dear. {name}."
  - "I think {name}, unless everybody else doesn't."
  - "Please don't look at me, {name}. It's you."
  - "I've changed my mind four times, and it keeps being {name}."
  - "I'll say {name}, and then I'd like to lie down."
vote_you:
  - "It's you, {you}. Please don't look at me like that."
  - "I'm afraid I think it's you, {you}."
  - "Sorry, {you}, I'm voting for you. Sorry."
  - "I think it was you, {you}. I wish I didn't."
  - "You, {you}. Please don't be angry."
  - "I keep trying to make it someone else, {you}, but it's you."
confess:
  - "It was me, oh, it was me."
  - "It's almost a relief."
  - "I did it. Look, I've stopped shaking."
  - "I killed {victim}. I keep saying it in my head."
  - "It was me. I'm sorry, I know that's no use."
  - "I thought everyone could see it on me."
object:
  - "I can't, I'm sorry. They'd only have to look at me and I'd say {name}."
  - "I'd like to, for {name}, but I'd never sleep again."
  - "No. Sorry. It could have been me that got blamed, and {name} knew that."
assent:
  - "I could forget about {name}. I forget things all the time, it's about my only gift."
  - "I won't tell on {name}. I'll go red, but I do that anyway."
  - "If it's all of us, then, yes. For {name}."
spared:
  - "Really? Are you sure? You can change your minds, I'd understand."
  - "Oh. Oh, nobody's ever. Thank you, {you}."
  - "I don't know where to look. Thank you. Sorry. Thank you."
parting:
  - "I'm so glad it wasn't you. I'd have had to like you anyway."
  - "I saved you a seat. It's a bit late, but I did."
  - "You were very brave. I was, a bit, on your behalf."
why:
  - "But, I mean, why?"
  - "But you always seemed so, I don't know. Why, {you}?"
  - "I don't see why anybody would."
  - "What did {victim} do, {you}?"
  - "Can I ask why? You don't have to say."
  - "Wasn't there anything else you could have done?"
reason:
  - "I did have a reason."
  - "I've been over and over why."
  - "I've never said this out loud."
  - "I put up with things, usually."
  - "Please let me get to the end of this."
  - "I'd never stood up to anyone before."
last_saw:
  - "I last saw {victim} {in_room} at {time}. Alive, I mean, completely alive."
  - "At {time}, {in_room}, and I never saw {victim} after that, honestly."
  - "I saw {victim} {in_room} at {time}. If I'd known, I'd have said something nicer."
unasked:
  - "I could tell you where I was, if that's any use."
  - "You're going to ask where I was, aren't you?"
  - "Can I just say where I was, and get it over with?"
  - "I do know where I was, at least."
  - "I'd better say where I was, or it'll look odd that I didn't."
own_word:
  - "I'd tell you about me, but I would say that, wouldn't I?"
  - "I don't suppose I count, about myself."
  - "If it's about me, you'd want it from someone else, wouldn't you?"
  - "Whatever I say about myself comes out sounding like a lie."
  - "Could somebody else do me? I don't think I'd be believed."
and_you:
  - "Sorry, {you}, but you haven't said. Where were you at {time}?"
  - "That's everyone, except, well, you. Where were you at {time}?"
  - "Shouldn't you say where you were at {time} too? Just to be fair."
shake:
  - "That's agreed, then. You won't forget, will you?"
  - "Oh, thank you. I won't say a word if you don't."
  - "Then it's a promise. I've never done this before."
rebuff:
  - "No, sorry, I couldn't. Why would you need me to?"
  - "I'd rather not, and now you've frightened me."
  - "Oh, I wish you hadn't asked me that. No."
spurned:
  - "Oh. No, of course, forget I said it."
  - "Sorry, I shouldn't have asked. I hope you'll be all right."
  - "Oh. Then I suppose we're both on our own."
consoled:
  - "Oh, don't be nice, {you}, I'll go to pieces."
  - "That does help a little, actually."
  - "Thank you. Sorry. I'll be all right in a minute."
pleaded:
  - "Oh, please don't ask me. I can't promise."
  - "I'd like to, {you}, but I never know what I'll say."
  - "I don't know. I'm sorry, I really don't know."
fall_back:
  - "Oh dear. No, I wasn't, was I? I'm so sorry."
  - "I knew I'd get it wrong. That wasn't, strictly, true."
  - "All right, all right, I wasn't there! Can I start again?"
  - "I got that wrong. I get flustered, and things come out."
  - "Can I change it? Is one allowed?"
  - "That wasn't it. I knew as I said it that it wasn't."
at_bay:
  - "I don't think I'd better say anything else."
  - "Please stop. Everything I say turns into something."
  - "I'm not going to answer that, if nobody minds, or even if they do."
scoff:
  - "Sorry, I don't quite see how you got there."
  - "Is it me, or doesn't that follow?"
  - "I hate to say it, {you}, but I think that's nonsense."
impressed:
  - "Oh! Oh, that's right, isn't it?"
  - "I'd never have thought of that. I'd have been afraid to."
  - "Gosh. That's rather frightening."
tonight:
  - "And it had all got rather worse, just lately."
  - "There's a new part, too, I'm afraid."
  - "I oughtn't to say, but it was about to come to something."
not_just_me:
  - "And it isn't only me, you know. I'm sorry, but it isn't."
  - "Could somebody else have a turn? Because there's this."
  - "I may as well be hanged for two, so here's something else."
defend_why:
  - "But why would I? I've always just put up with {victim}! Why would I stop tonight?"
  - "I know I had a grievance, but I'm used to it. What was different about tonight?"
  - "But there wasn't any reason for it to be now, was there?"
  - "I put everything off, ask anybody. Why would I do this on time?"
  - "I'd got quite used to being wronged. What's supposed to have changed?"
  - "But it's been like that for ages, and I never did anything. Why now?"
defend_how:
  - "And I couldn't have, I really couldn't."
  - "And how? I wouldn't know where to begin."
  - "Besides, it just wasn't possible."
defend_where:
  - "But I wasn't there! I keep saying!"
  - "And anyway, I was somewhere else, so it can't have been."
  - "There's still where I was, though. You can't get round that."
  - "Only I wasn't there, you see. I'm sorry, it does rather spoil it."
  - "I don't like to contradict, but I was somewhere else."
defend_proof:
  - "But that could be anybody! Couldn't it?"
  - "Why does it have to be me? It fits the others too."
  - "I don't see that you've ruled anybody out, really."
give_ground:
  - "Well, yes, but that doesn't mean I did it!"
  - "Oh dear. I hoped you hadn't found that."
  - "That's true, but it's only true."
  - "Oh. Yes, there is that."
  - "I was going to mention it, I was just working up."
  - "It does look like that, doesn't it? I'd think so too."
  - "Please don't write that down. Oh, you have."
  - "I didn't know anybody knew. Is there much more?"
  - "That's only, I mean, it's only one thing. Two things."
  - "Could I have a moment? No. No, of course."
  - "You say it so firmly. I wish you wouldn't."
unbeaten:
  - "Sorry, was that the answer?"
  - "I don't think that's anything to do with it."
  - "Oh, thank goodness. I mean, no, that's not it."
undone:
  - "Oh. Oh, no."
  - "I went over it so many times."
  - "I don't feel very well."
  - "I can't feel my hands."
  - "I knew somebody would. I've known all night."
  - "Please. I only need to think, I only need a, please."
