# What a ground comes to in words. {he}, {was} and the like agree with whom it is about, who may be
# "I" or "you". {other} is an object unless that player is dead, since it too may be "me" or "you".
grounds:
  snobbish:
    - "{he} went for {other} over nothing but a way of earning a living."
    - "All {he} had against {other} was a crack about {o_his} line of work."
    - "{he} reached for a joke about {other} because {he} had nothing else."
    - "{he} would have us judge {other} by a job, when the cards came out of a hat."
  grudging:
    - "{he} dressed up an old grudge against {other} as a suspicion."
    - "{he} reached for {other}, the one name that nobody would ask {him} to explain."
    - "{he} would have named {other} whatever the cards said."
  fanciful:
    - "{he} accused {other} over a look, which none of us can check."
    - "{he} would have us hang {other} for the set of {o_his} face."
    - "{he} saw something in {others} face that nobody else did. How handy."
  backed_down:
    - "{he} accused {other}, and dropped it at the first denial. I don't think {he} ever believed it."
    - "{he} tried {others} name on us, and took it back when it didn't catch."
  partial:
    - "{he} vouched for {other} out of friendship, as if friends couldn't draw that card."
    - "{he} {is} very sure of {other}, and only the Mafia can be sure of anybody."
    - "{he} cleared {other} before there was anything to go on."
  touchy:
    - "{he} {is} very touchy for somebody with nothing to hide."
  smooth:
    - "{he} {is} a good deal too calm."
  steering:
    - "{he} {has} been steering us."
  unfounded:
    - "{he} {is} free with names, and short of reasons."
  paired:
    - "{he} {is} not playing alone."
  inconsistent:
    - "I can't make {his} story join up."
  handy_report:
    - "What {he} told us is very convenient."
  confessed:
    - "{he} told us {himself} that {he} {was} Mafia."
    - "We all heard {him} confess."
  false_cop:
    - "{he} claimed the badge, and {other} turned out to be the real Cop."
    - "{other} was the Cop, so {his} claim was a lie."
  false_report:
    - "{his} report on {other} was false, as we all saw."
    - "A real Cop couldn't have been wrong about {other}."
  slandered:
    - "{he} called me Mafia, and I know what I am. So {he} {is} no Cop."
    - "{his} report on me is false, and only the Mafia need a false report."
    - "I've seen my own card, so I know that {he} made that up."
    - "A real Cop would have found me innocent. So what does that make {him}?"
    - "The rest of you have to guess which of us is lying. I don't."
  reported:
    - "{others} report says that {he} {is} Mafia."
    - "{he} {has} been investigated, and we all heard what came back."
    - "Going by {others} report, there's nothing to discuss."
  reported_mine:
    - "I investigated {him}, and I know what I found."
    - "I'm not guessing. I looked."
  reported_dead:
    - "{other} was the real Cop, and named {him} as Mafia."
    - "We know now that {other} was telling the truth, and {other} named {him}."
  cleared_dead:
    - "{other} was the real Cop, and cleared {him}."
  lurking:
    - "{he} {has} kept very quiet."
  following:
    - "{he} only ever {does} what the others do."
  hasty:
    - "{he} {was} in too much of a hurry."
  evasive:
    - "{he} won't give a straight answer."
  hypocrite:
    - "{he} did the same {himself}."
  cleared_mine:
    - "I investigated {him} myself."
  rival_mine:
    - "{he} claimed my part, and only the Mafia would need to."
    - "That card is in my own pocket."
  rival:
    - "It's {his} word against {others_alone}, and {his} story sits worse with what I've seen."
    - "One of the two claims is false, and {he} had more to gain by lying."
  spared_mafia:
    - "{he} voted to spare {other}, who was Mafia."
    - "When we had {other} on trial, {he} tried to let a killer stay."
    - "{other} was one of them, and {he} voted to keep {o_him}."
  defended_mafia:
    - "{he} spoke up for {other}, and we know now what {other} was."
    - "{he} vouched for {other}, who turned out to be Mafia."
  led_innocent:
    - "{he} led the charge against {other}, who was innocent."
    - "{he} pushed us into casting out {other}."
    - "We lost {other} on {his} say-so."
  victim_named:
    - "{other} accused {him}, and was dead by morning."
    - "Who had {other} been pointing at, before the Mafia came? {Him}."
    - "{other} suspected {him}, and somebody made sure that we'd hear no more of it."
  shielded:
    - "{other} was Mafia, and went out of {o_his} way to speak up for {him}."
    - "Why would {other}, of all people, have vouched for {him}?"
  flipped:
    - "{he} nominated {other}, and then voted to spare {o_him}."
    - "{he} pointed at {other}, and lost {his} nerve when it came to the vote."
  betrayed:
    - "{he} spoke up for {other}, and then voted guilty."
    - "{he} defended {other} right up until the vote."
  misquoted:
    - "{he} told us something about {others} vote that wasn't so."
    - "{he} twisted the record to get at {other}."
  unclaimed:
    - "{he} claimed a part, and then took it back."
    - "{he} {has} changed {his} story about what {he} {is}."
  habit:
    - "{he} {has} claimed to be the Cop in game after game, and it wasn't true then."
    - "We've sat at this fire before, and heard {him} claim that badge falsely more than once."
  dodged:
    - "{he} never answered {others} question."
    - "{he} {was} asked a plain question, and just sat there."
  pursued_cop:
    - "{he} tried to put {other} on trial, and {other} was our Cop."
    - "Of all the people to nominate, {he} picked {other}, the Cop."
  ran_with:
    - "When it came to nominations, {he} pointed exactly where {other} pointed."
    - "{he} and {other} wanted the same person on trial, and we know what {other} was."
  ousted_innocent:
    - "{he} voted out {other}, who was one of us."
    - "{his} hand went up against {other}, and {other} was innocent."
    - "{he} helped to put {other} out in the cold."
  survived:
    - "{he} claimed the badge, and yet the Mafia killed {other} instead."
    - "Why would the Mafia take {other}, and leave a Cop alive?"
  scattered:
    - "{he} {has} been trying one name after another, to see which sticks."
  retaliated:
    - "{he} only turned on {other} after being accused."
    - "{he} had nothing against {other} until the finger pointed {his} way."
    - "{he} discovered {other} at the very moment when {he} needed somebody."
  echoed:
    - "{he} jumped in behind {other} without a reason of {his} own."
    - "{he} waited for {other} to pick somebody, and then piled on."
  baseless:
    - "{he} went for {other} with nothing to show for it."
    - "{he} named {other}, and couldn't point to a single thing."
  sheltered:
    - "{he} {was} very quick to cover for {other}."
    - "{he} rushed to defend {other} as soon as there was any heat."
  abstained:
    - "{he} wouldn't vote either way on {other}."
    - "{he} sat on {his} hands when we tried {other}."
  hedged:
    - "{he} {was} asked for a view, and took good care not to have one."
    - "{he} won't be pinned to an opinion, and that's a very safe way to play."
  manner:
    - "{he} looked at {his} card, and then looked straight round for somebody."
    - "{he} {has} been different ever since the hat went round."
    - "{he} read {his} card twice. A villager reads it once."
    - "Everybody else is looking at faces, and {he} {has} been looking at the fire."
    - "{he} put {his} card away very fast."
    - "{he} {has} been smiling at nothing since the deal."
    - "{he} {was} the only one who didn't look up when the Mafia were counted."
    - "{he} {has} counted the rest of us twice."
  quiet:
    - "{he} {has} hardly said a word today."
    - "{he} {has} sat there and let the rest of us tear at each other."
    - "We've heard next to nothing from {him} today, and that's where I would hide."
  eager:
    - "{he} pointed the first finger, before anybody knew a thing."
    - "{he} {was} in a great hurry to get us looking at {other}."
  elimination:
    - "I've been through everybody else, and {he} {is} what's left."
    - "I can find a reason to trust the others sooner than {him}."
    - "I've a reason to let off each of the others, and none for {him}."
  trade:
    - "{he} {is} far too comfortable for my liking."
  hunch:
    - "It's no more than a feeling, so far."
    - "I can't prove it yet."
    - "Call it instinct."
    - "I've nothing that I could put in evidence."
  argued:
    - "You've heard the reasons."
  spared:
    - "{he} voted to spare {other}."
  ousted:
    - "{he} voted against {other}."
  defended:
    - "{he} spoke up for {other}."
  accused:
    - "{he} accused {other}."
  cleared:
    - "{others} report clears {him}."
    - "{he} {was} investigated, and came back innocent."
  proved:
    - "{he} told us that {other} was Mafia, and {he} {was} right."
    - "{he} gave us {other}."
  led_mafia:
    - "{he} led the case against {other}, who was Mafia."
    - "{he} caught {other}."
  sole_claim:
    - "Nobody else has claimed the badge."
    - "If {his} claim were false, the real Cop could say so."
    - "There's been no second claim, and that speaks for itself."
  hunted:
    - "{other} was Mafia, and wanted {him} gone."
    - "{other} went after {him}, and we know whose side {other} was on."
  ousted_mafia:
    - "{he} voted out {other}, who was Mafia."
    - "{his} vote helped to rid us of {other}."
  spared_innocent:
    - "{he} voted to spare {other}, when the Mafia would have wanted {o_him} gone."
    - "{he} stood by {other}, who was innocent."
  thin:
    - "Nobody has named one thing that {he} actually did."
    - "It's all feelings and no facts."
