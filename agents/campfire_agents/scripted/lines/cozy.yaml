# In a cozy case these take the place of all the stock lines for their cues, which speak of the
# victim as gone, or are too sly for a child of eight to follow.
# Every other stock line is reworded or dropped by campfire_engine/text/cozy.py.
# Besides a cue's usual slots, a line may use {thing}, which is what was taken.
speech:
  react:
    - Oh no. Not {thing}.
    - Has anybody looked underneath?
    - It was there a little while ago. I saw it.
    - Who would do a thing like this to {victim}?
    - Nobody touch anything. I have always wanted to say that.
    - Well, it cannot have walked off by itself.
    - Somebody fetch {victim} a cup of tea.
    - I knew that tonight was going too well.
  not_told:
    - "{victim} has never told me that."
    - You would have to ask {victim}, and this is not the moment.
    - "{victim} tells me a great deal, but it is mostly what to do."
    - I do not know {victim} well enough to say.
    - There is a good deal that {victim} keeps from me.
    - If {victim} ever mentioned it, I was not listening.
    - That is between {victim} and {victim}'s diary.
    - "{victim} has never said, and I have never dared to ask."
  mourned:
    - Say what you like about {victim}, nobody deserves to lose {thing}.
    - We all have our own feelings about {victim}, {you}.
    - I never thought that I should feel sorry for {victim}. It is like a stone in one's shoe.
    - "{victim} will be up and about tomorrow, {you}, and then we shall all catch it."
    - I keep thinking of {victim}'s face.
    - It is very quiet without {victim}. I cannot decide whether I like it.
    - "{victim} will get over it, in ten or twelve years."
    - The kindest thing that we can do for {victim} is to find {thing}.
  weather:
    - The weather can look after itself, {you}. It has not lost anything.
    - I have hardly looked out since {thing} went.
    - Whatever it is doing out there, it is stormier in here.
    - It is just the sort of evening on which things go missing.
    - I should enjoy the weather more, {you}, if I were not a suspect.
    - We can talk about the weather when we have run out of suspects.
  police:
    - Nobody is coming to sort this out for us, {you}. It is up to us.
    - I would much rather that we found {thing} ourselves.
    - Imagine explaining all this to a constable.
    - By the time help came, {thing} could be anywhere.
    - Let us give whoever it was a chance to own up first.
    - They would only write it all down, and spell us wrong.
  refreshment:
    - I could not eat a thing. Well, perhaps a small thing.
    - Afterwards, {you}. I think better when I am peckish.
    - Nobody is to have anything until {thing} is found. I was told so very firmly.
    - A cup of tea would be lovely, if nobody has made off with the pot.
    - Do not talk about food, {you}. My tummy will join in.
    - Is there a biscuit? No, do not tell me. I shall only hope.
  slander:
    - I am told that you vowed to get {thing} away from {victim}, {you}.
    - I hear that you said {victim} would not have {thing} for long, {you}.
    - Is it true, {you}, that you swore to make {victim} sorry? That is what I am told.
    - They say that you promised to teach {victim} a lesson, {you}. Well, somebody has.
    - You were heard to say that {victim} had it coming, {you}. So I am told.
  lied_about:
    - You told {name} that I vowed to get {thing}, {you}. I never did, and you know it.
    - So I swore to make {victim} sorry, did I, {you}? That is what you told {name}, and you made it up.
    - I never threatened {victim}, {you}, and yet you told {name} that I did. That is a fib.
    - You have been putting words in my mouth, {you}, and passing them to {name}. I never threatened {victim}.
  told_whisper:
    - "{name} was telling me that {company} has a grudge against {victim}. I only listened."
    - According to {name}, {company} cannot stand {victim}.
    - "{name} says that {company} would love to see {victim} taken down a peg."
    - Only that {company} is furious with {victim}. That is what {name} says.
  last_saw:
    - I last saw {victim} {in_room} at {time}, with {thing} quite safe.
    - "{victim} still had {thing} at {time}, {in_room}. That is the last that I saw of either."
    - The last I saw of {victim} was at {time}, {in_room}, holding on tight to {thing}.
    - I saw {victim} and {thing} {in_room} at {time}, and not after that.
    - At {time} {victim} was {in_room}, showing off {thing}. I did not see them again.
  why:
    - But why, {you}?
    - Oh, {you}. Whatever for?
    - What did {victim} do to you, {you}?
    - You might have asked, {you}. Why ever did you do it?
  call_hands:
    - "Hands up, whoever thinks that {you} should go and sit outside for a bit."
    - "Then we vote. Who says that {you} has to sit this part out?"
    - "All those for sending {you} out to think about it?"
  object:
    - "No. {name} has to say sorry properly."
    - "It would not be fair. The rest of us were suspected, and {name} let us be."
    - "I am sorry for {name}, but I am no good at keeping things in."
  assent:
    - "If it is put back, I do not see that anybody need mention {name}."
    - "I have quite forgotten what {name} said."
    - "Everybody deserves one more go, and that includes {name}."
  spared:
    - "Oh, thank you, {you}. I shall never take anything again, not even the last biscuit."
    - "Do you really mean it? I feel as if I had taken off a tight hat."
    - "That is much nicer than I deserve, {you}."
  defend_why:
    - Me? Why would I take {thing}? And why today, of all days?
    - Lots of us are cross with {victim}. What happened today to make me do it?
    - I had no reason to. Go on, tell everybody my reason.
    - Why would I want to upset {victim}? You have to say why.
  unbeaten:
    - No, that is the wrong answer. I win that one.
    - Good try, {you}, but that is not it. One point to me.
    - Wrong! That is about something else, {you}.
    - No, you needed a different clue for that. I win that one.
