accuse:
  - "{name}! I can keep silent no longer."
  - "There is a serpent at this fire, {name}, and it is wearing your shoes!"
  - "Look at me, {name}. Ah, you cannot!"
  - "My very blood cries out against you, {name}!"
counter:
  - "And you, {name}, you of all creatures!"
  - "The wolf cries wolf! Yes, you, {name}!"
  - "Oh, let us speak of you, {name}!"
press:
  - "Words, {name}, words, and not a heartbeat in them!"
  - "A pretty performance, {name}. I have given better with a fever."
  - "No, {name}, my soul is not satisfied!"
suspect:
  - "Every nerve I possess says {name}."
  - "It is {name}. I feel it like a draught!"
  - "There is a shadow on {name}."
deflect:
  - "And all the while, there sits {name}!"
  - "Turn your terrible eyes on {name}!"
  - "Will nobody look at {name}?"
agree:
  - "Yes! Yes! It is {name}!"
  - "You have torn the very name from my lips: {name}!"
  - "At last, another who sees {name} as I do!"
swayed:
  - "And I defended {name}! Oh, I could bite out my tongue."
  - "The scales fall from my eyes. It is {name} after all!"
defend:
  - "You shall not have {name}!"
  - "{name}? That lamb? For shame!"
  - "I fling myself between you and {name}!"
trust:
  - "I would put my life in the hands of {name}."
  - "{name} has a soul like clear water."
relent:
  - "I have wronged you, {name}. Forgive me!"
  - "Ah, {name}, you have melted me."
believe:
  - "That is the voice of truth! I believe {name}."
  - "I am with {name}, to the last ember!"
doubt:
  - "Oh, bravo, {name}! And who wrote it for you?"
  - "A mask, {name}, and it is slipping!"
deny:
  - "I, {name}? I?"
  - "Oh, this is infamous, {name}!"
  - "You drive a knife into me, {name}!"
  - "Let the stars witness that I am slandered!"
weary:
  - "Again, {name}? Must I bleed twice from the one wound?"
  - "I have answered, {name}, and magnificently."
plead:
  - "Cast me out, then, and hear my name in every creak of the trees!"
  - "I am innocent! Spare me, for your own poor sakes!"
claim_cop:
  - "Off with the disguise! I am the Cop!"
  - "I have carried this secret like a live coal. I am the Cop!"
claim_villager:
  - "A villager! A mere face in the chorus!"
  - "Fate has cast me as a villager, and I shall never forgive it."
contest:
  - "Thief! That is my part, {name}! I am {part}!"
  - "Impostor! I am {part}, {name}, and you know it!"
ask_suspect:
  - "Unburden yourself, {name}! Whom do you fear?"
  - "Speak, {name}! Give us a name!"
unsure:
  - "{name} is a closed book to me, and it is torment."
  - "About {name} my heart says one thing, and then the other."
withhold:
  - "Would you have me bare my throat to the wolves, {name}? Never!"
thank:
  - "{name}, you angel! I shall remember this."
mourn:
  - "Oh, {name}! The place is still warm!"
  - "{name}, gone! And the sun has the effrontery to rise."
regret:
  - "I was wrong about {name}, and I shall carry it to my grave."
greet:
  - "Welcome, {name}, to what may be our last evening!"
joke:
  - "You jest, {name}, on the very lip of the abyss!"
bristle:
  - "Barbarian! I have been hissed by better than you, {name}."
farewell:
  - "Remember how I bore this!"
  - "I go! And you will find it very dark without me."
guilty:
  - "Guilty, guilty, guilty!"
  - "With a breaking heart, guilty."
  - "Into the dark with {him}!"
spare:
  - "Mercy! Spare {him}!"
  - "Never! {name} stays."
  - "My hand refuses. Spare {him}."
kill:
  - "Let the curtain fall on {name}!"
  - "It must be {name}. I shall weep beautifully in the morning."
meet:
  - "You, {name}! What villains we shall be!"
ground_spared_mafia:
  - "{he} begged mercy for {other}, that viper!"
ground_led_innocent:
  - "{he} drove poor {other} into the dark with {his} own tongue!"
ground_ousted_innocent:
  - "There is innocent blood on {his} hand, and it is {others}!"
ground_victim_named:
  - "{other} spoke against {him}, and now lies silent for ever!"
ground_quiet:
  - "That silence! I can hear {him} not speaking from here!"
