// Frame n shows the position before move n, with that move marked. The last shows the end.
// Players, minions and held cards are those of a POSITION.

const { positions, moves } = data;
const cards = new Map(Object.entries(data.cards));
const byId = (id) => document.getElementById(id);
let frame = 0;

/**
 * @param {string} id
 * @returns {{name: string, text: string, cost?: number, attack?: number, health?: number,
 *   weapon?: boolean, legendary?: boolean}}
 */
function printed(id) {
  return cards.get(id) ?? { name: id, text: "" };
}

/**
 * @param {number} side
 * @returns {string}
 */
function playerName(side) {
  return data.agents[side] || (side === 0 ? "First player" : "Second player");
}

/**
 * A number in a corner, coloured where it is better or worse than printed.
 * @param {"cost" | "attack" | "health" | "armor"} kind
 * @param {number | undefined} value
 * @param {number} [gain]
 * @returns {?HTMLElement}
 */
function gem(kind, value, gain = 0) {
  if (value === undefined) return null;
  const element = ui.element(`span.gem.${kind}`, String(value));
  element.classList.toggle("raised", gain > 0);
  element.classList.toggle("lowered", gain < 0);
  element.title = kind;
  return element;
}

/**
 * Anything with a card's name on it.
 * @param {string} kind Its class.
 * @param {{id: string, flags?: string[], mix?: string[]}} thing
 * @param {...?HTMLElement} parts
 * @returns {HTMLElement}
 */
function piece(kind, { id, flags = [], mix = [id] }, ...parts) {
  const { name, legendary } = printed(id);
  const tags = ui.element("span.flags", flags.join(", ").replaceAll("_", " "));
  const element = ui.element(`div.piece.${kind}`, ui.element("span.name", name), tags, parts);
  element.dataset.flags = flags.join(" ");
  element.classList.toggle("legendary", Boolean(legendary));
  element.title = [name, ...mix.map((part) => printed(part).text)].join("\n").trim();
  return element;
}

/**
 * @param {{id: string, cost?: number, attack?: number, health?: number}} held
 * @returns {HTMLElement}
 */
function heldCard(held) {
  const card = printed(held.id);
  const { cost = card.cost, attack, health } = card.weapon ? { ...card, ...held } : held;
  return piece(
    health === undefined ? "held.spell" : "held",
    held,
    gem("cost", cost, card.cost - cost),
    gem("attack", attack, attack - card.attack),
    gem("health", health, health - card.health),
  );
}

/**
 * @param {{id: string, attack: number, health: number, max_health: number}} minion
 * @returns {HTMLElement}
 */
function boardMinion(minion) {
  const { attack, health, max_health: full } = minion;
  const card = printed(minion.id);
  const healthGain = health < full ? -1 : Math.max(0, health - card.health);
  return piece("minion", minion, gem("attack", attack, attack - card.attack), gem("health", health, healthGain));
}

/**
 * @param {object} player
 * @param {boolean} isActive
 * @returns {HTMLElement}
 */
function supplies({ mana, crystals, deck, overload, locked, fatigue }, isActive) {
  const crystal = (_, at) => ui.element(isActive && at < mana ? "i.full" : "i");
  const counts = [
    `${deck.length} in the deck`,
    locked && `${locked} locked`,
    overload && `${overload} Overload`,
    fatigue && `Fatigue ${fatigue}`,
  ];
  return ui.element(
    "div.supplies",
    ui.element("strong", isActive ? `${mana}/${crystals} mana` : `${crystals} mana`),
    ui.element("div.crystals", Array.from({ length: crystals }, crystal)),
    counts.filter(Boolean).join(", "),
  );
}

/**
 * @param {object} position
 * @param {number} side
 * @returns {HTMLElement}
 */
function half(position, side) {
  const player = position.players[side];
  const { weapon, power, secrets = [] } = player;
  const hero = piece(
    "hero",
    { id: player.hero, flags: player.flags },
    gem("attack", player.attack),
    gem("armor", player.armor),
    gem("health", player.health),
  );
  const seat = ui.element(
    "div.seat",
    ui.element("div.player", ui.element("strong", playerName(side)), data.decks[side]),
    ui.element(
      "div.gear",
      secrets.map((id) => piece("secret", { id })),
      weapon && piece("weapon", weapon, gem("attack", weapon.attack), gem("armor", weapon.durability)),
      hero,
      piece(power.used ? "power.used" : "power", power, gem("cost", power.cost ?? printed(power.id).cost)),
    ),
    supplies(player, side === position.active),
  );
  const element = ui.element(
    `div.half.side${side}`,
    ui.element("div.row.board", player.board.map(boardMinion)),
    seat,
    ui.element("div.row.hand", player.hand.map(heldCard)),
  );
  element.classList.toggle("active", side === position.active);
  return element;
}

