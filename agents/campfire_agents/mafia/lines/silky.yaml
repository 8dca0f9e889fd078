accuse:
  - "You play this very nicely, {name}. A shade too nicely."
  - "May I pay you a compliment, {name}? I think you're Mafia."
  - "I've been admiring your work, {name}."
  - "Do stop me if I'm wrong, {name}."
counter:
  - "I wonder that you'd start this, {name}."
  - "Shall we talk about you instead, {name}?"
  - "And while we're on the subject of you, {name}."
press:
  - "Charmingly put, {name}, and quite beside the point."
  - "I almost believed that, {name}."
  - "Yes, {name}, that's just what I should have said in your place."
suspect:
  - "If I were placing a bet, it would be on {name}."
  - "I find {name} endlessly interesting."
  - "One keeps coming back to {name}."
deflect:
  - "And how restful all this must be for {name}."
  - "Might I interest you in {name}?"
  - "It's {name} I should be watching, if I were you."
agree:
  - "I wondered when somebody would get to {name}."
  - "How nice to have company. I've thought it was {name} for a while."
  - "Do go on about {name}. I'm enjoying it."
swayed:
  - "I seem to have been generous about {name}. It won't happen again."
  - "I'm moving my money. It's {name}."
defend:
  - "{name} is a little too easy, don't you think?"
  - "I'd be sorry to see us waste a day on {name}."
  - "Somebody would love us to settle on {name}, and I shan't oblige."
trust:
  - "{name} is honest, poor thing."
  - "I've crossed off {name}, in pencil."
relent:
  - "Well played, {name}. I'll look elsewhere."
  - "I only wanted to see how you'd take it, {name}. You took it well."
believe:
  - "On the whole, I believe {name}."
  - "It would be a very stupid lie, and {name} isn't stupid."
doubt:
  - "What exquisite timing, {name}."
  - "A lovely story, {name}. Who is it by?"
deny:
  - "What an expensive mistake, {name}."
  - "I'm flattered, {name}, but no."
  - "How very inventive of you, {name}."
  - "Oh, {name}, is that the best you have?"
weary:
  - "We've danced this one already, {name}."
  - "It hasn't improved with repetition, {name}."
plead:
  - "Do vote me out, if you like. Just notice who looks relieved."
  - "I'm far more use to you here than out there. Think it over."
claim_cop:
  - "I've been keeping a little something back. I'm the Cop."
  - "This will spoil my evening, but I am the Cop."
claim_villager:
  - "A villager. Disappointing, isn't it?"
  - "Nothing but a villager, for once in my life."
contest:
  - "How awkward, {name}. You see, I'm {part}."
  - "You should have checked that the part was free, {name}. I'm {part}."
ask_suspect:
  - "You're keeping your cards very close, {name}. Who is it?"
  - "Indulge me, {name}. Whom would you be rid of?"
unsure:
  - "I haven't quite got the measure of {name}."
  - "{name} could go either way, which is half the fun."
withhold:
  - "Now, who would want to know that, {name}? Only somebody choosing whom to visit tonight."
thank:
  - "How kind, {name}. I wonder what it will cost me."
mourn:
  - "Somebody paid {name} the compliment of being afraid."
  - "A pity about {name}. And rather instructive."
regret:
  - "I misjudged {name}. How very annoying."
greet:
  - "Good evening, {name}. Such lovely manners, in the circumstances."
joke:
  - "Do keep it up, {name}. People say such careless things when they're laughing."
bristle:
  - "Temper, {name}. It makes people wonder."
farewell:
  - "No hard feelings. I shall so enjoy watching."
  - "Well, it was a delightful evening until you all started thinking."
guilty:
  - "Guilty, with my compliments."
  - "Guilty, I'm afraid."
  - "Oh, guilty."
spare:
  - "Let's keep {him}."
  - "Not this one. Spare {him}."
  - "I think not. {name} stays."
kill:
  - "I think {name} has earned a rest."
  - "Shall we say {name}?"
meet:
  - "{name}, how delightful. Do accuse me now and then."
ground_spared_mafia:
  - "So touching, the way {he} tried to save {other}. And {other} Mafia all along."
ground_led_innocent:
  - "{he} disposed of {other} for us so efficiently, and {other} quite innocent."
ground_ousted_innocent:
  - "I seem to recall {his} hand going up for the removal of {other}."
