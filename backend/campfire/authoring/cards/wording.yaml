# How the cards word the format. A field that is not listed still gets a form, under its own name.
# A key is a field's name, or Class.field for one class alone.

labels:
  also: Other words for it
  FilePerson.also: Other words for them
  FileVictim.also: Other words for them
  Victim.also: Other words for them
  SettingCharacter.also: Other words for them
  the: As it is said
  at: Being there
  lot: Luck of the draw
  player: The player plays
  CaseFile.setting: Name of the occasion
  Setting.setting: Name
  found: Body found in
  scene: Killed in
  FileCrime.time: Time of the crime
  FileCrime.window: Times that the body allows
  FileCrime.means: The clue that shows how
  FileCrime.alibi: The killer's false alibi
  FileSecret.time: When they slipped away
  cover: Their cover story
  dossier: As told to the player
  FileGrudge.line: In their own words
  tonight: Why tonight
  diction: Voice
  on_victim: On the victim
  cast: People
  text: The words
  FileClue.room: Lies in
  who: Told by
  when: Comes out
  FileTestimony.about: Also brought out by
  exposes: Exposes the secret of
  betrays: Shows a mark of the killer's
  has: Shows who has a mark
  lacks: Shows who lacks a mark
  places: Shows where somebody was
  alive_at: Shows the victim alive at
  dead_by: Shows the victim dead by
  died_at: Shows that the death was at
  not_died_at: Shows that the death was not at
  died_in: Shows that the death was in
  motive: Shows the grudge of
  suggests: Falsely suggests
  explains: Explains away
  piece: Piece of an insight
  of: Insight
  FilePiece.role: This is the piece that
  CaseFile.doing: What was going on
  CaseFile.heard: Who could be heard
  details: Details of their stories
  slip: The killer, on being caught by it

help:
  CaseFile.times: In story order, each with what marked it.
  CaseFile.rooms: Rooms that touch on the plan are within earshot of each other.
  plan: Pick a room for each square. A room may take several.
  CaseFile.evening: Where everybody truly was. Lies are told on each person's card, and in the killer's alibi.
  CaseFile.cast: The player and three to eight suspects. Each has a secret that is not the crime, and a grudge.
  CaseFile.clues: What a search finds. Each is named as it is said in a sentence, such as "the torn ticket".
  CaseFile.insights: What the player can work out by putting two pieces together.
  CaseFile.decoys: Pieces that look like an insight, and come to nothing.
  FileCrime.window: Pick the earliest and the latest. By default all but the first time.
  FilePerson.grudge: The others say this aloud, so keep the secret out of it.
  FileClue.text: The Narrator, as it is found. Say what is seen, and not what it means.
  FileTestimony.text: What they say. It must be true.
  FileTestimony.when: What is only noticed is told by the Narrator, and shows whether its teller has a mark.
  FilePiece.role: Which half of the insight this is.
  FilePiece.person: Whom it shows.
  FilePiece.time: The time that it speaks of.
  FilePiece.room: The room that it speaks of.
  FilePiece.steps: How long it takes, where 1 is from one of the times to the next.
  bond: Feud, rivalry and debt are hostile, and the rest are fond.
  the: How a sentence names it, if that is not just "the" and its name. For instance, "Aunt Ada's room".
  at: How a sentence puts somebody there, if that is not "in". For instance, "on the terrace".
  called: How the game names them in a sentence.
  picture: A PNG, JPEG or WebP file.

nouns:
  cast: a person
  rooms: a room
  times: a time
  clues: a clue
  marks: a mark
  testimony: testimony
  ties: a tie
  insights: an insight
  decoys: a decoy
  events: an event
  scenes: a scene
  past: a question
  nights: a night
  methods: a method
  twists: a twist
  secrets: a secret
  grudges: a grudge
  also: a word

# The fields that a card shows while they are empty, in order. The rest are there for the asking.
usual:
  CaseFile: title blurb place period player backdrop
  Setting: setting blurb place period backdrop
  FileVictim: name called role about
  FileCrime: killer found time method opening confession alibi
  FilePerson: called role pronoun age diction about want secret grudge
  FileSecret: summary admission time cover
  FileGrudge: summary
  FileClue: text room
  FileTestimony: who text
  FileTie: between bond summary
  FileMark: trait lack
  FileInsight: technique text slip
  FileRoom: at search
  FilePiece: of role
  Story: room doing
  SecondStory: doing

choices:
  when:
    asked: whenever they are asked
    clean: once they have come clean
    confided: once the player confides in them
    noticed: in passing, by the Narrator

# Words that no voice reads out by themselves.
unspoken: >-
  title setting place period newspaper called also role look manner want the at name keywords
  titles trait lack method doing heard alone together sounds sign token_name night times without
  reword headline
