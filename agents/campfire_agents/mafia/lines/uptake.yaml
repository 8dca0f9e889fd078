# Lines that speak to the reason which has just been given. {name} is the accused, {about} the accuser.
# From a bystander who is not convinced by it.
objections:
  trade:
    - "You can't hang {name} for how {he} earns a living, {about}."
    - "The parts came out of a hat, {about}. The hat doesn't know what {name} does all day."
    - "That's a joke about {name}, {about}. It isn't a case."
  feud:
    - "You'd have said that of {name} before the cards were dealt, {about}."
    - "Settle your score with {name} some other night, {about}."
    - "That tells us that you don't like {name}, {about}, and we knew it."
  manner:
    - "I was watching {name} too, {about}, and I saw nothing of the kind."
    - "We all look like that by firelight, {about}, not only {name}."
    - "You're getting a great deal out of one look at {name}, {about}."
  hunch:
    - "I can't vote {name} out on your feeling, {about}."
    - "Come back when you can say what {name} did, {about}."
  argued:
    - "I follow your reasoning, {about}, but an honest {name} might have done just the same."
    - "It's an argument, {about}, but it doesn't get me all the way to {name}."
    - "I think you're reading too much into what {name} did, {about}."
  quiet:
    - "{name} has hardly had the chance to speak, {about}."
    - "It's the talkers who worry me, {about}, more than {name}."
  lurking:
    - "Being quiet isn't a crime, {about}. {name} may just be listening."
    - "If silence is all you have on {name}, {about}, it isn't much."
  eager:
    - "Somebody had to start, {about}. I don't hold it against {name}."
    - "Would the Mafia stick their necks out first, {about}, as {name} did?"
  hasty:
    - "Quick isn't guilty, {about}. The Mafia can afford to wait, and {name} didn't."
    - "{name} was quick, {about}, but the Mafia like somebody else to go first."
  following:
    - "{name} may agree with people because they're right, {about}."
  echoed:
    - "Two people can have the same thought, {about}. {name} only had it second."
  evasive:
    - "I'd sooner {name} was vague than made something up, {about}."
  hedged:
    - "{name} doesn't know, {about}, and said so. Nor do I."
  retaliated:
    - "Anybody hits back when they're accused, {about}. {name} is only human."
  touchy:
    - "You'd be rattled too, {about}, in {name}'s place."
    - "The innocent get upset as well, {about}. It tells me nothing about {name}."
  smooth:
    - "If {name} were shaking, {about}, you'd hold that against {him} instead."
  steering:
    - "{name} is pushing, {about}, but somebody has to, or we'd never vote."
  unfounded:
    - "None of us has much to go on, {about}. {name} is no worse than the rest."
  baseless:
    - "{name} had nothing to go on, {about}, but who has?"
    - "A shot in the dark doesn't make {name} Mafia, {about}."
  snobbish:
    - "It was a cheap shot of {name}'s, {about}, but the Mafia take more care than that."
    - "{name} was rude, {about}. Rude isn't Mafia."
  grudging:
    - "{name} would bear that grudge whatever card {he} drew, {about}."
    - "It's spite with {name}, {about}, and spite is honest."
  fanciful:
    - "{name} imagines things, {about}. That's not the same as lying."
    - "At least {name} is watching people, {about}."
  partial:
    - "{name} stuck up for a friend, {about}. I hope that mine would."
  backed_down:
    - "{name} asked, got an answer and listened to it, {about}. I call that honest."
  paired:
    - "Real partners would keep further apart than that, {about}. It doesn't tell against {name}."
  inconsistent:
    - "People do change their minds, {about}. It's the liars who never need to, and {name} did."
  hypocrite:
    - "{name} may be a hypocrite, {about}, and still be one of us."
  handy_report:
    - "A real Cop can be unlucky too, {about}. It doesn't sink {name}."
# From one who is.
  impostor:
    - "I'm not ready to call {name}'s claim a lie, {about}."
  twisting:
    - "{name} may have misheard, {about}. That isn't the same as lying."
  certain:
    - "{name} sounds sure of everything, {about}. It's only a manner."
  elimination:
    - "That only works if everybody else is clean, {about}, and I'm not so sure. I wouldn't hang {name} on it."
  fishing:
    - "Wanting facts isn't a crime, {about}. {name} may only be impatient."
