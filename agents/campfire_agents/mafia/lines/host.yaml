# The Narrator, who hosts.
narration:
  welcome:
    - "The company of {place} has gathered round the fire, and the parts have been drawn from a hat. {count} of you {are} Mafia."
    - "The fire is lit, the hat has gone round, and the people of {place} are avoiding each other's eyes. {count} of you {are} Mafia."
  part_villager:
    - "You are {name}, and you are a villager. You have no power but your wits and your vote."
  part_cop:
    - "You are {name}, and you are the Cop. Each night you learn whether one player is Mafia. If they find you out, they will come for you."
  part_doctor:
    - "You are {name}, and you are the Doctor. Each night after the first you may keep one player from harm, yourself included, but nobody who has claimed a part."
  part_mafia:
    - "You are {name}, and you are Mafia, with {names}. Look innocent by day, and kill by night."
  part_alone:
    - "You are {name}, and you are the Mafia, all by yourself. Look innocent by day, and kill by night."
  first_night:
    - "Everybody closes their eyes. Nobody will die tonight, but the Mafia are learning their own, and the Cop is at work."
  quiet_night:
    - "Everybody closes their eyes. Nobody will die tonight, but one of you lies awake, choosing."
  night:
    - "The fire sinks, and everybody closes their eyes."
    - "Night comes down. Somewhere a twig snaps, and nobody dares to look."
    - "The last flame goes in. Eyes shut, all of you."
    - "It is dark again, and the circle is smaller."
  first_day:
    - "Morning, and everybody is still here. Somebody at this fire is already lying."
  day:
    - "Grey light, and somebody stirs the embers."
    - "The birds begin. You open your eyes, and count."
    - "Dawn comes up cold."
    - "Another morning finds the fire still smoking."
  killed:
    - "{name} does not wake. {he} was {part}."
    - "There is an empty blanket where {name} lay. {he} was {part}."
    - "The Mafia have been for {name}, who was {part}."
  killed_you:
    - "You do not wake. The Mafia came for you in the night, and the others learn that you were {part}."
  no_death:
    - "Everybody wakes. The Mafia called in the night, but the Doctor had called first."
  nominations:
    - "Enough talk. On the count of three, point at whoever should stand trial."
    - "The light is going. All together now: point."
    - "It is time to name somebody. One, two, three."
  renominations:
    - "There is light enough for one more trial. Point again."
    - "One more chance before dark. Point."
  pointing:
    - "{names} {point} at {name}."
  no_trial:
    - "Nobody has two fingers pointed at them, so nobody is tried today."
  trial:
    - "{name} must stand and answer."
    - "Stand up, {name}."
    - "{name} gets slowly to {his} feet."
  trial_you:
    - "You must stand and answer."
  cast_out:
    - "By {guilty} to {spare}, {name} {is} cast out."
  spared:
    - "By {spare} to {guilty}, {name} {is} spared."
  tied:
    - "It is {guilty} each way, and a tie spares {name}."
  ousted_mafia:
    - "{name} drops {his} card by the fire, and walks into the dark. {he} was Mafia."
    - "The card is turned over. {name} was Mafia."
  ousted_town:
    - "{name} hands over {his} card, and goes. {he} was {part}."
    - "The card is turned over, and nobody can look at it for long. {name} was {part}."
  ousted_you:
    - "You turn over your card, and they see that you were {part}."
  dodged:
    - "{name} {does} not answer."
    - "{others} question hangs in the smoke."
  silent:
    - "{name} {has} nothing to say."
  investigates:
    - "{name} {investigate} {other}."
  protects:
    - "{name} {keep} watch over {other}."
  found_mafia:
    - "{name} is Mafia."
  found_town:
    - "{name} is not Mafia."
  shown:
    - "From out here in the dark, you can see every card and hear every thought."
  town_wins:
    - "The last of the Mafia is gone, and the town has won. It was {names}."
  mafia_wins:
    - "There are too few left to outvote them, and the Mafia stop pretending. It was {names}, and they have won."
# What a policy thinks, for whoever is shown everything.
  sudden_death:
    - "At a fire this small, the town is lost if {names} is killed."
  guardian_lost:
    - "The town could not spare that one, and there is nobody left to stand in the way. It was {names}, and the Mafia have won."
  you_were_right:
    - "You went for {name} on the {ordinal} day, and you were right."
  you_were_fooled:
    - "On the {ordinal} day you spoke up for {name}, who must have enjoyed it."
  framed_you:
    - "When {name} turned on you on the {ordinal} day, {he} knew very well that you were innocent."
  saw_through_you:
    - "{name} saw through you first, on the {ordinal} day."
  unsuspected:
    - "Not one of the town ever raised a finger against you."
  trusted_you:
    - "{name} believed in you to the last, and is not taking it well."
  never_told:
    - "{name} had found out that {other} was Mafia, but the town never got to hear it."
  gave_up:
    - "The vote that cast out {other} had help from {o_his} own side: {name} said guilty with the rest."
  false_badge:
    - "{name} never had any badge. That was {others_alone}."
  curtain_mafia:
    - "{name} leans back from the fire. “{words}”"
  curtain_town:
    - "From out in the dark comes the voice of {name}. “{words}”"
thoughts:
  suspects:
    - "I make it {odds} in a hundred that {name} is Mafia."
    - "{name}: about {odds} in a hundred, and nobody can afford to wait for more."
  unsure:
    - "I have {name} at {odds} in a hundred. I sound surer than I am."
    - "{odds} in a hundred for {name}. Let's see what shakes loose."
  trusts:
    - "I have {name} at only {odds} in a hundred."
    - "{name} is {odds} in a hundred at most. The danger is elsewhere."
  wronged:
    - "I'm innocent, and I have no way to show it."
    - "Every minute spent on me is a gift to the Mafia."
  knows:
    - "I know that {name} is Mafia. They have to believe me."
    - "It's {name}. I've seen it."
  hiding:
    - "I know that {name} is Mafia, but if I say how, I'm dead by morning."
    - "It's {name}, for certain. Can I get {him} out without showing the badge?"
  declaring:
    - "It's true, and it paints a target on me."
    - "They need to know this more than I need to live."
  framing:
    - "{name} is innocent, and will do nicely."
    - "If they're looking at {name}, they aren't looking at us."
    - "I know it isn't {name}. All it takes is two others who don't."
  shielding:
    - "{name} is my partner. Lightly, now."
    - "I need {name} alive, and mustn't be seen to need it."
  sacrificing:
    - "Sorry, {name}. They'll trust me for this."
    - "{name} is my partner, and nobody will think so after this."
  bluffing:
    - "Not a word of this is true. Keep the voice steady."
    - "If they believe it for one day, that's enough."
  blending:
    - "Say something harmless, and let them get on with it."
    - "Look thoughtful. Commit to nothing."
  cornered:
    - "They're right, of course."
    - "That was too close. Look hurt."
  silencing:
    - "{name} is more use to us dead."
  checking:
    - "I have {name} at {odds} in a hundred. Better to know."
  guarding:
    - "If I were Mafia, I'd come for {name}."
