# Words that the classifiers see alike. The patterns are as in cues.yaml.

# Each is read as its key, in the examples too. The embedding model knows little of the game's slang.
synonyms:
  mafia: maf|scum|mafioso|mafiosi|wolf|wolves|killer|killers|murderer|murderers|mobster|gangster|impostor|imposter|evil
  suspicious: sus|suss|sussy|scummy|shady|shifty|sketchy|fishy|dodgy|weird|odd|strange|iffy|suspect(?= (to me|as hell))
  town: townie|townies|towny|locktown|obvtown
  innocent: inno
  villager: vt|civilian|vanilla townie
  cop: sheriff|detective|investigator|seer|police|policeman|policewoman
  doctor: doc|medic|healer
  hang: lynch|mislynch|(vote|cast|kick|throw|boot) out|execute|eliminate|hammer
  hanged: lynched|mislynched|hung|(voted|kicked|thrown) out|executed|eliminated
  hanging: lynching|(voting|casting) out
  check: investigate|inspect|look into|scan
  checked: investigated|inspected|looked into|scanned|peeked|copped
  suspect: scumread|fos
  trust: townread
  bandwagon: wagon
  following: sheeping
  followed: sheeped
  retaliation: omgus
  elimination: poe
  skip: nl|no hang
  haha: lol|lmao|rofl|hehe
  night one: n1|n0|night 1|night 0|night zero
  night two: n2|night 2|n3|night 3|night three
  you: your|yours|yourself|yourselves
  everyone: everybody|you all|you guys|you lot|all of you
  anyone: anybody|any of you
  someone: somebody
  nobody: no one
  defence: defense
  what do you mean: wdym

# Loaded words, which the classifier sees as one sign. They settle what a Cop's report says.
hostile: >-
  mafia suspicious suspect guilty liar lying lied lies fake faking fraud bluff bluffing dirty bad red hang accuse distrust
  nominate vote voting snake rat traitor villain wicked crook hiding worried worries worry bothers uneasy wary caught off wolfy
friendly: >-
  innocent town villager clean clear cleared green honest trust trustworthy believe buy genuine legit truth fine alright good
  solid safe sincere vouch spare harmless straight decent real like