narrator:
  window:
    - "{thing} was taken no earlier than {time} and no later than {until}."
    - Some time between {time} and {until}, {thing} went missing.
    - "Hold on to this: {thing} vanished between {time} and {until}."
    - Between {time} and {until}, then, somebody helped themselves to {thing}.
    - "{thing} did not go by itself, and it went between {time} and {until}."
    - Everything turns on what happened between {time} and {until}.
  arrest:
    - You hear {name} out, and then you shut your notebook with a snap.
    - Nobody else has a say in it. You tell {name} that the game is up.
    - You ask {name} to stand just there, where you can see {him}.
    - You tell {name}, in your most official voice, that {he} took {thing}.
  blamed:
    - The vote goes against you, which is most unfair.
    - You count twice, and both times it is you.
    - They have decided that it was you, and they all fold their arms.
    - So you are to get the blame for {thing}.
    - It is your name that carries the vote.
  missed:
    - "You were wrong: it was {name}. A week later {he} can bear it no longer, and owns up."
    - It was {name}, and you looked straight past {him}. It all comes out in the end, like this.
    - I am sorry to tell you that {name} took {thing}. One day soon {he} will say so, in these words.
    - The name you needed was {name}. Here is what {he} admits, after three nights without sleep.
  shut_away:
    - "It is carried. You are sent to sit outside, where you can hear them all guessing wrong."
    - "The hands have it, which is most unfair. You have to go and sit by yourself, with nothing to look at but your shoes."
    - "Out you go. Somebody brings you a biscuit, but nobody brings you any news."
  last_word:
    - "Nobody else knows about {name} yet, and there is just time to put {thing} back. Everybody looks at you."
    - "{name} is looking at the floor. Somebody has to decide whether to tell, and it seems to be you."
  hand_over:
    - "You say that {name} had better own up, and that you will go too, for company."
    - "It is best to tell the truth, you say. {name} takes a deep breath, and nods."
  ask_mercy:
    - "You wonder aloud whether {thing} might simply turn up, with no need to mention {name}."
    - "You say that {name} looks sorry enough already."
  no_mercy:
    - "They will not have it, so {name} must own up after all. {he} is glad that you tried."
  dawns:
    - Wait a moment. You have just worked something out!
    - Click! Two things fit together in your head.
    - Of course! Now you see it.
    - You think very hard, and suddenly it makes sense.
    - Aha! That is it.
  spell_out:
    - You tell everybody what you have worked out.
    - You stand up straight, and explain.
    - Listen to this, you say.
    - You take a big breath, and say it nice and loud.
    - You put up your hand. You have spotted something.
  hush:
    - Everybody turns to look at {name}.
    - "{name} goes rather pink."
    - "{name} gulps."
    - Nobody says a word. {name} looks at the floor.
    - "{name} did not expect that."
  nag:
    - Something is funny about {topic}. Try putting them side by side.
    - Have another look at {topic}. Can they both be right?
    - Here is a thought. What do {topic} tell you, if you read them together?
    - You keep thinking about {topic}. They belong together.
  answer:
    - You are ready for that. You remind everybody of {topic}.
    - You turn the pages of your notebook, and find {topic}.
    - Aha, you say. What about {topic}?
    - You hold up your notebook, and point to {topic}.
  hits_home:
    - That is right! {name} has no answer.
    - Well done. {name} did not think that you knew that.
    - You have got it! {name} turns bright red.
    - One point to you, and {name} knows it.
  last_blow:
    - That does it! {name} has run out of excuses.
    - Got it! Even {name} can see that the game is up.
    - That is the last piece of the puzzle, and {name} knows it.
    - Everybody gasps. {name} has nothing left to say.
  whisper:
    - "{name} whispers to {company}. They are talking about {topic}."
    - "{name} says something in {company}'s ear, and they both peep at {topic}."
    - Psst, says {name} to {company}. It is something about {topic}.
    - "{name} and {company} are whispering about {topic}."
    - "{name} tells {company} a tale about {topic}, very quietly."
  lean:
    - "{name} says something quietly to {company}, who looks worried."
    - "{name} is bossing {company} about, in a whisper."
    - "{name} knows something about {company}, and has just said so."
    - "{name} wags a finger at {company}, where nobody is meant to see."
  ally:
    - "{name} and {company} have teamed up against {topic}."
    - "{name} and {company} shake hands. They have both decided to blame {topic}."
    - "{name} goes to stand with {company}, and they both frown at {topic}."
    - "{name} and {company} are on the same side now, and {topic} is not on it."
  stung:
    - "{name} is still cross with {company}."
    - "{name} has not forgotten what {company} said."
    - "{name} scowls at {company}."
    - "{name} wants to get even with {company}."
    - "{company} has hurt {name}'s feelings."
  curious:
    - "{name} is getting curious about {company}."
    - "{name} has been watching {company}."
    - "{name} thinks that {company} is hiding something."
    - "{name} has a question for {company}."
    - "{name} wonders what {company} has been up to."
  eyes_token:
    - Uh-oh. {name} has spotted {topic}. It could give your secret away.
    - Careful! {name} is looking at {topic}.
    - "{name} has noticed {topic}, and is starting to wonder about you."
    - "{name} is staring at {topic}. You had better do something about it."
  sounds_out:
    - "{name} is asking {company} where you were at {time}."
    - Uh-oh. {name} wants to know whether {company} saw you at {time}.
    - "{name} and {company} are talking about you, and about {time}."
    - "{name} is checking your story of {time} with {company}."
  on_the_scent:
    - "{name} is hunting for your secret, and is getting warmer."
    - Look out! {name} is close to finding out your secret.
    - "{name} has guessed that you are hiding something, and means to find it."
    - "{name} is sniffing about for a clue to your secret."
  adding_up:
    - "{name} is nearly ready to tell everybody that it was you."
    - "{name} is counting up all the reasons to blame you."
    - Quick! {name} is about to point at you.
    - "{name} is getting a speech ready, and it is about you."
  foiled:
    - "{name} looks for {topic}, and cannot find it. Phew!"
    - "{name} wanted to show everybody {topic}, but it has gone."
    - Too late! You got rid of {topic} before {name} could use it.
    - "{name} hunts high and low for {topic}. You try not to giggle."
  conceal:
    - Quick as a wink, you get rid of {topic}.
    - You wait until nobody is looking, and hide {topic}.
    - You pretend to sneeze, and that is the end of {topic}.
    - Very, very quietly, you get rid of {topic}.
  last_call:
    - "{victim} will be up at any moment! You must say who took {thing}."
    - Time is up! Quick, before {victim} finds out. Who was it?
    - That was the last candle. Who took {thing}?
    - There is no time left. Point to the thief!
  hint:
    - Here is a hint.
    - Try this.
    - Let me help.
    - Here is an idea.
  sum_up:
    - You ask everybody to sit down, and you explain it all.
    - Now you tell them how you know.
    - You open your notebook, and go through it one step at a time.
    - It is time to put the whole puzzle together.
  unmask:
    - You were right! It was {name}.
    - Hooray! It really was {name}.
    - You have solved it. {name} hangs {his} head.
    - Well done, detective. It was {name} all along.
