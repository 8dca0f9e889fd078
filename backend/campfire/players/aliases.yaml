# A player who has chosen no name goes by one word from each list.
manners: [Quiet, Sooty, Watchful, Sly, Patient, Restless, Midnight, Wary, Dapper, Stubborn, Hushed,
  Wakeful, Shrewd, Gloved, Veiled, Curious, Solemn, Nimble, Drowsy, Doubting, Moonlit, Smoky,
  Wandering, Brisk, Sidelong, Whistling, Punctual, Rumpled, Candid, Uninvited, Tiptoe, Amber]
creatures: [Heron, Badger, Moth, Otter, Magpie, Stoat, Owl, Hare, Vixen, Wren, Marten, Newt, Raven,
  Dormouse, Nightjar, Lynx, Cricket, Hedgehog, Curlew, Polecat, Jackdaw, Firefly, Toad, Weasel,
  Kestrel, Shrew, Bittern, Mole, Plover, Beetle, Ferret, Starling]