# The answer to each charge, from the accused. It must be true whatever else has happened.
    - "I've heard talk against {him}, and no deed."
  lost_wager:
    - "{he} bet {his} own neck that {other} was Mafia, and it's time to pay."
    - "{he} told us to cast {him} out if {other} was innocent. Well?"
  forced_claim:
    - "{he} only found a part to claim once {he} {was} cornered."
    - "That claim came when {he} needed it, and not a moment before."
  close:
    - "{he} got a good word from {other}, and handed one straight back."
    - "There's a little too much mutual admiration between {him} and {other}."
  swerved:
    - "{he} began with {other}, and has moved on since."
  trailed:
    - "{he} let {other} go first, and then joined in."
  impostor:
    - "I don't believe {his} claim."
  twisting:
    - "{he} {has} been twisting what was said."
  certain:
    - "{he} {is} surer than any of the town could be."
  first_claim:
    - "{he} claimed first, when nothing was forcing {him} to."
    - "{his} claim came before {others_alone}, and a liar would have waited."
  outranked:
    - "It's {other} who worries me now."
  answered:
    - "{he} stood up to it well."
  feud_feud:
    - "We've been at odds for years, and I know that look."
    - "I've been on the wrong end of {him} before."
    - "There's no love lost between us, which is why I watch {him} closely."
  feud_rivalry:
    - "I've been up against {him} for years, and I know when {he} {is} playing to win."
    - "We've competed too long for me not to know {his} winning face."
  feud_debt:
    - "There's an old debt between us, and it taught me what {his} word is worth."
    - "Money has passed between us, and I learned then not to take {his} word."
  fond_love:
    - "I love {him}, and I think I would know."
    - "I know every look {he} {has}, and that's not a guilty one."
  fond_kin:
    - "{he} {is} family, and could never keep a thing from me."
  fond_loyalty:
    - "{he} {has} stood by me when it cost {him} something."
    - "I've trusted {him} with worse things than a vote."
  feud:
    - "I knew {him} before tonight, and I didn't trust {him} then."
  fond:
    - "I knew {him} long before tonight, and {he} could never lie to me."
  fishing:
    - "{he} {is} very keen to get the Cop out in the open, and it's the Mafia who need to know."
    - "{he} would have the Cop stand up and be shot at."
  volunteered:
    - "Nobody was after {him}. Why would one of the Mafia step into that fight?"
    - "{he} could have sat safe, and stood up instead."
  cop_trusted:
    - "{other} was the Cop, and spoke up for {him}. I think that was more than a guess."
