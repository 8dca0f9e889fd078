# Things that a listener would take for a lead. One is refused unless the speaker's briefing has it.
# Furniture, weather and the body are left out: they are scenery.
people: >-
  accomplice accountant agent apprentice assistant attendant attorney aunt banker barber barman
  bartender beggar blackmailer boatman bodyguard bookkeeper boyfriend brother burglar butcher butler
  captain caretaker carpenter cashier chambermaid chaplain chauffeur chef chemist cleaner clerk
  client coachman colleague colonel concierge conductor cook coroner courier cousin customer daughter
  deckhand dentist doctor doorman driver electrician engineer father fiance fiancee fisherman
  footman foreman gamekeeper gardener girlfriend governess granddaughter grandfather grandmother
  grandson groom groundskeeper guard gunman handyman housekeeper housemaid hunter husband innkeeper
  intern intruder investor janitor jeweller journalist landlady landlord lawyer librarian lodger lover
  maid manager mechanic merchant messenger milkman mistress mother nanny neighbor neighbour nephew
  niece nurse parlourmaid partner pedlar pharmacist photographer physician pilot plumber poacher
  porter postman priest professor prowler purser receptionist reporter sailor salesman secretary
  sergeant servant shepherd sheriff sister soldier solicitor son spy stableboy steward stewardess
  stoker stowaway student surgeon tailor teacher technician tenant tramp tutor twin uncle valet
  vicar visitor waiter waitress watchman wife
places: >-
  airport alley annex apartment attic balcony ballroom bar barn basement bathroom beach bedroom
  boathouse boudoir bridge bunker cabin cafe cafeteria canteen castle cave cellar cemetery chapel
  church churchyard cinema cloakroom closet club compartment conservatory corridor cottage courtyard
  crypt deck dock dormitory dungeon elevator factory farm forest foyer gallery galley garage garden
  gatehouse gazebo graveyard greenhouse gym hallway hangar harbor harbour hospital hotel hut inn
  kitchen lab laboratory lake larder laundry library lighthouse lobby lodge loft lounge market museum
  nursery office orchard pantry park parlor parlour passageway patio pavilion pier pond porch pub
  restaurant rooftop saloon school scullery shed shop stable staircase stairwell station storeroom
  studio summerhouse tavern terrace theater theatre tower tunnel vault veranda warehouse wharf
  woodshed workshop
objects: >-
  amulet arrow arsenic axe badge bag bandage bayonet blade bloodstain blueprint boot bottle box
  bracelet briefcase brooch bullet button camera candlestick cane cartridge cheque chisel cigar
  cigarette cloak codicil coin contract cord crate crossbow crowbar cufflink cyanide dagger decanter
  diamond diary document drug earring envelope file fingerprint flashlight flask folder footage
  footprint footstep glove goblet gun hairpin hammer handbag handkerchief hatchet hatpin jewel
  jewellery jewelry journal key keycard knife ladder lantern laptop laudanum ledger letter lipstick
  locket manuscript map mask medal memo morphine necklace needle notebook package painting parcel
  passport password pendant phial phone photo photograph pill pistol poison poker purse razor receipt
  recording revolver ribbon rifle rope satchel scalpel scarf scissors screwdriver shotgun shovel
  spade spanner stain statue statuette strychnine suitcase sword syringe tape telegram ticket torch
  trunk umbrella vase vial wallet weapon wire wrench
# Capitals that name nobody.
capitals: >-
  I God Lord Heaven Hell Christ Jesus Providence Fate Nature Death Almighty Devil Bible Christian
  Christmas Easter English French German Latin Greek Italian Russian American British Mr Mrs Miss Ms
  Dr Sir Madam Madame Monsieur Mademoiselle Signor Signora Herr Frau Dieu Dio Gott Inspector OK
# What "I saw" or "I found" may be followed by without giving evidence.
abstractions: >-
  answer business chance courage deal difference end experience face fact good idea joke kind least
  lot matter more most need nerve nonsense one other point question reason remark rest same sense
  share sort story strength talk thought time tone truth use voice way whole word world worst
# Words too small to show whether a claim was made.
small: >-
  a about after again all also am an and any are as at be because been before being but by can could
  did do does for from had has have he her here him his how i if in into is it its just may me might
  more must my no not of off on once one only or our out over say said she should so some such than
  that the their them then there these they this those to too up us very was we were what whatever
  when where which while who whom why will with would you your