endorsements:
  trade:
    - "Never mind the trade, {about}, but I think you have the right person in {name}."
    - "Your reason is a poor one, {about}, and I still think you're right about {name}."
  feud:
    - "Grudge or no grudge, {about}, you may be right about {name}."
    - "{about} is hardly impartial, but that doesn't clear {name}."
  manner:
    - "I'm glad you said it, {about}. I'd been watching {name} too."
    - "So it wasn't only me, {about}. {name} isn't easy tonight."
  hunch:
    - "I have the same feeling about {name}, {about}."
  argued:
    - "{about} has made a case, and I haven't heard {name} knock it down."
    - "I'd not thought of it that way, {about}. It looks bad for {name}."
  quiet:
    - "{about} is right. We've had very little out of {name}."
  lurking:
    - "{about} is right. {name} has been letting the rest of us take the risks."
  eager:
    - "{about} is right that {name} couldn't wait to begin."
  hasty:
    - "It was quick, {about}, now that you say it. {name} had a name all ready."
  following:
    - "Now that you say it, {about}, I can't recall {name} going first on anything."
  evasive:
    - "{about} is right. I still couldn't tell you what {name} thinks."
  hedged:
    - "{about} is right. {name} was asked a plain question."
  retaliated:
    - "I noticed the order of that too, {about}. {name} was accused first, and suspicious second."
  touchy:
    - "{name} did take it hard, {about}. Harder than it deserved."
  smooth:
    - "Yes, {about}. I'm frightened, and I'd like to know why {name} isn't."
  steering:
    - "I've noticed the pushing too, {about}. {name} wants this to go one way."
  unfounded:
    - "{about} is right. I'm still waiting to hear one fact from {name}."
  baseless:
    - "{about} is right. {name} wanted a name in the air, and any would do."
  snobbish:
    - "{about} is right. {name} made us laugh so that we wouldn't ask for a reason."
    - "I noticed that, {about}. {name} could have said as much before the cards were dealt."
  grudging:
    - "{about} is right. An old quarrel is a very handy thing for {name} to hide behind."
  fanciful:
    - "{about} is right. {name} picked the one kind of evidence that nobody can check."
  partial:
    - "I wondered at that too, {about}. How can {name} be so sure of anybody?"
  backed_down:
    - "Yes, {about}. {name} let go of it very easily."
  paired:
    - "I'll be watching whom {name} stands by, {about}, now that you've said it."
  inconsistent:
    - "I can't make {name}'s story join up either, {about}."
  hypocrite:
    - "{about} is right. {name} has one rule for {himself}, and one for us."
  handy_report:
    - "{about} has put a finger on it. {name}'s story costs {him} nothing to tell."
# From the accuser, on hearing it answered.
  trailed:
    - "{about} is right. {name} did wait for somebody else to go first."
  swerved:
    - "{about} is right. {name} has moved about, and I'd like to know what's pushing."
  impostor:
    - "I don't believe that claim of {name}'s either, {about}."
  twisting:
    - "I heard it as you did, {about}. {name} bent it."
  certain:
    - "Yes, {about}. How does {name} come to be so sure?"
  elimination:
    - "I've done the same sum, {about}, and I get {name} too."
  spared_mafia:
    - "That's right, {about}. I remember which way {name} voted."
  defended_mafia:
    - "That's right, {about}. We all heard {name} do the vouching."
  led_innocent:
    - "That's so, {about}. It was {name} who took us there."
  ousted_innocent:
    - "It's true, {about}. {name} did cast that vote."
  victim_named:
    - "I'd noticed whom our dead friend was after too, {about}. It looks bad for {name}."
  defended:
    - "{name} did speak up, {about}, and I wondered why at the time."
  accused:
    - "{name} did go on the attack, {about}, and I didn't like it either."
  forced_claim:
    - "Yes, {about}. {name}'s claim came very pat."
  fishing:
    - "That struck me too, {about}. Why is {name} in such a hurry to meet the Cop?"
