// Which races are inimical. A feud remembers its nations, so that it follows a race whose name is retyped.

/** @typedef {{race: string}} Nation */
/** @typedef {{race: string, nations: Nation[]}} Party */

/** @type {Party[][]} */
let feuds = [];

/** @param {string} race */
const folded = (race) => race.trim().toLowerCase();

/**
 * @param {string} one
 * @param {string} other
 */
const isSameRace = (one, other) => folded(one) === folded(other);

/**
 * @param {string[]} one
 * @param {string[]} other
 */
export const isSamePair = (one, other) =>
  one.map(folded).sort().join("\n") === other.map(folded).sort().join("\n");

/** @param {string[]} pair */
export function declare(pair) {
  feuds.push(pair.map((race) => ({ race, nations: [] })));
}

/** @param {string[]} pair */
export function settle(pair) {
  feuds = feuds.filter(
    (feud) =>
      !isSamePair(
        feud.map(({ race }) => race),
        pair,
      ),
  );
}

/** @param {string[][]} pairs */
export function startFrom(pairs) {
  feuds = [];
  pairs.forEach(declare);
}

/**
 * Whether the party has a race for now. It has none while the name is blank, or is another race's.
 * @param {Party} party
 * @param {Nation[]} nations
 */
function follow(party, nations) {
  /** @param {string} race */
  const bearers = (race) => nations.filter((nation) => isSameRace(nation.race, race));
  if (bearers(party.race).length) {
    party.nations = bearers(party.race);
    return true;
  }
  const heir = party.nations.find(
    (nation) => nations.includes(nation) && folded(nation.race) && bearers(nation.race).length === 1,
  );
  if (heir) party.race = heir.race;
  return Boolean(heir);
}

/**
 * The inimical pairs among these nations' races, as they are now spelt.
 * @param {Nation[]} nations
 */
export function inimicalAmong(nations) {
  const standing = feuds.filter((feud) => feud.map((party) => follow(party, nations)).every(Boolean));
  return standing.map((feud) =>
    feud.map(({ race }) => nations.find((nation) => isSameRace(nation.race, race))?.race ?? race),
  );
}