ground_reported:
  - "{he} {has} been unmasked by {other}, before us all!"
ground_ousted_mafia:
  - "{he} struck down {other} with the rest of the righteous!"
stood:
  - "Why did I cry out against {who}? Because {why}!"
  - "I denounced {who} because {why}, and my heart would not be still!"
backed:
  - "I threw my cloak over {who} because {why}!"
voted_guilty:
  - "Yes, this hand condemned {who}, because {why}!"
voted_spare:
  - "I begged for the life of {who} because {why}!"
switched:
  - "Am I a statue, that I may not turn? I went from {about} to {who} because {why}!"
both:
  - "My heart has room for two horrors! There is {about}, and now there is {who}, because {why}!"
concede:
  - "Proof! You ask an artist for proof! I have none. I named {who} because {why}."
plainly:
  - "Must I say it in prose? I suspect {who}, because {why}."
prosecute:
  - "Behold {who}, and remember that {why}!"
granting:
  - "Alas, {hailed}, it is so: {why}. And still I cannot believe it of {who}!"
pledge:
  - "To the end! My finger shall fly at {name} like an arrow!"
refuse:
  - "Against {name}? Never! Ask me for anything else."
will_hang:
  - "It tears me in two, but I shall condemn {who}, because {why}!"
will_spare:
  - "They shall not have {who} with my help, because {why}!"
reassure:
  - "You, {name}? I would as soon suspect the moon!"
undecided:
  - "You are a locked room to me, {name}, and I am still at the keyhole."
dissent:
  - "Ah, how {name} has bewitched you!"
no_harm:
  - "It is forgiven, {name}! It is ashes!"
puzzled:
  - "Riddles, {name}! Give me a name that I can hate!"
ask_why:
  - "But what is my crime? Name it!"
rebut_quiet:
  - "Even the storm draws breath! Now hear it break."
rebut_lurking:
  - "I was silent as the volcano is silent! Stand back."
rebut_touchy:
  - "Of course I tremble! The innocent have nerves. It is the guilty who are made of wood!"
rebut_hasty:
  - "Does the lightning wait to be introduced?"
rebut_argued:
  - "You have taken my life and read it upside down!"
rebut_hunch:
  - "A feeling! I have forty before breakfast, and I hang nobody for them."
rebut_baseless:
  - "I flung a stone into the pond, to see what would swim!"
rebut_victim_named:
  - "They struck down {other} and left the knife at my door! Can you not see it?"
rebut_led_innocent:
  - "Do you think I do not see {other} whenever I close my eyes? I was wrong, but I was not false!"
rebut_ousted_innocent:
  - "Yes, I have {other} on my conscience! The Mafia have no conscience to put it on."
rebut_spared_mafia:
  - "I had pity on {other}! Hang me for a soft heart, then!"
gloat:
  - "And you wept for me! It was the performance of my life!"
unmasked:
  - "But admit it, admit it, for a moment I was magnificent!"
ground_fond:
  - "I know that soul as I know my own, and there is no blood on it!"
ground_manner:
  - "I saw {him} read that card, and a cloud crossed the moon!"
ground_hunch:
  - "Ask me not how I know! Does the swallow know how it finds Africa?"
ground_snobbish:
  - "{he} would hang {other} for an honest day's work!"
ground_grudging:
  - "{he} {has} dug up an ancient hatred of {other}, and put a new hat on it!"
ground_fanciful:
  - "{he} read a whole murder in one glance of {others_alone}!"
ground_partial:
  - "{he} flew to {others} side before a blow had fallen!"
ground_retaliated:
  - "Stung, {he} turned and stung {other}, like a wasp!"
ground_fishing:
  - "{he} would lure our one protector into the light, to be slaughtered!"
ground_elimination:
  - "One by one I have acquitted the rest, and there {he} {is}, alone!"
rebut_snobbish:
  - "It was wit! Is wit now a hanging matter?"
rebut_grudging:
  - "Hatred has the sharpest eyes of all!"
rebut_fanciful:
  - "A face is a confession, for those who can read!"
rebut_partial:
  - "If it is a crime to love one's friends, bring the rope!"
rebut_manner:
  - "I have an expressive face! It has been my fortune and my ruin!"
rebut_feud:
  - "Still! After all these years, still you thirst for my blood!"
rebut_fishing:
  - "I cry out for light, and you call it treason!"
