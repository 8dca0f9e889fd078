# What the picture model is asked for. Every picture opens with the one style.
style: >-
  An illustration for a golden-age detective novel, in gouache and ink, with visible brushwork and
  strong, simple shapes. It is night. The only light is warm amber and comes from low on one side, as
  from a fire, and the shadows are deep umber and blue-black. No lettering, signature, border or frame.
portrait: >-
  A head-and-shoulders portrait of one invented adult, centred and turned a little to the viewer's
  right, with the eyes two fifths of the way down and clear space round the head. The face is composed
  and keeps its own counsel. The background is plain and almost black, with no scenery and no hands.
  Paint a particular person, with a lived-in face. The sitter: $sitter
sitter: $role, aged $age ($pronoun). $look Dressed for $place, $period.
narrator: >-
  a storyteller of about sixty, a woman with weathered brown skin and loose grey hair, wrapped in a dark
  woollen shawl, with firelight in her eyes and the beginning of a smile.
inspector: >-
  a tired, watchful investigator of about fifty, just in out of the weather, dressed for $place, $period.
backdrop: >-
  A wide, empty stage set: $room, at $place, $period. It is seen from eye level, just after a gathering
  has broken up, with the night outside showing through any window. Keep the middle and the lower half
  dark and quiet, for figures will stand there. No people, bodies, blood or weapons.
