campfire: 1
title: The Forged Codicil
victim:
  name: Mr Silas Thrale
  role: the lighthouse builder
player: Winnie
crime:
  killer: Rev Dunn
  found: Study
  method: smothered, the night before he could disown a codicil
  opening: Mr Thrale is in his chair, facing the sea, with a cushion on his knee that he never could abide.
  confession: It was for the roof. I thought that he would die before he read it, and he rallied.
rooms: [Study, Lamp Room, Scullery]
cast:
  Winnie Thrale:
    pronoun: she
    role: the granddaughter
    secret:
      summary: Winnie has been married for a year to a rival's engineer.
      dossier: You married a Stevenson, and he would have cut you off for it.
  Rev Dunn:
    called: the Vicar
    pronoun: he
    role: the vicar
    secret: The Vicar has bought every sermon he ever preached.
  Mrs Oake:
    role: the housekeeper
    grudge: Mr Thrale had promised Mrs Oake a cottage, and built a foghorn on it.
    secret: Mrs Oake has been selling the lamp oil.
  Jonas Thrale:
    pronoun: he
    role: the son
    secret: Jonas is terrified of the sea, and has never visited a single light.
clues:
  the codicil:
    room: Study
    betrays: old hand
    text: The codicil is signed as he signed before his stroke. Nobody has seen that signature for ten years.
  the quiet dog:
    room: Scullery
    betrays: dog
    text: Bosun slept across the study door all night, and has not a bark to show for it.
  the wedding ring:
    room: Lamp Room
    exposes: Winnie
    text: Your ring is on a ribbon, behind the lens, where you left it.
  the publisher's bill:
    room: Study
    exposes: the Vicar
    text: A bill is made out to the Vicar, for fifty-two sermons, assorted.
  the empty cans:
    room: Lamp Room
    exposes: Mrs Oake
    text: Each empty can has a price chalked on it in Mrs Oake's sevens.
  the unposted reports:
    room: Scullery
    exposes: Jonas
    text: Jonas's inspections of nine rocks, all written at one hotel in Derby.
marks:
  old hand:
    trait: knew his old signature
    lack: never saw his old signature
  dog:
    trait: is a friend of the dog
    lack: is barked at on sight
testimony:
  - who: Jonas
    lacks: {Mrs Oake: old hand}
    text: Mrs Oake came to us after the stroke. She has only ever seen him make a cross.
  - who: Mrs Oake
    lacks: {Jonas: dog}
    text: That dog has had three pairs of Master Jonas's trousers.
  - who: the Vicar
    has: {Jonas: old hand, Mrs Oake: dog}
    text: Jonas had years of his father's cheques, and Mrs Oake feeds the animal.