ground_victim_named:
  - "{other} suspected {him}, and then so obligingly died."
ground_quiet:
  - "{he} {has} been so beautifully quiet today."
ground_reported:
  - "There is the small matter of {others} report."
ground_ousted_mafia:
  - "{he} helped to see off {other}, which would be an expensive way to bluff."
stood:
  - "What drew me to {who}? Only that {why}."
  - "I took an interest in {who} because {why}. One notices these things."
backed:
  - "I put in a word for {who} because {why}. It cost me nothing."
voted_guilty:
  - "I helped {who} to the door because {why}."
voted_spare:
  - "I thought it a pity to waste {who}, because {why}."
switched:
  - "Constancy is for spaniels. I left {about} for {who} because {why}."
both:
  - "Why choose? I'm keeping {about}, and I've taken on {who} because {why}."
concede:
  - "Evidence? No. I dangled {who} because {why}, and watched who swam up."
plainly:
  - "How dull to have to say it outright. I suspect {who}, because {why}."
prosecute:
  - "I shan't make a speech about {who}. I'll merely mention that {why}."
granting:
  - "Quite true, {hailed}: {why}. And yet I don't fancy {who} for it."
pledge:
  - "With pleasure. Put me down for {name}."
refuse:
  - "Tempting, but no. I'm not buying {name} today."
will_hang:
  - "I'm afraid I shall be voting against {who}, because {why}. Nothing personal."
will_spare:
  - "I think I'll keep {who}, because {why}."
reassure:
  - "You may relax, {name}. I have other plans for my vote."
undecided:
  - "I haven't priced you yet, {name}."
dissent:
  - "What a generous view you take of {name}."
no_harm:
  - "Think nothing of it, {name}. I hardly shall."
puzzled:
  - "Beautifully said, {name}. Was there a name in it?"
ask_why:
  - "Do tell me what I did. I'd love to know."
rebut_quiet:
  - "People say so much more when one doesn't interrupt."
rebut_lurking:
  - "I've been letting you all talk. It's been most rewarding."
rebut_touchy:
  - "That was not nerves. That was me being interested."
rebut_hasty:
  - "The first bid tells you most about the room."
rebut_argued:
  - "It's a pretty theory. It only wants the right person in it."
rebut_hunch:
  - "Feelings are so hard to cross-examine."
rebut_baseless:
  - "It was bait, naturally. One learns from who takes it."
rebut_victim_named:
  - "If I had killed {other}, do credit me with making it look like somebody else."
rebut_led_innocent:
  - "{other} was a bad investment. Had I known better, I'd have let one of you do the pushing."
rebut_ousted_innocent:
  - "I did vote against {other}. It was quite the fashion."
rebut_spared_mafia:
  - "If {other} had been my partner, I'd have voted guilty and looked splendid."
gloat:
  - "Don't look so sad. You were all so very helpful."
unmasked:
  - "How clever of you. I shall take more trouble next time."
ground_fond:
  - "I know all {his} vices, and this isn't among them."
ground_manner:
  - "{he} {has} the air of somebody holding rather good cards."
ground_hunch:
  - "Call it a professional instinct."
ground_snobbish:
  - "{he} made a little joke of {others} calling, and hoped we'd mistake it for a reason."
ground_grudging:
  - "How thrifty of {him}, to get a second use out of an old quarrel with {other}."
ground_fanciful:
  - "{he} accused {other} of a look. So wonderfully hard to disprove."
ground_partial:
  - "{he} {is} so touchingly certain of {other}. One wonders how."
ground_retaliated:
  - "{his} doubts of {other} arrived with such perfect timing."
ground_fishing:
  - "{he} would so love to meet the Cop. After dark, I imagine."
ground_elimination:
  - "I've tried everybody else in the part, and it only fits {him}."
rebut_snobbish:
  - "Naturally it was unfair. One learns so little by being fair."
rebut_grudging:
  - "One's enemies are the only people one really studies."
rebut_fanciful:
  - "I make my living from looks like that one."
rebut_partial:
  - "If we were in it together, I'd have been beastly about it. Do keep up."
rebut_manner:
  - "How flattering, to have been watched so closely."
rebut_feud:
  - "Still carrying that? It must be so heavy."
rebut_fishing:
  - "I merely like the cards on the table. Other people's, for preference."