rebuttals:
  snobbish:
    - "It was a cheap shot, I grant you. I wanted to hear the answer, and there's nothing else to go on yet."
    - "I had to start somewhere, and a tease shows you more than a polite question."
    - "It was a joke with a hook in it. Watch who bit."
    - "So it wasn't evidence. It got us talking, which nothing else was going to."
  grudging:
    - "Of course it's a grudge. That doesn't make me wrong."
    - "I'd know when that one is lying better than any of you. That's what a grudge is good for."
    - "I don't deny the history. It only means that I'm paying attention."
  fanciful:
    - "On the first day, faces are all there is. I said what I saw."
    - "I'd sooner tell you what I noticed and be wrong than sit on it."
    - "A look is little enough, I know. Give me a vote to go on and I'll use that."
  backed_down:
    - "I asked, I was answered, and I listened. Would you trust me more if I were deaf?"
    - "The Mafia would have hung on. They don't care whether it's true."
  partial:
    - "I said what I know of a friend. If the votes say otherwise, I'll say that too."
    - "If we were partners, I'd hardly be so open about it."
    - "I'd rather be wrong about a friend than silent while one is hanged."
  touchy:
    - "You call it nerves. I call it minding whether we win."
    - "Of course I mind. One wrong vote and I'm out for something that I didn't do."
  smooth:
    - "I'm calm because I've no story to keep straight."
    - "Would you like me better if I shook? You'd call that guilt too."
  steering:
    - "I push because somebody has to. The Mafia would love us to drift until dark."
    - "I've said what I think, loudly. You're free to vote the other way."
  unfounded:
    - "I have no proof, and nor has anybody. I name people to see what they do."
    - "It's thin, I know. Give me something better and I'll drop it."
  paired:
    - "I'm nobody's partner. If I had one, we'd take care never to be seen agreeing."
    - "Agreeing with somebody doesn't put us on a team."
  inconsistent:
    - "If I've shifted, it's because I keep listening. It's the Mafia who know from the start."
    - "I say what I think at the time. Only a liar needs it all to match."
  handy_report:
    - "I know how convenient it sounds. If I were inventing, I'd have invented something better."
    - "I can't help the timing. Test what I've said, and then judge me."
  confessed:
    - "It was a joke, and a bad one."
  false_cop:
    - "I claimed it to draw their fire from the real one."
  false_report:
    - "I said what I thought would flush them out."
  slandered:
    - "I only tell you what I was shown."
    - "You would say that. You've been caught."
  reported:
    - "That report is false."
    - "Anybody can say they're the Cop, and point."
  rival:
    - "One of us is lying, and I know it isn't me."
    - "I've told you what I found. Test it."
  spared_mafia:
    - "{other} fooled me. Would a partner have been so obvious about it?"
    - "I thought the case against {other} was thin, and I was wrong. That isn't a crime."
  defended_mafia:
    - "I believed {other}, and {other} used me."
    - "If I'd known what {other} was, I'd have kept well clear."
  led_innocent:
    - "I was wrong about {other}, out loud, where you could all see. The Mafia let others do that."
    - "I made the case against {other}, but I didn't cast all the votes."
  victim_named:
    - "{other} did name me. If I were Mafia, would I kill the very person who had?"
    - "Somebody killed {other} so that you'd say exactly that."
    - "I know that {other} suspected me. So did whoever wanted me blamed."
  shielded:
    - "I can't help who speaks up for me."
    - "{other} picked somebody honest to stand next to. It's what they do."
    - "A kind word from {other} was the cheapest way to get me hanged next."
  flipped:
    - "I listened to the defence. That's what it's for."
    - "I wanted {other} questioned, not thrown out."
  betrayed:
    - "I heard more, and I changed my mind."
  misquoted:
    - "I misremembered. It's been a long night."
  unclaimed:
    - "I was trying to draw them out."
  habit:
    - "That was another game. This time it's true."
  dodged:
    - "I had no answer worth giving then."
  pursued_cop:
    - "I didn't believe that {other} was the Cop, or I'd never have done it."
    - "I had no idea what {other} was. If I'd been Mafia and known, I'd have waited for dark."
  ran_with:
    - "We all point at once. I couldn't know where {other} would."
    - "{other} was hiding in the crowd, and I happened to be the crowd."
    - "I pointed where I honestly thought. If {other} did too, that was to hide behind me."
  ousted_innocent:
    - "It took more than my vote to put {other} out."
    - "I voted on what we knew then. I'd give a lot to have {other} back."
    - "I did vote against {other}, and I was wrong. I wasn't alone in it."
  survived:
    - "They left me alive so that you'd do the job for them."
  scattered:
    - "I'm shaking every tree, because I don't know. The Mafia do."
  retaliated:
    - "I know I'm innocent, so naturally I wonder about whoever says I'm not."
    - "Being accused made me look harder. It would anybody."
    - "I'd have got there anyway. Being accused only hurried me."
  echoed:
    - "I agreed because I agreed. Must I find new words for it?"
    - "I'd thought it before I heard it said. Speaking second isn't a crime."
  baseless:
    - "It's early, and you learn nothing until you prod somebody."
    - "I wanted to see who would jump, and now I have."
  sheltered:
    - "I'd speak up for anybody who was being rushed."
    - "Somebody has to ask whether we're right."
  abstained:
    - "I didn't know, and I wouldn't pretend to."
  hedged:
    - "I said I didn't know because I didn't. If you want a guess, you can have one."
  manner:
    - "Stare at anybody for long enough, and they'll look guilty."
    - "There are killers at this fire. How should I be behaving?"
    - "That's just my face."
    - "You saw firelight, and made up the rest."
  quiet:
    - "I haven't said much, it's true. I've been listening."
    - "I was letting the rest of you talk, and it's been instructive."
    - "You want to hear from me? Very well."
  eager:
    - "Somebody had to go first, and the Mafia would rather not."
    - "If nobody starts, we sit here until dark."
  elimination:
    - "Then you've cleared somebody you shouldn't have, because it isn't me."
    - "Count again. I know my own card, so there's a hole in your list."
  feud:
    - "This is the old quarrel, and it has nothing to do with tonight."
    - "You've disliked me for ages. That isn't evidence."
    - "You'd say so if I'd drawn a halo."
    - "We both know why you'd pick me, and it isn't the cards."
  trade:
    - "The parts were drawn by lot, whatever you think of me."
  hunch:
    - "A feeling isn't evidence."
    - "I can't answer a feeling. Bring me something that I did."
  argued:
    - "I can see how it looks, but I've had a reason for all that I've done."
    - "You're putting the worst face on it."
    - "That's one way to read it, and it's the wrong one."
  lurking:
    - "I've been quiet, yes. I was listening, and I'll tell you where it got me."
    - "I speak when I have something to say, and now I have."
  following:
    - "If somebody's right, I say so. Should I disagree just to look original?"
    - "I agreed because I was persuaded, and I'd say so if I weren't."
  hasty:
    - "I was quick, yes. The Mafia would have waited to see which way the wind blew."
    - "I say a thing when I think it. Dawdling helps nobody but them."
  evasive:
    - "Then here is a straight answer."
    - "I'm dodging nothing."
  hypocrite:
    - "If I've done what I blamed in somebody else, I own it. That's careless, and the Mafia are careful."
    - "Fair hit. I'm no better than the rest of you, but that isn't the same as Mafia."
  spared:
    - "I voted to spare {other} because the case hadn't been made."
  ousted:
    - "I voted against {other} because I believed it."
  defended:
    - "I spoke for {other} because nobody had shown me a reason not to."
    - "Would one of the Mafia stand up for a partner in front of everybody?"
  accused:
    - "I named {other} because I had my doubts. That's what the day is for."
    - "If I can't question {other} without being called Mafia, we'll never find them."