rejoinders:
  trade:
    - "That's a good line, {name}, and I notice that it isn't a no."
    - "You had that answer very ready, {name}."
    - "I'll give you the joke, {name}. I'm still watching you."
  feud:
    - "The quarrel is how I know you, {name}. I know what you look like when you're lying."
    - "I can dislike you and be right, {name}."
  manner:
    - "Everybody's uneasy, {name}. You're the only one who is working at it."
    - "I know what I saw, {name}."
  hunch:
    - "It's a feeling, {name}, and that answer has made it stronger."
  quiet:
    - "And it took an accusation to get that much out of you, {name}."
  eager:
    - "Somebody had to, {name}. But you had your name picked before we'd sat down."
  retaliated:
    - "Then why had you nothing to say until it was your own neck, {name}?"
  baseless:
    - "Prodding is what the Mafia call it too, {name}."
  hedged:
    - "None of us knows, {name}. The rest of us are still willing to guess."
  snobbish:
    - "Then you might have asked a question, {name}, instead of passing sentence."
    - "It's a tease now that you're asked about it, {name}. It was an accusation a minute ago."
  grudging:
    - "So you'd have named the same person whatever the cards said, {name}. That's no help to the town."
  fanciful:
    - "And nobody can ever prove that you didn't see it, {name}. That's what I don't like."
  partial:
    - "You know your friend, {name}. You don't know your friend's card, unless you're Mafia."
  backed_down:
    - "It wasn't much of an answer, {name}, and you jumped at it."
  fishing:
    - "And tonight they'd know just whom to visit, {name}. You must have thought of that."
excuses_taken:
  double_bluff:
    - "It would be a clumsy way for the Mafia to play, {name}, I'll give you that. I'll look elsewhere."
    - "No, {name}, I don't suppose you'd be so obvious. That'll do for now."
  record:
    - "Your votes are no worse than mine, {name}. I'll let it go."
  only_asking:
    - "Asking is no crime, {name}. I made too much of it."
    - "If that's all it was, {name}, then I've no quarrel with you."
  mistaken:
    - "Anybody can be wrong, {name}, and you've owned it. That counts with me."
    - "The Mafia don't often admit a mistake, {name}. I'll take that."
  listening:
    - "Well, you're talking now, {name}, and that's all I wanted."
    - "Listening is fair enough, {name}. I'll leave you be."
  warning:
    - "I don't want that on my conscience, {name}. I'll hold off."
    - "We can't spare an honest player, {name}, and I think you may be one."
  not_alone:
    - "That's fair, {name}. It wasn't only you, and I shouldn't single you out."
  misheard:
    - "Then I had you wrong, {name}, and I take it back."
    - "I must have misheard you, {name}. Forget that I said it."
  explained:
    - "That's a reason, {name}, and it hangs together. I'll accept it."
    - "Put like that, {name}, I might have done the same."
    - "All right, {name}. That answers me."
  overnight:
    - "That's sound, {name}. If we leave the claim standing, the Mafia have to settle it for us tonight. I'll wait."
    - "One night costs us less than the wrong Cop, {name}. You can have it."
excuses_refused:
  double_bluff:
    - "\"The Mafia would never\" is just what they count on, {name}. It doesn't clear you."
    - "You might have done it exactly so that you could say that, {name}."
    - "The Mafia do bold things for just that reason, {name}: so as to ask us why they would."
  record:
    - "I've looked at your record, {name}, and I don't see anything in it that clears you."
  only_asking:
    - "A question can be a way of pointing without being seen to, {name}."
    - "It may have been only a question, {name}, but it did the work of an accusation."
  mistaken:
    - "It may have been an honest mistake, {name}. But it's the one that the Mafia would have made on purpose."
    - "Owning up is cheap once the card is turned, {name}."
  listening:
    - "Listening is a very safe way to spend the day, {name}. I'd like a name from you."
  warning:
    - "Everybody says that we'll be sorry, {name}. The Mafia say it loudest."
    - "If we're wrong it will cost us, {name}, I know. But that's a threat, and not an answer."
  not_alone:
    - "Others did it too, {name}, and I'll get to them. It's you that I'm asking."
  misheard:
    - "Perhaps I misheard you there, {name}. I'm still not easy about you."
  explained:
    - "I follow your reason, {name}. It's also the one I'd have ready, if I were Mafia."
    - "That may be why, {name}, but I've only your word for it."
    - "It's an explanation, {name}. It doesn't quite settle me."
    - "I've heard you out, {name}, and I can see it either way. That isn't enough."
  overnight:
    - "And give a liar another night, {name}? They'd only leave the real one alive, and we'd be no wiser."
    - "I'd wait if I were in doubt, {name}, or if we had a day to spare. As it is, no."