/**
 * Marks what makes the move and what it is aimed at.
 * @param {string} text A MOVE.
 * @param {number} mover
 */
function markMove(text, mover) {
  const all = (side, selector) => byId("table").querySelectorAll(`.side${side} ${selector}`);
  const character = ([whose, place] = "") => {
    const side = whose === "f" ? mover : 1 - mover;
    return place === "h" ? all(side, ".hero")[0] : all(side, ".minion").item(place ?? -1);
  };
  const [verb, subject] = text.split(" ");
  const actors = new Map([
    ["play", all(mover, ".held").item(subject)],
    ["pick", byId("table").querySelectorAll(".offer .held").item(subject)],
    ["power", all(mover, ".power")[0]],
    ["attack", character(subject)],
  ]);
  actors.get(verb)?.classList.add("actor");
  character(text.split(">")[1])?.classList.add("target");
}

/** @returns {string} */
function result() {
  if (data.cut) return "The record stops here";
  if (data.winner === undefined) return "The game is a draw";
  return `${playerName(data.winner)} wins`;
}

/**
 * @param {number} at A frame.
 * @returns {string}
 */
function turnTitle(at) {
  return `Turn ${Math.ceil(positions[at].turn / 2)}: ${playerName(positions[at].active)}`;
}

const frames = [...positions.keys()];
const turnStarts = frames.filter((at) => positions[at].turn !== positions[at - 1]?.turn);
const logEntries = frames.map((at) => {
  const entry = ui.element("div.entry", moves[at]?.words ?? result());
  entry.addEventListener("click", () => show(at));
  return entry;
});

/** @param {number} wanted A frame, which is held to those there are. */
function show(wanted) {
  logEntries[frame].classList.remove("current");
  frame = Math.max(0, Math.min(wanted, moves.length));
  const position = positions[frame];
  const move = moves[frame];
  const offer = position.offer && ui.element("div.row.offer", position.offer.map((id) => heldCard({ id })));
  ui.fill("table", half(position, 1), offer, half(position, 0));
  if (move) markMove(move.text, position.active);
  ui.fill(
    "caption",
    ui.element("div.note", move ? `${turnTitle(frame)} · move ${frame + 1} of ${moves.length}` : "The end"),
    ui.element("h2", move?.words ?? result()),
    move?.changes.join(" "),
  );
  byId("slider").value = frame;
  logEntries[frame].classList.add("current");
  byId("log").scrollTop = logEntries[frame].offsetTop - byId("log").clientHeight / 2;
}

const keys = new Map([
  ["ArrowLeft", () => frame - 1],
  ["ArrowRight", () => frame + 1],
  ["ArrowUp", () => turnStarts.findLast((at) => at < frame) ?? 0],
  ["ArrowDown", () => turnStarts.find((at) => at > frame) ?? moves.length],
  ["Home", () => 0],
  ["End", () => moves.length],
]);
document.addEventListener("keydown", (event) => {
  if (!keys.has(event.key) || event.altKey || event.ctrlKey || event.metaKey) return;
  event.preventDefault();
  show(keys.get(event.key)());
});
byId("back").addEventListener("click", () => show(frame - 1));
byId("forward").addEventListener("click", () => show(frame + 1));
byId("slider").addEventListener("input", ({ target }) => show(target.valueAsNumber));
byId("slider").max = moves.length;

if (data.mismatch) {
  const { step, field, expected, actual } = data.mismatch;
  const text = `The rules depart from this record at move ${step + 1}, in ${field}`;
  ui.fill("mismatch", `${text}: the record has ${expected}, and they give ${actual}.`).hidden = false;
}
const turnHeading = (at) => ui.element(`h3.side${positions[at].active}`, turnTitle(at));
ui.fill("log", frames.flatMap((at) => (turnStarts.includes(at) ? [turnHeading(at), logEntries[at]] : logEntries[at])));
// An address that ends in #12 opens at move 12.
show((Number.parseInt(location.hash.slice(1), 10) || 1) - 1);