# The record, against somebody who has misquoted it.
  lost_wager:
    - "I did bet on it, and I lost. Would the Mafia have made that bet, knowing what {other} was?"
  forced_claim:
    - "A Cop who speaks before they must is a dead Cop. I spoke when I had to."
    - "Until that moment I was more use to you hidden."
  close:
    - "We think well of each other. Real partners would take more care."
  swerved:
    - "I did move on from {other}. I keep listening."
  trailed:
    - "I wasn't first, no. That doesn't make me wrong."
  impostor:
    - "One of us can be tested. Follow what I've told you, and see how the cards turn."
    - "I can't show you my card. I can only tell you that it's the one I say."
  twisting:
    - "I've twisted nothing. I said how it looked from here."
    - "If I've misheard, put me right. I didn't do it on purpose."
  certain:
    - "I'm not sure of anything. I only say it firmly, or nobody listens."
  fishing:
    - "I want something to go on, that's all. A silent Cop who dies tonight has helped nobody."
    - "I'd sooner hear one true thing today than guess. If that's fishing, so be it."
corrections:
  spared:
    - "{he} never voted to spare {other}."
  ousted:
    - "{he} never voted {other} guilty."
  lurking:
    - "{he} {has} spoken {spoken} times today."
  following:
    - "{he} {has} followed nobody on to anybody."
  defended:
    - "{he} never spoke up for {other}."
  accused:
    - "{he} never said a word against {other}."
  paired:
    - "{he} went after {other} in front of you all, which is an odd way to treat a partner."
  victim_named:
    - "{other} never said a word against {who}."
