/** What the studio's routes answer with. They mirror the dataclasses in campfire.studio. */

export type Finding = { line: number; code: string; message: string; mend: string };

export type Stop = {
  room: string;
  doing: string;
  hiding: "secret" | "murder" | null;
  claims: string | null;
  heard: boolean;
};

export type Person = {
  id: string;
  name: string;
  part: "player" | "killer" | "suspect" | "victim";
  line: number | null;
  evening: Stop[];
  knows: { when: string; text: string; line: number | null }[];
};

export type Room = { id: string; name: string; box: number[]; doors: string[]; clues: string[] };

export type Step = {
  id: string;
  kind: "evidence" | "deduction" | "open" | "answer";
  title: string;
  text: string;
  rests_on: string[];
  line: number | null;
};

export type Sketch = {
  title: string;
  times: string[];
  window: string[];
  death: string | null;
  found: string;
  scene: string;
  rooms: Room[];
  people: Person[];
  proof: Step[];
  route: string[];
  waiting: string;
};

export type Checked = {
  kind: "case" | "setting";
  fair: boolean;
  verdict: string;
  problems: Finding[];
  advice: Finding[];
  sketch: Sketch | null;
};

export type Card = { title: string; saved: string; work: string | null };
export type Draft = { id: string; version: string; card: Card; text: string };
export type Listing = { id: string; title: string; blurb: string; difficulty: string };

export type Shelf = {
  today: string;
  writer: boolean;
  drafts: Record<string, Card>;
  cases: Listing[];
  settings: { id: string; name: string; place: string }[];
  bundled: string[];
};

export type Day = {
  date: string;
  title: string;
  edition: string;
  case: string | null;
  chooser: "curator" | "writer" | "plotter";
};

export type Count = { name: string; games: number; key: boolean };

export type Reception = {
  title: string;
  games: number;
  named: number;
  proved: number;
  escaped: number;
  kept: number;
  wrongly_accused: Count[];
  missed: Count[];
};

export type Standing = {
  id: string;
  rank: number | null;
  name: string;
  score: number;
  hidden: boolean;
  name_hidden: boolean;
};

export type Schema = {
  description?: string;
  properties?: Record<string, Schema>;
  anyOf?: Schema[];
  enum?: unknown[];
  $defs?: Record<string, Schema>;
};

/** Takes the curator to a line of the file. */
export type GoTo = (line: number) => void;
